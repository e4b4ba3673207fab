"""Cuts out a document's dates, amounts and numbers."""

from collections.abc import Iterator
from functools import cache

import regex

from maskproof.core import labels
from maskproof.core.text import WORD, Plain
from maskproof.detect.rules import quantities, times
from maskproof.harden import kinds, reasons
from maskproof.harden.broader import YEAR, to_decade, to_range, to_year
from maskproof.harden.page import Page
from maskproof.harden.units import Piece
from maskproof.harden.wording import Wording
from maskproof.lang.patterns import any_of

_REACH = 60
_IN_DIGITS = regex.compile(r"\d+([./-])\d+\1\d+")
# A bracket that holds two dates with a dash between them, perhaps after a note on the name.
_LIFE = regex.compile(
    rf"(?<=[(;,]\s?)[^();\n]{{0,20}}{YEAR.pattern}[^();\d\n]{{0,30}}[-–—]\s?"
    rf"[^();\n]{{0,20}}{YEAR.pattern}(?=[^();\d\n]{{0,30}}[);])"
)
# Only this near to a masked name is such a bracket somebody's life, and not a term of office.
_LIFE_REACH = 120
# What may stand between the two: ", KCB, DSO ".
_AFTER_A_NAME = regex.compile(r"[\p{Lu}\W]{0,40}")
# Digits with whatever joins them: 82–48–6, 119/5, 5'000, AB123456.
_NUMBER = regex.compile(r"(?<!\w)\p{Lu}{0,4}\d\w*(?:[-–/.,:'’]\d\w*)*")
_TIME_OR_YEARS = regex.compile(r"\d\d?[:.]\d\d|(?:1\d|20)\d\d(?:s|[-–/]\d\d(?:\d\d)?)?")
# With this many digits before its closing zeros, or this many words, a number is hardly ever met twice.
_EXACT_AMOUNT_DIGITS, _EXACT_NUMBER_DIGITS, _EXACT_WORDS = 3, 4, 5


def dates_and_amounts(page: Page) -> Iterator[Piece]:
    plain = Plain(page.text)
    places = []
    for words in page.wordings:
        found = [
            *quantities.find(plain.text, words.language),
            *times.find(plain.text, words.language),
        ]
        places += [(span.start, span.end, span.label) for span in plain.restore(found)]
        places += [(*match.span(), labels.DATE) for match in _other_date(words).finditer(page.text)]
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
            yield page.cut(
                start, end, label, reason, to_range(page.text, start, end, page.language_at(start))
            )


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
    language = page.language_at(start)
    exact = any(_names_a_month(text[start:end], words) for words in page.wordings)
    year = YEAR.search(text, start, end)
    of_a_life = in_a_life or any(_is_of_a_life(text, start, end, words) for words in page.wordings)
    if of_a_life and (exact or year):
        decade = to_decade(text, start, end, language, of_a_life=True)
        yield page.cut(start, end, labels.DATE, reasons.BIRTH_OR_DEATH, decade)
    elif page.is_needed(start, end):
        page.claim(start, end)
    elif not exact:
        yield page.cut(
            start, end, labels.DATE, vaguer=to_decade(text, start, end, language) if year else None
        )
    else:
        piece = page.cut(
            start, end, labels.DATE, reasons.EXACT_DATE, to_year(text, start, end, language)
        )
        yield piece
        if year and piece.vaguer:
            # The year that is left may have to go too. That mask takes the place of the first.
            yield piece._replace(
                key=year[0],
                words=(year[0],),
                frequency=page.frequency(year[0], start),
                vaguer=to_decade(text, start, end, language),
                reason="",
            )


@cache
def _other_date(words: Wording) -> regex.Pattern[str]:
    """The detector's rules know no year before 1800, and no date that follows a dash."""
    dates = words.dates
    day = rf"(?:\d\d?\.?|(?i:{any_of(dates.spelt_days)}))"
    to_month, to_year = (
        rf"(?:\s{any_of(joining)})?" if joining else ""
        for joining in (dates.before_the_month, dates.before_the_year)
    )
    return regex.compile(
        rf"\b(?:{day}{to_month}\s{words.month},?{to_year}\s\d{{3,4}}"
        rf"|{words.month}\s\d\d?,\s\d{{3,4}}|1[0-7]\d\d)\b(?![.,/]\d)"
    )


def _names_a_month(date: str, words: Wording) -> bool:
    """A year, a season and a time of day do not."""
    if _IN_DIGITS.search(date):
        return True
    return any(map(str.isdigit, date)) and regex.search(words.month, date) is not None


def _is_of_a_life(text: str, start: int, end: int, words: Wording) -> bool:
    before = _birth_or_death(words).search(text, max(0, start - _REACH), start)
    return bool(before or words.after_a_birth.match(text, end))


@cache
def _birth_or_death(words: Wording) -> regex.Pattern[str]:
    event, then = any_of(words.listed.birth_or_death), any_of(words.listed.before_a_life_date)
    return regex.compile(rf"(?i)\b{event}(?!\w)(?:[^.;()\d\n]{{0,40}}\b{then})?[:\s]*$")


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
