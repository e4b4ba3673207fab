"""Pieces that several rules share."""

from collections.abc import Iterator
from functools import cache

import regex

from maskproof.core.types import Span

# Repeats are bounded, so that a long run of spaces or hyphens does not take quadratic time.
# Spaces, or a line wrap, but never a blank line.
GAP = r"(?>[ \t]{1,80}\n?[ \t]{0,80}|\n[ \t]{0,80})"
CAPITALISED = r"\p{Lu}[\p{L}\p{M}]*(?:[-'’](?!s\b)\p{L}[\p{L}\p{M}]*){0,6}"
YEAR = r"(?:1[89]|20)\d\d"
OPENING_QUOTE = r"""["“'‘]"""


@cache
def laid_out(pattern: str) -> regex.Pattern[str]:
    """Compiles a pattern whose line breaks, and spaces around a bar, are only layout.

    Unlike in verbose mode, other spaces count, so shared pieces mean the same everywhere.
    Each is compiled once, so a rule may call this when it first needs its pattern.
    """
    return regex.compile(regex.sub(r"\s+(\|) |\n\s*", r"\1", pattern))


def count_digits(written: str) -> int:
    return sum(map(str.isdigit, written))


def rule_span(start: int, end: int, label: str) -> Span:
    return Span(start, end, label, found_by="rule")


def spans(pattern: regex.Pattern[str], text: str, label: str) -> Iterator[Span]:
    """A span for each match: its group `it` if the pattern has one, else the whole."""
    group = "it" if "it" in pattern.groupindex else 0
    for match in pattern.finditer(text):
        yield rule_span(*match.span(group), label)
