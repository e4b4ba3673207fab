"""Spelt numbers, and what `lang.measures` lacks of currencies and units."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Amounts:
    # Patterns for folded words: zero to nine, and then every other word of a number.
    digits: tuple[str, ...]
    number_words: tuple[str, ...]
    # These are numbers only beside another, since they are articles too.
    not_alone: frozenset[str]
    # As in "two hundred and six".
    within_a_number: tuple[str, ...]
    # As in "new Turkish liras" and "millions d'euros".
    before_a_currency: frozenset[str]
    # Currencies as they are named without their country.
    currencies: frozenset[str]
    other_units: frozenset[str]
