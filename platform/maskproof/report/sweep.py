"""A sweep's leaderboard and plots, in the sweep's own folder."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import msgspec

from maskproof.core.errors import InputError
from maskproof.report import html
from maskproof.report.figure import Figure, main_plot
from maskproof.report.guess_plots import kinds_plot, nld_plot
from maskproof.report.tradeoff import TRADEOFF, tradeoff_plot
from maskproof.report.wording import UNAVAILABLE, number
from maskproof.results.measured import Measurement, measured
from maskproof.scoring import catalogue
from maskproof.scoring.catalogue import CATALOGUE
from maskproof.store.files import write
from maskproof.store.run_folder import RunFolder, json_line

PAGE = "sweep.html"
PLOTS = ("figure.png", "nld.png", "guesses.png", TRADEOFF)
_SAVED = "sweep.json"
SWEEP_FILES = (PAGE, _SAVED, *PLOTS)
ESTIMATE_MARK = "*"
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


@dataclass(frozen=True)
class _Saved:
    """`sweep.json`: the folders of the conditions that finished, and the names of the others."""

    runs: list[str]
    failed: list[str]
    figure: Figure
    format: int = 1


@dataclass(frozen=True)
class Sweep:
    """`failed` names the conditions that gave no run."""

    folder: Path
    runs: Sequence[RunFolder]
    failed: Sequence[str]
    figure: Figure

    def write(self) -> None:
        plots = (
            main_plot(self.runs, self.figure),
            nld_plot(self.runs),
            kinds_plot(self.runs),
            tradeoff_plot([(run.manifest(), run.summary()) for run in self.runs]),
        )
        for name, plot in zip(PLOTS, plots, strict=True):
            (self.folder / name).unlink(missing_ok=True)
            if plot:
                write(self.folder / name, plot)
        saved = _Saved([run.path.name for run in self.runs], list(self.failed), self.figure)
        write(self.folder / _SAVED, json_line(saved))
        write(self.folder / PAGE, self.page(linked=True))

    def page(self, *, linked: bool) -> str:
        """A page that is shown away from its folder cannot be `linked` to the runs' reports."""
        plots = [self.folder / name for name in PLOTS]
        return html.render(
            PAGE,
            title=self.figure.title or f"{self.runs[0].manifest().study} sweep",
            rows=leaderboard(self.runs),
            links=[f"{quote(run.path.name)}/report.html" for run in self.runs] if linked else None,
            failed=self.failed,
            plots=[plot.read_bytes() for plot in plots if plot.exists()],
        )


def open_sweep(folder: Path) -> Sweep | None:
    """None unless the folder holds a finished sweep. One with no `sweep.json` is told by its runs."""
    if not (folder / PAGE).exists():
        return None
    children = sorted(path.parent.name for path in folder.glob("[0-9][0-9]*/run.json"))
    saved = _Saved(children, [], Figure())
    if (folder / _SAVED).exists():
        try:
            saved = msgspec.json.decode((folder / _SAVED).read_bytes(), type=_Saved)
        except msgspec.DecodeError:
            raise InputError(f"{folder / _SAVED} is damaged. Run its command again.") from None
    runs = [RunFolder(folder / name) for name in saved.runs]
    return Sweep(folder, runs, saved.failed, saved.figure) if runs else None


def leaderboard(runs: Sequence[RunFolder], *, intervals: bool = True) -> list[list[str]]:
    """A header, and a row for each run, with a column for each metric that any of them measured."""
    measurements = [measured(run.summary()) for run in runs]
    keys = [key for key in _COLUMNS if any(key in metrics for metrics in measurements)]
    rows = [["condition", *keys]]
    for run, metrics in zip(runs, measurements, strict=True):
        cells = [_cell(key, metrics.get(key), intervals) for key in keys]
        rows.append([run.manifest().condition or "the only condition", *cells])
    return rows


def _cell(key: str, metric: Measurement | None, with_interval: bool) -> str:
    if metric is None:
        return UNAVAILABLE
    if not CATALOGUE.family_of(key).kind.is_sampled:
        return f"{metric.value:.0f}"
    cell = number(metric.value) + (ESTIMATE_MARK if metric.estimated else "")
    return f"{cell} ({number(metric.low)} to {number(metric.high)})" if with_interval else cell
