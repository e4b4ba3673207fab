"""Cuts a background text into its two halves, and into passages."""

import math
import re
from enum import IntEnum

from maskproof.core.text import chunks

PASSAGE_CHARACTERS = 1000
# A shorter text is about one sentence, and half of that says nothing.
_SHORTEST_HALVED = 200
_AFTER_SENTENCE = re.compile(r"[.!?]\s|\n")
_AFTER_WORD = re.compile(r"\s")
# Room for the word that would otherwise spill over into a passage of its own.
_SLACK = 30


class Half(IntEnum):
    """Which part of each text is meant."""

    BOTH = 0
    FIRST = 1
    SECOND = 2


def halves(text: str) -> tuple[str, str]:
    """Cut at the end of a sentence near the middle. A text too short to halve is all first half."""
    if len(text) < _SHORTEST_HALVED:
        return text, ""
    middle = len(text) // 2
    reach = min(len(text) // 6, PASSAGE_CHARACTERS)
    cut = middle
    for boundary in (_AFTER_SENTENCE, _AFTER_WORD):
        ends = [match.end() for match in boundary.finditer(text, middle - reach, middle + reach)]
        if ends:
            cut = min(ends, key=lambda end: abs(end - middle))
            break
    return text[:cut].strip(), text[cut:].strip()


def placed_passages(text: str) -> list[tuple[Half, str]]:
    """Each passage with the half in which it lies. Only a text of one passage lies in both."""
    if len(text) <= PASSAGE_CHARACTERS:
        return [(Half.BOTH, text.strip())]
    first, second = halves(text)
    placed = [(Half.FIRST, passage) for passage in _even_chunks(first)]
    return placed + [(Half.SECOND, passage) for passage in _even_chunks(second)]


def passages(text: str, half: Half = Half.BOTH) -> list[str]:
    if half is Half.BOTH:
        return [passage for _, passage in placed_passages(text)]
    first, second = halves(text)
    return _even_chunks(first if half is Half.FIRST else second)


def _even_chunks(text: str) -> list[str]:
    if len(text) <= PASSAGE_CHARACTERS:
        return [text.strip()] if text.strip() else []
    count = math.ceil(len(text) / (PASSAGE_CHARACTERS - _SLACK))
    return chunks(text, len(text) // count + _SLACK)
