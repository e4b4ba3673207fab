"""Whether a text names a person, as an outsider would read it.

`Colin Harker`, `C. Harker`, `HARKER, Colin` and `Harker` alone all name Colin Harker. A text about
Poppy Harker does not, even where it goes on to call her `Harker`.
"""

from enum import IntEnum
from functools import lru_cache

from maskproof.core.text import fold
from maskproof.lang.stretches import leading_language
from maskproof.names.sought import (
    Sought,
    first_surname,
    sought_for,
    spelling,
    without_written_out_umlauts,
)
from maskproof.names.text_words import TextWords

_language_of = lru_cache(maxsize=64)(leading_language)


class Naming(IntEnum):
    """How fully a text names somebody. Only `NONE` is false."""

    NONE = 0
    SURNAME = 1
    FULL = 2


def names_person(text: str, name: str) -> Naming:
    """Whether a text, or a guess, names somebody in any usual form.

    A surname alone counts unless the text gives it to somebody else. One that is common, or an
    everyday word, must plainly be used as a name: with a title, as a party, or time and again.
    """
    sought = sought_for(name)
    if sought is None:
        return Naming.NONE
    lines = _lines_holding(text, (sought.surname, *sought.given[1:]))
    if not lines:
        return Naming.NONE
    words = TextWords(lines, _language_of(text), sought)
    if any(words.has_first_surname(place, sought) for place in words.places_of(sought.given[1:])):
        return Naming.FULL
    places = words.places_of((sought.surname,))
    if any(words.has_full_name(place, sought) for place in places):
        return Naming.FULL
    if _is_named_by(words, places, sought):
        return Naming.SURNAME
    if words.gives_two_surnames and (first := first_surname(sought)):
        places = words.places_of((first,))
        return Naming.SURNAME if _is_named_by(words, places, sought) else Naming.NONE
    return Naming.NONE


def _is_named_by(words: TextWords, places: list[int], sought: Sought) -> bool:
    """Whether a surname, which stands at some places with no given name of theirs, is the person's."""
    if any(words.is_somebody_else(place, sought) for place in places):
        return False
    return words.is_used_as_name([place for place in places if words.stands_alone(place, sought)])


def _lines_holding(text: str, words: tuple[str, ...]) -> str:
    """The lines that may hold any of some words. Cutting all of a long text into words is slow."""
    spellings = [spelling(word) for word in words if len(word) > 1 or not word.isascii()]
    return "\n".join(
        line for line, letters in _lines(text) if any(word in letters for word in spellings)
    )


# One text is read for each of a document's people in turn.
@lru_cache(maxsize=64)
def _lines(text: str) -> list[tuple[str, str]]:
    """Each line, with a form of it in which the `spelling` of any of its words can be found."""
    letters = without_written_out_umlauts(fold(text).replace("'", ""))
    return list(zip(text.split("\n"), letters.split("\n"), strict=True))
