"""Checks the text of a release against its original."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from maskproof.core import labels
from maskproof.core.shown import Version, shown
from maskproof.core.spans import Coverage
from maskproof.core.standins import ANY_STAND_IN
from maskproof.core.text import WORD, words
from maskproof.core.types import Level, Mask, Record, Span
from maskproof.lang.vocabulary import in_dictionary
from maskproof.leaks import reasons
from maskproof.leaks.align import Alignment, alignment_of
from maskproof.leaks.changes import addition_levels, is_generic, looks_identifying
from maskproof.leaks.cover import Cover
from maskproof.leaks.doubt import is_in_doubt
from maskproof.leaks.findings import Hit
from maskproof.leaks.leftovers import leftovers
from maskproof.leaks.outside import is_identifier
from maskproof.leaks.tokens import Masked
from maskproof.leaks.traces import Traces
from maskproof.leaks.wording import wording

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
        """The direct identifiers of the labels, or of the estimate, that no mask covers.

        A name that the estimate doubts is a suspect.
        """
        cover = Cover(self.record)
        reason = reasons.DETECTED if cover.estimated else reasons.LABELLED
        hits = []
        for span in (span for entity in cover.entities() for span in entity.direct_leaks):
            start, end = self._in_release(span)
            # One that is covered is given away by a replacement, which is found by its letters.
            if not cover.masked.covers(span.start, span.end):
                hits.append(Hit(start, end, "leak", reason))
        for span in cover.spans if cover.estimated else ():
            is_a_name = span.identifier == "quasi" and is_identifier(cover.text, span)
            if is_a_name and is_in_doubt(cover.text, span, cover.masked):
                hits.append(Hit(*self._in_release(span), "suspect", reasons.LIKE_A_NAME))
        return hits

    def traces(self, traces: Traces) -> list[Hit]:
        """The matter's secrets, each weighed by what the labels and the detector say of its place."""
        hits = (self._weighed(hit) for hit in traces.find(self.text))
        return [hit for hit in hits if hit]

    def _weighed(self, hit: Hit) -> Hit | None:
        if self._generic_stand_ins.covers(hit.start, hit.end):
            return None
        if self._replaced.touches(hit.start, hit.end):
            return hit
        insisted = hit.reason in (reasons.SUBJECT, reasons.ALWAYS)
        if not insisted and self._labelled_people.covers(hit.start, hit.end):
            return None
        if self._public.covers(hit.start, hit.end):
            # The town in a court's name was kept on purpose. A person's name there was not,
            # unless it is a word too, as in King's Bench.
            if hit.level == "suspect" and not insisted:
                return None
            if in_dictionary(self.text[hit.start : hit.end], self.language):
                return hit._replace(level="suspect")
            return hit
        if not insisted and self._labelled.covers(hit.start, hit.end):
            # Its label has decided what it is, and only a name inside something else is in doubt.
            return hit._replace(level="suspect") if hit.level == "leak" else None
        return hit

    def names_an_official(self, hit: Hit) -> bool:
        """Whether a hit holds only the name, and any title, of a judge or counsel who stays named."""
        if not self._officials.touches(hit.start, hit.end):
            return False
        beside = wording(self.language).beside_names
        gaps = self._officials.gaps(hit.start, hit.end)
        return all(beside.issuperset(words(self.text[start:end])) for start, end in gaps)

    @cached_property
    def _officials(self) -> Coverage:
        return self._coverage(self.record.officials)

    @cached_property
    def _replaced(self) -> Coverage:
        return Coverage(self.alignment.places)

    @cached_property
    def _labelled(self) -> Coverage:
        return self._coverage(self.record.document.spans or ())

    @cached_property
    def _labelled_people(self) -> Coverage:
        spans = self.record.document.spans or ()
        return self._coverage(span for span in spans if span.label not in labels.QUASI)

    @cached_property
    def _public(self) -> Coverage:
        spans = (*(self.record.mentions or ()), *(self.record.document.spans or ()))
        return self._coverage(span for span in spans if span.label in labels.PUBLIC)

    def leftovers(self) -> list[Hit]:
        recognised = [(*self._in_release(span), span.label) for span in self.record.mentions or ()]
        return leftovers(self.text, self.language, self._stand_ins, recognised)

    @cached_property
    def additions(self) -> dict[tuple[int, int], Level]:
        """The stretches of the release's own text, and what a name in each would mean."""
        deletes_a_name = any(
            mask.replacement == ""
            and looks_identifying(self.record.document.text[mask.start : mask.end], self.language)
            for mask, _ in self._replacements
        )
        found: dict[tuple[int, int], Level] = {}
        levels = addition_levels(self.record, self.alignment.masks)
        for (mask, place), level in zip(self._replacements, levels, strict=True):
            if level:
                # A stand-in that was moved within its sentence shows as a deletion and an insertion.
                moved = deletes_a_name and (mask.replacement or "").istitle()
                found[place] = "suspect" if moved else level
        return found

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
            if end > start and (start, end) not in self.additions
        ]
        replaced = Coverage((mask.start, mask.end) for mask in found)
        for match in ANY_STAND_IN.finditer(self.text):
            if is_generic(match[0]) and not replaced.touches(*match.span()):
                found.append(Masked(*match.span(), _label_in(match[0])))
        return sorted(found)

    @cached_property
    def _generic_stand_ins(self) -> Coverage:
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
        return short and last.lower() not in wording(self.language).clues.streets

    def _label_under(self, mask: Mask) -> str:
        return self._labels_by_start.get(mask.start) or _label_in(mask.replacement or "")

    @cached_property
    def _labels_by_start(self) -> dict[int, str]:
        return {span.start: span.label for span in self.record.mentions or ()}

    def _in_release(self, span: Span) -> tuple[int, int]:
        offsets = self.alignment.offsets
        start = min(offsets.in_edited(span.start), len(self.text) - 1)
        # The last letter is mapped, since new text may follow it at once.
        end = min(offsets.in_edited(span.end - 1) + 1, offsets.in_edited(span.end))
        start = max(start, 0)
        length = len(self.text[start:end].rstrip())
        return start, min(start + max(length, 1), len(self.text))

    def _coverage(self, spans: Iterable[Span]) -> Coverage:
        return Coverage(self._in_release(span) for span in spans if span.end > span.start)


def _label_in(stand_in: str) -> str:
    """The label that a placeholder names, if it is one of ours."""
    kind = stand_in.strip("[]<>").rpartition("-")[0]
    return kind if kind in labels.DIRECT | labels.QUASI else ""
