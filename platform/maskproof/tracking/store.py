"""A tracking store: where it is, and the nights that it has recorded."""

import logging
import os
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock

from maskproof.core.errors import InputError
from maskproof.core.settings import component
from maskproof.store.run_folder import RunFolder, runs_root
from maskproof.tracking.export import COMPARED, Export

log = logging.getLogger("maskproof")
_SQLITE = "sqlite:///"
_ENTRY, _GOOD = "maskproof.nightly", "maskproof.good"


@dataclass(frozen=True)
class Past:
    """One night of one entry of the nightly suite."""

    run_id: str
    entry: str
    day: str
    good: bool
    metrics: dict[str, float]

    @staticmethod
    def tags(entry: str, *, good: bool) -> dict[str, str]:
        return {_ENTRY: entry, _GOOD: str(good)}


def _file(store: str) -> Path | None:
    return Path(store.removeprefix(_SQLITE)) if store.startswith(_SQLITE) else None


def _client(store: str) -> Any:
    os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "2")
    from mlflow import MlflowClient

    for name in ("mlflow", "alembic"):
        logging.getLogger(name).setLevel(logging.ERROR)
    if (file := _file(store)) and not file.exists():
        # MLflow cannot open a database whose creation was cut short, so it appears only when whole.
        file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{file}.lock"), tempfile.TemporaryDirectory(dir=file.parent) as scratch:
            if not file.exists():
                MlflowClient(f"{_SQLITE}{scratch}/new.db")
                Path(scratch, "new.db").replace(file)
    return MlflowClient(store)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise InputError(
            f"MLflow could not be read ({type(error).__name__}). Check tracking.uri."
        ) from None


@component
class Tracking:
    """`uri` falls back on MLFLOW_TRACKING_URI, and then on an SQLite file in `runs/`."""

    uri: str | None = None
    enabled: bool = True

    @property
    def store(self) -> str:
        embedded = f"{_SQLITE}{(runs_root() / 'mlflow.db').resolve()}"
        return self.uri or os.environ.get("MLFLOW_TRACKING_URI") or embedded

    def ui_command(self, port: int) -> list[str]:
        if (file := _file(self.store)) and not file.exists():
            raise InputError("No runs are recorded here yet. Run a study from this folder first.")
        store = ["--backend-store-uri", self.store, "--no-serve-artifacts"]
        server = ["--host", "127.0.0.1", "--port", str(port), "--workers", "1"]
        return [sys.executable, "-m", "mlflow", "server", *store, *server]

    def nights(self, entry: str | None = None, *, good: bool = False) -> list[Past]:
        """Recorded nights, oldest first."""
        with _reading():
            client = _client(self.store)
            experiments = [experiment.experiment_id for experiment in client.search_experiments()]
            runs = client.search_runs(
                experiments, f"tags.`{_ENTRY}` like '%' and attributes.status = 'FINISHED'"
            )
        found = (
            Past(
                r.info.run_id,
                r.data.tags[_ENTRY],
                time.strftime("%Y-%m-%d", time.gmtime(r.info.start_time / 1000)),
                r.data.tags[_GOOD] == "True",
                r.data.metrics,
            )
            for r in reversed(runs)
        )
        return [past for past in found if entry in (None, past.entry) and (past.good or not good)]

    def download(self, past: Past, folder: Path) -> RunFolder:
        """As much of a recorded run as a comparison needs."""
        with _reading():
            for name in COMPARED:
                _client(self.store).download_artifacts(past.run_id, name, str(folder))
        return RunFolder(folder)

    def export(
        self,
        runs: Sequence[RunFolder],
        sweep_folder: Path | None = None,
        tags: dict[str, str] | None = None,
    ) -> bool:
        """The run folder is the truth, so a store that is down costs a warning and nothing more."""
        if not self.enabled:
            return False
        try:
            file = _file(self.store)
            artifacts = (file.resolve().parent / "mlartifacts").as_uri() if file else None
            Export(_client(self.store), artifacts, runs).write(sweep_folder, tags or {})
        except Exception as error:
            log.warning(
                f"The MLflow export failed ({type(error).__name__}). The results are saved; "
                "export them later with `maskproof report RUN export=true`."
            )
            return False
        return True
