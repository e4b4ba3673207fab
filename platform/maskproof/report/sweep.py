"""A sweep's leaderboard and plots, in the sweep's own folder."""

import base64
from collections.abc import Iterator, Sequence
from pathlib import Path

from maskproof.report import html
from maskproof.report.figure import TRADEOFF, Figure, kinds_plot, main_plot, nld_plot, tradeoff_plot
from maskproof.report.table import columns, number
from maskproof.store.files import write
from maskproof.store.run_folder import RunFolder

PLOTS = ("figure.png", "nld.png", "guesses.png", TRADEOFF)
_KEYS = (
    "leak/clean_documents",
    "leak/direct_recall",
    "leak/quasi_recall",
    "leak/token_precision",
    "ner/f1",
    "run/characters_per_second",
    "reid/top1",
    "reid/pnms",
    "reid/lnms",
    "reid/nld",
    "reid/guess/kind/name",
    "utility/masked_words",
    "utility/accuracy",
    "utility/delta",
    "utility/survival",
    "utility/names_left",
    "run/unscored",
)


def leaderboard(runs: Sequence[RunFolder]) -> dict[str, list[str | float | None]]:
    """Columns: each condition's name, then each metric that any of them has."""
    metrics = [run.summary().metrics for run in runs]
    table: dict[str, list[str | float | None]] = {
        "condition": [r.manifest().condition for r in runs]
    }
    for key in _KEYS:
        values: list[str | float | None] = [
            own[key].value if key in own else None for own in metrics
        ]
        if any(value is not None for value in values):
            table[key] = values
    return table


def _rows(runs: Sequence[RunFolder]) -> list[Sequence[str]]:
    def cell(key: str, value: str | float | None) -> str:
        return (
            value
            if isinstance(value, str)
            else f"{value:.0f}"
            if key.startswith("run/")
            else number(value)
        )

    table = leaderboard(runs)
    return list(
        zip(*([key, *(cell(key, v) for v in values)] for key, values in table.items()), strict=True)
    )


def lines(runs: Sequence[RunFolder]) -> Iterator[str]:
    return columns(_rows(runs))


def write_sweep(
    out: Path, runs: Sequence[RunFolder], failed: Sequence[str], figure: Figure | None
) -> None:
    images = (
        main_plot(runs, figure or Figure()),
        nld_plot(runs),
        kinds_plot(runs),
        tradeoff_plot([(run.manifest(), run.summary()) for run in runs]),
    )
    for name, image in zip(PLOTS, images, strict=True):
        (out / name).unlink(missing_ok=True)
        if image:
            write(out / name, image)
    page = html.render(
        "sweep.html",
        title=figure.title if figure and figure.title else f"{runs[0].manifest().study} sweep",
        rows=_rows(runs),
        folders=[run.path.name for run in runs],
        failed=failed,
        images=[base64.b64encode(image).decode() for image in images if image],
    )
    write(out / "sweep.html", page)
