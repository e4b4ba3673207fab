"""SmolLM2 on a real vLLM, under Ray Data and Ray Serve. These run wherever vLLM is installed."""

import sys
from pathlib import Path

import pytest

from cluster.jobs import submit
from support import (
    CHAT,
    document,
    free_port,
    get,
    metrics,
    needs,
    read_lines,
    running,
    until,
    write_lines,
)

pytestmark = needs("vllm")

ON_VLLM = (
    "model=vllm",
    f"model.name={CHAT}",
    "model.dtype=float32",
    "model.eager=true",
    "model.gpu_memory=0.15",
    "model.context=2048",
    "model.kind=causal",
)
NEWS = [
    {"about": "Orla Venn", "text": "Orla Venn has appealed against order number 0."},
    {"about": "Ivo Strand", "text": "Ivo Strand has appealed against order number 1."},
]


@pytest.fixture
def study(tmp_path):
    corpus = write_lines(tmp_path / "in.jsonl", map(document, range(2)))
    short = ("model.kind=causal", "controls=false", "tracking.enabled=false")
    return "reid", f"data.path={corpus}", *short


def guesses(run):
    return read_lines(Path(run, "private/guesses.jsonl"))


def test_a_job_on_ray_data_guesses_as_transformers_does(cluster, study, run, tmp_path):
    ended = submit(cluster, *study, *ON_VLLM, "runtime.workers=1", f"out={tmp_path}/vllm")
    assert ended.returncode == 0, ended.stdout
    run(*study, f"model={CHAT}", "runtime=inline", "out=transformers")
    assert metrics(Path("vllm"))["run/scored"] == 2
    assert guesses("vllm") == guesses("transformers") != []


def test_jobs_attack_through_a_service_with_vllm_and_the_retriever(cluster, study, run, tmp_path):
    news = write_lines(tmp_path / "news.jsonl", NEWS)
    address = f"http://127.0.0.1:{(port := free_port())}"
    knowledge = (f"knowledge.path={news}", f"knowledge.index={tmp_path}/index")
    serve = (sys.executable, "-m", "maskproof", "serve", f"port={port}", *ON_VLLM, *knowledge)
    endpoint = ("model=endpoint", f"model.name={CHAT}", f"model.base_url={address}/v1")
    jobs = {
        "guess": (*endpoint, "attacker=guess"),
        "rag": (*endpoint, "attacker=rag", "attacker.summary_tokens=12", *knowledge),
        "served": ("attacker=served", f"attacker.server.base_url={address}"),
    }
    with running(*serve, **cluster[0]) as server:
        until(lambda: server.poll() is not None or get(f"{address}/healthz").is_success, 600)
        for name, words in jobs.items():
            ended = submit(cluster, *study, *words, f"out={tmp_path}/{name}")
            assert ended.returncode == 0, ended.stdout
            assert metrics(Path(name))["run/scored"] == 2
    assert [row["guesses"][0] for row in guesses("served")] == ["Orla Venn", "Ivo Strand"]
    run(*study, f"model={CHAT}", "runtime=inline", "out=transformers")
    assert guesses("guess") == guesses("transformers") != []
