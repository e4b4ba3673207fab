"""Exports finished run folders to MLflow. This is the only module that knows MLflow.

It reads nothing under `private/`, so nothing private can reach the tracking store.
"""

import json
import logging
import os
import re
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from maskproof.core.errors import InputError
from maskproof.core.settings import component, digest
from maskproof.report import sweep
from maskproof.report.figure import TRADEOFF
from maskproof.store.run_folder import RunFolder, runs_root

log = logging.getLogger("maskproof")
_SQLITE = "sqlite:///"
_RESULT, _ENTRY, _GOOD = "maskproof.result", "maskproof.nightly", "maskproof.good"
_COMPARED = ("run.json", "summary.json", "scores.parquet")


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


def _client(store: str) -> Any:
    os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "2")
    from mlflow import MlflowClient

    for name in ("mlflow", "alembic"):
        logging.getLogger(name).setLevel(logging.ERROR)
    if store.startswith(_SQLITE):
        Path(store.removeprefix(_SQLITE)).parent.mkdir(parents=True, exist_ok=True)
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
        if self.store.startswith(_SQLITE) and not Path(self.store.removeprefix(_SQLITE)).exists():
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
            for name in _COMPARED:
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
            _Export(self.store, runs).write(sweep_folder, tags or {})
        except Exception as error:
            log.warning(
                f"The MLflow export failed ({type(error).__name__}). The results are saved; "
                "export them later with `maskproof report RUN export=true`."
            )
            return False
        return True


class _Export:
    def __init__(self, store: str, runs: Sequence[RunFolder]) -> None:
        self.client, self.runs, artifacts = _client(store), runs, None
        if store.startswith(_SQLITE):
            artifacts = (
                Path(store.removeprefix(_SQLITE)).resolve().parent / "mlartifacts"
            ).as_uri()
        study = runs[0].manifest().study
        found = self.client.get_experiment_by_name(study)
        if found and found.lifecycle_stage == "deleted":
            self.client.restore_experiment(found.experiment_id)
        self.experiment = (
            found.experiment_id if found else self.client.create_experiment(study, artifacts)
        )

    def write(self, sweep_folder: Path | None, tags: dict[str, str]) -> None:
        """The same folders with the same results are exported once, however often they are rerun."""
        result = digest([_identity(run) for run in self.runs], bool(sweep_folder))
        for earlier in self.client.search_runs([self.experiment], f"tags.`{_RESULT}` = '{result}'"):
            if earlier.info.status == "FINISHED":
                return
            # An export that was cut short is replaced, with its children.
            query = f"tags.`mlflow.parentRunId` = '{earlier.info.run_id}'"
            for part in (*self.client.search_runs([self.experiment], query), earlier):
                self.client.delete_run(part.info.run_id)
        keys = dict.fromkeys((key for run in self.runs for key in run.manifest().params), "")
        if sweep_folder is None:
            self._child(self.runs[0], keys, tags | {_RESULT: result})
            return
        first = self.runs[0].manifest()
        parent = self._start(
            f"{first.corpus}: sweep of {', '.join(first.swept) or 'one'}", {_RESULT: result}
        )
        for run in self.runs:
            self._child(run, keys, {"mlflow.parentRunId": parent})
        self.client.log_table(parent, sweep.leaderboard(self.runs), "leaderboard.json")
        for name in (*sweep.PLOTS, "sweep.html"):
            if (sweep_folder / name).exists():
                self.client.log_artifact(parent, str(sweep_folder / name))
        self.client.set_terminated(parent)

    def _start(self, name: str, tags: dict[str, str]) -> str:
        return str(self.client.create_run(self.experiment, tags=tags, run_name=name).info.run_id)

    def _child(self, run: RunFolder, keys: dict[str, str], tags: dict[str, str]) -> None:
        from mlflow.entities import Dataset, DatasetInput, Metric, Param

        manifest, summary = run.manifest(), run.summary()
        estimated = [key for key, metric in summary.metrics.items() if metric.estimated]
        tags = tags | {
            "headline": summary.headline or "",
            "estimated": str(bool(estimated)).lower(),
        }
        run_id = self._start(manifest.condition or f"{manifest.study} of {manifest.corpus}", tags)
        now = int(time.time() * 1000)
        metrics = [
            Metric(_safe(key + suffix), value, now, 0)
            for key, metric in summary.metrics.items()
            for suffix, value in (("", metric.value), ("_low", metric.low), ("_high", metric.high))
            if value is not None
            and (not suffix or (key.count("/") == 1 and not key.startswith("run/")))
        ]
        if (curves := run.path / "curves.json").exists():
            metrics += [
                Metric(f"curve/{part}/{name}", value, now, epoch)
                for part, curve in json.loads(curves.read_bytes()).items()
                for epoch, point in enumerate(curve, 1)
                for name, value in point.items()
            ]
        params = keys | manifest.params | {"data.digest": manifest.digest}
        self.client.log_batch(
            run_id, metrics, [Param(_safe(k), v[:6000]) for k, v in params.items()]
        )
        source = Dataset(manifest.corpus, manifest.digest, "code", json.dumps({"tags": {}}))
        self.client.log_inputs(run_id, [DatasetInput(source)])
        rows = [
            (key, m.value, m.low, m.high, m.n, m.estimated) for key, m in summary.metrics.items()
        ]
        names = ("key", "value", "low", "high", "n", "estimated")
        table = dict(zip(names, map(list, zip(*rows, strict=True)), strict=True))
        self.client.log_table(run_id, table, "breakdown.json")
        for name in ("report.html", "config.yaml", TRADEOFF, *_COMPARED):
            if (run.path / name).exists():
                self.client.log_artifact(run_id, str(run.path / name))
        self.client.set_terminated(run_id)


def _identity(run: RunFolder) -> Any:
    findings = {k: m.value for k, m in run.summary().metrics.items() if not k.startswith("run/")}
    manifest = run.manifest()
    return [str(run.path.resolve()), manifest.digest, manifest.params, findings]


def _safe(key: str) -> str:
    return re.sub(r"[^\w./ -]", "_", key)
