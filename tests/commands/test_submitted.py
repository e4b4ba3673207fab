"""Commands as `ray job submit` runs them. tests/cluster submits real ones."""

import os
from pathlib import Path

import pytest

from support import SCRIPTED


@pytest.fixture
def in_a_job(tmp_path, monkeypatch):
    copy = tmp_path / "runtime_resources/working_dir_files/package"
    copy.mkdir(parents=True)
    monkeypatch.chdir(copy)
    job = {"RAY_JOB_CONFIG_JSON_ENV_VAR": "{}", "HOME": str(tmp_path)}
    monkeypatch.setattr(os, "environ", os.environ | job)


@pytest.mark.parametrize(
    "words", ["audit out=first", "index knowledge.index=index", "anonymize a.txt table=names.json"]
)
def test_nothing_is_written_where_ray_would_delete_it(words, run, in_a_job):
    ended = run(*words.split())
    assert (ended.status, "absolute path" in ended.err) == (2, True)
    assert not list(Path().iterdir())


def test_results_default_to_the_home_and_the_last_line_says_why_it_failed(
    run, corpus, in_a_job, tmp_path
):
    ended = run(
        "audit", f"data.path={corpus}", *SCRIPTED, "detector.blind=true", "thresholds.flagged=0"
    )
    assert ended.err.endswith("exit status 1: a gate failed\n")
    assert list(tmp_path.glob("maskproof-runs/*/summary.json"))


@pytest.mark.parametrize("runtime", ["ray", "a100"])
def test_the_dashboards_address_is_refused_with_a_remedy(runtime, run, corpus, monkeypatch):
    monkeypatch.setenv("RAY_ADDRESS", "http://127.0.0.1:8265")
    ended = run("audit", f"data.path={corpus}", *SCRIPTED, f"runtime={runtime}")
    assert (ended.status, "ray job submit" in ended.err) == (2, True)
