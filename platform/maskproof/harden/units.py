"""The pieces of a document that hardening may mask or generalise."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import regex

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.text import WORD, Plain, fold_word
from maskproof.core.types import Document, Mask
from maskproof.detect.rules import law, quantities, times
from maskproof.lang.en.lexicon import FUNCTION_WORDS
from maskproof.search.terms import stem

_GRAMMAR = FUNCTION_WORDS | frozenset(
    """is was are were be been being has have had do does did
    it its he she his her him they their who which s also""".split()
)
# A protected word is masked only when nothing else will do.
_PROTECTED_COST = 25


@dataclass
class Unit:
    """Every place where one word, date or amount stands: masking only some would hide nothing.

    `broader` is a vaguer true statement that could stand in its place.
    """

    words: list[str]
    places: list[tuple[int, int]] = field(default_factory=list)
    cost: float = 0
    broader: str = ""

    @property
    def size(self) -> int:
        return len(self.words) * len(self.places)


def broader(written: str, label: str) -> str:
    """A date's year, or the range of an amount's order of magnitude."""
    if label == labels.DATE:
        years = regex.findall(r"\b\d{4}\b", written)
        return years[0] if len(years) == 1 and years[0] != written else ""
    number = regex.search(
        r"(?<![\d.,])\d{1,3}(?:,\d{3})*(?:\.\d\d?)?(?![\d.,]\d)|(?<![\d.,])\d+(?![\d.,]\d|\d)",
        written,
    )
    if label != labels.AMOUNT or not number or (value := float(number[0].replace(",", ""))) < 1:
        return ""
    low = 10 ** (len(str(int(value))) - 1)
    return f"{written[: number.start()]}{low:,}–{low * 10:,}{written[number.end() :]}"


def units(document: Document, masks: Sequence[Mask], answers: Sequence[str]) -> list[Unit]:
    text, plain = document.text, Plain(document.text)
    masked = Coverage((mask.start, mask.end) for mask in masks)
    legal = [
        *law.statutes(plain.text),
        *(s for s in law.cases(plain.text) if s.label == labels.CITATION),
    ]
    quoted = (
        m.span()
        for a in answers
        if a
        for m in regex.finditer(regex.escape(a), text, regex.IGNORECASE)
    )
    protected = Coverage([*((s.start, s.end) for s in plain.restore(legal)), *quoted])
    found: dict[object, Unit] = {}
    taken = bytearray(len(text))

    def add(key: object, start: int, end: int, vaguer: str = "") -> None:
        if not masked.touches(start, end) and taken.find(1, start, end) < 0:
            taken[start:end] = b"\1" * (end - start)
            unit = found.setdefault(
                key, Unit([fold_word(w) for w in WORD.findall(text[start:end])], broader=vaguer)
            )
            unit.places.append((start, end))
            unit.cost += len(unit.words) * (_PROTECTED_COST if protected.touches(start, end) else 1)

    for span in plain.restore([*quantities.find(plain.text), *times.find(plain.text)]):
        if vaguer := broader(text[span.start : span.end], span.label):
            add(text[span.start : span.end], span.start, span.end, vaguer)
    for word in WORD.finditer(text):
        if (folded := fold_word(word[0])) not in _GRAMMAR:
            add(stem(folded), *word.span())
    return list(found.values())
