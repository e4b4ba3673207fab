"""Paired differences between two runs on the same corpus."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from maskproof.core.errors import InputError
from maskproof.report.table import columns, number
from maskproof.results.tally import aliases
from maskproof.scoring.aggregate import bootstrap, by_group, percentiles
from maskproof.scoring.catalogue import CATALOGUE
from maskproof.store.run_folder import RunFolder
from maskproof.store.scores import Column, Scores


@dataclass(frozen=True)
class Difference:
    """`after` minus `before`, over the documents that both runs scored."""

    key: str
    before: float | None
    after: float | None
    low: float | None
    high: float | None
    verdict: str = ""


def compare(before: RunFolder, after: RunFolder, confidence: float = 0.95) -> list[Difference]:
    if before.manifest().digest != after.manifest().digest:
        raise InputError("These runs read different corpora, so their documents cannot be paired.")
    old, new = _columns(before), _columns(after)
    found = [_difference(key, column, new.get(key), confidence) for key, column in old.items()]
    unscored = [run.summary().metrics["run/unscored"].value or 0 for run in (before, after)]
    change = unscored[1] - unscored[0]
    verdict = "worse" if change > 0 else "better" if change < 0 else ""
    return [*found, Difference("run/unscored", unscored[0], unscored[1], change, change, verdict)]


def _columns(run: RunFolder) -> dict[str, Column]:
    summary, scores = run.summary(), Scores(run.scores)
    sources = aliases(summary.headline, summary.metrics)
    return {
        key: scores.column(sources.get(key, key))
        for key, metric in summary.metrics.items()
        if key in CATALOGUE
        and metric.value is not None
        and not key.startswith("run/")
        and sources.get(key, key) in scores.keys
    }


def _difference(key: str, old: Column, new: Column | None, confidence: float) -> Difference:
    better = CATALOGUE[key].better
    if new is not None:
        _, ours, theirs = np.intersect1d(old.documents, new.documents, return_indices=True)
        parts = (
            old.numerators[ours],
            old.denominators[ours],
            new.numerators[theirs],
            new.denominators[theirs],
        )
    if new is None or not parts[1].any() or not parts[3].any():
        # A safety figure that has gone missing must not pass a gate.
        vital = key in ("leak/clean_documents", "reid/top1")
        before = old.numerators.sum() / old.denominators.sum()
        return Difference(key, before, None, None, None, "worse" if vital else "")
    sums = bootstrap(np.stack(by_group(old.groups[ours], *parts), axis=1))
    sums = sums[(sums[:, 1] > 0) & (sums[:, 3] > 0)]
    low, high = percentiles(sums[:, 2] / sums[:, 3] - sums[:, 0] / sums[:, 1], confidence)
    moved = "higher" if low > 1e-12 else "lower" if high < -1e-12 else None
    verdict = "" if not moved or not better else "better" if moved == better else "worse"
    totals = [math.fsum(part) for part in parts]
    return Difference(key, totals[0] / totals[1], totals[2] / totals[3], low, high, verdict)


def lines(differences: list[Difference]) -> Iterator[str]:
    def row(d: Difference) -> tuple[str, ...]:
        if d.after is None or d.before is None:
            return d.key, number(d.before), number(None), "", "", d.verdict
        change, interval = f"{d.after - d.before:+.3f}", f"{d.low:+.3f} to {d.high:+.3f}"
        return d.key, number(d.before), number(d.after), change, interval, d.verdict

    return columns(
        [("metric", "first", "second", "change", "95% interval", ""), *map(row, differences)]
    )
