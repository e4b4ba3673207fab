"""Turns scores into a metric with a 95% interval. The unit of sampling is the matter."""

import math

import numpy as np
from numpy.typing import NDArray

from maskproof.core.types import Metric
from maskproof.scoring.family import Kind

Numbers = NDArray[np.float64]
CONFIDENCE = 0.95
# The normal distribution's quantile for that confidence.
_Z = 1.959963984540054
_RESAMPLES = 2000
_MOST_DISTINCT_ROWS = 2000


def aggregate(
    kind: Kind,
    groups: NDArray[np.int64],
    numerators: Numbers,
    denominators: Numbers,
    *,
    estimated: bool = False,
) -> Metric:
    """Sums one key's scores. The arrays hold one entry for each scored document or matter."""
    counted = denominators > 0
    if not counted.any():
        return Metric(None, None, None, 0, estimated)
    numerators = numerators[counted]
    denominators = denominators[counted]
    matters = sum_by_group(groups[counted], numerators, denominators)
    if kind is Kind.PAIRED_CHANGE:
        return _mean_change(matters[:, 0] / matters[:, 1], math.fsum(denominators))

    hits = math.fsum(numerators)
    total = math.fsum(denominators)
    value = hits / total
    yes_or_no = bool(np.all(denominators == 1) and np.all(np.isin(numerators, (0, 1))))
    independent_trials = yes_or_no and len(matters) == total

    # The interval reaches as far as each method that applies says it does.
    ends = [value]
    resampled = (value, value)
    if not independent_trials:
        sums = bootstrap(matters)
        resampled = percentiles(sums[:, 0] / sums[:, 1])
        ends += resampled
    # Resampling cannot show the doubt in a rate that was the same everywhere, such as zero.
    if kind is Kind.RATE and (yes_or_no or math.isclose(*resampled)):
        ends += wilson(hits, total)
    return Metric(value, min(ends), max(ends), round(total), estimated)


def wilson(hits: float, total: float) -> tuple[float, float]:
    """Wilson's score interval for a rate. Unlike SciPy's, it takes fractions of a hit."""
    share = hits / total
    centre = share + _Z**2 / (2 * total)
    spread = _Z * math.sqrt(share * (1 - share) / total + _Z**2 / (4 * total**2))
    scale = 1 + _Z**2 / total
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


def sum_by_group(groups: NDArray[np.int64], *columns: Numbers) -> Numbers:
    """A row for each group, with its sum of each column."""
    _, group_numbers = np.unique(groups, return_inverse=True)
    sums = [np.bincount(group_numbers, column) for column in columns]
    return np.stack(sums, axis=1).astype(np.float64)


def bootstrap(rows: Numbers) -> Numbers:
    """The column sums of seeded resamples of `rows`: one row of sums for each resample."""
    generator = np.random.default_rng(0)
    distinct, counts = _distinct_rows(rows)
    if len(distinct) > _MOST_DISTINCT_ROWS:
        # With this many rows the resampled sums are normal, and drawing them so takes no time.
        covariance = np.cov(rows, rowvar=False) * len(rows)
        return generator.multivariate_normal(rows.sum(axis=0), covariance, _RESAMPLES)
    times_drawn = generator.multinomial(len(rows), counts / len(rows), _RESAMPLES)
    return np.asarray(times_drawn @ distinct)


def percentiles(values: Numbers, confidence: float = CONFIDENCE) -> tuple[float, float]:
    """The ends of the central interval that holds this share of the values."""
    low, high = np.percentile(values, [50 - 50 * confidence, 50 + 50 * confidence])
    return float(low), float(high)


def _distinct_rows(rows: Numbers) -> tuple[Numbers, NDArray[np.intp]]:
    """What `np.unique(rows, axis=0, return_counts=True)` gives, several times faster."""
    # lexsort takes its most significant key last.
    ordered = rows[np.lexsort(rows.T[::-1])]
    differs_from_previous = np.diff(ordered, axis=0).any(axis=1)
    starts = np.flatnonzero(np.append(True, differs_from_previous))
    return ordered[starts], np.diff(starts, append=len(rows))


def _mean_change(changes: Numbers, questions: float) -> Metric:
    """The mean change in a rate over matters, with its t interval. One matter bounds nothing."""
    # The quantile of Student's t. Importing scipy.stats for it would take three times as long.
    from scipy.special import stdtrit

    mean = float(changes.mean())
    count = len(changes)
    if count < 2:
        return Metric(mean, -1.0, 1.0, count)
    quantile = stdtrit(count - 1, (1 + CONFIDENCE) / 2)
    margin = float(quantile * changes.std(ddof=1) / math.sqrt(count))
    low, high = mean - margin, mean + margin
    if np.ptp(changes) == 0:
        # Matters that all agree show no spread. Some share of questions may still change in any way.
        _, unseen = wilson(0, questions)
        low, high = mean - unseen * (1 + mean), mean + unseen * (1 - mean)
    return Metric(mean, max(-1.0, low), min(1.0, high), count)
