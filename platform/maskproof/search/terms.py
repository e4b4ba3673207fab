"""Cuts text into the terms that lexical search counts. A term is known by its 32-bit hash."""

from functools import cache, lru_cache
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from maskproof.core.standins import STAND_IN
from maskproof.core.text import words
from maskproof.lang.en.search import STEMMER

Hashes = NDArray[np.uint32]

# The fields: words and word pairs; runs of three words; and runs of four letters, which match
# across inflections, compounds and spellings.
WORDS = "words"
PHRASES = "phrases"
LETTERS = "letters"
FIELDS = (WORDS, PHRASES, LETTERS)

_WORDS_IN_TERM = {WORDS: (1, 2), PHRASES: (3,)}
_LETTERS_IN_TERM = 4
# Knuth's multiplicative hash, which folds one more stem into a run's hash.
_MULTIPLIER = np.uint32(2654435761)
_CACHED_WORDS = 200_000


def without_stand_ins(text: str) -> str:
    return " ".join(STAND_IN.sub(" ", text).split())


@lru_cache(maxsize=_CACHED_WORDS)
def stem(word: str) -> int:
    """The hash of a folded word's stem."""
    return crc32(_stemmer().stemWord(word).encode())


@cache
def _stemmer() -> Any:
    import Stemmer

    return Stemmer.Stemmer(STEMMER, maxCacheSize=0)


@lru_cache(maxsize=_CACHED_WORDS)
def _letter_runs(word: str) -> tuple[int, ...]:
    padded = f" {word} "
    starts = range(max(1, len(padded) - _LETTERS_IN_TERM + 1))
    return tuple(crc32(padded[start : start + _LETTERS_IN_TERM].encode()) for start in starts)


class Terms:
    """A text's folded words and its terms. No term bridges a mask."""

    def __init__(self, text: str) -> None:
        self.words: list[str] = []
        # The stems of each stretch between two masks.
        self._stretches: list[Hashes] = []
        for stretch in STAND_IN.split(text):
            folded = words(stretch)
            if folded:
                self.words += folded
                self._stretches.append(np.array([stem(word) for word in folded], np.uint32))

    def hashes(self, field: str) -> Hashes:
        """Every occurrence of one field's terms."""
        if field == LETTERS:
            return np.array([run for word in self.words for run in _letter_runs(word)], np.uint32)
        runs = [np.zeros(0, np.uint32)]
        for stems in self._stretches:
            for length in _WORDS_IN_TERM[field]:
                runs.append(_word_runs(stems, length))
        return np.concatenate(runs)

    def stems_in_terms(self, field: str) -> list[list[int]]:
        """The stems in each of the `hashes` of a field that is made of words."""
        members = []
        for stems in self._stretches:
            for length in _WORDS_IN_TERM[field]:
                for start in range(len(stems) - length + 1):
                    members.append(stems[start : start + length].tolist())
        return members


def _word_runs(stems: Hashes, length: int) -> Hashes:
    """The hash of each run of so many stems."""
    hashes = stems
    for added in range(1, length):
        hashes = hashes[:-1] * _MULTIPLIER + stems[added:]
    return hashes
