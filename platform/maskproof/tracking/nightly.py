"""The nightly: a fixed suite, each run set against the last good one in MLflow."""

import logging
import statistics
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from pydantic import Field

from maskproof.core.errors import InputError, MaskproofError
from maskproof.core.settings import component
from maskproof.report.table import number
from maskproof.results import gate
from maskproof.results.compare import compare
from maskproof.store.run_folder import RunFolder, runs_root
from maskproof.tracking import prometheus
from maskproof.tracking.store import Past, Tracking

log = logging.getLogger("maskproof")
_WATCHED = ("leak/", "reid/", "utility/", "ner/", "swap/", "run/unscored")
_SPEED = "run/docs_per_second"
# The median of this many good nights is the speed to keep: one night's is too noisy.
_NIGHTS = 5


@dataclass
class Night:
    """`faults` has a list for each entry of the suite. An empty one is a pass."""

    runs: dict[str, RunFolder] = field(default_factory=dict)
    faults: dict[str, list[str]] = field(default_factory=dict)


@component
class Nightly:
    """A metric regresses if its paired 99% interval excludes no change and it moved by `least`.

    Speed regresses if it falls by the share `slowdown`. `rebase` accepts tonight as the new standard.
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
        # A fresh folder, since reused work would hide a slowdown.
        stamp = datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f")
        root = f"{self.out or runs_root() / 'nightly'}/{stamp}"
        night = Night()
        for name, (verb, *words) in self.suite.items():
            try:
                settings = [*words, *self.extra, f"out={root}/{name}", "tracking.enabled=false"]
                run = run_study(verb, settings)
                night.runs[name] = run
                night.faults[name] = faults = list(
                    self._faults(run, self.tracking.nights(name, good=True)[-_NIGHTS:])
                )
                if not self.tracking.export([run], tags=Past.tags(name, good=not faults)):
                    faults.append("it could not be recorded in MLflow")
            except MaskproofError as error:
                night.faults[name] = [str(error)]
        if self.pushgateway:
            prometheus.push(self.pushgateway, night.runs, night.faults)
        return night

    def _faults(self, run: RunFolder, good: list[Past]) -> Iterator[str]:
        if not run.tolerable():
            yield "some documents are unscored"
        yield from gate.breaches(run.manifest(), run.summary())
        if not good or self.rebase:
            return
        with tempfile.TemporaryDirectory() as scratch:
            try:
                differences = compare(
                    self.tracking.download(good[-1], Path(scratch)), run, confidence=0.99
                )
            except InputError:
                yield "its corpus is not the last good run's; accept the change with rebase=true"
                return
        for one in differences:
            lost = one.after is None or abs(one.after - (one.before or 0)) >= self.least
            if one.verdict == "worse" and lost and one.key.startswith(_WATCHED):
                yield f"{one.key} went from {number(one.before)} to {number(one.after)}"
        usual, speed = (
            statistics.median(past.metrics[_SPEED] for past in good),
            run.summary().metrics[_SPEED].value or 0,
        )
        if speed < (1 - self.slowdown) * usual:
            yield f"{_SPEED} fell from a usual {usual:.2f} to {speed:.2f}"
