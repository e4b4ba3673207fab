"""Dates, times of day, ages and lengths of time."""

import re
from collections.abc import Iterator
from functools import cache

import regex

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.text import fold
from maskproof.core.types import Span
from maskproof.detect.rules import numerals
from maskproof.detect.rules.context import Word, all_packs, phrase_at, phrases_in, words_where
from maskproof.detect.rules.patterns import GAP, YEAR, laid_out, rule_span
from maskproof.lang import measures
from maskproof.lang.packs import DEFAULT_LANGUAGE, load
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.amounts import Amounts
from maskproof.lang.topics.dates import Dates

_REACH = 80
_DAY = r"(?:[0-2]?\d|3[01])"
_LAST_WORD = regex.compile(r"(?r)(\p{L}+)[ -]")
_CAPITAL_NEXT = regex.compile(r" \p{Lu}")
_SPACE = re.compile(r":? ?")
# A shorter word is no year, and no month of a language other than the text's.
_SHORTEST_SPELT_YEAR, _SHORTEST_FOREIGN_MONTH = len("dos mil"), len("marzo")


def find(text: str, language: str = DEFAULT_LANGUAGE) -> Iterator[Span]:
    """A length of time may overlap a date, which comes first and has the better claim."""
    with_a_month = list(_with_a_month(text, language))
    taken = Coverage((span.start, span.end) for span in with_a_month)
    yield from with_a_month
    yield from (s for s in _in_digits(text, language) if not taken.covers(s.start, s.end))
    yield from _lengths(text, language)
    yield from _ages(text, language)


def _with_a_month(text: str, language: str) -> Iterator[Span]:
    """A document may quote a date in any language, so the months of all are looked for."""
    months = words_where(text, _months(None).__contains__)
    spelt = [numeral for numeral in numerals.find(text, language) if numeral.spelt]
    spelt_starts = {end: start for start, end, _ in spelt}
    spelt_years = {start: end for start, end, _ in spelt if end - start >= _SHORTEST_SPELT_YEAR}
    for month in months:
        before = _before_a_month(language).match(text, max(0, month.start - _REACH), month.start)
        after = _after_a_month(language).match(text, month.end)
        assert before is not None and after is not None
        start = before.start() if before["day"] else spelt_starts.get(before.start(), month.start)
        end = after.end() if after["year"] else spelt_years.get(after.end(), month.end)
        has_day, has_year = start < month.start, end > month.end
        if after["day"] and not has_day:
            has_day, end = True, max(end, after.end("day"))
        elif after["day"] and not has_year:
            # As in "3 May 21".
            end = after.end("day")
        if _is_a_date(text, month, language, has_day=has_day, has_year=has_year):
            yield rule_span(start if has_day else _whole(text, start, language), end, labels.DATE)


def _is_a_date(text: str, month: Word, language: str, *, has_day: bool, has_year: bool) -> bool:
    if has_day and has_year:
        return True
    if month.folded not in _months(language):
        return (has_day or has_year) and len(month.folded) >= _SHORTEST_FOREIGN_MONTH
    if has_year:
        return True
    pack = load(Dates, language)
    written = text[month.start : month.end]
    if has_day:
        # In lower case, "may", "march" and "set" are more likely verbs.
        return written in pack.months or not written.islower()
    before = _LAST_WORD.match(text, max(0, month.start - _REACH), month.start)
    is_cued = before is not None and fold(before[1]) in pack.before_a_month
    return is_cued and written in pack.months and not _CAPITAL_NEXT.match(text, month.end)


@cache
def _months(language: str | None) -> frozenset[str]:
    pack = load(Dates, language) if language else all_packs(Dates)
    return frozenset(map(fold, pack.months + pack.short_months))


@cache
def _before_a_month(language: str) -> regex.Pattern[str]:
    """Matches backwards. With no `day`, it begins where a day spelt as a number would end."""
    pack, every = load(Dates, language), all_packs(Dates)
    day = rf"(?:{_DAY}{any_of(every.ordinal_endings)}?|{any_of(pack.spelt_days)})"
    between = rf"(?:,{GAP}|{GAP}{any_of(pack.between_days)}{GAP}|[-–/])"
    return laid_out(
        rf"""(?ri)(?:(?<![\w/]|\d[.,])(?P<day>(?:{day}{between}){{0,12}}{day}))?
        (?:{GAP}{any_of(every.before_the_month)})?(?:{GAP}|[-/.])?"""
    )


@cache
def _after_a_month(language: str) -> regex.Pattern[str]:
    """With no `year`, it ends where a spelt one would begin."""
    pack, every = load(Dates, language), all_packs(Dates)
    day = (
        rf"{_DAY}{any_of(load(Dates, DEFAULT_LANGUAGE).ordinal_endings)}?|{any_of(pack.spelt_days)}"
    )
    return laid_out(
        rf"""(?i)\.?(?:{GAP}(?:the )?(?P<day>{day})\b
          (?![.,:]\d\d?\b))?
        ,?(?:{GAP}{any_of(every.before_the_year)})?{GAP}?
        (?P<year>[-/]?(?:[12]\.?\d{{3}})(?!\d)|(?<! )[-/]\d\d\b|['’]\d\d\b)?"""
    )


def _in_digits(text: str, language: str) -> Iterator[Span]:
    for match in _digit_dates(language).finditer(text):
        start = _whole(text, match.start(), language) if match["year"] else match.start()
        yield rule_span(start, match.end(), labels.DATE)


@cache
def _digit_dates(language: str) -> regex.Pattern[str]:
    after_a_time = any_of([*load(Dates, language).after_a_time, r"h(?: ?[0-5]\d)?"])
    return laid_out(
        rf"""(?=\d)(?<![\w/]|\d\.)(?:
          {_DAY}(?P<mark>\. |[./-]| ?/ ?)(?:{_DAY}|(?i:[ivx]{{1,4}}))(?P=mark){YEAR}(?![./]\d)
        | {YEAR}[-/.]{_DAY}[-/.]{_DAY}(?:T[\d:]+Z?)?
        | (?<![\d\p{{Lu}}]-)(?:
            {_DAY}(?P<mark>[./-]){_DAY}(?P=mark)\d\d(?![./-]\d)
          | (?P<year>{YEAR})(?:s|er|[-–/]{YEAR}|[-–/]\d\d)?(?![/]|[.,]\d)
          | [0-2]?\d(?:[.:][0-5]\d)? ?{after_a_time} | [0-2]?\d:[0-5]\d(?::[0-5]\d)?(?!-\p{{L}})
          )
        )(?!\w)"""
    )


def _whole(text: str, start: int, language: str) -> int:
    """Where a month or a year begins, with the words that narrow it: the end of May 1997."""
    part = _part_of_a_year(language).match(text, max(0, start - _REACH), start)
    return part.start() if part else start


@cache
def _part_of_a_year(language: str) -> regex.Pattern[str]:
    pack = load(Dates, language)
    of = rf"(?:{GAP}{any_of(pack.before_the_year)}(?:{GAP}the)?)?"
    part = any_of(pack.parts_of_a_year)
    earlier = rf"(?:{part}{GAP}{any_of(pack.between_days)}{GAP})?"
    return laid_out(rf"(?ri)\b{earlier}{part}{of}[ -]")


def _lengths(text: str, language: str) -> list[Span]:
    """Such as "two years and six months", and ages that have their unit."""
    found: list[Span] = []
    for start, end, _ in numerals.find(text, language):
        unit = phrase_at(text, end, _units(language))
        if not unit or text[end] == "." or text[start - 1 : start].isalpha():
            continue
        if found and _between_lengths(language).fullmatch(text, found[-1].end, start):
            start = found.pop().start
        last = phrase_at(text, unit.end, load(Dates, language).after_an_age) or unit
        found.append(rule_span(start, last.end, labels.DURATION))
    return found


@cache
def _units(language: str) -> frozenset[str]:
    return measures.time_units(language) | load(Dates, language).other_units


@cache
def _between_lengths(language: str) -> re.Pattern[str]:
    return re.compile(rf",?(?: {any_of(load(Amounts, language).within_a_number)})? ")


def _ages(text: str, language: str) -> Iterator[Span]:
    ends = {start: end for start, end, _ in numerals.find(text, language)}
    for cue in phrases_in(text, load(Dates, language).before_an_age):
        space = _SPACE.match(text, cue.end)
        if space and space.end() in ends:
            yield rule_span(space.end(), ends[space.end()], labels.DURATION)
