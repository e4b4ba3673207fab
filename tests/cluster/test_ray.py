"""A real Ray head with a second node. The last test takes that node away."""

import os
import signal
import sys
from pathlib import Path

import pytest

from cluster.jobs import submit
from support import (
    ROOT,
    SCRIPTED,
    document,
    findings,
    in_a_process,
    metrics,
    read_lines,
    running,
    slow,
    until,
    write_lines,
)

pytestmark = slow

OUT = Path("out")


@pytest.fixture
def slow(tmp_path, run):
    """The words of a slow audit, and the findings of an unbroken one."""
    corpus = write_lines(tmp_path / "in.jsonl", map(document, range(64)))
    words = ["audit", f"data.path={corpus}", *SCRIPTED, "attacker=slow", "controls=false"]
    run(*words, "attacker.seconds=0", f"attacker.log={os.devnull}", "out=unbroken")
    return [
        *words,
        f"attacker.log={tmp_path}/slow.log",
        "runtime=ray",
        "runtime.workers=2",
        "out=out",
    ], findings(Path("unbroken"))


def driver(words, environment):
    return running(
        sys.executable,
        "-m",
        "maskproof",
        *words,
        "--config-dir",
        ROOT / "tests/conf",
        **environment,
    )


def attacking():
    return until(
        lambda: (
            Path("slow.log").exists() and len(lines := read_lines(Path("slow.log"))) > 2 and lines
        )
    )


def assert_whole(expected):
    assert findings(OUT) == expected
    assert [row["id"] for row in read_lines(OUT / "private/released.jsonl")] == [
        f"d{n}" for n in range(64)
    ]


def test_a_submitted_job_gives_the_inline_scores(cluster, run, tmp_path):
    words = ["audit", "data.matters=1", "attacker=random", "reader=null", "tracking.enabled=false"]
    ended = submit(cluster, *words, f"out={tmp_path}/out")
    assert ended.returncode == 0, ended.stdout
    run(*words, "runtime=inline", "out=inline")
    assert findings(OUT) == findings(Path("inline"))


def test_a_submitted_job_refuses_a_relative_out_and_says_how_it_ended(cluster):
    ended = submit(cluster, "audit", "out=first")
    assert "absolute path" in ended.stdout
    assert "exit status 2: bad settings or input" in ended.stdout


def test_the_doctor_tries_both_nodes_and_finds_a_wrong_token(cluster, corpus, tmp_path):
    words = ("doctor", f"data.path={corpus}", *SCRIPTED, "runtime=ray")
    ended = in_a_process(*words, cwd=tmp_path, **cluster[0])
    assert (ended.returncode, "Working nodes: 2" in ended.stdout) == (0, True), ended.stdout
    ended = in_a_process(*words, cwd=tmp_path, **cluster[0] | {"RAY_AUTH_TOKEN": "stale"})
    assert (ended.returncode, "wants its token" in ended.stdout) == (1, True), ended.stdout


def test_a_request_that_can_never_be_met_is_an_error(cluster, slow, tmp_path):
    ended = in_a_process(
        *slow[0], "attacker.uses_gpu=true", "runtime.gpus_per_worker=1", cwd=tmp_path, **cluster[0]
    )
    assert (ended.returncode, "room for 0 workers" in ended.stderr) == (2, True)


def test_a_sweep_runs_side_by_side(cluster, slow, tmp_path):
    words = ("-m", "style=placeholder,redact", "runtime.workers=1", "runtime.parallel=2")
    assert in_a_process(*slow[0], *words, cwd=tmp_path, **cluster[0]).returncode == 0
    workers = [line["pid"] for line in read_lines(Path("slow.log"))]
    assert len(set(workers[:8])) == 2
    assert [metrics(path)["run/scored"] for path in OUT.glob("0*")] == [64, 64]
    assert "style=redact" not in (OUT / "01-style=placeholder/run.log").read_text()


def test_a_killed_worker_and_a_killed_driver_lose_and_double_nothing(cluster, slow, tmp_path):
    with driver(slow[0], cluster[0]) as process:
        attacking()
        process.kill()
    Path("slow.log").unlink()
    with driver([*slow[0], "runtime.workers=1"], cluster[0]) as process:
        os.kill(attacking()[-1]["pid"], signal.SIGKILL)
        assert process.wait(200) == 0
    assert_whole(slow[1])


def test_a_lost_node_loses_and_doubles_nothing(cluster, slow):
    environment, _, nodes = cluster
    with driver([*slow[0], "attacker.seconds=0.2"], environment) as process:
        attacking()
        print(file=nodes.stdin, flush=True)
        assert process.wait(300) == 0
    assert_whole(slow[1])
