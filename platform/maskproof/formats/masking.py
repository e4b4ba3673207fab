"""Carries the masks that were made in a file's text back to the pieces that the text was read from."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import regex

from maskproof.core.errors import UnscorableError
from maskproof.core.offsets import Edit, splice
from maskproof.core.text import fold_word
from maskproof.lang.vocabulary import in_dictionary

# What is written in place of words that somebody had blacked out. Its length says nothing.
BAR = "█████"

_CHANGED = "the file no longer gives the text that was masked. Run the command again."
# The words of `OrlaVenn_2` as well as those of a sentence.
_WORD = regex.compile(r"\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+|\d+")
# Where a phrase may start or end: anywhere but within a word.
_EDGE = regex.compile(r"(?<!\w)|(?!\w)")
_MOST_EDGES = 40
_LONGEST_ABBREVIATION = 3
_LONGEST_ACRONYM = 4


@dataclass
class Written:
    """A masked file.

    `pictures` says where it shows something that was not read. `left_out` names the kinds of
    content that a reader of the original might miss. Neither quotes the file.
    """

    data: bytes = b""
    pictures: list[str] = field(default_factory=list)
    left_out: set[str] = field(default_factory=set)


class Pen:
    """Writes sorted, disjoint edits of a text into its pieces, which it is given in order.

    Readers change nothing but white space when they join pieces. So a place is counted in the other
    characters, and each piece is held against the text: no edit can land beside its words.
    """

    def __init__(self, text: str, edits: Sequence[Edit]) -> None:
        self._characters = _without_spaces(text)
        self._position = 0
        self._edits: deque[Edit] = deque()
        last_end = count = 0
        for start, end, replacement in edits:
            first = count + len(_without_spaces(text[last_end:start]))
            count = first + len(_without_spaces(text[start:end]))
            last_end = end
            if count > first:
                self._edits.append((first, count, replacement))

    @property
    def is_within_edit(self) -> bool:
        return bool(self._edits) and self._edits[0][0] < self._position

    def write(self, piece: str, *, can_hold: bool = True) -> str:
        """The next piece, edited. A replacement goes into the first of its pieces that can hold it."""
        characters = _without_spaces(piece)
        if not self._characters.startswith(characters, self._position):
            raise UnscorableError(_CHANGED)
        if not self._edits or self._edits[0][0] >= self._position + len(characters):
            self._position += len(characters)
            return piece
        return "".join([self._write_character(character, can_hold) for character in piece])

    def finish(self) -> None:
        if self._position != len(self._characters):
            raise UnscorableError(_CHANGED)

    def _write_character(self, character: str, can_hold: bool) -> str:
        if character.isspace():
            return "" if self.is_within_edit else character
        self._position += 1
        if not self.is_within_edit:
            return character
        start, end, replacement = self._edits.popleft()
        if self._position < end:
            self._edits.appendleft((start, end, "" if can_hold else replacement))
        return replacement if can_hold else ""


class Masking:
    """The text that a file's reader gave, and the edits that mask it."""

    def __init__(self, text: str, edits: Sequence[Edit], language: str = "en") -> None:
        self.pen = Pen(text, edits)
        self._text = text
        self._edits = edits
        self._language = language
        self._aliases: dict[str, str] = {}

    def in_copy(self, copy: str) -> str:
        """Masks a string that the text repeats, such as a column's heading, as the text is masked."""
        edges = [edge.start() for edge in _EDGE.finditer(copy)]
        edits: list[Edit] = []
        for number, start in enumerate(edges):
            if not edits or start >= edits[-1][1]:
                ends = edges[number + 1 : number + _MOST_EDGES]
                if found := [end for end in ends if copy[start:end] in self._stand_ins]:
                    edits.append((start, found[-1], self._stand_ins[copy[start : found[-1]]]))
        return splice(copy, edits)

    def is_harmless(self, name: str) -> bool:
        """For a string that no detector has read: whether its words are ordinary, or released anyway."""
        return self.in_copy(name) == name and all(map(self._is_harmless_word, _WORD.findall(name)))

    def alias(self, name: str) -> str:
        """The name of a style, a sheet or the like if it is harmless, or else a numbered one."""
        if name not in self._aliases:
            numbered = f"Renamed{len(self._aliases) + 1}"
            self._aliases[name] = name if self.is_harmless(name) else numbered
        return self._aliases[name]

    def _is_harmless_word(self, word: str) -> bool:
        if fold_word(word) in self._released_words or len(word) == 1:
            return True
        if word.isdecimal():
            return len(word) <= _LONGEST_ABBREVIATION
        if fold_word(word) in self._masked_words:
            return False
        if len(word) <= (_LONGEST_ACRONYM if word.isupper() else _LONGEST_ABBREVIATION):
            return True
        return in_dictionary(word, "en") or in_dictionary(word, self._language)

    @cached_property
    def _stand_ins(self) -> dict[str, str]:
        """By what they replace. A lone letter or a small number means something else elsewhere."""
        pairs = ((" ".join(self._text[start:end].split()), new) for start, end, new in self._edits)
        return {old: new for old, new in pairs if regex.search(r"\p{L}{2}|\d{4}", old)}

    @cached_property
    def _masked_words(self) -> set[str]:
        return _words(" ".join(self._stand_ins))

    @cached_property
    def _released_words(self) -> set[str]:
        return _words(splice(self._text, self._edits))


def _without_spaces(text: str) -> str:
    return "".join(text.split())


def _words(text: str) -> set[str]:
    return set(map(fold_word, set(_WORD.findall(text))))
