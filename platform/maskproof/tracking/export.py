"""Lays run folders out in MLflow: an experiment for a study, a parent for a sweep, a child for each run."""

import json
import re
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from maskproof.core.settings import digest
from maskproof.report import sweep
from maskproof.report.figure import TRADEOFF
from maskproof.store.run_folder import RunFolder, condition_name

COMPARED = ("run.json", "summary.json", "scores.parquet")
_RESULT = "maskproof.result"
# The choices that tell one run of a corpus from another in a list.
_NAMED_BY = ("detector", "policy", "attacker", "recipe")


class Export:
    """`artifacts` is where a new experiment keeps its files, if the store does not say."""

    def __init__(self, client: Any, artifacts: str | None, runs: Sequence[RunFolder]) -> None:
        self.client, self.runs = client, runs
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
            f"{first.corpus}: sweep of {', '.join(first.swept) or 'one'}",
            {_RESULT: result},
            self.runs,
        )
        for run in self.runs:
            self._child(run, keys, {"mlflow.parentRunId": parent})
        self.client.log_table(parent, sweep.leaderboard(self.runs), "leaderboard.json")
        for name in (*sweep.PLOTS, "sweep.html"):
            if (sweep_folder / name).exists():
                self.client.log_artifact(parent, str(sweep_folder / name))
        self.client.set_terminated(parent)

    def _start(self, name: str, tags: dict[str, str], runs: Sequence[RunFolder]) -> str:
        """Dated back by the time that the work took, so that MLflow shows that as its duration."""
        began = int(1000 * (time.time() - sum(run.manifest().seconds for run in runs)))
        return str(self.client.create_run(self.experiment, began, tags, name).info.run_id)

    def _child(self, run: RunFolder, keys: dict[str, str], tags: dict[str, str]) -> None:
        from mlflow.entities import Dataset, DatasetInput, Metric, Param

        manifest, summary = run.manifest(), run.summary()
        estimated = [key for key, metric in summary.metrics.items() if metric.estimated]
        tags = tags | {
            "headline": summary.headline or "",
            "estimated": str(bool(estimated)).lower(),
        }
        choices = {key: manifest.params[key] for key in _NAMED_BY if key in manifest.params}
        name = manifest.condition or f"{manifest.corpus}: {condition_name(choices)}"
        run_id = self._start(name, tags, [run])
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
        for name in ("report.html", "config.yaml", TRADEOFF, *COMPARED):
            if (run.path / name).exists():
                self.client.log_artifact(run_id, str(run.path / name))
        self.client.set_terminated(run_id)


def _identity(run: RunFolder) -> Any:
    findings = {k: m.value for k, m in run.summary().metrics.items() if not k.startswith("run/")}
    manifest = run.manifest()
    return [str(run.path.resolve()), manifest.digest, manifest.params, findings]


def _safe(key: str) -> str:
    return re.sub(r"[^\w./ -]", "_", key)
