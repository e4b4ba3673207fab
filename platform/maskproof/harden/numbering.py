"""Gives a matter's added masks their stand-ins, and writes them into its texts and questions."""

from collections import Counter
from collections.abc import Iterable, Sequence

import regex
from msgspec.structs import replace

from maskproof.core.masks import apply
from maskproof.core.shown import Version, shown
from maskproof.core.spans import Coverage
from maskproof.core.standins import (
    REWRITTEN,
    WORD_END,
    WORD_START,
    placeholder,
    spelling,
    stand_ins_in,
)
from maskproof.core.swap_names import names_of, share_names
from maskproof.core.text import fold
from maskproof.core.types import Mask, Record, Release
from maskproof.harden import kinds
from maskproof.harden.draft import in_order
from maskproof.harden.wording import wording
from maskproof.lang.stretches import language_at

# What may stand between two hidden words that become one mask. A short word must be a foreign one.
_JOINER = regex.compile(r"[ ‐‑-]| (?P<word>\p{Ll}{1,2}) ")


def releases(matter: Sequence[Record], added: Sequence[Sequence[Mask]]) -> list[Release]:
    """Each record's base with its added masks. One thing has one stand-in across the matter."""
    bases = [shown(record, Version.BASE) for record in matter]
    stand_ins = _StandIns(
        text for base in bases for text in (base.text, *base.questions, *base.names)
    )
    for record, base in zip(matter, bases, strict=True):
        stand_ins.reuse(record.document.text, base.masks)
    numbered = []
    for record, masks in zip(matter, added, strict=True):
        text = record.document.text
        numbered.append([stand_ins.number(text, mask) for mask in _joined(text, masks)])
    hardened = [
        _release(record, masks, stand_ins) for record, masks in zip(matter, numbered, strict=True)
    ]
    return share_names(hardened, names_of(bases) | stand_ins.names)


class _StandIns:
    """The stand-ins of a matter's hidden words. None is one that its texts hold already.

    `names` says what each restores to, and `by_spelling` gives a mask for all that has been hidden.
    """

    def __init__(self, texts: Iterable[str]) -> None:
        self._taken = {stand_in for text in texts for stand_in in stand_ins_in(text)}
        self._last_numbers: Counter[str] = Counter()
        self._in_base: dict[str, Mask] = {}
        self._by_name: dict[str, str] = {}
        self.by_spelling: dict[str, Mask] = {}

    @property
    def names(self) -> dict[str, str]:
        return {stand_in: name for name, stand_in in self._by_name.items()}

    def reuse(self, text: str, masks: Iterable[Mask]) -> None:
        """What is masked in one place keeps its stand-in in another, as a town does in a court's name."""
        for mask in masks:
            if mask.root and mask.replacement == mask.root and REWRITTEN.fullmatch(mask.root):
                self._in_base.setdefault(text[mask.start : mask.end], mask)

    def number(self, text: str, mask: Mask) -> Mask:
        """The mask with its entity and, unless it only generalises, its numbered stand-in."""
        written = text[mask.start : mask.end]
        name = mask.entity or written
        mask = replace(mask, entity=f"{mask.label}:{name}")
        if mask.replacement is not None:
            return mask
        if earlier := self._in_base.get(written):
            return replace(
                earlier, start=mask.start, end=mask.end, reason=mask.reason, found_by=mask.found_by
            )
        if name not in self._by_name:
            self._by_name[name] = self._next_stand_in(mask.label)
        self.by_spelling[written] = replace(mask, replacement=self._by_name[name])
        return self.by_spelling[written]

    def _next_stand_in(self, label: str) -> str:
        while True:
            self._last_numbers[label] += 1
            stand_in = placeholder(label, self._last_numbers[label])
            if spelling(stand_in) not in self._taken:
                self._taken.add(spelling(stand_in))
                return stand_in


def _joined(text: str, masks: Sequence[Mask]) -> list[Mask]:
    """Neighbouring words become one mask, which does not show how many they were."""
    joined: list[Mask] = []
    for mask in in_order(masks):
        if joined and _are_neighbours(text, joined[-1], mask):
            # The last word of a phrase says what kind of thing it is.
            joined[-1] = replace(joined[-1], end=mask.end, label=mask.label)
        else:
            joined.append(mask)
    return joined


def _are_neighbours(text: str, earlier: Mask, later: Mask) -> bool:
    of_words = {earlier.label, later.label} <= kinds.OF_WORDS
    numbered = earlier.replacement is None and later.replacement is None
    joiner = _JOINER.fullmatch(text, earlier.end, later.start)
    if not of_words or not numbered or joiner is None:
        return False
    return fold(joiner["word"] or "") not in wording(language_at(text, later.start)).grammar_words


def _release(record: Record, added: list[Mask], stand_ins: _StandIns) -> Release:
    base = shown(record, Version.BASE)
    masks = tuple(in_order([*base.masks, *added]))
    release = replace(base, text=apply(record.document.text, masks), masks=masks)
    if not base.questions:
        return release
    questions = [question.question for question in record.document.questions]
    # Another tool's release may not say where its questions are masked.
    if len(base.question_masks) != len(questions):
        return release
    in_questions = tuple(
        _in_question(question, masked, stand_ins.by_spelling)
        for question, masked in zip(questions, base.question_masks, strict=True)
    )
    return replace(
        release, questions=tuple(map(apply, questions, in_questions)), question_masks=in_questions
    )


def _in_question(question: str, masks: Sequence[Mask], hidden: dict[str, Mask]) -> tuple[Mask, ...]:
    """A question must call a thing what the text calls it, or it could not be answered."""
    masked = Coverage((mask.start, mask.end) for mask in masks)
    added = []
    for written, mask in hidden.items():
        if written in question:
            for match in regex.finditer(f"{WORD_START}{regex.escape(written)}{WORD_END}", question):
                if not masked.touches(*match.span()):
                    added.append(replace(mask, start=match.start(), end=match.end()))
    disjoint: list[Mask] = []
    for mask in sorted(added, key=lambda mask: (mask.start, -mask.end)):
        if not disjoint or disjoint[-1].end <= mask.start:
            disjoint.append(mask)
    return tuple(in_order([*masks, *disjoint]))
