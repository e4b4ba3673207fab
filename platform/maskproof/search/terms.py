"""Cuts text into the terms that lexical search counts. A term is known by its 32-bit hash."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from maskproof.core.standins import STAND_IN
from maskproof.core.text import words

Hashes = NDArray[np.uint32]


@cache
def _stemmer() -> Any:
    import Stemmer

    return Stemmer.Stemmer("english", 0)


@lru_cache(maxsize=200_000)
def stem(word: str) -> int:
    return crc32(_stemmer().stemWord(word).encode())


@lru_cache(maxsize=200_000)
def _pieces(word: str) -> tuple[int, ...]:
    padded = f" {word} "
    return tuple(crc32(padded[i : i + 4].encode()) for i in range(max(1, len(padded) - 3)))


class Terms:
    """A text's words, in the stretches between its masks: a phrase never bridges a mask."""

    def __init__(self, text: str) -> None:
        self.stretches = [found for part in STAND_IN.split(text) if (found := words(part))]
        self._stems = [np.array([stem(word) for word in s], np.uint32) for s in self.stretches]

    def grams(self, *lengths: int) -> Hashes:
        found = [np.zeros(0, np.uint32)]
        for stems in self._stems:
            hashes = stems
            for length in range(1, max(lengths) + 1):
                if length > 1:
                    hashes = hashes[:-1] * np.uint32(2654435761) + stems[length - 1 :]
                if length in lengths:
                    found.append(hashes)
        return np.concatenate(found)

    def located(self, *lengths: int) -> tuple[Hashes, list[list[int]]]:
        """The same terms, and the stems in each."""
        members = [
            stems[start : start + length].tolist()
            for stems in self._stems
            for length in sorted(lengths)
            for start in range(len(stems) - length + 1)
        ]
        return self.grams(*lengths), members

    def letters(self) -> Hashes:
        """Four-letter pieces, which match across inflections, compounds and spellings."""
        return np.array([p for s in self.stretches for word in s for p in _pieces(word)], np.uint32)


FIELDS: dict[str, Callable[[Terms], Hashes]] = {
    "words": lambda terms: terms.grams(1, 2),
    "phrases": lambda terms: terms.grams(3),
    "letters": Terms.letters,
}
