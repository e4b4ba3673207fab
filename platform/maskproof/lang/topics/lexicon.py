"""The words that often have a capital, and name nobody."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Lexicon:
    """`headings` are the parts of a ruling or a form, and `calendar` the months and days.

    `law_words` name a law or a part of one, and `places` are the kinds of place that stand before
    its name. No name has one of the `noun_endings`, so a long word
    with one is everyday even if no dictionary has it. `surnames_too` are the titles and little
    words that, alone after a form of address, are a surname: Mr Lord, Ms An.
    """

    headings: frozenset[str]
    calendar: frozenset[str]
    law_words: frozenset[str]
    places: frozenset[str]
    noun_endings: tuple[str, ...]
    surnames_too: frozenset[str]
