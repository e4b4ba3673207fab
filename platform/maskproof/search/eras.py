"""Scores profiles by whether they speak of the same years as a text."""

from functools import cache

import numpy as np
import regex

from maskproof.models.onnx import Floats

# From 1000 to 2049. Each has a column.
_YEAR = regex.compile(r"\b(?:1\d{3}|20[0-4]\d)\b")
_FIRST_YEAR = 1000
_YEAR_COUNT = 1050
# In years: a mention's weight falls by a factor of e over the first, and ends at the second.
_DECAY = 12
_REACH = 60
# How many mentions, spread as all the candidates' are, each profile is taken to have besides.
_PRIOR_MENTIONS = 2
_NEVER_ZERO = 1e-5


def count_years(text: str) -> Floats:
    """How often a text mentions each year."""
    columns = np.array([int(year) - _FIRST_YEAR for year in _YEAR.findall(text)], np.intp)
    return np.bincount(columns, minlength=_YEAR_COUNT).astype(np.float32)


def era_scores(text: str, counts: Floats) -> Floats:
    """The log odds of a text's years for each row of `counts`, against all the rows together."""
    mentions = count_years(text)
    (years,) = mentions.nonzero()
    near = counts @ _blur()[:, years]
    totals = counts.sum(axis=1, keepdims=True)
    # Each profile has about the same say in the share of each year.
    overall = (near / (totals + 1)).mean(axis=0) + _NEVER_ZERO
    log_odds = np.log((near / overall + _PRIOR_MENTIONS) / (totals + _PRIOR_MENTIONS))
    return np.asarray(log_odds @ mentions[years] / np.sqrt(mentions.sum() + 1), np.float32)


@cache
def _blur() -> Floats:
    """A mention of a year counts a little for those around it. Its weights add up to about 1."""
    years = np.arange(_YEAR_COUNT)
    apart = np.abs(years - years[:, None])
    weights = np.exp(-apart / _DECAY) / (2 * _DECAY)
    return np.where(apart <= _REACH, weights, 0).astype(np.float32)
