"""The nightly: a fixed suite, each run set against the last good one in MLflow."""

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

# Hardening is judged by the risk and the cost that it leads to, and nobody rates a night's text.
_UNWATCHED = (Topic.HARDEN, Topic.READABILITY)
_CONFIDENCE = 0.99
# The median of this many good nights is the speed to keep: one night's is too noisy.
_SPEED_NIGHTS = 5


@dataclass
class Night:
    """Tonight's runs and faults, by entry of the suite. An entry with no faults has passed."""

    runs: dict[str, RunFolder] = field(default_factory=dict)
    faults: dict[str, list[str]] = field(default_factory=dict)


@component
class Nightly:
    """Runs a suite, whose entries are each a verb and its settings, and looks for regressions.

    A metric regresses if its paired 99% interval excludes no change and it moved by `least`. Speed
    regresses if it falls by the share `slowdown`. `rebase` accepts tonight as the new standard.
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
                night.faults[entry] = self._judge_and_record(entry, night.runs[entry])
            except MaskproofError as error:
                night.faults[entry] = [str(error)]
        if self.pushgateway:
            prometheus.push(self.pushgateway, night.runs, night.faults)
        return night

    def _judge_and_record(self, entry: str, run: RunFolder) -> list[str]:
        good_nights = [
            night for night in self.tracking.nights() if night.entry == entry and night.good
        ]
        faults = _gate_faults(run)
        if good_nights and not self.rebase:
            faults += self._regressions(run, good_nights)
        if not self.tracking.export([run], tags=nightly_tags(entry, good=not faults)):
            faults.append("it could not be recorded in MLflow")
        return faults

    def _regressions(self, run: RunFolder, good_nights: list[RecordedNight]) -> list[str]:
        with tempfile.TemporaryDirectory() as scratch:
            try:
                last_good = self.tracking.download(good_nights[-1], Path(scratch))
                differences = compare(last_good, run, _CONFIDENCE)
            except InputError:
                return ["its corpus is not the last good run's; accept the change with rebase=true"]
        faults = []
        for difference in differences:
            if self._is_regression(difference):
                change = f"from {number(difference.before)} to {number(difference.after)}"
                faults.append(f"{difference.family.key} went {change}")

        speed_key = catalogue.RUN_SPEED.key
        usual = statistics.median(
            night.metrics[speed_key] for night in good_nights[-_SPEED_NIGHTS:]
        )
        speed = measured(run.summary())[speed_key].value
        if speed < (1 - self.slowdown) * usual:
            faults.append(f"{speed_key} fell from a usual {usual:.2f} to {speed:.2f}")
        return faults

    def _is_regression(self, difference: Difference) -> bool:
        if difference.change is not Change.WORSE or difference.family.topic in _UNWATCHED:
            return False
        return difference.after is None or abs(difference.after - difference.before) >= self.least


def _gate_faults(run: RunFolder) -> list[str]:
    """What would fail this run on any night, whatever came before it."""
    manifest = run.manifest()
    summary = run.summary()
    faults = []
    if ending(manifest, summary) is Ending.TOO_MANY_UNSCORED:
        faults.append("some documents are unscored")
    return faults + [describe_breach(breach) for breach in breaches(manifest, summary)]
