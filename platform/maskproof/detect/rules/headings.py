"""What a field's name or a column's heading says of its values."""

import re
from functools import lru_cache

import regex

from maskproof.core import labels
from maskproof.core.text import fold
from maskproof.detect.rules import cued
from maskproof.detect.rules.context import all_packs
from maskproof.detect.rules.patterns import count_digits
from maskproof.detect.rules.shared_words import small_words
from maskproof.lang.topics.fields import Fields

# Words, whether spaces, underscores or capitals part them.
_WORD = regex.compile(r"\p{Lu}?[\p{Ll}\p{Lo}]+|\p{Lu}+(?!\p{Ll})")
_NAME = regex.compile(r"\p{L}[\p{L}.'’-]*(?:,? \p{L}[\p{L}.'’-]*){0,5}")
_ONE_WORD = re.compile(r"[\w.-]+")
_LONGEST_HEADING, _LONGEST_VALUE = 60, 160
_FEWEST_DIGITS = 3


def words_of(heading: str) -> tuple[str, ...]:
    return tuple(map(fold, _WORD.findall(heading))) if len(heading) <= _LONGEST_HEADING else ()


@lru_cache(maxsize=4096)
def label_of(heading: tuple[str, ...], *, people_too: bool = False) -> str:
    """The label of the values under some folded words, or nothing.

    With `people_too`, "Witness" heads names. Before a colon it may be a speaker in a transcript.
    """
    pack = all_packs(Fields)
    unqualified = [word for word in heading if word not in pack.qualifiers]
    core = [word for word in unqualified if word not in pack.people]
    for words in (heading, [word for word in heading if word not in pack.people], core):
        if label := _label_of_phrase(" ".join(words)):
            return label
    if core and all(word in pack.names or word in pack.personal_names for word in core):
        return labels.PERSON
    if heading and cued.label_of(heading[-1]) == labels.ID:
        return labels.ID
    return labels.PERSON if people_too and unqualified and not core else ""


def _label_of_phrase(phrase: str) -> str:
    pack = all_packs(Fields)
    for label, listed in (
        (labels.PERSON, pack.personal_names),
        (labels.ADDRESS, pack.addresses),
        (labels.LOCATION, pack.places),
        (labels.DATE, pack.births),
        (labels.DURATION, pack.ages),
    ):
        if phrase in listed:
            return label
    return cued.label_of(phrase)


def is_a_heading(written: str) -> bool:
    """Whether a cell is a heading or stands for an empty field, and so is no value."""
    words = words_of(written)
    is_listed = " ".join(words) in all_packs(Fields).not_values
    return not count_digits(written) and (is_listed or bool(label_of(words, people_too=True)))


def fits(value: str, label: str) -> bool:
    """Whether a value could be of the kind that its heading says."""
    if not 1 < len(value) <= _LONGEST_VALUE or "[" in value or "___" in value:
        return False
    if label in (labels.PERSON, labels.LOCATION):
        return bool(_NAME.fullmatch(value)) and not _is_blank(value) and not _is_a_clause(value)
    if label == labels.HANDLE:
        return _ONE_WORD.fullmatch(value) is not None and not _is_blank(value)
    if label == labels.ADDRESS:
        return bool(count_digits(value)) or (value[0].isupper() and not _is_blank(value))
    if label in (labels.DATE, labels.DURATION):
        return bool(count_digits(value))
    # The cell under "Claim" or "Policy" may be a sentence, with a figure in it.
    digits = count_digits(value)
    return digits >= _FEWEST_DIGITS and digits * 4 >= len(value)


def _is_a_clause(value: str) -> bool:
    """One small word may be a name, as in "will smith"."""
    words = value.split()
    trails_off = words[0][0].isupper() and words[-1].islower()
    return trails_off or sum(word in small_words() for word in words) > 1


def _is_blank(value: str) -> bool:
    words = words_of(value)
    return " ".join(words) in all_packs(Fields).not_values or bool(label_of(words))
