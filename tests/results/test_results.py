import json
import os
import shutil
import sys
from pathlib import Path

import httpx
import pytest
from mlflow import MlflowClient

from maskproof.report.answers import percent
from support import (
    SCRIPTED,
    document,
    findings,
    free_port,
    metrics,
    read_lines,
    running,
    until,
    write_lines,
)

OUT = Path("out")


@pytest.fixture
def audit(run, corpus):
    return lambda *words: run("audit", f"data.path={corpus}", *SCRIPTED, *words)


def test_the_run_folder(audit):
    ended = audit("out=out")
    shared = {
        "run.json",
        "config.yaml",
        "summary.json",
        "scores.parquet",
        "report.html",
        "run.log",
        "private",
    }
    assert {path.name for path in OUT.iterdir()} == shared
    summary = json.loads((OUT / "summary.json").read_text())
    assert summary["format"] == json.loads((OUT / "run.json").read_text())["format"] == 1
    assert all(
        m["low"] <= m["value"] <= m["high"]
        for m in summary["metrics"].values()
        if m["value"] is not None
    )
    assert "Report: out/report.html" in ended.out
    page = (OUT / "report.html").read_text()
    assert (
        page.index("What leaked?")
        < page.index("Who can be found?")
        < page.index("What did it cost?")
    )
    assert not any(outside in page for outside in ("http://", "https://", "<script", "src="))


def test_report_rebuilds_everything_with_no_model_and_no_input(audit, run, corpus):
    audit("out=out")
    before, page = findings(OUT), (OUT / "report.html").read_text()
    corpus.unlink()
    shutil.rmtree(OUT / "private/steps")
    for name in ("summary.json", "scores.parquet", "report.html"):
        (OUT / name).unlink()
    assert run("report", OUT).status == 0
    assert findings(OUT) == before
    shutil.rmtree(OUT / "private")
    assert run("report", OUT).status == 0
    assert (OUT / "report.html").read_text() == page


def test_a_folder_from_a_newer_release_is_refused(audit, run):
    audit("out=out")
    (OUT / "run.json").write_text('{"format": 2}')
    assert "newer maskproof" in run("report", OUT).err
    assert "not a finished run" in run("report", "absent").err


def test_compare_is_a_gate_that_ignores_noise(audit, run):
    for name, leaking in (("good", 0), ("noisy", 1), ("bad", 10)):
        Path("m.json").write_text(
            json.dumps({f"d{n}": [] if n < leaking else [[21, 34]] for n in range(20)})
        )
        audit("masks.path=m.json", f"out={name}")
    assert run("compare", "good", "noisy").status == 0
    assert run("compare", "bad", "good", "gate=leak/clean").status == 0
    ended = run("compare", "good", "bad")
    assert ended.status == 1
    assert "-0.500" in ended.out
    assert "worse on: leak/clean_documents" in ended.out


def test_compare_fails_on_newly_unscored_documents_and_refuses_another_corpus(audit, run):
    audit("out=good")
    Path("m.json").write_text('{"d0": [[21, 30]]}')
    audit("masks.path=m.json", "out=partial")
    assert run("compare", "good", "partial").status == 1
    audit(f"data.path={write_lines(Path('other.jsonl'), [document(1)])}", "out=other")
    assert "different corpora" in run("compare", "good", "other").err


def test_a_sweep_shares_steps_and_is_a_parent_with_children_in_mlflow(audit):
    words = ("-m", "attacker=spy", "style=placeholder,redact", "tracking.enabled=true", "out=out")
    assert "style=redact" in audit(*words).out
    # Two releases, and one control between them.
    assert len(read_lines(Path(os.environ["SPY_LOG"]))) == 60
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


def test_one_failed_condition_does_not_stop_a_sweep(audit):
    ended = audit("-m", "attacker=link,majority", "out=out")
    assert (ended.status, metrics(OUT / "02-attacker=majority")["run/scored"]) == (2, 20)
    assert "attacker=link failed" in ended.err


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


def test_rounding_never_hides_a_leak():
    assert [percent(v) for v in (0, 0.0004, 0.9996, 1)] == [
        "0%",
        "under 0.1%",
        "over 99.9%",
        "100%",
    ]
