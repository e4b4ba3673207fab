"""How well each candidate's words match a text's, by each of the lexical signals.

Several judge a term's rarity among the candidates alone. What every judgment says is rare in a heap
of news, and yet tells one judgment from no other.
"""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
import regex
from scipy import sparse

from maskproof.core.text import words
from maskproof.models.onnx import Floats
from maskproof.search.counted import Counted, Postings, damped
from maskproof.search.eras import era_scores
from maskproof.search.rarity import idf
from maskproof.search.retriever import Scores
from maskproof.search.terms import (
    LETTERS,
    PHRASES,
    WORDS,
    Bag,
    Hashes,
    Terms,
    stems_of,
    without_stand_ins,
)

# Dirichlet smoothing: how many terms of all the candidates are mixed into each profile.
_SMOOTHING = 1000
# In characters. Very short profiles are all alike, and so are long ones to `size`.
_LONG_PROFILE = 5000
_SIZE_SMOOTHING = 50.0
_CAPITALISED = regex.compile(r"\b\p{Lu}\w+")
_NEVER_ZERO = 1e-6


def standardised(scores: Floats) -> Scores:
    return np.asarray((scores - scores.mean()) / (scores.std() + _NEVER_ZERO), np.float64)


def surprises(profiles: Sequence[Counted], field: str, hashes: Hashes) -> Floats:
    """For each profile and term, how much likelier the term is there than among them all."""
    counts = np.stack([profile.counts[field].of(hashes) for profile in profiles])
    holders = np.maximum(np.count_nonzero(counts, axis=0), 1)
    total = sum(len(profile.counts[field].terms) for profile in profiles)
    return np.asarray(np.log1p(counts * (total / (_SMOOTHING * holders))), np.float32)


class Match:
    """A text set against some profiles. `query` is the text, counted in pieces."""

    def __init__(self, text: str, query: Counted, profiles: Sequence[Counted]) -> None:
        self._text = text
        self._query = query
        self._profiles = profiles
        self._scores: dict[str, Scores] = {}

    def signal(self, name: str) -> Scores:
        """All but `size` and `length` are in standard deviations from the mean candidate."""
        sizes = np.array([profile.size for profile in self._profiles])
        if name == "size":
            return np.asarray(np.log(np.minimum(sizes, _LONG_PROFILE) + _SIZE_SMOOTHING))
        if name == "length":
            return np.asarray(np.log(sizes + _SIZE_SMOOTHING))
        measures: dict[str, Callable[[], Floats]] = {
            "words": self._words,
            "passages": self._passages,
            "pieces": self._pieces,
            "distinct": self._distinct,
            "coverage": self._coverage,
            "phrases": lambda: self._likelihood(PHRASES),
            "letters": lambda: self._likelihood(LETTERS),
            "era": self._era,
            "name": self._names,
        }
        if name not in self._scores:
            self._scores[name] = standardised(measures[name]())
        return self._scores[name]

    def _words(self) -> Floats:
        query = self._query.tf_idf
        return np.array([query.values @ one.tf_idf.of(query.terms) for one in self._profiles])

    def _passages(self) -> Floats:
        return self._best_by_profile(self._passage_weights @ self._query.tf_idf.values)

    def _pieces(self) -> Floats:
        """Asks with each piece of the text alone. One that singles a profile out counts for much."""
        pieces = self._query.postings.matrix(self._query.tf_idf.terms)
        by_profile = self._best_by_profile((self._passage_weights @ pieces.T).toarray())
        leads = (by_profile - by_profile.mean(axis=0)) / (by_profile.std(axis=0) + _NEVER_ZERO)
        return np.asarray(np.linalg.norm(np.maximum(leads, 0), axis=1))

    def _distinct(self) -> Floats:
        bags = [profile.counts[WORDS] for profile in self._profiles]
        terms, places, holders = np.unique(
            np.concatenate([bag.terms for bag in bags]), return_inverse=True, return_counts=True
        )
        rarity = idf(holders, len(bags))
        counts = self._query.counts[WORDS]
        query = Bag(counts.terms, damped(counts.values)).of(terms) * rarity
        weights = damped(np.concatenate([bag.values for bag in bags])) * rarity[places]
        owners = np.arange(len(bags)).repeat([len(bag.terms) for bag in bags])
        products = np.bincount(owners, weights * query[places], len(bags))
        lengths = np.sqrt(np.bincount(owners, weights**2, len(bags)))
        return np.asarray(products / (lengths + _NEVER_ZERO))

    def _coverage(self) -> Floats:
        held = self._counts_of(np.unique(Terms(self._text).stems)) > 0
        return np.asarray(held @ idf(held.sum(axis=0), len(held)))

    def _likelihood(self, field: str) -> Floats:
        """The log likelihood of the text's terms under each profile."""
        query = self._query.counts[field]
        by_term = surprises(self._profiles, field, query.terms)
        weights = damped(query.values) * by_term.any(axis=0)
        lengths = np.array([profile.lengths[field] for profile in self._profiles])
        dilution = np.log(_SMOOTHING / (_SMOOTHING + lengths))
        return np.asarray(by_term @ weights + weights.sum() * dilution)

    def _era(self) -> Floats:
        return era_scores(self._text, np.stack([profile.years for profile in self._profiles]))

    def _names(self) -> Floats:
        capitalised = _CAPITALISED.findall(without_stand_ins(self._text))
        stems = np.unique(stems_of(words(" ".join(capitalised))))
        return np.asarray(np.log1p(self._counts_of(stems)) @ self._query.idf.of(stems) ** 2)

    def _counts_of(self, stems: Hashes) -> Floats:
        return np.stack([profile.counts[WORDS].of(stems) for profile in self._profiles])

    @cached_property
    def _passage_weights(self) -> sparse.csr_array:
        postings = Postings.stacked([profile.postings for profile in self._profiles])
        return postings.matrix(self._query.tf_idf.terms)

    def _best_by_profile(self, by_passage: Floats) -> Floats:
        counts = [profile.postings.piece_count for profile in self._profiles]
        return np.maximum.reduceat(by_passage, np.cumsum([0, *counts[:-1]]))
