"""A sweep's main plot, which its `figure` setting describes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from maskproof.core.settings import component
from maskproof.report.canvas import legend_below, literal, png, run_label, titled_axes, whiskers
from maskproof.results.measured import Measurement, measured
from maskproof.scoring import catalogue
from maskproof.scoring.catalogue import CATALOGUE
from maskproof.scoring.family import Family, Standing
from maskproof.store.run_folder import Manifest, RunFolder

_NUMBER = re.compile(r"\d+\.?\d*|\.\d+")


@component
class Figure:
    """Metric `y` against setting `x`, with a line or a colour for each value of setting `series`.

    With no `y`, the risk is plotted.
    """

    title: str = ""
    x: str | None = None
    y: str = ""
    series: str | None = None
    log_x: bool = False


@dataclass(frozen=True)
class _Point:
    """One run: its label, its values of the two settings, and its metric."""

    label: str
    x: str
    series: str
    y: Measurement


def plotted_risk(manifests: Iterable[Manifest]) -> Family:
    """The people found, if every run has judged them."""
    judged = all(manifest.judged for manifest in manifests)
    return catalogue.FOUND if judged else catalogue.TOP1


def main_plot(runs: Sequence[RunFolder], figure: Figure) -> bytes | None:
    """Lines where `x` is a number in every run, and bars otherwise. Whiskers are 95% intervals."""
    if not figure.y:
        figure = replace(figure, y=plotted_risk(run.manifest() for run in runs).key)
    points = _points(runs, figure)
    if not points:
        return None
    family = CATALOGUE.family_of(figure.y)
    # The label of a detail would not say which attacker, type or slice is meant.
    y_label = family.label if family.standing is Standing.HEADLINE else figure.y
    if all(_NUMBER.fullmatch(point.x) for point in points):
        axes = _lines(points, figure, y_label)
    else:
        axes = _bars(points, figure, y_label)
    if figure.series:
        legend_below(axes.figure, title=figure.series)
    return png(axes.figure)


def _points(runs: Sequence[RunFolder], figure: Figure) -> list[_Point]:
    points = []
    for run in runs:
        metric = measured(run.summary()).get(figure.y)
        if metric:
            params = run.manifest().params
            x = params.get(figure.x or "", "")
            series = literal(params.get(figure.series or "", ""))
            points.append(_Point(run_label(run), x, series, metric))
    return points


def _by_series(points: list[_Point]) -> dict[str, list[_Point]]:
    grouped = defaultdict(list)
    for point in points:
        grouped[point.series].append(point)
    return grouped


def _lines(points: list[_Point], figure: Figure, y_label: str) -> Any:
    axes = titled_axes(figure.title or y_label)
    for series, line in _by_series(points).items():
        line.sort(key=lambda point: float(point.x))
        xs = [float(point.x) for point in line]
        ys = [point.y.value for point in line]
        errors = whiskers([point.y for point in line])
        axes.errorbar(xs, ys, errors, marker="o", capsize=3, label=series)
    axes.set(xlabel=figure.x, ylabel=y_label, xscale="log" if figure.log_x else "linear")
    return axes


def _bars(points: list[_Point], figure: Figure, y_label: str) -> Any:
    axes = titled_axes(figure.title or y_label, bars=len(points))
    for series, bars in _by_series(points).items():
        labels = [point.label for point in bars]
        lengths = [point.y.value for point in bars]
        errors = whiskers([point.y for point in bars])
        axes.barh(labels, lengths, xerr=errors, capsize=3, label=series)
    axes.set_xlabel(y_label)
    axes.invert_yaxis()
    return axes
