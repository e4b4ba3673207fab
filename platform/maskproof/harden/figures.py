"""Cuts out a document's dates, amounts and numbers."""

from collections.abc import Iterator

import regex

from maskproof.core import labels
from maskproof.core.text import WORD, Plain
from maskproof.detect.rules import quantities, times
from maskproof.harden import kinds, reasons
from maskproof.harden.broader import YEAR, to_decade, to_range, to_year
from maskproof.harden.page import Page
from maskproof.harden.units import Piece
from maskproof.lang.en import dates, hardening
from maskproof.lang.patterns import any_of

_REACH = 60
_MONTH = rf"(?i:{any_of(dates.MONTHS)}|{any_of(dates.SHORT_MONTHS)}\b)"
# A date that names a day or a month. A year, a season and a time of day do not.
_EXACT = regex.compile(rf"{_MONTH}.*\d|\d.*{_MONTH}|\d+([./-])\d+\1\d+", regex.DOTALL)
# The detector's rules know no year before 1800, no spelt day, and no date that follows a dash.
_OTHER_DATE = regex.compile(
    rf"\b(?:(?:\d\d?\.?|(?i:{hardening.SPELT_DAY}))\s{_MONTH},?\s\d{{3,4}}"
    rf"|{_MONTH}\s\d\d?,\s\d{{3,4}}|1[0-7]\d\d)\b(?![.,/]\d)"
)
_BIRTH_OR_DEATH = regex.compile(
    rf"(?i)\b{any_of(hardening.BIRTH_OR_DEATH)}(?!\w)(?:[^.;()\d\n]{{0,40}}\b(?:on|in|is|was))?[:\s]*$"
)
# A bracket that holds two dates with a dash between them, perhaps after a note on the name.
_LIFE = regex.compile(
    rf"(?<=[(;,]\s?)[^();\n]{{0,20}}{YEAR.pattern}[^();\d\n]{{0,30}}[-–—]\s?"
    rf"[^();\n]{{0,20}}{YEAR.pattern}(?=[^();\d\n]{{0,30}}[);])"
)
# Only this near to a masked name is such a bracket somebody's life, and not a term of office.
_LIFE_REACH = 120
# What may stand between the two: ", KCB, DSO ".
_AFTER_A_NAME = regex.compile(r"[\p{Lu}\W]{0,40}")
# Digits with whatever joins them: 82–48–6, 119/5, AB123456.
_NUMBER = regex.compile(r"(?<!\w)\p{Lu}{0,4}\d\w*(?:[-–/.,:]\d\w*)*")
_TIME_OR_YEARS = regex.compile(r"\d\d?[:.]\d\d|(?:1\d|20)\d\d(?:s|[-–/]\d\d(?:\d\d)?)?")
# With this many digits before its closing zeros, or this many words, a number is hardly ever met twice.
_EXACT_AMOUNT_DIGITS, _EXACT_NUMBER_DIGITS, _EXACT_WORDS = 3, 4, 5


def dates_and_amounts(page: Page) -> Iterator[Piece]:
    plain = Plain(page.text)
    found = plain.restore([*quantities.find(plain.text), *times.find(plain.text)])
    places = [(span.start, span.end, span.label) for span in found]
    places += [(*match.span(), labels.DATE) for match in _OTHER_DATE.finditer(page.text)]
    lives = [match.span() for match in _LIFE.finditer(page.text) if _follows_a_name(page, match)]
    # Of two that overlap, the longer is the whole.
    for start, end, label in sorted(places, key=lambda place: place[0] - place[1]):
        for part in page.free_parts(start, end) if label == labels.DATE else ():
            in_a_life = any(first <= part[0] < last for first, last in lives)
            yield from _date(page, *part, in_a_life)
        is_amount = label in (labels.AMOUNT, labels.QUANTITY)
        if is_amount and page.is_free(start, end) and not page.is_needed(start, end):
            exact = _is_exact(page.text[start:end], _EXACT_AMOUNT_DIGITS)
            reason = reasons.EXACT_NUMBER if exact else ""
            yield page.cut(start, end, label, reason, to_range(page.text, start, end))


def numbers(page: Page) -> Iterator[Piece]:
    """The numbers that are left once dates, amounts and names have been cut out."""
    for match in _NUMBER.finditer(page.text):
        if page.is_free(*match.span()) and not page.is_needed(*match.span()):
            exact = _is_exact(match[0], _EXACT_NUMBER_DIGITS) and not _TIME_OR_YEARS.fullmatch(
                match[0]
            )
            yield page.cut(*match.span(), kinds.NUMBER, reasons.EXACT_NUMBER if exact else "")


def _date(page: Page, start: int, end: int, in_a_life: bool) -> Iterator[Piece]:
    text = page.text
    exact = _EXACT.search(text[start:end]) is not None
    year = YEAR.search(text, start, end)
    of_a_life = in_a_life or _BIRTH_OR_DEATH.search(text, max(0, start - _REACH), start)
    if of_a_life and (exact or year):
        decade = to_decade(text, start, end, of_a_life=True)
        yield page.cut(start, end, labels.DATE, reasons.BIRTH_OR_DEATH, decade)
    elif page.is_needed(start, end):
        page.claim(start, end)
    elif not exact:
        yield page.cut(
            start, end, labels.DATE, vaguer=to_decade(text, start, end) if year else None
        )
    else:
        piece = page.cut(start, end, labels.DATE, reasons.EXACT_DATE, to_year(text, start, end))
        yield piece
        if year and piece.vaguer:
            # The year that is left may have to go too. That mask takes the place of the first.
            yield piece._replace(
                key=year[0],
                words=(year[0],),
                frequency=page.frequency(year[0]),
                vaguer=to_decade(text, start, end),
                reason="",
            )


def _follows_a_name(page: Page, life: regex.Match[str]) -> bool:
    bracket = page.text.rfind("(", max(0, life.start() - _LIFE_REACH), life.start() + 1)
    people = (span for span in page.mentions if span.label == labels.PERSON)
    ends = {*(mask.end for mask in page.masks), *(span.end for span in people)}
    if bracket < 0:
        return False
    name_end = max((end for end in ends if end <= bracket), default=None)
    return name_end is not None and bool(_AFTER_A_NAME.fullmatch(page.text, name_end, bracket))


def _is_exact(written: str, least_digits: int) -> bool:
    digits = regex.sub(r"\D", "", written)
    if not digits:
        return len(WORD.findall(written)) >= _EXACT_WORDS
    return len(digits.strip("0")) >= least_digits
