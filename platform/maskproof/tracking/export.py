"""Lays run folders out in MLflow: an experiment for a study, a parent for a sweep, a child for each run."""

import json
import re
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from maskproof.core.settings import digest
from maskproof.report import sweep
from maskproof.report.opening import opening
from maskproof.report.sweep import Sweep
from maskproof.report.tradeoff import TRADEOFF
from maskproof.results.measured import measured
from maskproof.scoring.catalogue import CATALOGUE
from maskproof.scoring.family import Standing, Topic
from maskproof.store.run_folder import Manifest, RunFolder, Summary, condition_name
from maskproof.tracking.runs_page import experiment_tags

COMPARED_FILES = ("run.json", "summary.json", "scores.parquet")
_RUN_FILES = ("report.html", "config.yaml", TRADEOFF, *COMPARED_FILES)
_RESULT_TAG = "maskproof.result"
_PARENT_TAG = "mlflow.parentRunId"
_DIGEST_SHOWN = 6
# MLflow's own limits.
_LONGEST_PARAM = 6000
_NOT_ALLOWED_IN_KEY = re.compile(r"[^\w./ -]")


def open_experiment(client: Any, name: str, artifacts: str | None, tags: dict[str, str]) -> str:
    """The id of an experiment, which is made or restored if need be, and gets the tags it lacks."""
    experiment = client.get_experiment_by_name(name)
    if experiment is None:
        return str(client.create_experiment(name, artifacts, tags))
    if experiment.lifecycle_stage == "deleted":
        client.restore_experiment(experiment.experiment_id)
    for key in tags.keys() - experiment.tags.keys():
        client.set_experiment_tag(experiment.experiment_id, key, tags[key])
    return str(experiment.experiment_id)


class Export:
    """Writes into one study's experiment.

    The same folders with the same results are exported once, however often they are rerun.
    `artifacts` is where a new experiment keeps its files, if the store does not say.
    """

    def __init__(self, client: Any, study: str, artifacts: str | None) -> None:
        self._client = client
        self._experiment_id = open_experiment(client, study, artifacts, experiment_tags(study))

    def write_run(self, run: RunFolder, tags: dict[str, str]) -> str:
        """Gives the run's id in the store."""
        result = _result_digest([run], is_sweep=False)
        if exported := self._exported(result):
            return exported
        self._delete_unfinished(result)
        return self._log_run(run, run.manifest().params, tags | {_RESULT_TAG: result})

    def write_sweep(self, finished: Sweep) -> None:
        runs = finished.runs
        result = _result_digest(runs, is_sweep=True)
        if self._exported(result):
            return
        self._delete_unfinished(result)
        manifests = [run.manifest() for run in runs]
        name = f"{manifests[0].corpus}: sweep of {', '.join(manifests[0].swept) or 'one'}"
        seconds = sum(manifest.seconds for manifest in manifests)
        parent_id = self._start(name, {_RESULT_TAG: result}, seconds)

        # Every child gets every setting, so that they line up when they are compared.
        blank_params = {key: "" for manifest in manifests for key in manifest.params}
        for run, manifest in zip(runs, manifests, strict=True):
            self._log_run(run, blank_params | manifest.params, {_PARENT_TAG: parent_id})

        header, *rows = sweep.leaderboard(runs)
        columns = {name: [row[place] for row in rows] for place, name in enumerate(header)}
        self._client.log_table(parent_id, columns, "leaderboard.json")
        self._client.log_text(parent_id, finished.page(linked=False), sweep.PAGE)
        self._log_files(parent_id, finished.folder, sweep.PLOTS)
        self._client.set_terminated(parent_id)

    def write_empty(self, name: str, tags: dict[str, str]) -> str:
        """A run with no results."""
        run_id = self._start(name, tags, 0)
        self._client.set_terminated(run_id)
        return run_id

    def _tagged(self, tag: str, value: str) -> list[Any]:
        return list(self._client.search_runs([self._experiment_id], f"tags.`{tag}` = '{value}'"))

    def _exported(self, result: str) -> str | None:
        finished = (r for r in self._tagged(_RESULT_TAG, result) if r.info.status == "FINISHED")
        return next((run.info.run_id for run in finished), None)

    def _delete_unfinished(self, result: str) -> None:
        """An export that was cut short is replaced, with its children."""
        for unfinished in self._tagged(_RESULT_TAG, result):
            for child in self._tagged(_PARENT_TAG, unfinished.info.run_id):
                self._client.delete_run(child.info.run_id)
            self._client.delete_run(unfinished.info.run_id)

    def _start(self, name: str, tags: dict[str, str], seconds: float) -> str:
        """Dated back by the time that the work took, so that MLflow shows that as its duration."""
        started = _milliseconds(time.time() - seconds)
        return str(self._client.create_run(self._experiment_id, started, tags, name).info.run_id)

    def _log_run(self, run: RunFolder, params: dict[str, str], tags: dict[str, str]) -> str:
        from mlflow.entities import Dataset, DatasetInput, Metric, Param

        manifest = run.manifest()
        summary = run.summary()
        run_id = self._start(
            _run_name(manifest), tags | _summary_tags(manifest, summary), manifest.seconds
        )

        now = _milliseconds(time.time())
        metrics = [Metric(_allowed(key), value, now, 0) for key, value in _values(summary)]
        metrics += [Metric(key, value, now, epoch) for key, value, epoch in _curves(run)]
        params = params | {"data.digest": manifest.digest}
        settings = [Param(_allowed(key), value[:_LONGEST_PARAM]) for key, value in params.items()]
        self._client.log_batch(run_id, metrics, settings)

        corpus = Dataset(manifest.corpus, manifest.digest, "code", json.dumps({"tags": {}}))
        self._client.log_inputs(run_id, [DatasetInput(corpus)])
        self._client.log_table(run_id, _metric_table(summary), "breakdown.json")
        self._log_files(run_id, run.path, _RUN_FILES)
        self._client.set_terminated(run_id)
        return run_id

    def _log_files(self, run_id: str, folder: Path, names: Iterable[str]) -> None:
        for name in names:
            if (folder / name).exists():
                self._client.log_artifact(run_id, str(folder / name))


def _run_name(manifest: Manifest) -> str:
    """What tells a run from its neighbours comes first, as the list cuts long names short."""
    parts = [manifest.condition or condition_name(manifest.given)]
    if manifest.supplied:
        parts.append(f"release {manifest.supplied[:_DIGEST_SHOWN]}")
    if not manifest.condition:
        parts.append(f"{manifest.corpus} {manifest.digest[:_DIGEST_SHOWN]}")
    return ", ".join(filter(None, parts))


def _summary_tags(manifest: Manifest, summary: Summary) -> dict[str, str]:
    estimated = any(metric.estimated for metric in summary.metrics.values())
    said = opening(manifest, summary)
    return {
        "headline": summary.headline or "",
        "estimated": "true" if estimated else "false",
        "mlflow.note.content": f"{said.call}: {said.why}",
    }


def _values(summary: Summary) -> Iterator[tuple[str, float]]:
    """Each metric's value and, for the main ones, the ends of its interval."""
    for key, metric in measured(summary).items():
        yield key, metric.value
        family = CATALOGUE.family_of(key)
        if family.kind.is_sampled and family.standing in (Standing.HEADLINE, Standing.SECONDARY):
            yield f"{key}_low", metric.low
            yield f"{key}_high", metric.high


def _curves(run: RunFolder) -> Iterator[tuple[str, float, int]]:
    """The key, value and epoch of each point of a training's curves."""
    file = run.path / "curves.json"
    if not file.exists():
        return
    for phase, curve in json.loads(file.read_bytes()).items():
        for epoch, point in enumerate(curve, 1):
            for name, value in point.items():
                yield f"curve/{phase}/{name}", value, epoch


def _metric_table(summary: Summary) -> dict[str, list[Any]]:
    metrics = summary.metrics.values()
    return {
        "key": list(summary.metrics),
        "value": [metric.value for metric in metrics],
        "low": [metric.low for metric in metrics],
        "high": [metric.high for metric in metrics],
        "n": [metric.n for metric in metrics],
        "estimated": [metric.estimated for metric in metrics],
    }


def _result_digest(runs: Sequence[RunFolder], *, is_sweep: bool) -> str:
    """Covers where the runs lie, what ran and what it found, but not how fast it ran."""
    identities = []
    for run in runs:
        manifest = run.manifest()
        findings = {
            key: metric.value
            for key, metric in run.summary().metrics.items()
            if CATALOGUE.family_of(key).topic is not Topic.RUN
        }
        inputs = [manifest.digest, manifest.supplied, manifest.params]
        identities.append([str(run.path.resolve()), *inputs, findings])
    return digest(identities, is_sweep)


def _allowed(key: str) -> str:
    return _NOT_ALLOWED_IN_KEY.sub("_", key)


def _milliseconds(seconds: float) -> int:
    return int(1000 * seconds)
