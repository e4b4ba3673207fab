"""Settles which span has a stretch of text that two of them claim."""

from collections.abc import Iterable, Iterator
from itertools import chain

import regex
from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.text import WORD, fold_word, words
from maskproof.core.types import Span
from maskproof.lang.en import law, lexicon
from maskproof.lang.en.titles import TITLES
from maskproof.lang.patterns import any_of

# A text's characters are marked with one byte each.
_FREE = b"\0"
_TAKEN = b"\1"
_FREE_RUN = regex.compile(_FREE + b"+")
_NOT_WORTH_A_SPAN = lexicon.FUNCTION_WORDS | TITLES
_AFTER_A_SHORT_CITATION = regex.compile(rf",? {any_of(law.AFTER_A_SHORT_CITATION)}")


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


def with_citations(text: str, mentions: list[Span], citations: list[Span]) -> list[Span]:
    """Lets each citation swallow the names and numbers in it, unless they are the document's own.

    A case that shares a party or a number with the text around it is this one, or an earlier
    round of it, and would identify the document as surely as its title.
    """
    cited = coverage(citations)
    keys_outside = set()
    for span in mentions:
        cites_in_short = _AFTER_A_SHORT_CITATION.match(text, span.end)
        if not cited.touches(span.start, span.end) and not cites_in_short:
            keys_outside.add(_case_key(text, span))
    keys_outside.discard(None)

    private = coverage(span for span in mentions if _case_key(text, span) in keys_outside)
    other_cases = [span for span in citations if not private.touches(span.start, span.end)]
    swallowed = coverage(other_cases)
    remaining = [span for span in mentions if not swallowed.covers(span.start, span.end)]
    return sorted(remaining + other_cases, key=lambda span: span.start)


def _case_key(text: str, span: Span) -> str | None:
    """What a case would be known by: its number, a person's surname, or a firm's first word."""
    name = words(text[span.start : span.end])
    if span.label == labels.CASE_NUMBER:
        return " ".join(name)
    if name and span.label == labels.PERSON:
        return name[-1]
    if name and span.label == labels.ORGANIZATION:
        return name[0]
    return None


def coverage(spans: Iterable[Span]) -> Coverage:
    return Coverage((span.start, span.end) for span in spans)
