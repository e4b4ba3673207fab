"""Names that are written with the surname first: `PENHALIGON, Rufus J.` and `DUPONT Anne`."""

from collections.abc import Sequence

import regex
from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.text import fold, words
from maskproof.core.types import Span
from maskproof.names import usage

_WORD = r"\p{Lu}[\p{L}\p{M}'’-]+"
_IN_CAPITALS = r"\p{Lu}[\p{Lu}\p{M}'’-]+"
_GIVEN = r"\p{Lu}\p{Ll}[\p{L}\p{M}'’-]*"
_INITIALS = r"(?: ?\p{Lu}\b\.?){1,3}"
# The capitals, or an initial at the end, show that these are not two people in a list.
_WITH_A_COMMA = regex.compile(
    rf"{_IN_CAPITALS}(?: {_IN_CAPITALS}){{0,2}}, {_GIVEN}(?:(?P<middle> {_GIVEN})|{_INITIALS})?"
    rf"|{_WORD}, {_WORD} {_INITIALS}"
)
_WITHOUT_A_COMMA = regex.compile(
    rf"(?P<surname>{_IN_CAPITALS}(?: {_IN_CAPITALS}){{0,2}}) (?P<given>{_GIVEN}(?: {_GIVEN})?)"
)
# Fewer capitals than this may be initials, as in APJ Rao.
_SHORTEST_SURNAME = 4
_MOST_PIECES = 3


def join_inverted(text: str, spans: Sequence[Span], language: str) -> list[Span]:
    """Sorted spans, with a surname and the given names after its comma made one.

    A model may take those given names for a place, or cut them in two.
    """
    joined: list[Span] = []
    place = 0
    while place < len(spans):
        surname, *following = spans[place : place + 1 + _MOST_PIECES]
        taken = len(following)
        while taken and not _are_one(text, surname, following[:taken], language):
            taken -= 1
        joined.append(replace(surname, end=spans[place + taken].end))
        place += 1 + taken
    return joined


def _are_one(text: str, surname: Span, given: list[Span], language: str) -> bool:
    if surname.label != labels.PERSON or text[surname.end : given[0].start] != ", ":
        return False
    name = _WITH_A_COMMA.fullmatch(text, surname.start, given[-1].end)
    if name is None or any(span.label in labels.PUBLIC for span in given):
        return False
    listed = usage.given_names(language)
    if name["middle"] and fold(name["middle"].strip()) not in listed:
        return False
    first, *rest = words(text[given[0].start : given[-1].end])
    has_one_initial = [len(word) for word in rest] == [1]
    return given[0].label == labels.PERSON or first in listed or has_one_initial


def surname_last(written: str, language: str) -> str:
    """`Anne DUPONT` for `DUPONT Anne`. Any other name stays as it is."""
    name = _WITHOUT_A_COMMA.fullmatch(written)
    if name is None or fold(name["surname"].split()[0]) in usage.titles(language):
        return written
    is_listed = fold(name["given"].split()[0]) in usage.given_names(language)
    if is_listed or len(name["surname"]) >= _SHORTEST_SURNAME:
        return f"{name['given']} {name['surname']}"
    return written
