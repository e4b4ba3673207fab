"""Dates, times of day, ages and lengths of time."""

from collections.abc import Iterator

import regex

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules.patterns import GAP, laid_out, spans
from maskproof.detect.rules.quantities import NUMBER

_LONG = "January|February|March|April|May|June|July|August|September|October|November|December"
_SHORT = "Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec"
_MONTH = rf"(?i:{_LONG}|(?:{_SHORT})\b\.?)"
_NAMED_MONTH = rf"(?:{_LONG}|{_LONG.upper()}|(?:{_SHORT}|{_SHORT.upper()})\b\.?)"
_DAY = r"(?:[0-2]?\d|3[01])(?i:st|nd|rd|th)?"
_YEAR = r"(?:1[89]|20)\d\d"
_DAYS = rf"{_DAY}(?:(?:,{GAP}|{GAP}(?:and|to|or){GAP}|[-–]){_DAY})*(?i:{GAP}day)?(?i:{GAP}of)?"
_DATE = laid_out(
    rf"""(?<![\w/.-])(?:
      {_DAYS}{GAP}?{_MONTH},?{GAP}?\d{{4}}
    | {_DAYS}{GAP}{_NAMED_MONTH}
    | {_NAMED_MONTH}{GAP}{_DAY}\b(?:,?{GAP}\d{{4}})?
    | {_MONTH}(?:,|{GAP}of)?{GAP}{_YEAR}
    | \d{{1,2}}(?P<mark>[./-])(?:\d{{1,2}}|{_MONTH})(?P=mark)(?:{_YEAR}|\d\d)(?![./]\d)
    | {_YEAR}[-/.]\d\d?[-/.]\d\d?(?:T[\d:]+Z?)?
    | (?:(?i:spring|summer|autumn|winter|early|late|mid|end|beginning)(?:{GAP}of)?(?:{GAP}the)?[ -])?
      {_YEAR}(?:s|[-–]{_YEAR}|[-–/]\d\d)?(?![/]|[.,]\d)
    | (?<=\b(?:[Ii]n|of|until|since|from|between|and|to|early|late|last) )(?:{_LONG})(?! \p{{Lu}})
    | \d\d?(?:[.:]\d\d)? ?(?:[ap]\.m\.|[ap]m) | [0-2]?\d:[0-5]\d(?::[0-5]\d)?(?!-\p{{L}})
    )(?!\w)"""
)
_UNIT = r"(?:year|month|week|day|hour)s?"
_LENGTH = rf"{NUMBER}(?:[ -]and[ -]a[ -]half)?[ -](?:{_UNIT})"
_DURATION = regex.compile(
    rf"\b(?:{_LENGTH}(?:,?(?: and)? {_LENGTH})*(?:[ -]old| of age)?"
    rf"|(?<=\b(?:aged|age of) ){NUMBER})\b",
    regex.IGNORECASE,
)


def find(text: str) -> Iterator[Span]:
    yield from spans(_DATE, text, labels.DATE)
    yield from spans(_DURATION, text, labels.DURATION)
