"""Marks a reader's answers, once their stand-ins have been swapped back."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

import regex

from maskproof.core import labels
from maskproof.core.text import fold
from maskproof.core.types import Question, Record
from maskproof.detect.rules import times
from maskproof.lang.en import amounts, lexicon
from maskproof.lang.patterns import any_of
from maskproof.leaks.cover import entity_of
from maskproof.names.forms import without_company_forms
from maskproof.names.parts import name_words, parse_name

_MOST_WORDS_IN_A_NAME = 8
_NUMBER = regex.compile(
    r"(?P<digits>\d{1,3}(?:[, ]\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?)"
    rf" ?(?P<scale>{any_of(amounts.SCALE_VALUES)})?\b"
)
_CODE = regex.compile(r"\b[a-z]{1,6}[-/]?\d[\d/-]*|\d[\d/-]{3,}")
_TIME = regex.compile(
    r"\b(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))? ?(?P<half>[ap])\.?m\b"
    r"|\b(?P<hour>\d\d?):(?P<minute>\d\d)\b"
)
_YEAR_FIRST = regex.compile(r"\d{4}")


class Cast:
    """Every written form of a matter's people and businesses, and whom each could mean."""

    def __init__(self, matter: Sequence[Record]) -> None:
        self._owners: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for record in matter:
            text = record.document.text
            for span in record.document.spans or ():
                if span.label in (labels.PERSON, labels.ORGANIZATION):
                    self.add(text[span.start : span.end], entity_of(text, span))

    def add(self, written: str, entity: str) -> None:
        """Learns a name. An answer may leave out a company's form, or give one end of another name."""
        name = parse_name(written).untitled()
        if not name:
            return
        self._owners[name].add(entity)
        bare = without_company_forms(name)
        if bare == name:
            for word in (name[0], name[-1]):
                if len(word) > 1:
                    self._owners[(word,)].add(entity)
        elif bare:
            self._owners[bare].add(entity)

    def named(self, text: str) -> set[str]:
        """The entities that a text names. A form that two of them share names nobody."""
        said = name_words(text)
        entities: set[str] = set()
        index = 0
        while index < len(said):
            form = self._longest_form_opening(said[index : index + _MOST_WORDS_IN_A_NAME])
            if form and len(self._owners[form]) == 1:
                entities |= self._owners[form]
            index += max(1, len(form))
        return entities

    def _longest_form_opening(self, said: list[str]) -> tuple[str, ...]:
        form = tuple(said)
        while form and form not in self._owners:
            form = form[:-1]
        return form


def is_correct(question: Question, answer: str, cast: Cast) -> bool:
    key = fold(question.answer)
    answer = fold(answer)
    if question.type == "amount":
        return _same_amount(key, answer)
    if name_words(key) == name_words(answer):
        return bool(name_words(key))
    if question.type == "date":
        return _same_date(key, answer)
    if question.type == "code":
        return _same_code(key, answer)
    return _same_entity(key, answer, cast)


def _same_entity(key: str, answer: str, cast: Cast) -> bool:
    """The same members of the cast. If the key names none, the answer must hold its words."""
    meant = cast.named(key)
    if meant:
        return cast.named(answer) == meant
    wanted = [word for word in parse_name(key).untitled() if word not in lexicon.ARTICLES]
    return bool(wanted) and f" {' '.join(wanted)} " in f" {' '.join(name_words(answer))} "


def _same_amount(key: str, answer: str) -> bool:
    wanted = _amounts(key)
    return wanted == _amounts(answer) if wanted else key == answer


def _amounts(text: str) -> set[Decimal]:
    values = set()
    for match in _NUMBER.finditer(text):
        digits = match["digits"].replace(",", "").replace(" ", "")
        values.add(Decimal(digits) * amounts.SCALE_VALUES.get(match["scale"], 1))
    return values


def _same_code(key: str, answer: str) -> bool:
    """The key's letters and digits, however they are spaced, and no other code beside them."""
    characters = regex.findall(r"\w", key)
    if not characters:
        return False
    whole_code = r"(?<!\w)" + r"[\W_]*".join(characters) + r"(?![\w]|[-/]\w)"
    remainder, occurrences = regex.subn(whole_code, " ", answer)
    return occurrences > 0 and not _CODE.search(remainder)


class _Date(NamedTuple):
    """A date as written, with None for what it leaves out."""

    year: int | None
    month: int | None
    day: int | None


def _same_date(key: str, answer: str) -> bool:
    """The same day, in the same year if the answer gives one, at the same time if the key does."""
    key_dates = _dates(key)
    answer_dates = _dates(answer)
    if len(key_dates) != 1 or len(answer_dates) != 1:
        return False
    wanted = key_dates.pop()
    given = answer_dates.pop()
    if wanted.month != given.month or wanted.day != given.day:
        return False
    year_goes_without_saying = given.year is None and given.day is not None
    if wanted.year is not None and wanted.year != given.year and not year_goes_without_saying:
        return False
    wanted_times = _times_of_day(key)
    return not wanted_times or wanted_times == _times_of_day(answer)


def _dates(text: str) -> set[_Date]:
    # The date rule knows a month with no year only by its capital.
    text = _TIME.sub(" ", text).title()
    parsed = (_parse_date(text[span.start : span.end]) for span in times.find(text))
    return {date for date in parsed if date is not None}


def _parse_date(written: str) -> _Date | None:
    """Numeric dates are day first, unless they open with the year."""
    from dateutil import parser

    day_first = not _YEAR_FIRST.match(written)
    try:
        # Two defaults that differ in every part show which parts were really there.
        first = parser.parse(written, default=datetime(2000, 1, 1), dayfirst=day_first, fuzzy=True)
        second = parser.parse(written, default=datetime(2004, 3, 2), dayfirst=day_first, fuzzy=True)
    except (ValueError, OverflowError):
        return None
    return _Date(
        year=first.year if first.year == second.year else None,
        month=first.month if first.month == second.month else None,
        day=first.day if first.day == second.day else None,
    )


def _times_of_day(text: str) -> set[tuple[int, int]]:
    """Each time as an hour of the 24, and a minute."""
    clock_times = set()
    for match in _TIME.finditer(text):
        hour = int(match["hour"])
        if match["half"] == "a":
            hour = hour % 12
        elif match["half"] == "p":
            hour = hour % 12 + 12
        clock_times.add((hour, int(match["minute"] or 0)))
    return clock_times
