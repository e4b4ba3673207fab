"""A tracking store: where it is, and the nights that it has recorded."""

import logging
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from maskproof.core.errors import InputError
from maskproof.core.settings import component
from maskproof.report.sweep import Sweep
from maskproof.store.run_folder import RunFolder, job_runs_root, runs_root
from maskproof.tracking import embedded, runs_page
from maskproof.tracking.export import COMPARED_FILES, Export
from maskproof.tracking.nights import ENTRY_TAG, RecordedNight, Verdict, recorded_night

log = logging.getLogger("maskproof")
# A night that stopped has no study, so it is recorded in an experiment of this name.
_STOPPED = "nightly"


@component
class Tracking:
    """The MLflow store that runs are exported to.

    `uri` falls back on MLFLOW_TRACKING_URI, and then on an SQLite file in `runs/`.
    """

    uri: str | None = None
    enabled: bool = True

    @property
    def store(self) -> str:
        return self._named or _embedded_in(runs_root())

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

    def pages(self) -> list[tuple[str, str]]:
        """Each study's name, and the address in MLflow's UI of the list of its runs."""
        with _reading():
            experiments = _every_page(self._client().search_experiments)
        return runs_page.addresses(experiments)

    def with_jobs(self) -> list["Tracking"]:
        """The stores that exist, of this one and, unless it was named, the one that jobs default to."""
        stores = [self.store] if self._named else [self.store, _embedded_in(job_runs_root())]
        possible = map(Tracking, dict.fromkeys(stores))
        return [each for each in possible if each._database is None or each._database.exists()]

    def nights(self) -> list[RecordedNight]:
        """The recorded nights of every entry, oldest first."""
        query = f"tags.`{ENTRY_TAG}` like '%' and attributes.status = 'FINISHED'"
        with _reading():
            client = self._client()
            experiments = [each.experiment_id for each in _every_page(client.search_experiments)]
            newest_first = _every_page(partial(client.search_runs, experiments, query))
        return [recorded_night(run, self._server) for run in reversed(newest_first)]

    def download(self, night: RecordedNight, folder: Path) -> RunFolder:
        """As much of a recorded run as a comparison needs."""
        with _reading():
            client = self._client()
            for name in COMPARED_FILES:
                client.download_artifacts(night.run_id, name, str(folder))
        return RunFolder(folder)

    def export(self, finished: RunFolder | Sweep) -> bool:
        """Records one run or a sweep, and says whether that worked.

        The run folder is the truth, so a store that is down costs a warning and nothing more.
        """
        if not self.enabled:
            return False
        try:
            run = finished.runs[0] if isinstance(finished, Sweep) else finished
            export = Export(self._client(), run.manifest().study, self._artifacts)
            if isinstance(finished, Sweep):
                export.write_sweep(finished)
            else:
                export.write_run(run, {})
        except Exception as error:
            log.warning(
                f"The MLflow export failed ({type(error).__name__}). The results are saved; "
                "export them later with `maskproof report RUN export=true`."
            )
            return False
        return True

    def record_night(self, verdict: Verdict, run: RunFolder | None) -> RecordedNight | None:
        """A night that stopped has no `run`. Gives None if the store did not take it."""
        if not self.enabled:
            return None
        try:
            client = self._client()
            if run is None:
                export = Export(client, _STOPPED, self._artifacts)
                run_id = export.write_empty(f"{verdict.entry}: stopped on an error", verdict.tags())
            else:
                export = Export(client, run.manifest().study, self._artifacts)
                run_id = export.write_run(run, verdict.tags())
            return recorded_night(client.get_run(run_id), self._server)
        except Exception as error:
            log.warning(f"The night could not be recorded ({type(error).__name__}).")
            return None

    @property
    def _named(self) -> str | None:
        return self.uri or os.environ.get("MLFLOW_TRACKING_URI")

    @property
    def _server(self) -> str | None:
        """A server's address, without any password or query in it."""
        if not self.is_server:
            return None
        url = urlsplit(self.store)
        return f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path.rstrip('/')}"

    @property
    def _database(self) -> Path | None:
        """The store's SQLite file, if it is one."""
        if not self.store.startswith(embedded.SQLITE):
            return None
        return Path(self.store.removeprefix(embedded.SQLITE))

    @property
    def _artifacts(self) -> str | None:
        """An SQLite store keeps its files beside it. Any other store has a place of its own."""
        if self._database is None:
            return None
        return embedded.artifacts_beside(self._database)

    def _client(self) -> Any:
        os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "2")
        from mlflow import MlflowClient

        for name in ("mlflow", "alembic"):
            logging.getLogger(name).setLevel(logging.ERROR)
        database = self._database
        if database:
            embedded.prepare(database)
        return MlflowClient(self.store)


def _embedded_in(folder: Path) -> str:
    return f"{embedded.SQLITE}{(folder / 'mlflow.db').resolve()}"


def _every_page(search: Callable[..., Any]) -> list[Any]:
    """MLflow gives a thousand results at a time."""
    page = search()
    found = list(page)
    while page.token:
        page = search(page_token=page.token)
        found += page
    return found


@contextmanager
def _reading() -> Iterator[None]:
    """MLflow's own messages may hold the store's address, with its password."""
    try:
        yield
    except Exception as error:
        raise InputError(
            f"MLflow could not be read ({type(error).__name__}). Check tracking.uri."
        ) from None
