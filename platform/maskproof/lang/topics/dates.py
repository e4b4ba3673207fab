"""The words of dates, ages and lengths of time."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Dates:
    # January first, with a capital only if the language writes one.
    months: tuple[str, ...]
    # Abbreviations without their stops, and regional spellings.
    short_months: tuple[str, ...]
    ordinal_endings: tuple[str, ...]
    # Days that are not spelt as plain numbers: "twenty-third", "premier".
    spelt_days: tuple[str, ...]
    # As in "3 and 4 May".
    between_days: tuple[str, ...]
    # As in "3 de mayo de 2021".
    before_the_month: tuple[str, ...]
    before_the_year: tuple[str, ...]
    parts_of_a_year: tuple[str, ...]
    # After one of these a month is a date by itself, and not a name or a verb.
    before_a_month: frozenset[str]
    after_a_time: tuple[str, ...]
    # Units of time, in the forms that `measures.time_units` lacks.
    other_units: frozenset[str]
    before_an_age: frozenset[str]
    after_an_age: frozenset[str]
