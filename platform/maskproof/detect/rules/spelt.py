"""What a speaker spells out: a name letter by letter, or a number digit by digit."""

import re
from collections.abc import Iterator
from functools import cache

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules import numerals
from maskproof.detect.rules.context import Word
from maskproof.detect.rules.patterns import laid_out, rule_span
from maskproof.lang.packs import load
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.amounts import Amounts

# Each is found by the mark after its first letter.
_LETTERS = r"""(?=[-–.])(?<=(?<![\w.–-])\p{L})(?:
      (?:[-–](?:double[ -])?\p{L}(?!\w)){2,40}
    | (?<=\p{Lu})(?:\. \p{Lu}(?!\w)){3,40}
    )"""
# As in "five, double two".
_BETWEEN_DIGITS = re.compile(r"[\s,-]{1,3}(?:(?:double|triple|dash) )?")
_FEWEST_DIGITS = 4


def names(text: str) -> Iterator[Span]:
    """Such as R-O-S-E."""
    for match in laid_out(_LETTERS).finditer(text):
        yield rule_span(match.start() - 1, match.end(), labels.PERSON)


def numbers(text: str, language: str) -> Iterator[Span]:
    """Such as "five five five, two one two"."""
    runs: list[list[Word]] = []
    for word in numerals.number_words(text, language):
        if runs and _BETWEEN_DIGITS.fullmatch(text, runs[-1][-1].end, word.start):
            runs[-1].append(word)
        else:
            runs.append([word])
    for run in runs:
        if sum(bool(_digit(language).fullmatch(word.folded)) for word in run) >= _FEWEST_DIGITS:
            yield rule_span(run[0].start, run[-1].end, labels.ID)


@cache
def _digit(language: str) -> re.Pattern[str]:
    return re.compile(any_of(load(Amounts, language).digits))
