"""What a speaker spells out: a name letter by letter, or a number digit by digit."""

import re
from collections.abc import Iterator
from functools import cache

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules.context import Word, words_where
from maskproof.detect.rules.patterns import laid_out, rule_span
from maskproof.lang.packs import load
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.amounts import Amounts

_LETTERS_AT_THE_FIRST_HYPHEN = r"-(?<=(?<![\w-])\p{L}-)\p{L}(?:-\p{L}){1,40}(?!\w)"
# As in "five, double two".
_BETWEEN_DIGITS = re.compile(r"[\s,-]{1,3}(?:(?:double|triple|dash) )?")
_FEWEST_DIGITS = 4


def names(text: str) -> Iterator[Span]:
    """Such as R-O-S-E."""
    for match in laid_out(_LETTERS_AT_THE_FIRST_HYPHEN).finditer(text):
        yield rule_span(match.start() - 1, match.end(), labels.PERSON)


def numbers(text: str, language: str) -> Iterator[Span]:
    """Such as "five five five, two one two"."""
    runs: list[list[Word]] = []
    for word in words_where(text, _digit(language).fullmatch):
        if runs and _BETWEEN_DIGITS.fullmatch(text, runs[-1][-1].end, word.start):
            runs[-1].append(word)
        else:
            runs.append([word])
    for run in runs:
        if len(run) >= _FEWEST_DIGITS:
            yield rule_span(run[0].start, run[-1].end, labels.ID)


@cache
def _digit(language: str) -> re.Pattern[str]:
    return re.compile(any_of(load(Amounts, language).digits))
