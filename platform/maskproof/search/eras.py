"""Scores profiles by whether they speak of the same years as a text."""

from collections.abc import Sequence

import numpy as np
import regex
from numpy.typing import NDArray
from scipy import sparse

from maskproof.models.onnx import Floats

# From 1000 to 2049. Each has a column.
_YEAR = regex.compile(r"\b(?:1\d{3}|20[0-4]\d)\b")
_FIRST_YEAR = 1000
_YEAR_COUNT = 1050
# In years: a mention's weight falls by a factor of e over the first, and ends at the second.
_DECAY = 12
_REACH = 60
# How many mentions, spread as the whole background's are, each profile is taken to have besides.
_PRIOR_MENTIONS = 2
_NEVER_ZERO = 1e-5


def _year_columns(text: str) -> list[int]:
    return [int(year) - _FIRST_YEAR for year in _YEAR.findall(text)]


def count_years(passages: Sequence[str], owners: NDArray[np.int64]) -> sparse.csr_array:
    """How often each profile mentions each year."""
    by_passage = [_year_columns(passage) for passage in passages]
    rows = owners.repeat([len(years) for years in by_passage])
    columns = [year for years in by_passage for year in years]
    ones = np.ones(len(rows), np.float32)
    return sparse.csr_array((ones, (rows, columns)), shape=(int(owners.max()) + 1, _YEAR_COUNT))


class Eras:
    """The years that each profile speaks of. A mention of one counts a little for those around it."""

    def __init__(self, counts: sparse.csr_array) -> None:
        years = np.arange(_YEAR_COUNT)
        apart = np.abs(years - years[:, None])
        # Divided so that one mention's weights add up to about 1.
        weights = np.exp(-apart / _DECAY) / (2 * _DECAY)
        self._blur = np.where(apart <= _REACH, weights, 0).astype(np.float32)
        self._counts = counts
        self._totals = counts @ self._blur.sum(axis=1)

        # Each profile has about the same say in the background's share of each year.
        say = 1 / (self._totals + 1)
        overall = say @ counts @ self._blur / counts.shape[0] + _NEVER_ZERO
        self._overall = overall / overall.sum()

    def scores(self, text: str) -> Floats:
        """The log odds of the text's years for each profile, against the whole background."""
        years, mentions = np.unique(np.array(_year_columns(text), np.intp), return_counts=True)
        near = self._counts @ self._blur[:, years]
        smoothed = near / self._overall[years] + _PRIOR_MENTIONS
        log_odds = np.log(smoothed / (self._totals[:, None] + _PRIOR_MENTIONS))
        return np.asarray(log_odds @ mentions / np.sqrt(mentions.sum() + 1), np.float32)
