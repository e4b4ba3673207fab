"""The abbreviations of American reports, codes and parties, from the Free Law Project's tables."""

import re
from functools import cache

_NOT_TELLING = re.compile(r"[\s.'’]")


def is_reporter(written: str) -> bool:
    return _bare(written) in _reporters()


def is_party_abbreviation(word: str) -> bool:
    """Whether a word's full stop is its own, as in "Mun." or "Cal."."""
    return word.title() in _party_abbreviations()


def is_word_of_a_code(word: str) -> bool:
    """Whether a word stands in the short name of a code, as each of "Mo. Rev. Stat." does."""
    return word in _words_of_codes()


def _bare(abbreviation: str) -> str:
    return _NOT_TELLING.sub("", abbreviation)


@cache
def _reporters() -> frozenset[str]:
    from reporters_db import EDITIONS, VARIATIONS_ONLY

    return frozenset(map(_bare, [*EDITIONS, *VARIATIONS_ONLY]))


@cache
def _party_abbreviations() -> frozenset[str]:
    from reporters_db import CASE_NAME_ABBREVIATIONS, STATE_ABBREVIATIONS

    singular = [word for word in CASE_NAME_ABBREVIATIONS if word.endswith(".")]
    plural = [f"{word[:-1]}s." for word in singular]
    return frozenset([*singular, *plural, *STATE_ABBREVIATIONS])


@cache
def _words_of_codes() -> frozenset[str]:
    from reporters_db import LAWS

    listed = {word for name in LAWS for word in name.split() if word[0].isupper()}
    return frozenset(listed | {"Penal", "Civ.", "Crim.", "Proc.", "Evid.", "Fam.", "Lab."})


@cache
def states() -> frozenset[str]:
    """The names of the states, in lower case."""
    from reporters_db import STATE_ABBREVIATIONS

    return frozenset(name.lower() for name in STATE_ABBREVIATIONS.values())
