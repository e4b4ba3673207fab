"""Paired differences between two runs on the same corpus."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from maskproof.core.errors import InputError, SettingError
from maskproof.results.measured import measured
from maskproof.results.strongest import source_keys
from maskproof.scoring import catalogue
from maskproof.scoring.aggregate import CONFIDENCE, bootstrap, percentiles, sum_by_group
from maskproof.scoring.catalogue import CATALOGUE
from maskproof.scoring.family import Direction, Family, Topic
from maskproof.store.run_folder import RunFolder
from maskproof.store.scores import Column, Scores

# A smaller change than this comes from the order in which numbers were added.
_ROUNDING = 1e-12


class Change(Enum):
    """`NEITHER`: the change may be noise, or the metric has no better direction."""

    BETTER = auto()
    WORSE = auto()
    NEITHER = auto()


@dataclass(frozen=True)
class Difference:
    """One metric in two runs, over the documents that both scored.

    `after` is None if the second run lacks it. `interval` is that of `after` minus `before`.
    `worse` and `better` count the documents that have more faults than they had, and fewer.
    """

    family: Family
    before: float
    after: float | None
    interval: tuple[float, float] | None
    change: Change
    worse: int = 0
    better: int = 0


def compare(
    before: RunFolder, after: RunFolder, confidence: float = CONFIDENCE
) -> list[Difference]:
    """A difference for each headline finding of the first run, and for the number unscored."""
    if before.manifest().digest != after.manifest().digest:
        raise InputError("These runs read different corpora, so their documents cannot be paired.")
    later_columns = _findings(after)
    differences = []
    for family, earlier in _findings(before).items():
        paired = None
        if family in later_columns:
            paired = _paired(family, earlier, later_columns[family], confidence)
        differences.append(paired or _lost(family, earlier))
    return [*differences, _unscored(before, after)]


def regressions(differences: Sequence[Difference], prefixes: Sequence[str]) -> list[Difference]:
    """Those that got worse, of the keys that a user chose by prefix.

    More unscored documents always count, since those drop out of every other difference.
    """
    gated = {catalogue.UNSCORED}
    families = [difference.family for difference in differences]
    for prefix in prefixes:
        chosen = [family for family in families if family.key.startswith(prefix)]
        if not chosen:
            raise SettingError("gate= names no metric of the first run. Try gate=leak,risk.")
        gated.update(chosen)
    return [
        difference
        for difference in differences
        if difference.change is Change.WORSE and difference.family in gated
    ]


def _findings(run: RunFolder) -> dict[Family, Column]:
    """The scores behind each headline metric that is about the documents, and not about the run."""
    summary = run.summary()
    metrics = measured(summary)
    scores = Scores(run.scores)
    sources = source_keys(run.manifest(), summary.headline, summary.metrics)
    columns = {}
    for family in CATALOGUE.headlines():
        source = sources.get(family.key, family.key)
        if family.topic is not Topic.RUN and family.key in metrics and source in scores.keys:
            columns[family] = scores.column(source)
    return columns


def _paired(family: Family, earlier: Column, later: Column, confidence: float) -> Difference | None:
    """None if either run has nothing to count in the documents that they share."""
    _, earlier_rows, later_rows = np.intersect1d(
        earlier.documents, later.documents, return_indices=True
    )
    earlier = _rows_of(earlier, earlier_rows)
    later = _rows_of(later, later_rows)
    if not earlier.denominators.any() or not later.denominators.any():
        return None
    interval = _interval_of_change(earlier, later, confidence)
    added = _faults(family, later) - _faults(family, earlier)
    return Difference(
        family,
        _ratio(earlier),
        _ratio(later),
        interval,
        _judge(family, interval),
        worse=int(np.sum(added > _ROUNDING)),
        better=int(np.sum(added < -_ROUNDING)),
    )


def _faults(family: Family, column: Column) -> NDArray[np.float64]:
    """For each document, how much counts against it, such as its misses or its people found."""
    if family.better is Direction.HIGHER:
        return column.denominators - column.numerators
    if family.better is Direction.LOWER:
        return column.numerators
    return np.zeros_like(column.numerators)


def _lost(family: Family, earlier: Column) -> Difference:
    """A safety figure that has gone missing must not pass a gate."""
    change = Change.WORSE if family.vital else Change.NEITHER
    return Difference(family, _ratio(earlier), None, None, change)


def _unscored(before: RunFolder, after: RunFolder) -> Difference:
    family = catalogue.UNSCORED
    earlier = measured(before.summary())[family.key].value
    later = measured(after.summary())[family.key].value
    exactly = (later - earlier, later - earlier)
    return Difference(family, earlier, later, exactly, _judge(family, exactly))


def _interval_of_change(earlier: Column, later: Column, confidence: float) -> tuple[float, float]:
    """Resamples matters, taking the same ones from both runs each time."""
    matters = sum_by_group(
        earlier.groups,
        earlier.numerators,
        earlier.denominators,
        later.numerators,
        later.denominators,
    )
    earlier_hits, earlier_totals, later_hits, later_totals = bootstrap(matters).T
    defined = (earlier_totals > 0) & (later_totals > 0)
    earlier_ratios = earlier_hits[defined] / earlier_totals[defined]
    later_ratios = later_hits[defined] / later_totals[defined]
    return percentiles(later_ratios - earlier_ratios, confidence)


def _judge(family: Family, interval: tuple[float, float]) -> Change:
    low, high = interval
    if low > _ROUNDING:
        moved = Direction.HIGHER
    elif high < -_ROUNDING:
        moved = Direction.LOWER
    else:
        return Change.NEITHER
    if family.better is None:
        return Change.NEITHER
    return Change.BETTER if moved is family.better else Change.WORSE


def _rows_of(column: Column, rows: NDArray[np.intp]) -> Column:
    return Column(
        documents=column.documents[rows],
        groups=column.groups[rows],
        numerators=column.numerators[rows],
        denominators=column.denominators[rows],
        estimated=column.estimated,
    )


def _ratio(column: Column) -> float:
    return math.fsum(column.numerators) / math.fsum(column.denominators)
