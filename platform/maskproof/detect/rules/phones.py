"""Phone numbers, by their shape alone. `cued` finds those that a word announces."""

from collections.abc import Iterator, Sequence

import regex

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules.patterns import YEAR, count_digits, rule_span

REGIONS = ("US", "GB", "AU", "DE", "FR", "CH", "IN")
EXTENSION = r"(?: ?(?:x|ext\.?) ?\d{1,6})?"
YEARS_OR_A_DATE = regex.compile(
    rf"(?:{YEAR}[-./ ()]*)+|\d\d?([-./])\d\d?\1\d{{4}}(?:\W+[\d.]+)*|\d{{4}}-\d\d-\d\d(?: \d\d)?"
)
_DIGIT_RUN = regex.compile(
    r"(?=[+(\d])(?<![\w/]|\d[.-])"
    r"(?P<number>(?:0\d{2,4} ?/ ?(?=\d{3}|\d\d )|[+(]{0,2})\d(?:(?:\)[ .-]?|[ .-]| ?\(| - )?\d){5,16})"
    rf"{EXTENSION}(?![\w/]|,\d{{1,3}}\b)"
)
_FEWEST_DIGITS, _DIGITS_WITH_A_PREFIX = 7, 9
_IN_BRACKETS_OR_ABROAD = regex.compile(rf"\(?\+|\((?!{YEAR})\d{{2,5}}\)")
# North America writes an area code with no zero before it.
_WITH_AN_AREA_CODE = regex.compile(r"\d{3}\D+\d{3}\D\d{4}$")


def find(text: str, regions: Sequence[str] = REGIONS) -> Iterator[Span]:
    """`regions` are the countries whose national phone numbers are recognised."""
    for match in _DIGIT_RUN.finditer(text):
        number = match["number"]
        is_long = count_digits(number) >= _FEWEST_DIGITS
        if is_long and not YEARS_OR_A_DATE.fullmatch(number) and _can_be_dialled(number, regions):
            yield rule_span(*match.span(), labels.PHONE)


def _can_be_dialled(number: str, regions: Sequence[str]) -> bool:
    if _IN_BRACKETS_OR_ABROAD.match(number) and count_digits(number) >= _DIGITS_WITH_A_PREFIX:
        return True
    has_prefix = number.lstrip("(").startswith(("0", "+"))
    if not has_prefix and not _WITH_AN_AREA_CODE.search(number):
        return False
    import phonenumbers

    return any(phonenumbers.is_possible_number_string(number, region) for region in regions)
