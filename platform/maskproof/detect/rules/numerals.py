"""Numbers, in digits or in words, for the rules that read what stands beside them."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from maskproof.detect.rules.context import Word, words_where
from maskproof.lang.packs import load
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.amounts import Amounts

_DIGITS = re.compile(r"\d(?:\d{0,2}(?: \d{3}\b){1,6}|\d*)(?:[,.'’]\d+){0,8}")
_BEFORE_A_SCALE = ("", " ", "\n")


class Numeral(NamedTuple):
    """A number's place. One such as "4.4 million" is not `spelt`, since it begins with digits."""

    start: int
    end: int
    spelt: bool


@lru_cache(maxsize=2)
def find(text: str, language: str) -> list[Numeral]:
    pack = load(Amounts, language)
    is_a_number, joiner = _patterns(language)
    digits = [Word(*match.span(), "") for match in _DIGITS.finditer(text)]
    found: list[Numeral] = []
    articles = set()
    for start, end, word in sorted(digits + words_where(text, is_a_number.fullmatch)):
        if word and found and _continues(text, found[-1], start, joiner):
            found[-1] = found[-1]._replace(end=end)
        else:
            found.append(Numeral(start, end, spelt=bool(word)))
            if word in pack.not_alone:
                articles.add(found[-1])
    return [numeral for numeral in found if numeral not in articles]


def _continues(text: str, numeral: Numeral, start: int, joiner: re.Pattern[str]) -> bool:
    if numeral.spelt:
        return joiner.fullmatch(text, numeral.end, start) is not None
    return start - numeral.end <= 1 and text[numeral.end : start] in _BEFORE_A_SCALE


@cache
def _patterns(language: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """A folded word of a number, and what may stand between two."""
    pack = load(Amounts, language)
    word = any_of([*pack.digits, *pack.number_words])
    within = any_of(pack.within_a_number).replace(" ", "[- ]")
    joiner = rf"[-\s](?:{within}[-\s])?"
    return re.compile(word), re.compile(joiner, re.IGNORECASE)
