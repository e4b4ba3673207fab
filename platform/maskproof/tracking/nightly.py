"""The nightly: a fixed suite, each run set against a pinned baseline in MLflow."""

import logging
import statistics
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from pydantic import Field

from maskproof.core.errors import MaskproofError
from maskproof.core.settings import component
from maskproof.report.wording import describe_breach
from maskproof.results.compare import compare
from maskproof.results.gate import Ending, breaches, ending
from maskproof.results.measured import measured
from maskproof.scoring import catalogue
from maskproof.store.run_folder import RunFolder, runs_root
from maskproof.tracking import prometheus
from maskproof.tracking.nights import RecordedNight, Verdict
from maskproof.tracking.regression import Tolerance, describe
from maskproof.tracking.store import Tracking

log = logging.getLogger("maskproof")
_CONFIDENCE = 0.99
# The median of this many good nights, from the baseline on, is the speed to keep. One is too noisy.
_SPEED_NIGHTS = 5


@dataclass
class Entry:
    """Tonight's outcome for one entry of the suite. With no `faults`, it has passed.

    `out` is where it was run. It has a `run` unless it stopped on an error, a `baseline` if it was
    set against one, and a `record` if MLflow took it.
    """

    out: str
    faults: list[str] = field(default_factory=list)
    run: RunFolder | None = None
    baseline: RecordedNight | None = None
    record: RecordedNight | None = None


@component
class Nightly:
    """Runs a suite, whose entries are each a verb and its settings, and looks for regressions.

    `allowed` and `least` are as in `Tolerance`. Speed regresses if it falls by the share `slowdown`.
    The baseline stays until `rebase` makes tonight the new one, so that small losses cannot add up
    unseen.
    """

    suite: dict[str, list[str]]
    tracking: Tracking
    out: str | None = None
    extra: Sequence[str] = ()
    allowed: Annotated[int, Field(ge=0)] = 0
    least: Annotated[float, Field(ge=0)] = 0.005
    slowdown: Annotated[float, Field(gt=0, le=1)] = 0.3
    rebase: bool = False
    pushgateway: str | None = None

    def run(self, run_study: Callable[[str, list[str]], RunFolder]) -> dict[str, Entry]:
        """`run_study` runs a verb with some settings."""
        root = self.out or runs_root() / "nightly"
        # A fresh folder, since reused work would hide a slowdown.
        stamp = datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f")
        night = {}
        for name, command in self.suite.items():
            folder = f"{stamp}/{name}"
            entry = night[name] = Entry(f"{root}/{folder}")
            try:
                verb, *words = command
                settings = [*words, *self.extra, f"out={entry.out}", "tracking.enabled=false"]
                entry.run = run_study(verb, settings)
                self._judge(name, entry, entry.run)
                shareable = tuple(entry.faults)
            except Exception as error:
                entry.faults = [_describe(error)]
                # The message may quote a path or a setting.
                shareable = (f"it stopped on an error ({type(error).__name__})",)
            against = entry.baseline.run_id if entry.baseline else ""
            entry.record = self.tracking.record_night(
                Verdict(name, folder, shareable, against), entry.run
            )
            if entry.record is None:
                entry.faults.append("it could not be recorded in MLflow")
        return night

    def push(self, night: dict[str, Entry]) -> None:
        if self.pushgateway:
            runs = {name: entry.run for name, entry in night.items() if entry.run}
            faults = {name: entry.faults for name, entry in night.items()}
            prometheus.push(self.pushgateway, runs, faults)

    def _judge(self, name: str, entry: Entry, run: RunFolder) -> None:
        good_nights = [] if self.rebase else self._good_since_baseline(name)
        entry.faults = _gate_faults(run)
        if good_nights:
            entry.baseline = good_nights[0]
            entry.faults += self._regressions(run, good_nights)

    def _good_since_baseline(self, entry: str) -> list[RecordedNight]:
        """An entry's baseline, and then the good nights after it. With no baseline there are none."""
        since: list[RecordedNight] = []
        for night in self.tracking.nights():
            if night.entry != entry or not night.good:
                continue
            if night.baseline:
                since = [night]
            elif since:
                since.append(night)
        return since

    def _regressions(self, run: RunFolder, good_nights: list[RecordedNight]) -> list[str]:
        with tempfile.TemporaryDirectory() as scratch:
            baseline = self.tracking.download(good_nights[0], Path(scratch))
            if baseline.manifest().digest != run.manifest().digest:
                return ["its corpus is not the baseline's; accept the change with rebase=true"]
            differences = compare(baseline, run, _CONFIDENCE)
        tolerance = Tolerance(self.allowed, self.least)
        faults = [describe(each) for each in differences if tolerance.is_exceeded_by(each)]

        speed_key = catalogue.RUN_SPEED.key
        usual = statistics.median(night.metrics[speed_key] for night in good_nights[:_SPEED_NIGHTS])
        speed = measured(run.summary())[speed_key].value
        if speed < (1 - self.slowdown) * usual:
            faults.append(f"{speed_key} fell from a usual {usual:.2f} to {speed:.2f}")
        return faults


def _describe(error: Exception) -> str:
    if isinstance(error, MaskproofError):
        return str(error)
    log.error("An entry of the suite crashed.", exc_info=error)
    return f"it crashed ({type(error).__name__})"


def _gate_faults(run: RunFolder) -> list[str]:
    """What would fail this run on any night, whatever came before it."""
    manifest = run.manifest()
    summary = run.summary()
    faults = []
    if ending(manifest, summary) is Ending.TOO_MANY_UNSCORED:
        faults.append("some documents are unscored")
    return faults + [describe_breach(breach) for breach in breaches(manifest, summary)]
