"""Lexical search over profiles and passages.

Words are weighed by TF-IDF. Phrases and letters are scored by the likelihood of the query under
each profile. Every matrix of weights is saved by term, as postings.
"""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from maskproof.models.onnx import Floats
from maskproof.search.eras import Eras, count_years
from maskproof.search.terms import FIELDS, WORDS, Hashes, Terms, stem

Columns = NDArray[np.intp]

_ARRAYS = "lexical.npz"
_YEARS = "years.npz"
# The postings of words by passage. Those of each field by profile go by the field's name.
_PASSAGES = "passages"
# Dirichlet smoothing: how many terms of the whole background are mixed into each profile.
_SMOOTHING = 1000
_HASHES_AT_ONCE = 1_000_000


def build(folder: Path, passages: Sequence[str], owners: NDArray[np.int64]) -> None:
    """`owners` gives each passage's profile."""
    hashes = {field: bytearray() for field in FIELDS}
    term_counts: dict[str, list[int]] = {field: [] for field in FIELDS}
    for passage in passages:
        terms = Terms(passage)
        for field in FIELDS:
            of_passage = terms.hashes(field)
            hashes[field] += of_passage.tobytes()
            term_counts[field].append(len(of_passage))

    sparse.save_npz(folder / _YEARS, count_years(passages, owners))
    membership = _membership(owners)
    arrays: dict[str, Any] = {}
    for field in FIELDS:
        vocabulary, by_passage = _count(hashes.pop(field), term_counts[field])
        by_profile = membership @ by_passage
        holders = np.bincount(by_profile.indices, minlength=len(vocabulary))
        arrays[f"{field}_vocabulary"] = vocabulary
        if field == WORDS:
            idf = np.log((by_profile.shape[0] + 1) / (holders + 0.5)).astype(np.float32)
            arrays["idf"] = idf
            _save_postings(folder, field, _tf_idf(by_profile, idf))
            _save_postings(folder, _PASSAGES, _tf_idf(by_passage, idf))
        else:
            lengths = by_profile.sum(axis=1)
            arrays[f"{field}_dilution"] = np.log(_SMOOTHING / (_SMOOTHING + lengths))
            rarity = (holders.sum() / (_SMOOTHING * holders)).astype(np.float32)
            by_profile.data = np.log1p(by_profile.data * rarity[by_profile.indices])
            _save_postings(folder, field, by_profile)
    np.savez(folder / _ARRAYS, allow_pickle=False, **arrays)


def _membership(owners: NDArray[np.int64]) -> sparse.csr_array:
    """A row for each profile, with a 1 for each of its passages."""
    ones = np.ones(len(owners), np.float32)
    passages = np.arange(len(owners), dtype=np.int32)
    return sparse.csr_array((ones, (owners.astype(np.int32), passages)))


def _count(packed: bytearray, term_counts: Sequence[int]) -> tuple[Hashes, sparse.csr_array]:
    """The sorted vocabulary, and how often each passage holds each of its terms.

    `packed` holds the hashes of one passage after another, and is overwritten.
    """
    hashes = np.frombuffer(packed, np.uint32)
    vocabulary = np.unique(hashes)
    # Hashes become columns in place, a part at a time: all at once takes several times the memory.
    for part in np.array_split(hashes, 1 + len(hashes) // _HASHES_AT_ONCE):
        distinct, inverse = np.unique(part, return_inverse=True)
        part[:] = np.searchsorted(vocabulary, distinct)[inverse]
    columns = hashes.view(np.int32)
    row_starts = np.cumsum([0, *term_counts], dtype=sparse.get_index_dtype(maxval=len(columns)))
    counts = sparse.csr_array(
        (np.ones(len(columns), np.float32), columns, row_starts),
        shape=(len(term_counts), len(vocabulary)),
    )
    counts.sum_duplicates()
    return vocabulary, counts


def _tf_idf(counts: sparse.csr_array, idf: Floats) -> sparse.csr_array:
    """Weights in rows of unit length."""
    weights = counts.copy()
    weights.data = (1 + np.log(weights.data)) * idf[weights.indices]
    lengths = np.sqrt(weights.power(2).sum(axis=1))
    weights.data /= lengths.repeat(np.diff(weights.indptr))
    return weights


def _save_postings(folder: Path, name: str, weights: sparse.csr_array) -> None:
    by_term = weights.T.tocsr().astype(np.float32, copy=False)
    sparse.save_npz(folder / f"{name}.npz", by_term, compressed=False)


class Lexical:
    """The lexical part of an opened index."""

    def __init__(self, folder: Path) -> None:
        with np.load(folder / _ARRAYS) as arrays:
            self._idf: Floats = arrays["idf"]
            self._vocabulary = {field: arrays[f"{field}_vocabulary"] for field in FIELDS}
            self._dilution = {
                field: arrays[f"{field}_dilution"] for field in FIELDS if field != WORDS
            }
        self._postings = {
            name: sparse.load_npz(folder / f"{name}.npz") for name in (*FIELDS, _PASSAGES)
        }
        self.eras = Eras(sparse.load_npz(folder / _YEARS))

    def profile_scores(self, terms: Terms) -> dict[str, Floats]:
        """Every profile's score under each field."""
        scores = {}
        for field in FIELDS:
            columns, weights = self._query(field, terms)
            scores[field] = weights @ self._postings[field][columns]
            if field != WORDS:
                scores[field] = scores[field] + weights.sum() * self._dilution[field]
        return scores

    def passage_scores(self, terms: Terms) -> Floats:
        """Every passage's score for words and word pairs."""
        columns, weights = self._query(WORDS, terms)
        return np.asarray(weights @ self._postings[_PASSAGES][columns])

    def leads(self, field: str, hashes: Hashes, profile: int, rivals: Sequence[int]) -> Floats:
        """For each term, its weight in one profile less its mean weight in some others."""
        columns, known = self._look_up(field, hashes)
        weights = self._postings[field][columns][:, [profile, *rivals]].toarray()
        in_rivals = weights[:, 1:].sum(axis=1) / max(1, len(rivals))
        leads = np.zeros(len(hashes), np.float32)
        leads[known] = weights[:, 0] - in_rivals
        if field == WORDS:
            leads[known] *= self._idf[columns]
        return leads

    def profiles_holding(self, words: Collection[str]) -> list[int]:
        """The profiles that hold all of some folded words."""
        stems = np.array([stem(word) for word in words], np.uint32)
        columns, known = self._look_up(WORDS, stems)
        if not known.all():
            return []
        holds_all = self._postings[WORDS][columns].toarray().all(axis=0)
        return np.flatnonzero(holds_all).tolist()

    def shared_words(self, text: Terms, passage: Terms, count: int) -> tuple[str, ...]:
        """The rarest words that a text and a passage have in common, as the text spells them."""
        in_passage = {stem(word) for word in passage.words}
        spellings = {stem(word): word for word in text.words if stem(word) in in_passage}
        columns, _ = self._look_up(WORDS, np.array(sorted(spellings), np.uint32))
        rarest = columns[np.argsort(-self._idf[columns], kind="stable")][:count]
        return tuple(spellings[int(self._vocabulary[WORDS][column])] for column in rarest)

    def _query(self, field: str, terms: Terms) -> tuple[Columns, Floats]:
        """The columns of the terms that the background knows, and the weight of each in the query."""
        distinct, counts = np.unique(terms.hashes(field), return_counts=True)
        columns, known = self._look_up(field, distinct)
        weights = (1 + np.log(counts[known])).astype(np.float32)
        if field == WORDS:
            weights *= self._idf[columns]
        return columns, weights

    def _look_up(self, field: str, hashes: Hashes) -> tuple[Columns, NDArray[np.bool_]]:
        """The columns of the terms that the background knows, and which terms those are."""
        vocabulary = self._vocabulary[field]
        places = np.searchsorted(vocabulary, hashes)
        known = places < len(vocabulary)
        known[known] = vocabulary[places[known]] == hashes[known]
        return places[known], known
