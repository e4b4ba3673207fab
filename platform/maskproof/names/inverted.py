"""Names that are written with the surname first: `PENHALIGON, Rufus J.` and `DUPONT Anne`."""

from collections.abc import Sequence

import regex
from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.text import fold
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


def join_inverted(text: str, spans: Sequence[Span], language: str) -> list[Span]:
    """Sorted spans, with a surname and the given names after its comma made one."""
    joined: list[Span] = []
    for span in spans:
        if joined and _are_one(text, joined[-1], span, language):
            joined[-1] = replace(joined[-1], end=span.end)
        else:
            joined.append(span)
    return joined


def _are_one(text: str, surname: Span, given: Span, language: str) -> bool:
    both_people = surname.label == given.label == labels.PERSON
    if not both_people or text[surname.end : given.start] != ", ":
        return False
    name = _WITH_A_COMMA.fullmatch(text, surname.start, given.end)
    if name is None:
        return False
    return not name["middle"] or fold(name["middle"].strip()) in usage.given_names(language)


def surname_last(written: str, language: str) -> str:
    """`Anne DUPONT` for `DUPONT Anne`. Any other name stays as it is."""
    name = _WITHOUT_A_COMMA.fullmatch(written)
    if name is None or fold(name["surname"].split()[0]) in usage.titles(language):
        return written
    is_listed = fold(name["given"].split()[0]) in usage.given_names(language)
    if is_listed or len(name["surname"]) >= _SHORTEST_SURNAME:
        return f"{name['given']} {name['surname']}"
    return written
