"""Judges text that is in a document but cannot be seen there."""

import regex

from maskproof.formats.part import Collector

# Red, green and blue, each from 0 to 255.
Colour = tuple[int, int, int]
BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)

HIDDEN = "hidden text"
BLACKED_OUT = "blacked-out text"

# In half-points. Type this small is a speck.
LARGEST_UNREADABLE_SIZE = 4

_HEX_COLOUR = regex.compile(r"[0-9A-Fa-f]{6}")
_LEAST_CONTRAST = 64
# What is typed in place of the words that were removed: a label, an exemption code or a stand-in.
_FILLER = regex.compile(
    r"""
    \b(?:(?:name|text|address)\s+)?
    (?: redact(?:ed|ions?)? | privileged? | confidential | sealed | withheld | removed | omitted
      | geschwärzt | caviardé | occulté | omissis | suprimido | tachado )\b
    | \(b\)\s?\(\d\)(?:\([a-f]\))?
    | \[[a-z_]+-\d+\]
    | \bx+\b
    """,
    regex.IGNORECASE | regex.VERBOSE,
)


def from_hex(value: str) -> Colour | None:
    if not _HEX_COLOUR.fullmatch(value):
        return None
    red, green, blue = bytes.fromhex(value)
    return red, green, blue


def look_alike(first: Colour, second: Colour) -> bool:
    return all(abs(a - b) < _LEAST_CONTRAST for a, b in zip(first, second, strict=True))


def place_by_colour(ink: Colour, background: Colour) -> str:
    """Where text in these colours is reported, or "" if it can be read."""
    if not look_alike(ink, background):
        return ""
    if look_alike(background, WHITE):
        return HIDDEN
    return BLACKED_OUT


def says_something(text: str) -> bool:
    """Whether there is a word or a number, and not just a filler or one repeated character."""
    characters = "".join(regex.findall(r"[\p{L}\p{N}]", _FILLER.sub(" ", text))).casefold()
    # An age such as 7 or 11 is no filler.
    is_small_number = characters.isdecimal() and len(characters) <= 2 and int(characters) > 0
    return is_small_number or len(set(characters)) > 1


def add_covered(found: Collector, place: str, text: str) -> None:
    if says_something(text):
        found.add(place, "covered", text)


def add_passages(found: Collector, pieces: list[tuple[str, str]]) -> None:
    """Adds the unseen passages of a paragraph.

    Each piece is a text and its place, which is "" for text that is seen. Neighbours with one
    place are joined, so that a name is whole.
    """
    paragraph = "".join(text for text, _ in pieces)
    for place, start, end in _passages(pieces):
        if place == BLACKED_OUT:
            add_covered(found, place, paragraph[start:end])
        elif paragraph[start:end].strip():
            found.add(place, "prose", paragraph[start:end])
            # To leave an initial, a clerk deletes all of the name but its first letter.
            found.add(place, "prose", _whole_words(paragraph, start, end))


def _passages(pieces: list[tuple[str, str]]) -> list[tuple[str, int, int]]:
    passages: list[tuple[str, int, int]] = []
    offset = 0
    previous_place = ""
    for text, place in pieces:
        start = offset
        offset += len(text)
        if not text or (text.isspace() and not place):
            continue
        if place and place == previous_place:
            _, start, _ = passages.pop()
        if place:
            passages.append((place, start, offset))
        previous_place = place
    return passages


def _whole_words(text: str, start: int, end: int) -> str:
    while start > 0 and text[start - 1 : start + 1].isalnum():
        start -= 1
    while end < len(text) and text[end - 1 : end + 1].isalnum():
        end += 1
    return text[start:end]
