"""The pieces of a document that hardening may mask or generalise."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import regex

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.text import WORD, Plain, fold_word
from maskproof.core.types import Mask
from maskproof.detect.rules import law, quantities, times
from maskproof.harden.broader import broader
from maskproof.lang.en.search import GRAMMAR_WORDS
from maskproof.search.terms import stem

# The label of a word that hardening hides, and what stands for it until it is given its number.
DETAIL = "DETAIL"
UNNUMBERED = f"[{DETAIL}]"
# A protected word costs as much as this many others, so it is masked only when nothing else will do.
_PROTECTED_COST = 25


@dataclass
class Unit:
    """Every place where one word, date or amount stands: masking only some would hide nothing.

    `words` are folded. A date's or an amount's `replacement` is a vaguer true statement.
    """

    words: list[str]
    label: str
    replacement: str
    places: list[tuple[int, int]] = field(default_factory=list)
    cost: int = 0

    @property
    def size(self) -> int:
        """How many words of the text it covers."""
        return len(self.words) * len(self.places)

    def add_place(self, start: int, end: int, protected: Coverage) -> None:
        self.places.append((start, end))
        word_cost = _PROTECTED_COST if protected.touches(start, end) else 1
        self.cost += word_cost * len(self.words)

    def masks(self, reason: str) -> list[Mask]:
        return [
            Mask(
                start, end, self.replacement, reason=reason, label=self.label, found_by="hardening"
            )
            for start, end in self.places
        ]


def units(text: str, masks: Sequence[Mask], answers: Sequence[str]) -> list[Unit]:
    """The dates and amounts that can be made vaguer, then the other words, outside some masks."""
    plain = Plain(text)
    masked = [(mask.start, mask.end) for mask in masks]
    protected = Coverage([*_places_of_law(plain), *_places_of_answers(text, answers)])
    figures = _figures(text, plain, Coverage(masked), protected)
    taken = Coverage([*masked, *(place for figure in figures for place in figure.places)])
    return figures + _words(text, taken, protected)


def _figures(text: str, plain: Plain, masked: Coverage, protected: Coverage) -> list[Unit]:
    """A unit for each spelling of a date or an amount. Of two that overlap, the first is kept."""
    by_spelling: dict[str, Unit] = {}
    used: set[int] = set()
    for span in plain.restore([*quantities.find(plain.text), *times.find(plain.text)]):
        written = text[span.start : span.end]
        vaguer = broader(written, span.label)
        offsets = range(span.start, span.end)
        if not vaguer or masked.touches(span.start, span.end) or not used.isdisjoint(offsets):
            continue
        used.update(offsets)
        if written not in by_spelling:
            words = [fold_word(word) for word in WORD.findall(written)]
            by_spelling[written] = Unit(words, span.label, vaguer)
        by_spelling[written].add_place(span.start, span.end, protected)
    return list(by_spelling.values())


def _words(text: str, taken: Coverage, protected: Coverage) -> list[Unit]:
    """A unit for each stem."""
    by_stem: dict[int, Unit] = {}
    for match in WORD.finditer(text):
        word = fold_word(match[0])
        if word in GRAMMAR_WORDS or taken.touches(match.start(), match.end()):
            continue
        key = stem(word)
        if key not in by_stem:
            by_stem[key] = Unit([word], DETAIL, UNNUMBERED)
        by_stem[key].add_place(match.start(), match.end(), protected)
    return list(by_stem.values())


def _places_of_law(plain: Plain) -> list[tuple[int, int]]:
    citations = [span for span in law.cases(plain.text) if span.label == labels.CITATION]
    spans = plain.restore([*law.statutes(plain.text), *citations])
    return [(span.start, span.end) for span in spans]


def _places_of_answers(text: str, answers: Sequence[str]) -> list[tuple[int, int]]:
    places = []
    for answer in answers:
        if answer:
            for match in regex.finditer(regex.escape(answer), text, regex.IGNORECASE):
                places.append(match.span())
    return places
