"""Spoils labelled text in ways that real documents are spoilt, keeping its spans in place."""

import random
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate
from typing import Literal

import regex
from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.offsets import splice
from maskproof.core.spans import Coverage
from maskproof.core.types import Document
from maskproof.lang.en.titles import TITLES
from maskproof.lang.name_lists import listed_names

Noise = Literal["none", "capitals", "wraps", "ocr", "names"]
Edits = Iterator[tuple[int, int, str]]
_MISREAD = {
    "l": "1",
    "i": "l",
    "O": "0",
    "o": "0",
    "e": "c",
    "m": "rn",
    "S": "5",
    "1": "l",
    "0": "O",
    "h": "b",
}
_OCR_RATE = 0.03
UNFAMILIAR = ("yo_NG", "sw", "ig_NG", "zu_ZA", "id_ID", "lt_LT", "et_EE", "fi_FI")


def _capitals(document: Document, draw: random.Random) -> Edits:
    return ((*m.span(), m[0].upper()) for m in regex.finditer(r"\p{Ll}+", document.text))


def _wraps(document: Document, draw: random.Random) -> Edits:
    return ((*m.span(1), "\n") for m in regex.finditer(r".{40,60}( )", document.text))


def _ocr(document: Document, draw: random.Random) -> Edits:
    for index, letter in enumerate(document.text):
        if letter in _MISREAD and draw.random() < _OCR_RATE:
            yield index, index + 1, _MISREAD[letter]


@cache
def _name_pool(locales: tuple[str, ...]) -> list[str]:
    names = listed_names(locales, "first_names", "last_names")
    return sorted(name for name in names if name.isalpha() and name.istitle())


def renamed(
    document: Document, draw: random.Random, locales: tuple[str, ...] = UNFAMILIAR
) -> Edits:
    """Gives each word of people's names another, the same one every time."""
    people = Coverage((s.start, s.end) for s in document.spans or () if s.label == labels.PERSON)
    chosen: dict[str, str] = {}
    for start, end in people:
        for word in regex.finditer(r"\p{Lu}\p{L}+", document.text, pos=start, endpos=end):
            if word[0].lower() not in TITLES:
                yield *word.span(), chosen.setdefault(word[0], draw.choice(_name_pool(locales)))


_SPOILERS: dict[str, Callable[[Document, random.Random], Edits]] = {
    "capitals": _capitals,
    "wraps": _wraps,
    "ocr": _ocr,
    "names": renamed,
}


def edited(document: Document, edits: Edits) -> Document:
    made = list(edits)
    ends = [end for _, end, _ in made]
    shifts = [0, *accumulate(len(new) - (end - start) for start, end, new in made)]

    def moved(position: int) -> int:
        return position + shifts[bisect_right(ends, position)]

    spans = document.spans and tuple(
        replace(s, start=moved(s.start), end=moved(s.end)) for s in document.spans
    )
    return replace(document, text=splice(document.text, made), spans=spans)


def spoil(document: Document, noise: Noise) -> Document:
    if noise == "none":
        return document
    return edited(document, _SPOILERS[noise](document, random.Random(document.text)))
