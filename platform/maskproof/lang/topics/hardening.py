"""The words that hardening spares, and those by which it reads what stands beside them."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class HardeningWords:
    # The language of procedure and of outcomes, which any judgment may use. All forms of each count.
    legal_words: frozenset[str]
    # Further words that point to nobody, beyond those of `Grammar`.
    filler_words: frozenset[str]
    # What opens a judgment's operative part at the start of a line, and what gives its outcome.
    operative_headings: tuple[str, ...]
    outcomes: tuple[str, ...]
    # What leads from a statute to its date.
    before_its_date: tuple[str, ...]
    weekdays: tuple[str, ...]
    # These mark a date of birth or death: before it, between the two, and after it.
    birth_or_death: tuple[str, ...]
    before_a_life_date: tuple[str, ...]
    after_a_birth: tuple[str, ...] = ()
    # These mark a birthplace: before it, and between the two.
    before_a_birthplace: tuple[str, ...]
    in_a_place: tuple[str, ...]
    # These mark a note on how a name is said or spelt.
    name_notes: tuple[str, ...]
    # Kinds of work, and other words after which stands a title.
    before_a_title: tuple[str, ...]
    adverb_ending: str = ""
    # The endings of a verb in a dictionary.
    infinitive_endings: tuple[str, ...] = ()
    # For the word before a date, what says its `year` and its `decade` in the place of both.
    vaguer_dates: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    # After one of these, or in a range, a vaguer date would not be true: "avant le 3 mai".
    before_a_limit: frozenset[str] = frozenset()
