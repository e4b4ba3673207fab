"""Plots of the guesses that each run's strongest attacker made."""

from collections.abc import Sequence

import numpy as np

from maskproof.report.canvas import legend_below, png, run_label, titled_axes
from maskproof.results.measured import measured
from maskproof.scoring import catalogue
from maskproof.scoring.aggregate import Numbers
from maskproof.scoring.guesses import KINDS
from maskproof.store.run_folder import RunFolder
from maskproof.store.scores import Scores


def nld_plot(runs: Sequence[RunFolder]) -> bytes | None:
    """The spread of edit distances among the hits, if there are any."""
    axes = titled_axes("How close the hits were")
    for run in runs:
        distances = _hit_distances(run)
        if len(distances):
            axes.ecdf(distances, label=f"{run_label(run)} ({len(distances)} hits)")
    if not axes.has_data():
        return None
    axes.set(
        xlabel="Normalised Levenshtein distance (0 is the exact name)",
        ylabel="Share of hits at or below",
    )
    axes.legend(fontsize="x-small", frameon=False)
    return png(axes.figure)


def kinds_plot(runs: Sequence[RunFolder]) -> bytes | None:
    """A stacked bar of the kinds of guess for each run, if any run has guesses."""
    shares = np.array([_kind_shares(run) for run in runs])
    if not shares.any():
        return None
    axes = titled_axes("Kinds of guess", bars=len(runs))
    run_labels = [run_label(run) for run in runs]
    starts = np.zeros(len(runs))
    for kind_label, widths in zip(KINDS.values(), shares.T, strict=True):
        axes.barh(run_labels, widths, left=starts, label=kind_label)
        starts = starts + widths
    axes.set(xlabel="Share of guesses", xlim=(0, 1))
    axes.invert_yaxis()
    legend_below(axes.figure)
    return png(axes.figure)


def _hit_distances(run: RunFolder) -> Numbers:
    scores = Scores(run.scores)
    key = catalogue.ATTEMPT_NLD.of(run.summary().headline or "")
    if key not in scores.keys:
        return np.empty(0)
    column = scores.column(key)
    return column.numerators[column.denominators > 0]


def _kind_shares(run: RunFolder) -> list[float]:
    summary = run.summary()
    metrics = measured(summary)
    keys = [catalogue.ATTEMPT_GUESS_KIND.of(summary.headline or "", kind) for kind in KINDS]
    return [metrics[key].value if key in metrics else 0.0 for key in keys]
