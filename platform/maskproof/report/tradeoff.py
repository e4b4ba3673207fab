"""The plot of risk against its cost: in text masked, and in accuracy where there are questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from maskproof.report.canvas import blank_canvas, legend_below, literal, open_frame, png, whiskers
from maskproof.report.figure import plotted_risk
from maskproof.results.measured import Measurement, measured
from maskproof.scoring import catalogue
from maskproof.scoring.family import Family
from maskproof.store.run_folder import Manifest, Summary

TRADEOFF = "tradeoff.png"
_COSTS = (catalogue.MASKED_WORDS, catalogue.ACCURACY)


@dataclass(frozen=True)
class _Attacked:
    """A run whose risk was measured."""

    label: str
    colour: str
    metrics: dict[str, Measurement]
    risk: Measurement


def tradeoff_plot(runs: Sequence[tuple[Manifest, Summary]]) -> bytes | None:
    """A panel for each cost that some run measured beside its risk."""
    attacked: list[_Attacked] = []
    risk = plotted_risk(manifest for manifest, _ in runs)
    for manifest, summary in runs:
        metrics = measured(summary)
        if risk.key in metrics:
            label = literal(manifest.condition or "this release")
            attacked.append(_Attacked(label, f"C{len(attacked)}", metrics, metrics[risk.key]))
    costs = [cost for cost in _COSTS if any(cost.key in run.metrics for run in attacked)]
    if not costs:
        return None

    canvas = blank_canvas(width=9, height=4.6)
    canvas.suptitle(
        "Risk against cost (hollow: before hardening)", x=0.02, ha="left", fontweight="bold"
    )
    (panels,) = canvas.subplots(1, len(costs), sharey=True, squeeze=False)
    for axes, cost in zip(panels, costs, strict=True):
        for run in attacked:
            if cost.key in run.metrics:
                _draw(axes, run, cost, in_legend=cost is costs[0])
        axes.set(xlabel=cost.label, ylabel=risk.label, xlim=(0, None), ylim=(0, 1))
        open_frame(axes)
        axes.label_outer()
    legend_below(canvas, fontsize="small")
    return png(canvas)


def _draw(axes: Any, run: _Attacked, cost: Family, *, in_legend: bool) -> None:
    risk = run.risk
    paid = run.metrics[cost.key].value
    label = run.label if in_legend else None
    axes.errorbar(
        paid, risk.value, whiskers([risk]), marker="o", capsize=3, color=run.colour, label=label
    )
    # Of the costs, only the words masked are also measured before hardening.
    risk_before = run.metrics.get(catalogue.RISK_BEFORE.key)
    masked_before = run.metrics.get(catalogue.MASKED_BEFORE.key)
    if cost is catalogue.MASKED_WORDS and risk_before and masked_before:
        xs = [masked_before.value, paid]
        ys = [risk_before.value, risk.value]
        axes.plot(xs, ys, ":o", color=run.colour, markerfacecolor="white", markevery=[0])
