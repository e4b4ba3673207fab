"""A sweep's leaderboard and plots, in the sweep's own folder."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from maskproof.report import html
from maskproof.report.figure import Figure, main_plot
from maskproof.report.guess_plots import kinds_plot, nld_plot
from maskproof.report.table import columns
from maskproof.report.tradeoff import TRADEOFF, tradeoff_plot
from maskproof.report.wording import number
from maskproof.results.measured import measured
from maskproof.scoring import catalogue
from maskproof.scoring.catalogue import CATALOGUE
from maskproof.store.files import write
from maskproof.store.run_folder import RunFolder

PAGE = "sweep.html"
PLOTS = ("figure.png", "nld.png", "guesses.png", TRADEOFF)
_COLUMNS = (
    catalogue.CLEAN_DOCUMENTS.key,
    catalogue.DIRECT_RECALL.key,
    catalogue.QUASI_RECALL.key,
    catalogue.TOKEN_PRECISION.key,
    catalogue.NER_F1.key,
    catalogue.DETECTOR_CHARACTER_SPEED.key,
    catalogue.FOUND.key,
    catalogue.FOUND_DOCUMENTS.key,
    catalogue.UNTESTED.key,
    catalogue.TOP1.key,
    catalogue.PNMS.key,
    catalogue.LNMS.key,
    catalogue.NLD.key,
    # For rulings whose parties nobody knows, this is all that can be measured.
    catalogue.ATTEMPT_GUESS_KIND.of("guess", "name"),
    catalogue.MASKED_WORDS.key,
    catalogue.ACCURACY.key,
    catalogue.ACCURACY_CHANGE.key,
    catalogue.SURVIVAL.key,
    catalogue.NAMES_LEFT.key,
    catalogue.UNSCORED.key,
)


def leaderboard(runs: Sequence[RunFolder]) -> dict[str, list[float | None]]:
    """A column for each metric that any of the runs measured, with each run's value."""
    measurements = [measured(run.summary()) for run in runs]
    table = {}
    for key in _COLUMNS:
        if any(key in metrics for metrics in measurements):
            table[key] = [
                metrics[key].value if key in metrics else None for metrics in measurements
            ]
    return table


def lines(runs: Sequence[RunFolder]) -> Iterator[str]:
    """The leaderboard, for the terminal."""
    return columns(_rows(runs))


def write_sweep(
    out: Path, runs: Sequence[RunFolder], failed: Sequence[str], figure: Figure | None
) -> None:
    """`failed` names the conditions that gave no run."""
    figure = figure or Figure()
    plots = (
        main_plot(runs, figure),
        nld_plot(runs),
        kinds_plot(runs),
        tradeoff_plot([(run.manifest(), run.summary()) for run in runs]),
    )
    for name, plot in zip(PLOTS, plots, strict=True):
        (out / name).unlink(missing_ok=True)
        if plot:
            write(out / name, plot)
    page = html.render(
        "sweep.html",
        title=figure.title or f"{runs[0].manifest().study} sweep",
        rows=_rows(runs),
        folders=[run.path.name for run in runs],
        failed=failed,
        plots=[plot for plot in plots if plot],
    )
    write(out / PAGE, page)


def _rows(runs: Sequence[RunFolder]) -> list[list[str]]:
    """A header, and a row for each run."""
    table = leaderboard(runs)
    rows = [["condition", *table]]
    for index, run in enumerate(runs):
        cells = [_cell(key, values[index]) for key, values in table.items()]
        rows.append([run.manifest().condition, *cells])
    return rows


def _cell(key: str, value: float | None) -> str:
    if value is not None and not CATALOGUE.family_of(key).kind.is_sampled:
        return f"{value:.0f}"
    return number(value)
