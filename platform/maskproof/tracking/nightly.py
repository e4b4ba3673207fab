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

from maskproof.core.errors import InputError, MaskproofError
from maskproof.core.settings import component
from maskproof.report.wording import describe_breach, number
from maskproof.results.compare import Change, Difference, compare
from maskproof.results.gate import Ending, breaches, ending
from maskproof.results.measured import measured
from maskproof.scoring import catalogue
from maskproof.scoring.family import Topic
from maskproof.store.run_folder import RunFolder, runs_root
from maskproof.tracking import prometheus
from maskproof.tracking.store import RecordedNight, Tracking, nightly_tags

log = logging.getLogger("maskproof")
# Hardening is judged by the risk and the cost that it leads to, and nobody rates a night's text.
_UNWATCHED = (Topic.HARDEN, Topic.READABILITY)
_CONFIDENCE = 0.99
# The median of this many good nights, from the baseline on, is the speed to keep. One is too noisy.
_SPEED_NIGHTS = 5


@dataclass
class Night:
    """Tonight's runs and faults, by entry of the suite. An entry with no faults has passed.

    `baselines` has the night that each entry was set against, if there was one.
    """

    runs: dict[str, RunFolder] = field(default_factory=dict)
    faults: dict[str, list[str]] = field(default_factory=dict)
    baselines: dict[str, RecordedNight] = field(default_factory=dict)


@component
class Nightly:
    """Runs a suite, whose entries are each a verb and its settings, and looks for regressions.

    A metric regresses if its paired 99% interval excludes no change and it moved by `least`. Speed
    regresses if it falls by the share `slowdown`. The baseline stays until `rebase` makes tonight the
    new one, so that small losses cannot add up unseen.
    """

    suite: dict[str, list[str]]
    tracking: Tracking
    out: str | None = None
    extra: Sequence[str] = ()
    least: Annotated[float, Field(ge=0)] = 0.005
    slowdown: Annotated[float, Field(gt=0, le=1)] = 0.3
    rebase: bool = False
    pushgateway: str | None = None

    def run(self, run_study: Callable[[str, list[str]], RunFolder]) -> Night:
        """`run_study` runs a verb with some settings."""
        root = self.out or runs_root() / "nightly"
        # A fresh folder, since reused work would hide a slowdown.
        stamp = datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f")
        night = Night()
        for entry, (verb, *words) in self.suite.items():
            out = f"{root}/{stamp}/{entry}"
            settings = [*words, *self.extra, f"out={out}", "tracking.enabled=false"]
            try:
                night.runs[entry] = run_study(verb, settings)
                self._judge_and_record(entry, night)
            except Exception as error:
                night.faults[entry] = [_describe(error)]
                self.tracking.record_stopped_night(entry)
        if self.pushgateway:
            prometheus.push(self.pushgateway, night.runs, night.faults)
        return night

    def _judge_and_record(self, entry: str, night: Night) -> None:
        run = night.runs[entry]
        good_nights = [] if self.rebase else self._good_since_baseline(entry)
        faults = _gate_faults(run)
        if good_nights:
            night.baselines[entry] = good_nights[0]
            faults += self._regressions(run, good_nights)
        tags = nightly_tags(entry, good=not faults, baseline=not faults and not good_nights)
        if not self.tracking.export([run], tags=tags):
            faults.append("it could not be recorded in MLflow")
        night.faults[entry] = faults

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
            try:
                differences = compare(baseline, run, _CONFIDENCE)
            except InputError:
                return ["its corpus is not the baseline's; accept the change with rebase=true"]
        faults = []
        for difference in differences:
            if self._is_regression(difference):
                change = f"from {number(difference.before)} to {number(difference.after)}"
                faults.append(f"{difference.family.key} went {change}")

        speed_key = catalogue.RUN_SPEED.key
        usual = statistics.median(night.metrics[speed_key] for night in good_nights[:_SPEED_NIGHTS])
        speed = measured(run.summary())[speed_key].value
        if speed < (1 - self.slowdown) * usual:
            faults.append(f"{speed_key} fell from a usual {usual:.2f} to {speed:.2f}")
        return faults

    def _is_regression(self, difference: Difference) -> bool:
        if difference.change is not Change.WORSE or difference.family.topic in _UNWATCHED:
            return False
        return difference.after is None or abs(difference.after - difference.before) >= self.least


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
