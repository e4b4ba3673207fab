"""How a night is kept in MLflow: as tags on its run."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

ENTRY_TAG = "maskproof.nightly"
_GOOD_TAG = "maskproof.good"
_BASELINE_TAG = "maskproof.baseline"
_FOLDER_TAG = "maskproof.folder"
_FAULTS_TAG = "maskproof.faults"
_AGAINST_TAG = "maskproof.against"


@dataclass(frozen=True)
class Verdict:
    """What came of one entry on one night. Its `faults` hold nothing private.

    `folder` lies within the nightly's `out`. `against` is the id of the baseline's run. A night
    that passes against none becomes the baseline.
    """

    entry: str
    folder: str
    faults: tuple[str, ...] = ()
    against: str = ""

    def tags(self) -> dict[str, str]:
        return {
            ENTRY_TAG: self.entry,
            _GOOD_TAG: str(not self.faults),
            _BASELINE_TAG: str(not self.faults and not self.against),
            _FOLDER_TAG: self.folder,
            _FAULTS_TAG: "\n".join(self.faults),
            _AGAINST_TAG: self.against,
        }


@dataclass(frozen=True)
class RecordedNight:
    """One night of one entry of the nightly suite. It is `good` if it passed.

    Later nights are set against the newest `baseline`. A night that stopped has no metrics.
    `link` opens the run, if anything can. `folder`, `faults` and `against` are its `Verdict`'s.
    """

    run_id: str
    entry: str
    started: datetime
    good: bool
    baseline: bool
    metrics: dict[str, float]
    link: str
    folder: str
    faults: list[str]
    against: str

    @property
    def day(self) -> str:
        return self.started.date().isoformat()


def recorded_night(run: Any, server: str | None) -> RecordedNight:
    """`run` is MLflow's, and `server` the address of its store, if that has one."""
    tags = run.data.tags
    return RecordedNight(
        run_id=run.info.run_id,
        entry=tags[ENTRY_TAG],
        started=datetime.fromtimestamp(run.info.start_time / 1000, UTC),
        good=tags[_GOOD_TAG] == str(True),
        baseline=tags.get(_BASELINE_TAG) == str(True),
        metrics=run.data.metrics,
        link=_link(run, server),
        folder=tags.get(_FOLDER_TAG, ""),
        faults=tags.get(_FAULTS_TAG, "").splitlines(),
        against=tags.get(_AGAINST_TAG, ""),
    )


def _link(run: Any, server: str | None) -> str:
    """The run's page on the server or, with none, the store's copy of its report."""
    if server:
        return f"{server}/#/experiments/{run.info.experiment_id}/runs/{run.info.run_id}"
    if run.data.metrics and run.info.artifact_uri.startswith("file:"):
        return f"{run.info.artifact_uri}/report.html"
    return ""
