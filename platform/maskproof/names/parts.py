"""The parts of a personal name, as the name scores and the linker both read them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import regex

from maskproof.core.text import fold, split_words
from maskproof.lang.en.titles import PARTICLES, SUFFIXES, TITLES

_BRACKETED = regex.compile(r"\([^)]*\)|\[[^\]]*\]")
_APOSTROPHE = regex.compile(r"(?<=\p{L})'(?!s\b)(?=\p{L})")


class KnownName(NamedTuple):
    """A name met before. If it is a defined term, `short_for` is the name that it stands for."""

    name: str
    label: str
    short_for: str = ""


def name_words(name: str) -> list[str]:
    """The folded words of a name or guess. `O'Neil` is one word."""
    folded = fold(name)
    return split_words(_APOSTROPHE.sub("", folded) if "'" in folded else folded)


@lru_cache(maxsize=65536)
def name_parts(name: str) -> tuple[str, ...]:
    """A name's words, less titles, particles, suffixes, lone initials and bracketed descriptors.

    Such words are names too (Al Verrin, Igor Judge, Anh Do), so position decides: titles lead,
    suffixes trail, and a particle is written in lower case or stands between other words.
    """
    written = _BRACKETED.sub(" ", name).split()
    tokens = [(word, piece[0].islower()) for piece in written for word in name_words(piece)]
    while len(tokens) > 1 and tokens[0][0] in TITLES:
        tokens.pop(0)
    while len(tokens) > 1 and tokens[-1][0] in SUFFIXES:
        tokens.pop()
    last = len(tokens) - 1
    return tuple(
        word
        for index, (word, lower) in enumerate(tokens)
        if (len(word) > 1 or not word.isascii())
        and not (word in PARTICLES and index < last and (lower or index > 0))
    )


def name_ends(name: str) -> set[str]:
    """A name's first and last parts: what a text must hold to name that person."""
    parts = name_parts(name)
    return {parts[0], parts[-1]} if parts else set()


def same_person(guess: str, name: str) -> bool:
    """Whether the guess holds the name's first and last parts exactly, after folding."""
    ends = name_ends(name)
    return bool(ends) and ends <= set(name_words(guess))


def fullest(spellings: Iterable[str]) -> str:
    """The spelling to restore: the longest, on one line, and not in capitals if there is a choice."""
    tidy = (" ".join(written.split()) for written in spellings)
    return max(tidy, key=lambda name: (len(name), not name.isupper()))
