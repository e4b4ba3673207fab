"""Settles which span has a stretch of text that two of them claim."""

from collections.abc import Iterable, Iterator
from itertools import chain

import regex
from msgspec.structs import replace

from maskproof.core.spans import Coverage
from maskproof.core.text import WORD, fold_word
from maskproof.core.types import Span
from maskproof.lang.en import lexicon
from maskproof.lang.en.titles import TITLES

# A text's characters are marked with one byte each.
_FREE = b"\0"
_TAKEN = b"\1"
_FREE_RUN = regex.compile(_FREE + b"+")
_NOT_WORTH_A_SPAN = lexicon.FUNCTION_WORDS | TITLES


def in_tiers(text: str, *tiers: Iterable[Span]) -> list[Span]:
    """Disjoint spans. An earlier one wins, and a later one keeps the words that are left over."""
    marks = bytearray(_FREE * len(text))
    settled = []
    for span in chain.from_iterable(tiers):
        overlaps = _TAKEN in marks[span.start : span.end]
        pieces = list(_left_over(text, span, marks)) if overlaps else [span]
        for piece in pieces:
            marks[piece.start : piece.end] = _TAKEN * (piece.end - piece.start)
            settled.append(piece)
    return sorted(settled, key=lambda span: span.start)


def _left_over(text: str, span: Span, marks: bytearray) -> Iterator[Span]:
    for free in _FREE_RUN.finditer(bytes(marks[span.start : span.end])):
        tokens = WORD.finditer(text, span.start + free.start(), span.start + free.end())
        telling = [token for token in tokens if fold_word(token.group()) not in _NOT_WORTH_A_SPAN]
        if telling:
            yield replace(span, start=telling[0].start(), end=telling[-1].end())


def coverage(spans: Iterable[Span]) -> Coverage:
    return Coverage((span.start, span.end) for span in spans)
