"""Case and application numbers, reference codes, and ids with a checksum."""

import importlib
from collections.abc import Iterator

import regex

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules.patterns import GAP, YEAR, laid_out, rule_span, spans
from maskproof.lang.en import cues
from maskproof.lang.patterns import any_of

EU_CASE = r"[CTF][-–]\d{1,4}/\d\d(?: P(?:PU)?\b)?"
NEUTRAL_CITATION = rf"\[{YEAR}\] (?:\d+ )?\p{{Lu}}[\p{{L}}.]*(?: \p{{Lu}}[\p{{L}}.]*){{0,2}} \d+"
_APPLICATION = r"\d{2,6}/\d\d(?:\d\d)?(?:/\d+)*(?![\w/])"
_ECLI = r"(?:ECLI:)?[A-Z]{2}:[A-Z]+:\d{4}:[\w.]*\w"
_US_DOCKET = r"\d{1,2}:\d\d-[A-Za-z]{2,3}-\d+(?:-[A-Z]+)*"
_SWISS_CASE = r"\d[A-Z]_\d+/\d{4}"
_GERMAN_CASE = r"[IVX\d]{1,4} \p{Lu}\p{L}{0,4} \d+/\d\d\b"
# Any run of letters, digits and separators that soon has a digit.
_CODE = r"(?=[\p{L}./:_–-]{0,12}\d)\w+(?:[./:_–-]\w+)*"
_CASE_NUMBER = laid_out(
    rf"""(?<![\w/.,-])(?P<it>
      {_APPLICATION} | {EU_CASE} | {NEUTRAL_CITATION} | {_ECLI}
    | {_US_DOCKET} | {_SWISS_CASE} | {_GERMAN_CASE}
    )
    | \b(?i:{any_of(cues.BEFORE_A_DOCKET_NUMBER)})[:# ]{{1,4}}(?P<it>\d\d-\d{{3,6}})\b
    | \b(?i:{any_of(cues.PROCEEDINGS)})s?{GAP}(?i:{any_of(cues.AFTER_PROCEEDINGS)})[:\s]{{0,3}}
      (?P<it>(?:\p{{Lu}}{{1,5}} )?{_CODE}(?: of \d{{4}})?)
    """
)

_CAPITALS_AND_DIGITS = r"(?=(?:[A-Z/-]{0,30}\d){3})(?=[\d/-]{0,30}[A-Z])[A-Z\d]+(?:[-/][A-Z\d]+)*"
_UK_INSURANCE = r"[A-Z]{2}(?: \d\d){3} [A-D]"
_UK_PLATE = r"[A-Z]{2}\d\d [A-Z]{3}"
_US_SOCIAL_SECURITY = r"\d{3}-\d\d-\d{4}"
_IP_ADDRESS = r"(?=[\d.]{0,12}\d{3})\d{1,3}(?:\.\d{1,3}){3}"
_REFERENCE = laid_out(
    rf"""\b(?i:{any_of(cues.KINDS_OF_ID)})
      (?i:\.| {any_of(cues.AFTER_A_KIND_OF_ID)})?(?: {any_of(cues.COPULAS)})?[:#\s]{{1,3}}
      (?P<it>(?=[\w/ -]{{4}}){_CODE}(?: \d{{2,4}}\b)*)(?<=[\w/ -]{{4}})
    | (?:\b(?i:{any_of(cues.BEFORE_ANY_NUMBER)}){GAP}?|#)(?P<it>{_CODE})
    | (?<![\w/-])(?P<it>
        {_CAPITALS_AND_DIGITS} | {_UK_INSURANCE} | {_UK_PLATE} | {_US_SOCIAL_SECURITY}
      | \d{{7,}} | {_IP_ADDRESS}
      )(?![\w/-])
    """
)

_IBAN = r"[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?"
_GROUPS_OF_DIGITS = r"\d{2,6}(?:[ .-]\d{2,7}){1,4}"
_MAY_HAVE_A_CHECKSUM = regex.compile(rf"\b(?:{_IBAN}|{_GROUPS_OF_DIGITS})\b")
_SHORTEST_CHECKSUMMED = 10
_CARD_LENGTHS = range(13, 20)
# Modules of python-stdnum.
_SCHEMES = "iban au.abn au.acn au.tfn gb.nhs ca.sin ch.ssn br.cpf in_.aadhaar".split()


def find(text: str) -> Iterator[Span]:
    yield from spans(_CASE_NUMBER, text, labels.CASE_NUMBER)
    yield from spans(_REFERENCE, text, labels.ID)


def checksummed(text: str) -> Iterator[Span]:
    for match in _MAY_HAVE_A_CHECKSUM.finditer(text):
        number = match.group()
        if len(number) >= _SHORTEST_CHECKSUMMED and (_is_card(number) or _fits_a_scheme(number)):
            yield rule_span(*match.span(), labels.ID)


def _is_card(number: str) -> bool:
    from stdnum import luhn

    digits = number.replace(" ", "").replace("-", "")
    return len(digits) in _CARD_LENGTHS and digits.isdigit() and bool(luhn.is_valid(digits))


def _fits_a_scheme(number: str) -> bool:
    return any(importlib.import_module(f"stdnum.{name}").is_valid(number) for name in _SCHEMES)
