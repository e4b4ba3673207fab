"""Vaguer statements that are still true, to stand in place of a date or an amount."""

import regex

from maskproof.core import labels

_YEAR = regex.compile(r"\b\d{4}\b")
# A whole number, as 4,250.50 or as 4250, and not a part of one that is written in another way.
_NUMBER = regex.compile(
    r"(?<![\d.,])\d{1,3}(?:,\d{3})*(?:\.\d\d?)?(?![\d.,]\d)|(?<![\d.,])\d+(?![\d.,]\d|\d)"
)


def broader(written: str, label: str) -> str:
    """A date's year, the range of an amount's order of magnitude, or else nothing."""
    if label == labels.DATE:
        return _year_of(written)
    if label == labels.AMOUNT:
        return _range_of(written)
    return ""


def _year_of(date: str) -> str:
    years = _YEAR.findall(date)
    if len(years) != 1 or years[0] == date:
        return ""
    return str(years[0])


def _range_of(amount: str) -> str:
    number = _NUMBER.search(amount)
    if number is None:
        return ""
    whole = int(float(number[0].replace(",", "")))
    if whole < 1:
        return ""
    digits = len(str(whole))
    low = 10 ** (digits - 1)
    high = 10**digits
    return f"{amount[: number.start()]}{low:,}–{high:,}{amount[number.end() :]}"
