"""Lexical search over profiles. A profile is all the background text about one person."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, sparse

from maskproof.attacks.terms import FIELDS, YEARS, Hashes, Terms, stem, years

Scores = NDArray[np.float32]
# Dirichlet smoothing: how many words of the whole background are mixed into each profile.
_SMOOTHING = 1000
_LIKELIHOODS = ("phrases", "letters")


def _counts(rows: Sequence[Hashes]) -> tuple[Hashes, sparse.csr_array]:
    """The sorted vocabulary, and how often each row holds each of its terms."""
    vocabulary, columns = np.unique(np.concatenate(rows), return_inverse=True)
    pointers = np.cumsum([0, *map(len, rows)])
    matrix = sparse.csr_array(
        (np.ones(len(columns), np.float32), columns, pointers), (len(rows), len(vocabulary))
    )
    matrix.sum_duplicates()
    return vocabulary, matrix


def _tf_idf(counts: sparse.csr_array, idf: Scores) -> sparse.csr_array:
    weights = counts.copy()
    weights.data = (1 + np.log(weights.data)) * idf[weights.indices]
    lengths = np.sqrt((weights * weights).sum(axis=1))
    return sparse.diags_array(1 / np.maximum(lengths, 1e-9)) @ weights


def build(folder: Path, passages: Iterable[str], owners: NDArray[np.int64]) -> None:
    """`owners` gives each passage's profile. Matrices are saved by term, as postings."""
    rows: dict[str, list[Hashes]] = {name: [] for name in FIELDS}
    profiles = int(owners.max()) + 1
    eras = np.zeros((profiles, YEARS), np.float32)
    for passage, owner in zip(passages, owners, strict=True):
        terms = Terms(passage)
        for name, cut in FIELDS.items():
            rows[name].append(cut(terms))
        np.add.at(eras[owner], years(passage), 1)
    membership = sparse.csr_array(
        (np.ones(len(owners), np.float32), (owners, np.arange(len(owners))))
    )
    arrays: dict[str, Any] = {"eras": _era_odds(eras)}

    def postings(name: str, matrix: sparse.csr_array) -> None:
        sparse.save_npz(folder / name, matrix.T.tocsr().astype(np.float32), compressed=False)

    for name in FIELDS:
        vocabulary, by_passage = _counts(rows.pop(name))
        counts = membership @ by_passage
        holders = np.bincount(counts.indices, minlength=len(vocabulary))
        arrays[f"{name}_vocabulary"] = vocabulary
        if name in _LIKELIHOODS:
            arrays[f"{name}_dilution"] = np.log(_SMOOTHING / (_SMOOTHING + counts.sum(axis=1)))
            counts.data = np.log1p(
                counts.data * holders.sum() / (_SMOOTHING * holders[counts.indices])
            )
            postings(name, counts)
        else:
            arrays["idf"] = np.log((profiles + 1) / (holders + 0.5)).astype(np.float32)
            postings(name, _tf_idf(counts, arrays["idf"]))
            postings("passages", _tf_idf(by_passage, arrays["idf"]))
    np.savez(folder / "lexical", allow_pickle=False, **arrays)


def _era_odds(counts: Scores) -> Scores:
    """The log odds of each year for each profile against the whole background."""
    kernel = np.exp(-np.abs(np.arange(-60, 61)) / 12) / 24
    near = ndimage.convolve1d(counts, kernel, axis=1, mode="constant")
    totals = near.sum(axis=1, keepdims=True)
    overall = (near / (totals + 1)).mean(axis=0) + 1e-5
    overall /= overall.sum()
    return np.asarray(np.log((near + 2 * overall) / (totals + 2) / overall), np.float32)


class Lexical:
    def __init__(self, folder: Path) -> None:
        with np.load(folder / "lexical.npz") as arrays:
            self._arrays = dict(arrays)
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
        mentioned = years(text)
        found["era"] = self._arrays["eras"][:, mentioned].sum(axis=1) / np.sqrt(len(mentioned) + 1)
        return found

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
