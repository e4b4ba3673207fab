"""Spoils labelled text in ways that real documents are spoilt, keeping its spans in place."""

import random
from collections.abc import Callable, Iterable, Iterator
from typing import Literal

import regex
from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.offsets import Edit, Offsets, splice
from maskproof.core.spans import Coverage
from maskproof.core.types import Document
from maskproof.data.name_pools import one_word_names
from maskproof.lang.en.titles import TITLES

Noise = Literal["none", "capitals", "wraps", "ocr", "names"]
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
_UNFAMILIAR_LOCALES = ("yo_NG", "sw", "ig_NG", "zu_ZA", "id_ID", "lt_LT", "et_EE", "fi_FI")
_LOWER_CASE = regex.compile(r"\p{Ll}+")
_SPACE_AT_LINE_END = regex.compile(r".{40,60}( )")
_CAPITALISED = regex.compile(r"\p{Lu}\p{L}+")


def _capitals(document: Document, draw: random.Random) -> Iterator[Edit]:
    for letters in _LOWER_CASE.finditer(document.text):
        yield letters.start(), letters.end(), letters[0].upper()


def _wraps(document: Document, draw: random.Random) -> Iterator[Edit]:
    for line in _SPACE_AT_LINE_END.finditer(document.text):
        yield line.start(1), line.end(1), "\n"


def _ocr(document: Document, draw: random.Random) -> Iterator[Edit]:
    for index, letter in enumerate(document.text):
        if letter in _MISREAD and draw.random() < _OCR_RATE:
            yield index, index + 1, _MISREAD[letter]


def renamed(
    document: Document, draw: random.Random, locales: tuple[str, ...] = _UNFAMILIAR_LOCALES
) -> Iterator[Edit]:
    """Gives each word of people's names another, the same one every time."""
    pool = one_word_names(locales, "first_names", "last_names")
    people = [span for span in document.spans or () if span.label == labels.PERSON]
    chosen: dict[str, str] = {}
    for start, end in Coverage((span.start, span.end) for span in people):
        for word in _CAPITALISED.finditer(document.text, pos=start, endpos=end):
            if word[0].lower() not in TITLES:
                yield word.start(), word.end(), chosen.setdefault(word[0], draw.choice(pool))


_SPOILERS: dict[str, Callable[[Document, random.Random], Iterator[Edit]]] = {
    "capitals": _capitals,
    "wraps": _wraps,
    "ocr": _ocr,
    "names": renamed,
}


def edited(document: Document, edits: Iterable[Edit]) -> Document:
    """The document with sorted, disjoint edits made, and its spans moved to match."""
    edits = list(edits)
    text = splice(document.text, edits)
    if document.spans is None:
        return replace(document, text=text)
    offsets = Offsets(edits)
    spans = tuple(
        replace(span, start=offsets.in_edited(span.start), end=offsets.in_edited(span.end))
        for span in document.spans
    )
    return replace(document, text=text, spans=spans)


def spoil(document: Document, noise: Noise) -> Document:
    if noise == "none":
        return document
    return edited(document, _SPOILERS[noise](document, random.Random(document.text)))
