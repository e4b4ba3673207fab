import json
import os
import sys
from pathlib import Path

import httpx
import pytest
from mlflow import MlflowClient

from support import (
    SCRIPTED,
    free_port,
    metrics,
    read_lines,
    running,
    slow,
    until,
)

OUT = Path("out")


@pytest.fixture
def audit(run, corpus):
    return lambda *words: run("audit", f"data.path={corpus}", *SCRIPTED, *words)


def test_a_sweep_shares_steps_and_is_a_parent_with_children_in_mlflow(audit):
    words = ("-m", "attacker=spy", "style=placeholder,redact", "tracking.enabled=true", "out=out")
    assert "style=redact" in audit(*words).out
    # Two releases, and one control between them.
    assert len(read_lines(Path(os.environ["SPY_LOG"]))) == 80
    audit(*words)
    client = MlflowClient(f"sqlite:///{Path('runs/mlflow.db').resolve()}")
    runs = {
        r.info.run_name: r
        for r in client.search_runs([client.get_experiment_by_name("audit").experiment_id])
    }
    assert len(client.search_runs(["1"])) == 3
    parent, first, second = (
        runs[name] for name in ("corpus: sweep of style", "style=placeholder", "style=redact")
    )
    assert first.data.tags["mlflow.parentRunId"] == parent.info.run_id
    assert (parent.data.params, first.data.params.keys()) == ({}, second.data.params.keys())
    assert first.data.metrics["reid/top1"] == metrics(OUT / "01-style=placeholder")["reid/top1"]
    assert first.inputs.dataset_inputs[0].dataset.digest == first.data.params["data.digest"]
    artifacts = {file.path for file in client.list_artifacts(parent.info.run_id)}
    assert {"leaderboard.json", "figure.png", "nld.png", "guesses.png"} <= artifacts


def test_only_the_main_metrics_carry_their_intervals(audit):
    audit("tracking.enabled=true", "out=out")
    client = MlflowClient(f"sqlite:///{Path('runs/mlflow.db').resolve()}")
    (exported,) = client.search_runs([client.get_experiment_by_name("audit").experiment_id])
    keys = set(exported.data.metrics)
    assert {
        "reid/top1_low",
        "leak/missed_mentions_high",
        "reid/majority/top1",
        "run/scored",
    } <= keys
    assert not {"reid/majority/top1_low", "run/scored_low", "run/docs_per_second_high"} & keys


@slow
def test_a_missed_export_can_be_made_later_and_shows_in_the_ui(audit, run, monkeypatch):
    monkeypatch.setenv("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "0")
    ended = audit(
        "tracking.enabled=true", f"tracking.uri=http://127.0.0.1:{free_port()}", "out=out"
    )
    assert (ended.status, "export failed" in ended.err) == (0, True)
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{Path('elsewhere.db').resolve()}")
    assert run("report", "out", "export=true").status == 0
    port = free_port()
    url = f"http://127.0.0.1:{port}/ajax-api/2.0/mlflow/runs/search"
    with running(sys.executable, "-m", "maskproof", "ui", f"port={port}"):
        found = until(
            lambda: httpx.post(
                url, json={"experiment_ids": ["1"]}, trust_env=False, timeout=60
            ).json()
        )
    (shown,) = (one["info"] for one in found["runs"])
    assert shown["run_name"] == "corpus: detector=pairs, policy=default, attacker=majority"
    worked = json.loads(Path("out/run.json").read_text())["seconds"]
    assert int(shown["end_time"]) - int(shown["start_time"]) >= 1000 * worked
