"""Lexical search over profiles. A profile is all the background text about one person."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from maskproof.search.eras import Eras, count_years
from maskproof.search.terms import FIELDS, Hashes, Terms, stem

Scores = NDArray[np.float32]
# Dirichlet smoothing: how many words of the whole background are mixed into each profile.
_SMOOTHING = 1000
_LIKELIHOODS = ("phrases", "letters")


def _counts(hashes: Hashes, sizes: Sequence[int]) -> tuple[Hashes, sparse.csr_array]:
    """The sorted vocabulary, and how often each row holds each of its terms. `sizes` cut the rows."""
    vocabulary = np.unique(hashes)
    # Looked up a part at a time, in place: all at once would take several times the memory.
    for part in np.array_split(hashes, 1 + len(hashes) // 1_000_000):
        own, inverse = np.unique(part, return_inverse=True)
        part[:] = np.searchsorted(vocabulary, own)[inverse]
    pointers = np.cumsum([0, *sizes], dtype=sparse.get_index_dtype(maxval=len(hashes)))
    matrix = sparse.csr_array(
        (np.ones(len(hashes), np.float32), hashes.view(np.int32), pointers),
        (len(sizes), len(vocabulary)),
    )
    matrix.sum_duplicates()
    return vocabulary, matrix


def _tf_idf(counts: sparse.csr_array, idf: Scores) -> sparse.csr_array:
    weights = counts.copy()
    weights.data = (1 + np.log(weights.data)) * idf[weights.indices]
    lengths = np.sqrt(weights.power(2).sum(axis=1))
    weights.data /= lengths.repeat(np.diff(weights.indptr))
    return weights


def build(folder: Path, passages: Sequence[str], owners: NDArray[np.int64]) -> None:
    """`owners` gives each passage's profile. Matrices are saved by term, as postings."""
    hashes = {name: bytearray() for name in FIELDS}
    sizes: dict[str, list[int]] = {name: [] for name in FIELDS}
    for terms in map(Terms, passages):
        for name, cut in FIELDS.items():
            hashes[name] += (own := cut(terms)).tobytes()
            sizes[name].append(len(own))
    profiles, numbers = int(owners.max()) + 1, np.arange(len(owners), dtype=np.int32)
    membership = sparse.csr_array(
        (np.ones(len(owners), np.float32), (owners.astype(np.int32), numbers))
    )
    arrays: dict[str, Any] = {}

    def postings(name: str, matrix: sparse.csr_array) -> None:
        sparse.save_npz(
            folder / name, matrix.T.tocsr().astype(np.float32, copy=False), compressed=False
        )

    sparse.save_npz(folder / "years", count_years(passages, owners))
    for name in FIELDS:
        vocabulary, by_passage = _counts(np.frombuffer(hashes.pop(name), np.uint32), sizes[name])
        counts = membership @ by_passage
        holders = np.bincount(counts.indices, minlength=len(vocabulary))
        arrays[f"{name}_vocabulary"] = vocabulary
        if name in _LIKELIHOODS:
            arrays[f"{name}_dilution"] = np.log(_SMOOTHING / (_SMOOTHING + counts.sum(axis=1)))
            rarity = (holders.sum() / (_SMOOTHING * holders)).astype(np.float32)
            counts.data = np.log1p(counts.data * rarity[counts.indices])
            postings(name, counts)
        else:
            arrays["idf"] = np.log((profiles + 1) / (holders + 0.5)).astype(np.float32)
            postings(name, _tf_idf(counts, arrays["idf"]))
            postings("passages", _tf_idf(by_passage, arrays["idf"]))
    np.savez(folder / "lexical", allow_pickle=False, **arrays)


class Lexical:
    def __init__(self, folder: Path) -> None:
        with np.load(folder / "lexical.npz") as arrays:
            self._arrays = dict(arrays)
        self._eras = Eras(sparse.load_npz(folder / "years.npz"))
        self._postings = {
            name: sparse.load_npz(folder / f"{name}.npz") for name in (*FIELDS, "passages")
        }

    def scores(self, text: str) -> dict[str, Scores]:
        """A score for each profile under each field."""
        terms = Terms(text)
        found = {}
        for name, cut in FIELDS.items():
            columns, weights = self._query(name, cut(terms))
            if name in _LIKELIHOODS:
                dilution = weights.sum() * self._arrays[f"{name}_dilution"]
                found[name] = weights @ self._postings[name][columns] + dilution
            else:
                weights = weights * self._arrays["idf"][columns]
                found[name] = weights @ self._postings[name][columns]
        return found | {"era": self._eras.scores(text)}

    def passages(self, text: str) -> Scores:
        columns, weights = self._query("words", FIELDS["words"](Terms(text)))
        return np.asarray(
            (weights * self._arrays["idf"][columns]) @ self._postings["passages"][columns]
        )

    def lead(self, field: str, hashes: Hashes, profile: int, rivals: Sequence[int]) -> Scores:
        """For each term, its weight in one profile less its mean weight in some others."""
        columns, known = self._columns(field, hashes)
        weights = self._postings[field][columns[known]][:, [profile, *rivals]].toarray()
        lead = np.zeros(len(hashes), np.float32)
        lead[known] = weights[:, 0] - weights[:, 1:].sum(axis=1) / max(1, len(rivals))
        lead[known] *= self._arrays["idf"][columns[known]] if field == "words" else 1
        return lead

    def holders(self, words: Sequence[str]) -> list[int]:
        """The profiles that hold all of some folded words."""
        columns, known = self._columns("words", np.array([stem(word) for word in words], np.uint32))
        if not known.all():
            return []
        return np.flatnonzero(self._postings["words"][columns].toarray().all(axis=0)).tolist()

    def shared(self, text: str, passage: str, count: int) -> tuple[str, ...]:
        """The rarest words that a text and a passage have in common."""
        theirs = {stem(word) for stretch in Terms(passage).stretches for word in stretch}
        common = {
            stem(w): w for stretch in Terms(text).stretches for w in stretch if stem(w) in theirs
        }
        vocabulary = self._arrays["words_vocabulary"]
        columns, _ = self._query("words", np.array(list(common), np.uint32))
        rarest = columns[np.argsort(-self._arrays["idf"][columns], kind="stable")][:count]
        return tuple(common[int(vocabulary[column])] for column in rarest)

    def _query(self, field: str, hashes: Hashes) -> tuple[NDArray[np.intp], Scores]:
        """The columns of the terms that the background knows, and their damped counts."""
        terms, counts = np.unique(hashes, return_counts=True)
        columns, known = self._columns(field, terms)
        return columns[known], (1 + np.log(counts[known])).astype(np.float32)

    def _columns(self, field: str, hashes: Hashes) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
        vocabulary = self._arrays[f"{field}_vocabulary"]
        columns = np.searchsorted(vocabulary, hashes)
        known = columns < len(vocabulary)
        known[known] = vocabulary[columns[known]] == hashes[known]
        return columns, known
