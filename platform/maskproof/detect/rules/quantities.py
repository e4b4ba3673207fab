"""Sums of money, shares and measurements."""

from collections.abc import Iterator

import regex

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules.patterns import GAP, laid_out, spans
from maskproof.lang.en import amounts
from maskproof.lang.patterns import any_of

_SPELT = any_of(amounts.SPELT_NUMBERS)
_BETWEEN_SPELT = rf"(?:[ -]|(?<={any_of(amounts.NUMBERS_BEFORE_AND)}) and )"
_DIGITS = r"\d+(?:[,.']\d+| \d{3}\b){0,8}"
NUMBER = rf"(?:{_DIGITS}|{_SPELT}(?:{_BETWEEN_SPELT}{_SPELT}){{0,8}})"
_SCALED = rf"(?i:{NUMBER}(?: ?{any_of(amounts.SCALES)}\b)?)"

_CODE = any_of(amounts.CURRENCY_CODES)
# As in "new Turkish liras".
_CURRENCY = (
    rf"(?:{any_of(amounts.BEFORE_A_CURRENCY)}{GAP})?(?:\p{{Lu}}\p{{L}}+{GAP}){{0,2}}"
    rf"(?i:{any_of(amounts.CURRENCIES)})"
)
_AMOUNT = laid_out(
    rf"""(?<!\w)(?:
      (?:\p{{Lu}}{{0,3}}\p{{Sc}}|{_CODE}|{any_of(amounts.CURRENCY_ABBREVIATIONS)}){GAP}?{_SCALED}
    | {_SCALED}{GAP}?(?:\p{{Sc}}|{_CODE}\b|{_CURRENCY}\b)(?: [(\[][“"]?{_CODE}[”"]?[)\]])?
    )"""
)

_UNIT = rf"(?:{any_of(amounts.POWERS)}?{any_of(amounts.BASE_UNITS)}|{any_of(amounts.OTHER_UNITS)})"
_MEASUREMENT = rf"\b{NUMBER}(?: ?x ?{_DIGITS})? ?(?:%|{_UNIT}\b)"
_THOUSANDS = r"(?<![\w.,/])\d{1,3}(?:,\d{3})+(?:\.\d+)?\b"
_QUANTITY = regex.compile(rf"{_MEASUREMENT}|{_THOUSANDS}", regex.IGNORECASE)


def find(text: str) -> Iterator[Span]:
    yield from spans(_AMOUNT, text, labels.AMOUNT)
    yield from spans(_QUANTITY, text, labels.QUANTITY)
