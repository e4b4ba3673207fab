import json
import os
import sys
from pathlib import Path

import httpx
from mlflow import MlflowClient

from maskproof.tracking.store import Tracking
from support import (
    free_port,
    metrics,
    read_lines,
    running,
    slow,
    until,
)

OUT = Path("out")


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


def exported(runs="runs"):
    client = MlflowClient(f"sqlite:///{Path(runs, 'mlflow.db').resolve()}")
    return client, client.search_runs([client.get_experiment_by_name("audit").experiment_id])


def test_audits_of_two_releases_get_two_names_and_neither_holds_a_path(audit):
    for name, end in (("venn", 30), ("kesk", 31)):
        Path(f"{name}.json").write_text(json.dumps({f"d{n}": [[21, end]] for n in range(20)}))
        audit(f"masks.path={name}.json", "tracking.enabled=true")
    names = {run.info.run_name for run in exported()[1]}
    assert len(names) == 2 and not any("venn" in name or "kesk" in name for name in names)


def test_the_files_of_a_run_are_found_after_the_folder_has_moved(audit, monkeypatch):
    audit("tracking.enabled=true")
    Path("runs").rename("moved")
    monkeypatch.setenv("MASKPROOF_RUNS", "moved")
    ((study, page),) = Tracking().pages()
    assert study == "audit" and "/runs?workflowType=machine_learning" in page
    client, (run,) = exported("moved")
    assert "report.html" in {file.path for file in client.list_artifacts(run.info.run_id)}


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
    assert shown["run_name"].startswith("detector=pairs, attacker=majority, corpus ")
    worked = json.loads(Path("out/run.json").read_text())["seconds"]
    assert int(shown["end_time"]) - int(shown["start_time"]) >= 1000 * worked
