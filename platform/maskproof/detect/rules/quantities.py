"""Sums of money, shares and measurements."""

import re
from collections.abc import Iterator
from functools import cache

import regex

from maskproof.core import labels
from maskproof.core.text import fold_word
from maskproof.core.types import Span
from maskproof.detect.rules import numerals
from maskproof.detect.rules.context import phrase_at
from maskproof.detect.rules.patterns import GAP, rule_span
from maskproof.lang import measures
from maskproof.lang.packs import DEFAULT_LANGUAGE, load
from maskproof.lang.topics.amounts import Amounts

_REACH = 12
# Short forms that are not ISO codes, and that may stand before a number or after it.
_ABBREVIATIONS = frozenset("euro Euro Rs Fr Frs SFr sFr DM TL YTL FF zł Kč Ft kr Ptas ptas".split())
_SIGN = r"\p{Lu}{0,3}\p{Sc}|(?P<code>\p{L}{2,4})"
_SIGN_BEFORE = regex.compile(rf"(?r)(?<!\w)(?:{_SIGN})\.?{GAP}?")
_SIGN_AFTER = regex.compile(rf"(?:[.,]-{{1,2}}|[km]|\.)?{GAP}?(?:{_SIGN}\b)")
_SHORT_SCALE = re.compile(r"(?i) ?[km]\b")
# As in "euros (EUR)".
_CODE_IN_BRACKETS = re.compile(r" [(\[][“\"]?([A-Z]{3})[”\"]?[)\]]")
_NEXT_WORD = re.compile(r"[\s'’-]{1,2}([^\W\d_]+)")
_MOST_WORDS_BEFORE_A_CURRENCY = 3
_UNIT_SYMBOL = re.compile(r"(?i)(?: ?x ?\d[\d.,]{0,9})? ?(?:[%‰]|(?:[kcm]?m[²2]?|kg|qm)\b(?:/h)?)")
_THOUSANDS = re.compile(r"\d{1,3}(?:,\d{3})+(?:\.\d+)?")
_INSIDE_A_CODE = re.compile(r"[\w/]")


def find(text: str, language: str = DEFAULT_LANGUAGE) -> Iterator[Span]:
    for start, end, _ in numerals.find(text, language):
        if sign := _sign(_SIGN_BEFORE.match(text, max(0, start - _REACH), start)):
            scale = _SHORT_SCALE.match(text, end)
            yield rule_span(sign.start(), scale.end() if scale else end, labels.AMOUNT)
        elif start and _INSIDE_A_CODE.match(text, start - 1):
            continue
        elif currency_end := _currency_end(text, end, language):
            yield rule_span(start, _with_its_code(text, currency_end), labels.AMOUNT)
        elif unit_end := _unit_end(text, end, language):
            yield rule_span(start, unit_end, labels.QUANTITY)
        elif _THOUSANDS.fullmatch(text, start, end):
            yield rule_span(start, end, labels.QUANTITY)


def _sign(match: regex.Match[str] | None) -> regex.Match[str] | None:
    """The match, if it holds a currency's symbol or code."""
    return match if match and (not match["code"] or _is_a_code(match["code"])) else None


def _is_a_code(word: str) -> bool:
    return word in _ABBREVIATIONS or (word.isupper() and word in measures.currency_codes())


def _currency_end(text: str, position: int, language: str) -> int | None:
    if sign := _sign(_SIGN_AFTER.match(text, position)):
        return sign.end()
    for _ in range(_MOST_WORDS_BEFORE_A_CURRENCY + 1):
        if currency := phrase_at(text, position, _currencies(language)):
            return currency.end
        word = _NEXT_WORD.match(text, position)
        if not word:
            break
        if (
            word[1].islower()
            and fold_word(word[1]) not in load(Amounts, language).before_a_currency
        ):
            break
        position = word.end()
    return None


def _with_its_code(text: str, end: int) -> int:
    code = _CODE_IN_BRACKETS.match(text, end)
    return code.end() if code and _is_a_code(code[1]) else end


def _unit_end(text: str, position: int, language: str) -> int | None:
    if unit := phrase_at(text, position, _units(language)):
        return unit.end
    symbol = _UNIT_SYMBOL.match(text, position)
    return symbol.end() if symbol else None


@cache
def _currencies(language: str) -> frozenset[str]:
    return measures.currency_names(language) | load(Amounts, language).currencies


@cache
def _units(language: str) -> frozenset[str]:
    return measures.measures(language) | load(Amounts, language).other_units
