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
    digits = [Word(*match.span(), "") for match in _DIGITS.finditer(text)]
    found: list[Numeral] = []
    articles = set()
    for start, end, word in sorted(digits + number_words(text, language)):
        if word and found and _continues(text, found[-1], start, language):
            found[-1] = found[-1]._replace(end=end)
        else:
            found.append(Numeral(start, end, spelt=bool(word)))
            if word in pack.not_alone:
                articles.add(found[-1])
    return [numeral for numeral in found if numeral not in articles]


@lru_cache(maxsize=2)
def number_words(text: str, language: str) -> list[Word]:
    return words_where(text, _number_word(language).fullmatch)


def _continues(text: str, numeral: Numeral, start: int, language: str) -> bool:
    if numeral.spelt:
        return _joiner(language).fullmatch(text, numeral.end, start) is not None
    return start - numeral.end <= 1 and text[numeral.end : start] in _BEFORE_A_SCALE


@cache
def _number_word(language: str) -> re.Pattern[str]:
    pack = load(Amounts, language)
    return re.compile(any_of([*pack.digits, *pack.number_words]))


@cache
def _joiner(language: str) -> re.Pattern[str]:
    within = any_of(load(Amounts, language).within_a_number).replace(" ", "[- ]")
    return re.compile(rf"[-\s](?:{within}[-\s])?", re.IGNORECASE)
