"""Dates, times of day, ages and lengths of time."""

from collections.abc import Iterator

import regex

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules.patterns import GAP, YEAR, laid_out, spans
from maskproof.detect.rules.quantities import NUMBER
from maskproof.lang.en import dates
from maskproof.lang.patterns import any_of, with_capitals

_MONTH = rf"(?i:{any_of(dates.MONTHS)}|{any_of(dates.SHORT_MONTHS)}\b\.?)"
# With no year beside it, a month in lower case is more likely a verb: may, march.
_CAPITALISED_MONTH = (
    rf"(?:{any_of(with_capitals(dates.MONTHS))}|{any_of(with_capitals(dates.SHORT_MONTHS))}\b\.?)"
)
_DAY = rf"(?:[0-2]?\d|3[01])(?i:{any_of(dates.ORDINAL_ENDINGS)})?"
_NEXT_DAY = rf"(?:,{GAP}|{GAP}{any_of(dates.BETWEEN_DAYS)}{GAP}|[-–]){_DAY}"
_DAYS = rf"{_DAY}(?:{_NEXT_DAY})*(?i:{GAP}day)?(?i:{GAP}of)?"
_DATE = laid_out(
    rf"""(?<![\w/.-])(?:
      {_DAYS}{GAP}?{_MONTH},?{GAP}?\d{{4}}
    | {_DAYS}{GAP}{_CAPITALISED_MONTH}
    | {_CAPITALISED_MONTH}{GAP}{_DAY}\b(?:,?{GAP}\d{{4}})?
    | {_MONTH}(?:,|{GAP}of)?{GAP}{YEAR}
    | \d{{1,2}}(?P<mark>[./-])(?:\d{{1,2}}|{_MONTH})(?P=mark)(?:{YEAR}|\d\d)(?![./]\d)
    | {YEAR}[-/.]\d\d?[-/.]\d\d?(?:T[\d:]+Z?)?
    | (?:(?i:{any_of(dates.PARTS_OF_A_YEAR)})(?:{GAP}of)?(?:{GAP}the)?[ -])?
      {YEAR}(?:s|[-–]{YEAR}|[-–/]\d\d)?(?![/]|[.,]\d)
    | (?<=\b{any_of(dates.BEFORE_A_MONTH)} ){any_of(dates.MONTHS)}(?! \p{{Lu}})
    | \d\d?(?:[.:]\d\d)? ?(?:[ap]\.m\.|[ap]m) | [0-2]?\d:[0-5]\d(?::[0-5]\d)?(?!-\p{{L}})
    )(?!\w)"""
)
_LENGTH = rf"{NUMBER}(?:[ -]and[ -]a[ -]half)?[ -]{any_of(dates.UNITS)}"
_DURATION = regex.compile(
    rf"\b(?:{_LENGTH}(?:,?(?: and)? {_LENGTH})*{any_of(dates.AFTER_AN_AGE)}?"
    rf"|(?<=\b{any_of(dates.BEFORE_AN_AGE)} ){NUMBER})\b",
    regex.IGNORECASE,
)


def find(text: str) -> Iterator[Span]:
    yield from spans(_DATE, text, labels.DATE)
    yield from spans(_DURATION, text, labels.DURATION)
