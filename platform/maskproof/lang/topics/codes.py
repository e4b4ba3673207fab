"""Words that say what the number beside them is."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Codes:
    """A form has too few words to tell its language by, so the rules read all packs together."""

    phones: frozenset[str]
    cases: frozenset[str]
    ids: frozenset[str]
    # Folded, as in "Kundennummer".
    id_endings: tuple[str, ...]
    postcodes: frozenset[str]
    handles: frozenset[str]
    # Any number after one of these is a reference to something.
    number_signs: tuple[str, ...]
    # What else may stand between such a word and its number, as in "passport no was".
    fillers: tuple[str, ...]
    # The marks of an e-mail address, spelt out.
    at_signs: tuple[str, ...]
    dots: tuple[str, ...]
