"""What each back end reserves, and where it may run."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from maskproof.config.tool import tool
from maskproof.core.errors import ModelError, SettingError
from maskproof.runner.placement import Node
from support import slow


def gpus(*words, on_the_node=4):
    service = tool("serve", words)
    placed = service.placed(service.backends(Path("scratch")), [Node(8, on_the_node)])
    return placed["anonymizer"].gpus, placed["model"].gpus


def test_a_model_that_reserves_a_gpu_runs_on_it():
    assert tool("serve", ["replicas=a100"]).model.device == "cuda"
    assert gpus("replicas=a100") == (0, 1)


def test_only_what_runs_on_a_gpu_reserves_one():
    assert gpus() == (0, 0)
    assert gpus("replicas=a100", "model=endpoint", "model.name=any") == (0, 0)
    assert gpus("model=vllm", "model.name=any") == (0, 1)
    assert gpus("model=vllm", "model.name=any", on_the_node=0) == (0, 0)
    assert gpus("runtime=gpu") == (0.5, 0.5)


def test_a_model_split_over_gpus_gets_them_all():
    split = ("model=vllm", "model.name=any", "model.tensor_parallel=2")
    assert gpus(*split) == gpus(*split, "replicas=a100") == (0, 2)
    assert gpus(*split, "replicas.model.gpus=1") == (0, 2)


@pytest.fixture
def deployments(monkeypatch):
    """As seen from a pod that has 4 of its machine's 64 cores, beside a head with none."""
    from maskproof.service import deployments

    nodes = [
        {"NodeID": "aa", "NodeManagerHostname": "head", "Resources": {}},
        {"NodeID": "bb", "NodeManagerHostname": "worker", "Resources": {"CPU": 4.0}},
    ]
    monkeypatch.setattr(deployments, "_nodes", lambda: nodes)
    monkeypatch.setattr(deployments, "cores", lambda: 64)
    here = SimpleNamespace(get_node_id=lambda: "bb")
    monkeypatch.setattr(deployments.ray, "get_runtime_context", lambda: here)
    return deployments


@slow
@pytest.mark.parametrize(("cpus", "threads"), [(0, "4"), (1.5, "2")])
def test_threads_follow_the_pod(deployments, monkeypatch, cpus, threads):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    deployments.Replica(cpus)
    assert deployments.os.environ["OMP_NUM_THREADS"] == threads


@slow
def test_an_index_that_other_nodes_could_not_read_is_refused(deployments, corpus):
    with pytest.raises(SettingError, match=r"knowledge\.index"):
        tool("serve", [f"knowledge.path={corpus}"]).application(Path("scratch"))


@slow
@pytest.mark.parametrize(
    ("error", "advice"),
    [(TimeoutError(), "start it again"), (RuntimeError("Traceback:\n  x\nNo room."), "No room")],
)
def test_a_start_that_fails_gives_one_message(deployments, monkeypatch, error, advice):
    def fail(**_):
        raise error

    monkeypatch.setattr(deployments.serve, "start", fail)
    with pytest.raises(ModelError, match=advice) as raised:
        deployments.start(None, "127.0.0.1", 1)
    assert "Traceback" not in str(raised.value)
