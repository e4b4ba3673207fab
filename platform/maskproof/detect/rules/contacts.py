"""E-mail and web addresses, handles, phone numbers and street addresses."""

from collections.abc import Iterator, Sequence

import regex

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules.patterns import CAPITALISED, GAP, YEAR, laid_out, rule_span, spans
from maskproof.lang.en import addresses, cues, dates
from maskproof.lang.patterns import any_of, with_capitals

REGIONS = ("US", "GB", "AU", "DE", "FR", "CH", "IN")
_EMAIL = regex.compile(r"(?<![\w.+%-])\w[\w.+%'’-]{0,63}@[\w-]+(?:\.[\w-]+)+")
_URL = regex.compile(r"\b(?:https?://|www\.)[^\s<>\"]*[\w/]", regex.IGNORECASE)
_HANDLE = regex.compile(r"(?<![\w@])@\p{L}(?:[\w.-]*\w)?")

_DIGIT_RUN = regex.compile(r"(?<![\w/.,-])[+(]{0,2}\d(?:[ ().-]{0,3}\d){6,15}(?![\w/]|,\d)")
_PHONE_CUE = regex.compile(
    rf"\b{any_of(cues.BEFORE_A_PHONE_NUMBER)}\b[^\n\d]{{0,20}}$", regex.IGNORECASE
)
# How many characters before a number are searched for a cue.
_CUE_REACH = 32
_YEARS_OR_A_DATE = regex.compile(
    rf"(?:{YEAR}[-. ()]*)+|\d\d?([-.])\d\d?\1\d{{4}}|\d{{4}}-\d\d-\d\d"
)
_NORTH_AMERICAN = regex.compile(r"\d{3}\D+\d{3}\D\d{4}$")

_UK_POSTCODE = r"[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}"
_POSTCODE = rf"(?:{_UK_POSTCODE}|[A-Z]{{2,3}},? \d{{4,5}}(?:-\d{{4}})?)"
_ZIP_AFTER_A_STATE = r"(?<=\p{L}, \p{Lu}\p{L}+ )\d{5}(?:-\d{4})?"
_TOWN = rf"{CAPITALISED}(?: {CAPITALISED}){{0,2}}"
_DWELLING = rf"(?:(?i:{any_of(addresses.DWELLINGS)}) \w{{1,4}},?{GAP}|\d{{1,4}}/)"
_HOUSE_NUMBER = rf"(?!(?:19|20)\d\d {any_of(addresses.AFTER_A_YEAR)})\d{{1,5}}[A-Za-z]?(?:-\d+)?"
_STREET_WORD = rf"(?:[NSEW]\.|\d{{1,3}}{any_of(dates.ORDINAL_ENDINGS)}|{CAPITALISED})"
_NO_COURT_OF_LAW = rf"(?!{any_of(addresses.BEFORE_A_COURT_OF_LAW)}\b)"
# Court ends a street's name after a house number, or before a town and its postcode.
_COURT = (
    rf"(?:(?<=\b\d{{1,3}}[A-Za-z]? (?:{_NO_COURT_OF_LAW}{CAPITALISED}{GAP}){{1,2}})Court"
    rf"|Court(?=,?{GAP}{_TOWN},?{GAP}{_POSTCODE}))"
)
_ROAD = any_of([*with_capitals(addresses.ROADS), _COURT])
_ADDRESS = laid_out(
    rf"""\b(?:
      {_DWELLING}?{_HOUSE_NUMBER},?{GAP}(?:{_STREET_WORD}{GAP}){{1,3}}{_ROAD}\b
    | {any_of(addresses.POST_BOXES)} \d+
    | \d{{1,4}},? (?i:{any_of(addresses.LEADING_ROADS)}) (?:{any_of(addresses.ROAD_PARTICLES)} )*
      {_TOWN}
    | \p{{Lu}}[\p{{L}}-]{{0,40}}{any_of(addresses.ROAD_ENDINGS)} \d{{1,4}}[a-z]?
    | ul\. {_TOWN} \d+
    )(?:(?:,?{GAP}{_TOWN}){{0,2}},?{GAP}{_POSTCODE}\b)?
    | \b{_UK_POSTCODE}\b | {_ZIP_AFTER_A_STATE}\b"""
)


def find(text: str, regions: Sequence[str] = REGIONS) -> Iterator[Span]:
    """`regions` are the countries whose national phone numbers are recognised."""
    yield from spans(_EMAIL, text, labels.EMAIL)
    yield from spans(_URL, text, labels.URL)
    yield from spans(_HANDLE, text, labels.HANDLE)
    yield from spans(_ADDRESS, text, labels.ADDRESS)
    yield from _phone_numbers(text, regions)


def _phone_numbers(text: str, regions: Sequence[str]) -> Iterator[Span]:
    for match in _DIGIT_RUN.finditer(text):
        if _YEARS_OR_A_DATE.fullmatch(match.group()):
            continue
        cued = _PHONE_CUE.search(text, max(0, match.start() - _CUE_REACH), match.start())
        if cued or _can_be_dialled(match.group(), regions):
            yield rule_span(*match.span(), labels.PHONE)


def _can_be_dialled(number: str, regions: Sequence[str]) -> bool:
    import phonenumbers

    # Outside North America, a number starts with a zero at home and with a plus abroad.
    has_prefix = number.lstrip("(").startswith(("0", "+"))
    if not has_prefix and not _NORTH_AMERICAN.search(number):
        return False
    return any(phonenumbers.is_possible_number_string(number, region) for region in regions)
