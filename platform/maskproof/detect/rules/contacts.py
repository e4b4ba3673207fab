"""E-mail and web addresses, handles, phone numbers and street addresses."""

from collections.abc import Iterator, Sequence

import regex

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules.patterns import CAPITALISED, GAP, laid_out, spans

REGIONS = ("US", "GB", "AU", "DE", "FR", "CH", "IN")
_EMAIL = regex.compile(r"(?<![\w.+%-])\w[\w.+%'’-]{0,63}@[\w-]+(?:\.[\w-]+)+")
_URL = regex.compile(r"\b(?:https?://|www\.)[^\s<>\"]*[\w/]", regex.IGNORECASE)
_HANDLE = regex.compile(r"(?<![\w@])@\p{L}(?:[\w.-]*\w)?")
_DIGIT_RUN = regex.compile(r"(?<![\w/.,-])[+(]{0,2}\d(?:[ ().-]{0,3}\d){6,15}(?![\w/]|,\d)")
_PHONE_CUE = regex.compile(
    r"\b(?:tel|(?:tele)?phone[ds]?|ph|mob(?:ile)?|cell|fax|call(?:ed)?|r[ai]ng|contact)\b[^\n\d]{0,20}$",
    regex.IGNORECASE,
)
_NOT_A_PHONE = regex.compile(
    r"(?:(?:1[89]|20)\d\d[-. ()]*)+|\d\d?([-.])\d\d?\1\d{4}|\d{4}-\d\d-\d\d"
)
_ROADS = (
    "Street|Road|Avenue|Lane|Drive|Crescent|Close|Place|Terrace|Parade|Boulevard|Highway|Way|Square"
    "|Grove|Gardens|Row|Mews|Quay|Walk|Circuit|Esplanade|Rise|Hill|St|Rd|Ave|Blvd|Hwy|Ln|Cres|Tce"
)
_UK_POSTCODE = r"[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}"
_POSTCODE = rf"(?:{_UK_POSTCODE}|[A-Z]{{2,3}},? \d{{4,5}}(?:-\d{{4}})?)"
_TOWN = rf"{CAPITALISED}(?: {CAPITALISED}){{0,2}}"
_TRIBUNALS = "The|This|High|Supreme|District|Regional|County|Crown|Federal|Family|Local|Circuit"
# Court ends a street's name after a house number, or before a town and its postcode.
_COURT = (
    rf"(?:(?<=\b\d{{1,3}}[A-Za-z]? (?:(?!(?:{_TRIBUNALS})\b){CAPITALISED}{GAP}){{1,2}})Court"
    rf"|Court(?=,?{GAP}{_TOWN},?{GAP}{_POSTCODE}))"
)
_ADDRESS = laid_out(
    rf"""\b(?:
      (?:(?i:unit|flat|apartment|apt\.?|suite|level) \w{{1,4}},?{GAP}|\d{{1,4}}/)?
      (?!(?:19|20)\d\d (?:The|High|Supreme))\d{{1,5}}[A-Za-z]?(?:-\d+)?,?{GAP}
      (?:(?:[NSEW]\.|\d{{1,3}}(?:st|nd|rd|th)|{CAPITALISED}){GAP}){{1,3}}
      (?:{_ROADS}|{_ROADS.upper()}|{_COURT})\b
    | (?:G?PO|P\.O\.) Box \d+
    | \d{{1,4}},? (?i:rue|avenue|via|calle) (?:(?:de|du|des|la|del) )*{_TOWN}
    | \p{{Lu}}[\p{{L}}-]{{0,40}}(?:stra(?:ss|ß)e|gasse|weg|platz|straat|gatan|vej) \d{{1,4}}[a-z]?
    | ul\. {_TOWN} \d+
    )(?:(?:,?{GAP}{_TOWN}){{0,2}},?{GAP}{_POSTCODE}\b)?
    | \b{_UK_POSTCODE}\b | (?<=\p{{L}}, \p{{Lu}}\p{{L}}+ )\d{{5}}(?:-\d{{4}})?\b"""
)


def find(text: str, regions: Sequence[str] = REGIONS) -> Iterator[Span]:
    yield from spans(_EMAIL, text, labels.EMAIL)
    yield from spans(_URL, text, labels.URL)
    yield from spans(_HANDLE, text, labels.HANDLE)
    yield from spans(_ADDRESS, text, labels.ADDRESS)
    for match in _DIGIT_RUN.finditer(text):
        cued = _PHONE_CUE.search(text, max(0, match.start() - 32), match.start())
        if not _NOT_A_PHONE.fullmatch(match.group()) and (cued or _dials(match.group(), regions)):
            yield Span(*match.span(), labels.PHONE)


def _dials(number: str, regions: Sequence[str]) -> bool:
    import phonenumbers

    # Outside North America, a number written for dialling at home starts with a zero.
    national = number.lstrip("(").startswith("0") or regex.search(r"\d{3}\D+\d{3}\D\d{4}$", number)
    return bool(number.lstrip("(").startswith("+") or national) and any(
        phonenumbers.is_possible_number_string(number, region) for region in regions
    )
