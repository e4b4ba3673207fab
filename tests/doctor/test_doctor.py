"""The doctor on one machine. tests/cluster has it on two nodes."""

import os
import re
from pathlib import Path

from support import SCRIPTED, chat, document, free_port, server, slow, write_lines


def faults(ended):
    """The message of each fault, by its topic."""
    return dict(re.findall(r"(?m)^FAULT +(\S+) +(.*)", ended.out))


def endpoint(url):
    model = ("model=endpoint", "model.name=m", f"model.base_url={url}/v1", "model.retries=0")
    return ("attacker=guess", "decoding.strategy=greedy", *model)


def test_a_sound_job_passes_and_nothing_is_left_behind(run, corpus):
    before = set(Path().iterdir())
    ended = run("doctor", f"data.path={corpus}", *SCRIPTED, "out=runs/new")
    assert (ended.status, "ok     trial" in ended.out) == (0, True)
    assert set(Path().iterdir()) == before


def test_every_fault_is_told_at_once_with_its_remedy(run, corpus):
    with corpus.open("a") as file:
        file.write("{not json\n")
    Path("model").mkdir()
    Path("taken").write_text("")
    words = ("attacker=guess", "model=./model", "out=taken/run")
    ended = run("doctor", "reid", f"data.path={corpus}", *SCRIPTED, *words)
    found = faults(ended)
    assert (ended.status, list(found)) == (1, ["inputs", "models", "folder"])
    assert "1 of 21" in found["inputs"] and "tolerate=" in found["inputs"]
    assert "Give a Hugging Face model folder" in found["models"]
    assert "Check the path" in found["folder"]
    assert "skip   trial" in ended.out


def test_unreadable_documents_that_the_job_tolerates_are_no_fault(run):
    corpus = write_lines(Path("in.jsonl"), [document(1), {"id": "x"}])
    assert run("doctor", f"data.path={corpus}", *SCRIPTED, "tolerate=0.5").status == 0


def test_the_trial_finds_an_endpoint_that_is_down_or_refuses_the_key(run, corpus):
    words = ("doctor", "reid", f"data.path={corpus}", *SCRIPTED)
    down = endpoint(f"http://127.0.0.1:{free_port()}")
    assert "did not answer" in faults(run(*words, *down))["trial"]
    assert run(*words, *down, "trial=false").status == 0
    with server(lambda *_: (401, {})) as url:
        assert "key" in faults(run(*words, *endpoint(url)))["trial"]
    with server(lambda *_: chat("Orla Venn")) as url:
        assert run(*words, *endpoint(url)).status == 0


def test_each_condition_of_a_sweep_has_its_trial(run, corpus, monkeypatch):
    monkeypatch.setenv("SPY_FAILS", "PERSON")
    words = ("attacker=spy", "-m", "style=redact,placeholder")
    ended = run("doctor", f"data.path={corpus}", *SCRIPTED, *words)
    assert faults(ended)["trial"].startswith("style=placeholder: Documents went unscored")
    assert "ok     trial    style=redact" in ended.out


@slow
def test_the_background_is_not_indexed_but_its_folder_is_tried(run, corpus):
    news = write_lines(Path("news.jsonl"), [{"text": "He cooks.", "about": "Odo Kesk"}])
    words = ("doctor", f"data.path={corpus}", *SCRIPTED, "attacker=tfidf", f"knowledge.path={news}")
    assert run(*words, "knowledge.index=index").status == 0
    assert not Path("index").exists()
    assert "knowledge.index" in faults(run(*words, f"knowledge.index={news}/index"))["folder"]


def test_an_earlier_run_keeps_its_results_when_an_input_has_gone(run, corpus):
    words = (f"data.path={corpus}", *SCRIPTED, "out=out")
    run("audit", *words)
    corpus.unlink()
    assert run("doctor", *words).status == 2
    assert Path("out/summary.json").exists()


def test_a_verb_that_is_no_job_is_refused(run):
    ended = run("doctor", "restore")
    assert (ended.status, "audit, harden" in ended.err) == (2, True)


@slow
def test_a_cluster_that_is_not_there_is_a_fault(run, corpus):
    words = ("runtime=ray", f"runtime.address=127.0.0.1:{free_port()}")
    ended = run("doctor", f"data.path={corpus}", *SCRIPTED, *words)
    assert (ended.status, list(faults(ended))) == (1, ["cluster"])


@slow
def test_mlflow_must_take_a_run_and_a_file(run, corpus, monkeypatch):
    monkeypatch.setitem(os.environ, "MLFLOW_HTTP_REQUEST_MAX_RETRIES", "0")
    words = ("doctor", f"data.path={corpus}", *SCRIPTED, "tracking.enabled=true", "trial=false")
    down = run(*words, f"tracking.uri=http://me:hunter2@127.0.0.1:{free_port()}")
    assert "did not take a run" in faults(down)["MLflow"] and "hunter2" not in down.out
    assert run(*words).status == 0
    Path("runs/mlartifacts").rename("moved")
    Path("runs/mlartifacts").write_text("")
    assert "did not take a file" in faults(run(*words))["MLflow"]
