"""The words by which the leak check judges what stands beside them.

The detector's rules have lists of their own, so that a word which one lacks does not blind both.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Clues:
    # Headings of a letter or an e-mail after which stand only people.
    people_headings: tuple[str, ...]
    # A number after one of these is a part of an address.
    address_units: frozenset[str]
    # Kinds of street: with the number before the name, with it after, and as the end of one word.
    streets: frozenset[str]
    leading_streets: frozenset[str]
    street_endings: tuple[str, ...]
    # A number after one of these refers to a document, a provision or a party, and identifies nobody.
    numbered_things: frozenset[str]
    # A number before one of these counts something: "3 of the witnesses".
    after_a_count: frozenset[str]
    # Capitalised words that stand beside a name without being a part of it.
    beside_names: frozenset[str]
    # Words that the dictionary lacks or that have a capital, and that name nobody.
    not_names: frozenset[str]
    # No name has one of these endings, so a word with one is everyday though no dictionary has it.
    word_endings: tuple[str, ...] = ()
    # Given names that are everyday words too. With no list, the dictionary says which they are.
    names_and_words: frozenset[str] | None = None
