"""What all plots share. Matplotlib is imported only when one is drawn."""

import io
from collections.abc import Sequence
from typing import Any

from maskproof.results.measured import Measurement
from maskproof.store.run_folder import RunFolder

# In inches.
_WIDTH = 8
_LEAST_HEIGHT = 4.2
_MARGINS = 1.5
_BAR_HEIGHT = 0.4
_DOTS_PER_INCH = 120


def blank_canvas(width: float, height: float) -> Any:
    from matplotlib.figure import Figure

    return Figure(figsize=(width, height), layout="constrained")


def titled_axes(title: str, bars: int = 0) -> Any:
    """The only axes of a new canvas, which is tall enough for that many horizontal bars."""
    height = max(_LEAST_HEIGHT, _MARGINS + _BAR_HEIGHT * bars)
    axes = blank_canvas(_WIDTH, height).add_subplot()
    axes.set_title(literal(title), loc="left", fontweight="bold")
    open_frame(axes)
    return axes


def open_frame(axes: Any) -> None:
    axes.spines[["top", "right"]].set_visible(False)


def legend_below(canvas: Any, **options: Any) -> None:
    canvas.legend(loc="outside lower center", ncols=3, frameon=False, **options)


def whiskers(metrics: Sequence[Measurement]) -> list[list[float]]:
    """How far the intervals reach below and above their values, as Matplotlib takes that."""
    below = [metric.value - metric.low for metric in metrics]
    above = [metric.high - metric.value for metric in metrics]
    return [below, above]


def literal(label: str) -> str:
    """Keeps Matplotlib from reading a user's dollar signs as mathematics."""
    return label.replace("$", r"\$")


def run_label(run: RunFolder) -> str:
    manifest = run.manifest()
    return literal(", ".join(manifest.swept.values()) or manifest.corpus)


def png(canvas: Any) -> bytes:
    image = io.BytesIO()
    canvas.savefig(image, format="png", dpi=_DOTS_PER_INCH)
    return image.getvalue()
