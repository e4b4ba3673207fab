"""A tracking store: where it is, and the nights that it has recorded."""

import logging
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock

from maskproof.core.errors import InputError
from maskproof.core.settings import component
from maskproof.store.files import cache_root, filled_once, write
from maskproof.store.run_folder import RunFolder, runs_root
from maskproof.tracking.export import COMPARED_FILES, Export

log = logging.getLogger("maskproof")
_SQLITE = "sqlite:///"
_ENTRY_TAG = "maskproof.nightly"
_GOOD_TAG = "maskproof.good"
_BASELINE_TAG = "maskproof.baseline"
# A night that stopped has no study, so it is recorded in an experiment of this name.
_STOPPED = "nightly"


@dataclass(frozen=True)
class RecordedNight:
    """One night of one entry of the nightly suite. It is `good` if it passed.

    Later nights are set against the newest `baseline`. A night that stopped has no metrics.
    """

    run_id: str
    entry: str
    day: str
    good: bool
    baseline: bool
    metrics: dict[str, float]


def nightly_tags(entry: str, *, good: bool, baseline: bool = False) -> dict[str, str]:
    """The tags that make an exported run one of the recorded nights."""
    return {_ENTRY_TAG: entry, _GOOD_TAG: str(good), _BASELINE_TAG: str(baseline)}


@component
class Tracking:
    """The MLflow store that runs are exported to.

    `uri` falls back on MLFLOW_TRACKING_URI, and then on an SQLite file in `runs/`.
    """

    uri: str | None = None
    enabled: bool = True

    @property
    def store(self) -> str:
        embedded = f"{_SQLITE}{(runs_root() / 'mlflow.db').resolve()}"
        return self.uri or os.environ.get("MLFLOW_TRACKING_URI") or embedded

    @property
    def is_server(self) -> bool:
        return self.store.startswith(("http://", "https://"))

    def ui_command(self, port: int) -> list[str]:
        database = self._database
        if database and not database.exists():
            raise InputError("No runs are recorded here yet. Run a study from this folder first.")
        store = ["--backend-store-uri", self.store, "--no-serve-artifacts"]
        server = ["--host", "127.0.0.1", "--port", str(port), "--workers", "1"]
        return [sys.executable, "-m", "mlflow", "server", *store, *server]

    def nights(self) -> list[RecordedNight]:
        """The recorded nights of every entry, oldest first."""
        query = f"tags.`{_ENTRY_TAG}` like '%' and attributes.status = 'FINISHED'"
        with _reading():
            client = self._client()
            experiments = [experiment.experiment_id for experiment in client.search_experiments()]
            page = client.search_runs(experiments, query)
            newest_first = list(page)
            while page.token:
                page = client.search_runs(experiments, query, page_token=page.token)
                newest_first += page
        return [_recorded_night(run) for run in reversed(newest_first)]

    def download(self, night: RecordedNight, folder: Path) -> RunFolder:
        """As much of a recorded run as a comparison needs."""
        with _reading():
            client = self._client()
            for name in COMPARED_FILES:
                client.download_artifacts(night.run_id, name, str(folder))
        return RunFolder(folder)

    def export(
        self,
        runs: Sequence[RunFolder],
        sweep_folder: Path | None = None,
        tags: dict[str, str] | None = None,
    ) -> bool:
        """Records one run or a sweep, and says whether that worked.

        The run folder is the truth, so a store that is down costs a warning and nothing more.
        """
        if not self.enabled:
            return False
        try:
            export = Export(self._client(), runs[0].manifest().study, self._artifacts)
            if sweep_folder is None:
                export.write_run(runs[0], tags or {})
            else:
                export.write_sweep(runs, sweep_folder)
        except Exception as error:
            log.warning(
                f"The MLflow export failed ({type(error).__name__}). The results are saved; "
                "export them later with `maskproof report RUN export=true`."
            )
            return False
        return True

    def record_stopped_night(self, entry: str) -> None:
        """The error may quote a path or a setting, so only the fact is recorded."""
        if not self.enabled:
            return
        try:
            export = Export(self._client(), _STOPPED, self._artifacts)
            export.write_empty(f"{entry}: stopped on an error", nightly_tags(entry, good=False))
        except Exception as error:
            log.warning(f"The failed night could not be recorded ({type(error).__name__}).")

    @property
    def _database(self) -> Path | None:
        """The store's SQLite file, if it is one."""
        if not self.store.startswith(_SQLITE):
            return None
        return Path(self.store.removeprefix(_SQLITE))

    @property
    def _artifacts(self) -> str | None:
        """An SQLite store keeps its files beside it. Any other store has a place of its own."""
        if self._database is None:
            return None
        return (self._database.resolve().parent / "mlartifacts").as_uri()

    def _client(self) -> Any:
        os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "2")
        from mlflow import MlflowClient

        for name in ("mlflow", "alembic"):
            logging.getLogger(name).setLevel(logging.ERROR)
        database = self._database
        if database and not database.exists():
            _create_database(database)
        return MlflowClient(self.store)


def _create_database(database: Path) -> None:
    """Copies an empty database from the cache, since MLflow takes seconds to make one.

    It cannot open one whose creation was cut short, so each appears only when whole.
    """
    import mlflow

    def make(folder: Path) -> None:
        mlflow.MlflowClient(f"{_SQLITE}{folder / 'empty.db'}")

    empty = filled_once(cache_root() / f"mlflow-{mlflow.__version__}", make) / "empty.db"
    database.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{database}.lock"):
        # Another process may have made it while this one waited for the lock.
        if not database.exists():
            write(database, empty.read_bytes())


def _recorded_night(run: Any) -> RecordedNight:
    started = datetime.fromtimestamp(run.info.start_time / 1000, UTC)
    return RecordedNight(
        run_id=run.info.run_id,
        entry=run.data.tags[_ENTRY_TAG],
        day=started.date().isoformat(),
        good=run.data.tags[_GOOD_TAG] == str(True),
        baseline=run.data.tags.get(_BASELINE_TAG) == str(True),
        metrics=run.data.metrics,
    )


@contextmanager
def _reading() -> Iterator[None]:
    """MLflow's own messages may hold the store's address, with its password."""
    try:
        yield
    except Exception as error:
        raise InputError(
            f"MLflow could not be read ({type(error).__name__}). Check tracking.uri."
        ) from None
