"""Reads a personal name into its parts."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

import regex

from maskproof.core.text import fold, split_words
from maskproof.lang.en import lexicon
from maskproof.lang.en.titles import GENERATIONS, PARTICLES, SUFFIXES, TITLES
from maskproof.lang.packs import DEFAULT_LANGUAGE
from maskproof.names import usage
from maskproof.names.matching import parts_matched, same

# Words that stand near names, often capitalised, and are not names.
GRAMMAR = lexicon.FUNCTION_WORDS | lexicon.ROLES | TITLES
# The same, less those that may be an initial.
NOT_NAMES = frozenset(word for word in GRAMMAR if len(word) > 1)
# Words that name nobody when they stand by themselves.
NEVER_ALONE = GRAMMAR | PARTICLES | SUFFIXES

BRACKETED = regex.compile(r"\([^)]*\)|\[[^\]]*\]")
_APOSTROPHE = regex.compile(rf"(?<=\p{{L}})'(?!{lexicon.POSSESSIVE}\b)(?=\p{{L}})")
_POSSESSIVE = regex.compile(rf"['’]{lexicon.POSSESSIVE}$")


class KnownName(NamedTuple):
    """A name met before. If it is a defined term, `short_for` is the name that it stands for."""

    name: str
    label: str
    short_for: str = ""


class Name(NamedTuple):
    """A name as `parse_name` reads it: the `titles` that lead it, and its other `words`, folded.

    `lower_case` says of each word whether it was written so. Titles, particles and suffixes are
    names too (Al Verrin, Igor Judge, Anh Do), and what it costs to mistake one depends on the use.
    So there is a view of the words for each use.
    """

    written: str
    titles: tuple[str, ...]
    words: tuple[str, ...]
    lower_case: tuple[bool, ...]
    language: str

    def parts(self) -> tuple[str, ...]:
        """What a guess is scored against: no suffixes, particles or lone initials.

        A suffix trails, and a particle is written in lower case or stands between other words.
        """
        last = len(self.words) - 1
        while last > 0 and self.words[last] in SUFFIXES:
            last -= 1
        parts = []
        for index, word in enumerate(self.words[: last + 1]):
            is_initial = len(word) == 1 and word.isascii()
            is_particle = (
                word in PARTICLES and index < last and (index > 0 or self.lower_case[index])
            )
            if not is_initial and not is_particle:
                parts.append(word)
        return tuple(parts)

    def linked_by(self) -> tuple[tuple[str, ...], str]:
        """What mentions are linked by: the words, with initials but no particles, and a generation."""
        words = list(self.words)
        if len(words) > 1 and _POSSESSIVE.search(self.written):
            words.pop()
        generation = ""
        if len(words) > 1 and words[-1] in GENERATIONS:
            generation = GENERATIONS[words.pop()]
        particles = PARTICLES | usage.particles(self.language)
        if words and self.written[0].isupper():
            # A capitalised particle that opens a name is a given name, as in Ben or Al.
            particles -= {words[0]}
        before_last = [word for word in words[:-1] if word not in particles]
        return (*before_last, *words[-1:]), generation

    def untitled(self) -> tuple[str, ...]:
        """The words, with no title even among them, as in "Mr and Mrs Venn"."""
        return tuple(word for word in self.words if word not in TITLES)

    def lone_words(self) -> list[str]:
        """The words that would still name the person if they stood by themselves."""
        return [
            word
            for word in self.words
            if len(word) > 1 and word not in NEVER_ALONE and not word.isdigit()
        ]


def name_words(name: str) -> list[str]:
    """The folded words of a name or guess. `O'Neil` is one word."""
    folded = fold(name)
    return split_words(_APOSTROPHE.sub("", folded) if "'" in folded else folded)


def parse_name(
    written: str, split: Callable[[str], list[str]] = name_words, language: str = DEFAULT_LANGUAGE
) -> Name:
    """Reads a name. `split` cuts text into folded words. The last word is never taken for a title."""
    words = []
    lower_case = []
    for piece in written.split():
        for word in split(piece):
            words.append(word)
            lower_case.append(piece[0].islower())
    first = 0
    while first < len(words) - 1 and words[first] in usage.titles(language):
        first += 1
    titles, rest = tuple(words[:first]), tuple(words[first:])
    return Name(written, titles, rest, tuple(lower_case[first:]), language)


@lru_cache(maxsize=65536)
def name_parts(name: str) -> tuple[str, ...]:
    """A name's words, less titles, particles, suffixes, lone initials and bracketed descriptors."""
    return parse_name(BRACKETED.sub(" ", name)).parts()


def name_ends(name: str) -> set[str]:
    """A name's first and last parts: what a text must hold to name that person."""
    parts = name_parts(name)
    return {parts[0], parts[-1]} if parts else set()


def same_person(guess: str, name: str) -> bool:
    """Whether the guess holds the name's first and last parts exactly, after folding."""
    ends = name_ends(name)
    return bool(ends) and len(parts_matched(name_words(guess), ends, [same])) == len(ends)


def fullest(spellings: Iterable[str]) -> str:
    """The spelling to restore: the longest, on one line, and not in capitals if there is a choice.

    A genitive is longer, but no fuller.
    """
    on_one_line = dict.fromkeys(" ".join(written.split()) for written in spellings)
    plain = [name for name in on_one_line if name[-1:] != "s" or name[:-1] not in on_one_line]
    return max(plain, key=lambda name: (len(name), not name.isupper()))
