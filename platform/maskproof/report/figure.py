"""A sweep's plots."""

import io
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from maskproof.core.settings import component
from maskproof.scoring.catalogue import CATALOGUE
from maskproof.scoring.guesses import KINDS
from maskproof.store.run_folder import Manifest, RunFolder, Summary
from maskproof.store.scores import Scores

TRADEOFF = "tradeoff.png"


@component
class Figure:
    """Metric `y` against setting `x`, with a line or a colour for each value of setting `series`."""

    title: str = ""
    x: str | None = None
    y: str = "reid/top1"
    series: str | None = None
    log_x: bool = False


def _canvas(title: str, rows: int = 0) -> tuple[Any, Any]:
    from matplotlib.figure import Figure as Canvas

    canvas = Canvas(figsize=(8, max(4.2, 1.5 + 0.4 * rows)), layout="constrained")
    axes = canvas.add_subplot()
    axes.set_title(_text(title), loc="left", fontweight="bold")
    axes.spines[["top", "right"]].set_visible(False)
    return canvas, axes


def _text(label: str) -> str:
    """Keeps matplotlib from reading a user's dollar signs as mathematics."""
    return label.replace("$", r"\$")


def _png(canvas: Any) -> bytes:
    image = io.BytesIO()
    canvas.savefig(image, format="png", dpi=120)
    return image.getvalue()


def _name(run: RunFolder) -> str:
    return _text(", ".join(run.manifest().swept.values()) or run.manifest().corpus)


def main_plot(runs: Sequence[RunFolder], figure: Figure) -> bytes | None:
    """Lines where `x` is a number in every run, and bars otherwise. Whiskers are 95% intervals."""
    rows = [
        (run, m)
        for run in runs
        if (m := run.summary().metrics.get(figure.y)) and m.value is not None
    ]
    if not rows:
        return None
    label = CATALOGUE[figure.y].label if figure.y in CATALOGUE else figure.y
    series: dict[str, list[tuple[str, str, float, float, float]]] = defaultdict(list)
    for run, metric in rows:
        params, value = run.manifest().params, metric.value or 0
        below, above = value - (metric.low or 0), (metric.high or 0) - value
        name = _text(params.get(figure.series or "", ""))
        series[name].append((params.get(figure.x or "", ""), _name(run), value, below, above))
    numeric = all(p[0].replace(".", "", 1).isdigit() for points in series.values() for p in points)
    canvas, axes = _canvas(figure.title or label, 0 if numeric else len(rows))
    for name, points in series.items():
        if numeric:
            xs, _, values, *errors = zip(*sorted(points, key=lambda p: float(p[0])), strict=True)
            axes.errorbar(list(map(float, xs)), values, errors, marker="o", capsize=3, label=name)
        else:
            _, names, values, *errors = zip(*points, strict=True)
            axes.barh(names, values, xerr=errors, capsize=3, label=name)
    if numeric:
        axes.set(xlabel=figure.x, ylabel=label, xscale="log" if figure.log_x else "linear")
    else:
        axes.set_xlabel(label)
        axes.invert_yaxis()
    if figure.series:
        canvas.legend(title=figure.series, loc="outside lower center", ncols=3, frameon=False)
    return _png(canvas)


def nld_plot(runs: Sequence[RunFolder]) -> bytes | None:
    canvas, axes = _canvas("How close the hits were")
    for run in runs:
        scores, key = Scores(run.scores), f"reid/{run.summary().headline}/nld"
        if key in scores.keys and (column := scores.column(key)).denominators.any():
            distances = column.numerators[column.denominators > 0]
            axes.ecdf(distances, label=f"{_name(run)} ({len(distances)} hits)")
    if not axes.has_data():
        return None
    axes.set(
        xlabel="Normalised Levenshtein distance (0 is the exact name)",
        ylabel="Share of hits at or below",
    )
    axes.legend(fontsize="x-small", frameon=False)
    return _png(canvas)


def kinds_plot(runs: Sequence[RunFolder]) -> bytes | None:
    def share(run: RunFolder, kind: str) -> float:
        metric = run.summary().metrics.get(f"reid/{run.summary().headline}/kind/{kind}")
        return (metric.value or 0) if metric else 0

    canvas, axes = _canvas("Kinds of guess", len(runs))
    left = [0.0] * len(runs)
    for kind, label in KINDS.items():
        shares = [share(run, kind) for run in runs]
        axes.barh([_name(run) for run in runs], shares, left=left, label=label)
        left = [start + width for start, width in zip(left, shares, strict=True)]
    axes.set(xlabel="Share of guesses", xlim=(0, 1))
    axes.invert_yaxis()
    canvas.legend(loc="outside lower center", ncols=3, frameon=False)
    return _png(canvas) if any(left) else None


def tradeoff_plot(runs: Sequence[tuple[Manifest, Summary]]) -> bytes | None:
    """Risk against text masked, and against accuracy where there are questions."""
    from matplotlib.figure import Figure as Canvas

    def value(summary: Summary, key: str) -> float | None:
        return summary.metrics[key].value if key in summary.metrics else None

    runs = [
        (manifest, summary) for manifest, summary in runs if value(summary, "reid/top1") is not None
    ]
    keys = [
        k
        for k in ("utility/masked_words", "utility/accuracy")
        if any(value(s, k) is not None for _, s in runs)
    ]
    if not keys:
        return None
    canvas = Canvas(figsize=(9, 4.6), layout="constrained")
    canvas.suptitle(
        "Risk against cost (hollow: before hardening)", x=0.02, ha="left", fontweight="bold"
    )
    for axes, key in zip(
        canvas.subplots(1, len(keys), sharey=True, squeeze=False)[0], keys, strict=True
    ):
        for number, (manifest, summary) in enumerate(runs):
            risk, cost, colour = (
                summary.metrics["reid/top1"],
                value(summary, key),
                f"C{number % 10}",
            )
            if cost is None or risk.value is None:
                continue
            errors = [[risk.value - (risk.low or 0)], [(risk.high or 0) - risk.value]]
            label = _text(manifest.condition or "this release") if key == keys[0] else None
            axes.errorbar(
                cost, risk.value, errors, marker="o", capsize=3, color=colour, label=label
            )
            if key == keys[0] and (before := value(summary, "harden/risk_before")) is not None:
                line = [value(summary, "harden/masked_before"), cost], [before, risk.value]
                axes.plot(*line, ":o", color=colour, markerfacecolor="white", markevery=[0])
        axes.set(
            xlabel=CATALOGUE[key].label,
            ylabel=CATALOGUE["reid/top1"].label,
            xlim=(0, None),
            ylim=(0, 1),
        )
        axes.spines[["top", "right"]].set_visible(False)
        axes.label_outer()
    canvas.legend(loc="outside lower center", ncols=3, frameon=False, fontsize="small")
    return _png(canvas)
