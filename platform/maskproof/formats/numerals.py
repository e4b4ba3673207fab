"""Writes the numbers of a list as a word processor does."""

from string import ascii_lowercase

_ROMAN = {
    1000: "m", 900: "cm", 500: "d", 400: "cd", 100: "c", 90: "xc", 50: "l", 40: "xl",
    10: "x", 9: "ix", 5: "v", 4: "iv", 1: "i",
}  # fmt: skip
# Letters and Roman numerals grow with the number, and no real list goes further.
_LARGEST_IN_LETTERS = 3999


def numeral(number: int, first: str) -> str:
    """A number in the series that starts with `first`: `1`, `01`, `a`, `A`, `i`, `I`, or none."""
    if not first:
        return ""
    if first.lower() not in ("a", "i") or not 0 < number <= _LARGEST_IN_LETTERS:
        return str(number).zfill(len(first))
    written = _letters(number) if first.lower() == "a" else _roman(number)
    return written.upper() if first.isupper() else written


def _letters(number: int) -> str:
    """After z come aa, bb and so on."""
    rounds, place = divmod(number - 1, len(ascii_lowercase))
    return ascii_lowercase[place] * (rounds + 1)


def _roman(number: int) -> str:
    written = ""
    for value, letters in _ROMAN.items():
        times, number = divmod(number, value)
        written += letters * times
    return written


def whole_number(written: str | None, default: int) -> int:
    """The value of an attribute that should be a count."""
    if written and written.isdecimal() and len(written) < 10:
        return int(written)
    return default
