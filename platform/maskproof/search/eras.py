"""Scores profiles by whether they speak of the same years as a text."""

from collections.abc import Sequence

import numpy as np
import regex
from numpy.typing import NDArray
from scipy import sparse

_YEAR = regex.compile(r"\b(?:1\d{3}|20[0-4]\d)\b")
_FIRST, _COUNT = 1000, 1050


def _years(text: str) -> list[int]:
    return [int(year) - _FIRST for year in _YEAR.findall(text)]


def count_years(passages: Sequence[str], owners: NDArray[np.int64]) -> sparse.csr_array:
    """How often each profile mentions each year."""
    found = list(map(_years, passages))
    rows, columns = owners.repeat(list(map(len, found))), [year for own in found for year in own]
    shape = int(owners.max()) + 1, _COUNT
    return sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape)


class Eras:
    """A mention of one year counts a little for those around it."""

    def __init__(self, counts: sparse.csr_array) -> None:
        apart = np.abs(np.arange(_COUNT) - np.arange(_COUNT)[:, None])
        self._counts = counts
        self._blur = np.where(apart <= 60, np.exp(-apart / 12) / 24, 0).astype(np.float32)
        self._totals = counts @ self._blur.sum(axis=1)
        overall = (1 / (self._totals + 1)) @ counts @ self._blur / counts.shape[0] + 1e-5
        self._overall = overall / overall.sum()

    def scores(self, text: str) -> NDArray[np.float32]:
        """The log odds of the text's years for each profile, against the whole background."""
        years, times = np.unique(np.array(_years(text), np.intp), return_counts=True)
        near, overall = self._counts @ self._blur[:, years], self._overall[years]
        odds = np.log((near / overall + 2) / (self._totals[:, None] + 2))
        return np.asarray(odds @ times / np.sqrt(times.sum() + 1), np.float32)
