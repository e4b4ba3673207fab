"""Cuts text into the terms that lexical search counts. A term is known by its 32-bit hash.

Every word has the same stem in every text, so that a name in a French ruling matches itself in the
German news. A word of another language than English counts once more, by that language's own stem.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from maskproof.core.standins import STAND_IN
from maskproof.core.text import WORD, fold_word, words
from maskproof.lang.packs import DEFAULT_LANGUAGE, load
from maskproof.lang.stretches import leading_language
from maskproof.lang.topics.grammar import Grammar
from maskproof.models.onnx import Floats
from maskproof.names.parts import name_words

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
    return crc32(_stemmer(DEFAULT_LANGUAGE).stemWord(word).encode())


@lru_cache(maxsize=_CACHED_WORDS)
def own_stem(written: str, language: str) -> int:
    """The hash of a word's stem in its own language, whose stemmer needs the accents."""
    if language == DEFAULT_LANGUAGE:
        return stem(fold_word(written))
    return crc32(fold_word(_stemmer(language).stemWord(written.lower())).encode())


@cache
def _stemmer(language: str) -> Any:
    import Stemmer

    return Stemmer.Stemmer(load(Grammar, language).stemmer, maxCacheSize=0)


class Terms:
    """A text's folded words and its terms. No term bridges a mask."""

    def __init__(self, text: str) -> None:
        self.language = leading_language(text)
        self._text = text
        self.words: list[str] = []
        # The stems of each stretch between two masks.
        self._stretches: list[Hashes] = []
        for stretch in STAND_IN.split(text):
            folded = words(stretch)
            if folded:
                self.words += folded
                self._stretches.append(stems_of(folded))

    @property
    def stems(self) -> Hashes:
        return np.concatenate([np.zeros(0, np.uint32), *self._stretches])

    def hashes(self, field: str) -> Hashes:
        """Every occurrence of one field's terms."""
        if field == LETTERS:
            return _letter_runs(self.words)
        runs = [np.zeros(0, np.uint32)]
        for stems in self._stretches:
            for length in _WORDS_IN_TERM[field]:
                runs.append(_word_runs(stems, length))
        if field == WORDS:
            runs.append(np.array([own for own, _ in self._own_stems], np.uint32))
        return np.concatenate(runs)

    def stems_in_terms(self, field: str) -> list[list[int]]:
        """The stems in each of the `hashes` of a field that is made of words."""
        members = []
        for stems in self._stretches:
            for length in _WORDS_IN_TERM[field]:
                for start in range(len(stems) - length + 1):
                    members.append(stems[start : start + length].tolist())
        if field == WORDS:
            members += [[shared] for _, shared in self._own_stems]
        return members

    @cached_property
    def _own_stems(self) -> list[tuple[int, int]]:
        """Each word's stem in the text's language and its usual one, where the two differ."""
        if self.language == DEFAULT_LANGUAGE:
            return []
        written = WORD.findall(STAND_IN.sub(" ", self._text))
        pairs = ((own_stem(word, self.language), stem(fold_word(word))) for word in written)
        return [(own, shared) for own, shared in pairs if own != shared]


def _word_runs(stems: Hashes, length: int) -> Hashes:
    """The hash of each run of so many stems."""
    hashes = stems
    for added in range(1, length):
        hashes = hashes[:-1] * _MULTIPLIER + stems[added:]
    return hashes


def _letter_runs(folded: list[str]) -> Hashes:
    """Each run of four bytes within a word and the spaces around it, read as one number."""
    letters = np.frombuffer(f" {' '.join(folded)} ".encode(), np.uint8)
    if len(letters) < _LETTERS_IN_TERM:
        return np.zeros(0, np.uint32)
    runs = np.lib.stride_tricks.sliding_window_view(letters, _LETTERS_IN_TERM)
    within_word = (runs[:, 1] != ord(" ")) & (runs[:, 2] != ord(" "))
    return np.asarray(runs[within_word].view("<u4").ravel())


def places_in(vocabulary: Hashes, hashes: Hashes) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """The places of the terms that a sorted vocabulary holds, and which terms those are."""
    if len(vocabulary) == 0:
        return np.zeros(0, np.intp), np.zeros(len(hashes), np.bool_)
    places = np.searchsorted(vocabulary, hashes)
    known = vocabulary.take(places, mode="clip") == hashes
    return places[known], known


@dataclass(frozen=True)
class Bag:
    """Distinct terms in sorted order, with a number for each: a count or a weight."""

    terms: Hashes
    values: NDArray[Any]

    @classmethod
    def counting(cls, hashes: Hashes) -> "Bag":
        terms, counts = np.unique(hashes, return_counts=True)
        return cls(terms, counts.astype(np.uint32))

    def of(self, hashes: Hashes) -> Floats:
        """The number for each of some terms, which is 0 for one that the bag lacks."""
        places, known = places_in(self.terms, hashes)
        values = np.zeros(len(hashes), np.float32)
        values[known] = self.values[places]
        return values


def stems_of(folded: Iterable[str]) -> Hashes:
    return np.fromiter(map(stem, folded), np.uint32)


def name_stems(name: str) -> Hashes:
    """The stems of a name, with `O'Neil` both as one word and as two."""
    return stems_of([*words(name), *name_words(name)])
