"""Turns scores into a metric with a 95% interval. The unit of sampling is the matter."""

import math

import numpy as np
from numpy.typing import NDArray

from maskproof.core.types import Metric

Numbers = NDArray[np.float64]
_Z = 1.959963984540054
_RESAMPLES = 2000
_MOST_KINDS = 2000
_UNBOUNDED = ("/nld", "_tokens", "/cost", "_per_second", "readability/people", "readability/model")


def wilson(hits: float, total: float) -> tuple[float, float]:
    share = hits / total
    centre = share + _Z**2 / (2 * total)
    spread = _Z * math.sqrt(share * (1 - share) / total + _Z**2 / (4 * total**2))
    scale = 1 + _Z**2 / total
    return max(0, min(share, (centre - spread) / scale)), min(
        1, max(share, (centre + spread) / scale)
    )


def by_group(groups: NDArray[np.int64], *columns: Numbers) -> list[Numbers]:
    index = np.unique(groups, return_inverse=True)[1]
    return [np.bincount(index, column).astype(np.float64) for column in columns]


def bootstrap(rows: Numbers) -> Numbers:
    """The column sums of seeded resamples of `rows`: one row of sums for each resample."""
    generator = np.random.default_rng(0)
    ordered = rows[np.lexsort(rows.T[::-1])]
    starts = np.flatnonzero(np.append(True, np.diff(ordered, axis=0).any(axis=1)))
    kinds, counts = ordered[starts], np.diff(starts, append=len(rows))
    if len(kinds) > _MOST_KINDS:
        # With this many rows the resampled sums are normal, and drawing them so takes no time.
        spread = np.cov(rows, rowvar=False) * len(rows)
        return generator.multivariate_normal(rows.sum(axis=0), spread, _RESAMPLES)
    return np.asarray(generator.multinomial(len(rows), counts / len(rows), _RESAMPLES) @ kinds)


def percentiles(values: Numbers, confidence: float = 0.95) -> tuple[float, float]:
    low, high = np.percentile(values, [50 - 50 * confidence, 50 + 50 * confidence])
    return float(low), float(high)


def aggregate(
    key: str,
    groups: NDArray[np.int64],
    numerators: Numbers,
    denominators: Numbers,
    *,
    estimated: bool = False,
) -> Metric:
    """The arrays hold one entry for each scored document or matter."""
    counted = denominators > 0
    if not counted.any():
        return Metric(None, None, None, 0, estimated)
    numerators, denominators = numerators[counted], denominators[counted]
    hits, total = math.fsum(numerators), math.fsum(denominators)
    tops, bottoms = by_group(groups[counted], numerators, denominators)
    if key.endswith("/delta"):
        return _paired(tops / bottoms)
    yes_or_no = bool(np.all(denominators == 1) and np.all(np.isin(numerators, (0, 1))))
    low = high = hits / total
    if not (yes_or_no and len(tops) == total):
        sums = bootstrap(np.stack([tops, bottoms], axis=1))
        low, high = percentiles(sums[:, 0] / sums[:, 1])
    if not key.endswith((*_UNBOUNDED, "/chance")) and (yes_or_no or math.isclose(low, high)):
        # Resampling cannot show the doubt in a rate that was the same everywhere, such as zero.
        least, most = wilson(hits, total)
        low, high = min(low, least), max(high, most)
    return Metric(
        hits / total, min(low, hits / total), max(high, hits / total), round(total), estimated
    )


def _paired(changes: Numbers) -> Metric:
    """The mean change over matters, with its t interval. One matter bounds nothing."""
    from scipy.special import stdtrit

    mean, count = float(changes.mean()), len(changes)
    if count < 2:
        return Metric(mean, -1.0, 1.0, count)
    half = float(stdtrit(count - 1, 0.975) * changes.std(ddof=1) / math.sqrt(count))
    return Metric(mean, max(-1, mean - half), min(1, mean + half), count)
