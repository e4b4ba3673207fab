"""Marks a reader's answers, once their stand-ins have been swapped back."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal

import regex

from maskproof.core import labels
from maskproof.core.text import fold
from maskproof.core.types import Question, Record
from maskproof.detect.rules import times
from maskproof.lang.en import lexicon
from maskproof.lang.en.titles import TITLES
from maskproof.names.parts import name_words
from maskproof.scoring.masking import entity_of

_NUMBER = regex.compile(
    r"(?P<n>\d{1,3}(?:[, ]\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?) ?(?P<scale>k|thousand|m|million)?\b"
)
_SCALES = {None: 1, "k": 1000, "thousand": 1000, "m": 10**6, "million": 10**6}
_CODE = regex.compile(r"\b[a-z]{1,6}[-/]?\d[\d/-]*|\d[\d/-]{3,}")
_TIME = regex.compile(r"\b(\d\d?)(?:[:.](\d\d))? ?([ap])\.?m\b|\b(\d\d?):(\d\d)\b")


class Cast:
    """Every written form of a matter's people and businesses, and whom each could mean."""

    def __init__(self, matter: Sequence[Record]) -> None:
        self._owners: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for document in (record.document for record in matter):
            for span in document.spans or ():
                if span.label in (labels.PERSON, labels.ORGANIZATION):
                    self.add(document.text[span.start : span.end], entity_of(document.text, span))

    def add(self, written: str, entity: str) -> None:
        name = tuple(word for word in name_words(written) if word not in TITLES)
        bare = tuple(word for word in name if word not in lexicon.COMPANY_FORMS)
        ends = (
            [(word,) for word in (*bare[:1], *bare[-1:]) if len(word) > 1] if bare == name else []
        )
        for form in filter(None, (name, bare, *ends)):
            self._owners[form].add(entity)

    def named(self, text: str) -> set[str]:
        """The entities that a text names. A form that two of them share names nobody."""
        said, found, index = name_words(text), set(), 0
        while index < len(said):
            forms = (tuple(said[index:end]) for end in range(min(len(said), index + 8), index, -1))
            form = next((form for form in forms if form in self._owners), None)
            if form and len(self._owners[form]) == 1:
                found |= self._owners[form]
            index += len(form) if form else 1
        return found


def is_correct(question: Question, answer: str, cast: Cast) -> bool:
    key, answer = fold(question.answer), fold(answer)
    if name_words(key) == name_words(answer) and question.type != "amount":
        return bool(name_words(key))
    if question.type == "date":
        return _same_date(key, answer)
    if question.type == "amount":
        return _amounts(key) == _amounts(answer) and (bool(_amounts(key)) or key == answer)
    if question.type == "code":
        return _same_code(key, answer)
    if meant := cast.named(key):
        return cast.named(answer) == meant
    wanted = [word for word in name_words(key) if word not in TITLES | {"the", "a", "an"}]
    return bool(wanted) and f" {' '.join(wanted)} " in f" {' '.join(name_words(answer))} "


def _amounts(text: str) -> set[Decimal]:
    return {
        Decimal(regex.sub("[, ]", "", match["n"])) * _SCALES[match["scale"]]
        for match in _NUMBER.finditer(text)
    }


def _same_code(key: str, answer: str) -> bool:
    pieces = regex.findall(r"\w", key)
    whole = r"(?<!\w)" + r"[\W_]*".join(pieces) + r"(?![\w]|[-/]\w)"
    rest, count = regex.subn(whole, " ", answer)
    return bool(pieces and count) and not _CODE.search(rest)


def _same_date(key: str, answer: str) -> bool:
    """The same day, in the same year if the answer gives one, at the same time if the key does."""
    wanted, given = _days(key), _days(answer)
    if len(wanted) != 1 or len(given) != 1:
        return False
    (*day, year), (*their_day, their_year) = wanted.pop(), given.pop()
    same_year = their_year == year or (their_year is None and day[1] is not None) or year is None
    return day == their_day and same_year and _times(key) in (set(), _times(answer))


def _days(text: str) -> set[tuple[int | None, int | None, int | None]]:
    """(month, day, year) for each date, with None for what it leaves out. Numeric dates are day first."""
    from dateutil import parser

    days = set()
    text = _TIME.sub(" ", text).title()
    for span in times.find(text):
        written = text[span.start : span.end]
        try:
            # Two different defaults show which parts were really there.
            one, other = (
                parser.parse(
                    written, default=d, dayfirst=not regex.match(r"\d{4}", written), fuzzy=True
                )
                for d in (datetime(2000, 1, 1), datetime(2004, 3, 2))
            )
        except (ValueError, OverflowError):
            continue
        month, day, year = (
            getattr(one, part) if getattr(one, part) == getattr(other, part) else None
            for part in ("month", "day", "year")
        )
        days.add((month, day, year))
    return days


def _times(text: str) -> set[tuple[int, int]]:
    return {
        (int(hour) % 12 + 12 * (half == "p"), int(minute or 0)) if half else (int(h24), int(m24))
        for hour, minute, half, h24, m24 in _TIME.findall(text)
    }
