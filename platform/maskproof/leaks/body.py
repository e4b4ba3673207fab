"""Checks the text of a release against its original."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from maskproof.core import labels
from maskproof.core.shown import Version, shown
from maskproof.core.spans import Coverage
from maskproof.core.standins import ANY_STAND_IN, PARTY
from maskproof.core.text import WORD, words
from maskproof.core.types import Mask, Record, Span
from maskproof.lang.en import clues
from maskproof.leaks import reasons
from maskproof.leaks.align import Alignment, alignment_of
from maskproof.leaks.cover import Cover
from maskproof.leaks.findings import Hit
from maskproof.leaks.leftovers import leftovers
from maskproof.leaks.tokens import Masked
from maskproof.leaks.traces import Traces

# A replacement with this many more words than it hides is not a stand-in, but new text.
_EXTRA_WORDS = 3
_LONGEST_ABBREVIATION = 4


@dataclass(frozen=True)
class Body:
    """One released text. All hits are in its offsets."""

    record: Record
    language: str

    @cached_property
    def text(self) -> str:
        return shown(self.record, Version.RELEASE).text

    @cached_property
    def alignment(self) -> Alignment:
        return alignment_of(self.record.document.text, shown(self.record, Version.RELEASE))

    def unmasked(self) -> list[Hit]:
        """The direct identifiers of the labels, or of the estimate, that no mask covers."""
        cover = Cover(self.record)
        reason = reasons.DETECTED if cover.estimated else reasons.LABELLED
        hits = []
        for span in (span for entity in cover.entities() for span in entity.direct_leaks):
            start, end = self._in_release(span)
            # One that is covered is given away by a replacement, which is found by its letters.
            if not cover.masked.covers(span.start, span.end):
                hits.append(Hit(start, end, "leak", reason))
        return hits

    def traces(self, traces: Traces) -> list[Hit]:
        """The matter's secrets, where no label has already decided what the same words are."""
        decided = self._coverage(self.record.document.spans or ())
        public = self._coverage(s for s in self.record.mentions or () if s.label in labels.PUBLIC)
        replaced = Coverage(self.alignment.places)
        hits = []
        for hit in traces.find(self.text):
            insisted = hit.reason in (reasons.SUBJECT, reasons.ALWAYS)
            if not replaced.touches(hit.start, hit.end) and not insisted:
                if decided.covers(hit.start, hit.end):
                    continue
                # The town in a court's name was kept on purpose. A person's name there was not.
                if hit.level == "suspect" and public.covers(hit.start, hit.end):
                    continue
            if not self._own_stand_ins.covers(hit.start, hit.end):
                hits.append(hit)
        return hits

    def leftovers(self) -> list[Hit]:
        recognised = [(*self._in_release(span), span.label) for span in self.record.mentions or ()]
        return leftovers(self.text, self.language, self._stand_ins, recognised)

    def additions(self) -> list[tuple[int, int]]:
        """The stretches that only the release holds, and that stand in for nothing."""
        return [place for mask, place in self._replacements if is_addition(self.record, mask)]

    @cached_property
    def _replacements(self) -> list[tuple[Mask, tuple[int, int]]]:
        return list(zip(self.alignment.masks, self.alignment.places, strict=True))

    @cached_property
    def _stand_ins(self) -> list[Masked]:
        """Replacements, and the marks of any masking that the original had already."""
        found = [
            Masked(
                start, end, mask.label or self._label_under(mask), self._hides_an_abbreviation(mask)
            )
            for mask, (start, end) in self._replacements
            if end > start and not is_addition(self.record, mask)
        ]
        replaced = Coverage((mask.start, mask.end) for mask in found)
        for match in ANY_STAND_IN.finditer(self.text):
            if is_generic(match[0]) and not replaced.touches(*match.span()):
                found.append(Masked(*match.span(), _label_in(match[0])))
        return sorted(found)

    @cached_property
    def _own_stand_ins(self) -> Coverage:
        """The stand-ins that say no more than what kind of thing was masked."""
        matches = ANY_STAND_IN.finditer(self.text)
        return Coverage(match.span() for match in matches if is_generic(match[0]))

    def _hides_an_abbreviation(self, mask: Mask) -> bool:
        """As in PW 3 or (2003) SCC 120, where the number beside it is a witness's or a page's."""
        hidden = WORD.findall(self.record.document.text, mask.start, mask.end)
        if not hidden or mask.label in (labels.ADDRESS, labels.LOCATION):
            return False
        last = hidden[-1]
        if last.isupper():
            return len(last) <= _LONGEST_ABBREVIATION
        short = last.istitle() and len(last) < _LONGEST_ABBREVIATION
        return short and last.lower() not in clues.STREETS

    def _label_under(self, mask: Mask) -> str:
        return self._labels_by_start.get(mask.start) or _label_in(mask.replacement or "")

    @cached_property
    def _labels_by_start(self) -> dict[int, str]:
        return {span.start: span.label for span in self.record.mentions or ()}

    def _in_release(self, span: Span) -> tuple[int, int]:
        offsets = self.alignment.offsets
        start = min(offsets.in_edited(span.start), len(self.text) - 1)
        # The last letter is mapped, since new text may follow it at once.
        end = offsets.in_edited(span.end - 1) + 1
        return max(start, 0), min(max(end, start + 1), len(self.text))

    def _coverage(self, spans: Iterable[Span]) -> Coverage:
        return Coverage(self._in_release(span) for span in spans if span.end > span.start)


def is_addition(record: Record, mask: Mask) -> bool:
    """Whether another tool's change brings text of its own, and is no stand-in for what it hides."""
    if mask.found_by != "supplied" or not mask.replacement:
        return False
    hidden = len(WORD.findall(record.document.text, mask.start, mask.end))
    written = ANY_STAND_IN.sub(
        lambda match: "" if is_generic(match[0]) else match[0], mask.replacement
    )
    new = len(WORD.findall(written))
    return new >= hidden + _EXTRA_WORDS or (new > 0 and hidden == 0)


def is_generic(stand_in: str) -> bool:
    """`[PERSON-2]`, `AB.____` and `XXXX` are generic. `[ANN LEE]` only looks it."""
    if PARTY.fullmatch(stand_in):
        return True
    kinds = (word.rstrip("0123456789") for word in words(stand_in))
    return all(
        len(kind) <= 1 or kind in clues.STAND_IN_WORDS or set(kind) == {"x"} for kind in kinds
    )


def _label_in(stand_in: str) -> str:
    """The label that a placeholder names, if it is one of ours."""
    kind = stand_in.strip("[]<>").rpartition("-")[0]
    return kind if kind in labels.DIRECT | labels.QUASI else ""
