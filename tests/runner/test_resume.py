import os
import shutil
import subprocess
from pathlib import Path

import pytest

from support import (
    SCRIPTED,
    SMALL,
    document,
    findings,
    in_a_process,
    metrics,
    read_lines,
    slow,
    write_lines,
)

SPY = ("audit", "data.path=in.jsonl", *SCRIPTED, "attacker=spy", "controls=false")
OUT = Path("out")


def attacked():
    log = Path(os.environ["SPY_LOG"])
    texts = [row["text"] for row in read_lines(log)] if log.exists() else []
    log.unlink(missing_ok=True)
    return texts


@slow
def test_a_killed_run_resumes_on_ray_and_redoes_only_unsaved_work(run, tmp_path):
    write_lines(Path("in.jsonl"), map(document, range(50)))
    assert in_a_process(*SPY, "out=out", cwd=tmp_path, SPY_DIES="30").returncode == -9
    assert not (OUT / "summary.json").exists()
    first = attacked()
    resumed = in_a_process(*SPY, "out=out", "runtime=ray", "runtime.workers=3", cwd=tmp_path)
    assert resumed.returncode == 0, resumed.stderr
    rest = attacked()
    assert (len(first), len(rest), len(set(first + rest))) == (32, 18, 50)
    again = run(*SPY, "out=out", "runtime=ray")
    assert (attacked(), metrics(OUT)["run/reused"]) == ([], 50)
    assert "Starting Ray" not in again.err
    run(*SPY, "out=unbroken")
    assert findings(OUT) == findings(Path("unbroken"))


@slow
def test_ray_and_inline_agree_with_every_real_model_and_ray_stays_on_loopback(run, tmp_path):
    words = ("audit", "data.matters=2", f"model={SMALL}", "tracking.enabled=false")
    home = tmp_path / "home"
    home.mkdir()
    caches = {
        "HOME": str(home),
        "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME", str(Path.home() / ".cache")),
    }
    assert run(*words, "runtime=inline", "out=inline").status == 0
    watched = isolated()
    ended = in_a_process(
        *words, "out=out", "runtime.workers=2", cwd=tmp_path, prefix=watched, **caches
    )
    assert ended.returncode == 0, ended.stderr
    assert findings(OUT) == findings(Path("inline"))
    assert metrics(OUT)["utility/no_swap/accuracy"] > 0.6
    assert not list(home.iterdir())
    if watched:
        calls = [line for line in Path("net.log").read_text().splitlines() if "AF_INET" in line]
        assert calls
        assert [line for line in calls if "127.0.0.1" not in line and '"::1"' not in line] == []


def isolated():
    """Where the machine allows it: a network with only loopback, and a trace of every address."""
    if not all(map(shutil.which, ("unshare", "ip", "strace"))):
        return ()
    if subprocess.run(["unshare", "--net", "true"], check=False).returncode:
        return ()
    trace = "strace -f -qq --seccomp-bpf -e trace=connect,bind -e signal=none -o net.log"
    return ("unshare", "--net", "sh", "-c", f'ip link set lo up && exec {trace} "$@"', "sh")


def test_nothing_is_reused_after_a_setting_or_the_input_changes(run):
    rows = [document(n) for n in range(20)]
    write_lines(Path("in.jsonl"), rows)
    run(*SPY, "out=out")
    assert (len(attacked()), metrics(OUT)["reid/top1"]) == (20, 4 / 20)
    run(*SPY, "out=out", "attacker.guess=Odo Kesk")
    assert (len(attacked()), metrics(OUT)["reid/top1"]) == (20, 3 / 20)
    write_lines(Path("in.jsonl"), [*rows[:19], document(99, "Orla Venn")])
    run(*SPY, "out=out")
    assert (len(attacked()), metrics(OUT)["reid/top1"]) == (4, 5 / 20)


def test_a_failed_document_alone_is_tried_again(run, monkeypatch):
    write_lines(Path("in.jsonl"), map(document, range(8)))
    monkeypatch.setenv("SPY_FAILS", "number 5")
    assert run(*SPY, "out=out").status == 3
    assert len(attacked()) == 7
    monkeypatch.delenv("SPY_FAILS")
    assert run(*SPY, "out=out").status == 0
    assert len(attacked()) == 1


def test_a_saved_step_cut_short_is_done_again(run):
    write_lines(Path("in.jsonl"), map(document, range(8)))
    run(*SPY, "out=out")
    before = findings(OUT)
    for file in (OUT / "private/steps").iterdir():
        file.write_bytes(file.read_bytes()[:-9])
    assert run(*SPY, "out=out").status == 0
    assert findings(OUT) == before


@pytest.mark.parametrize(
    ("error", "status"), [(OSError(28, "No space left on device"), 2), (KeyboardInterrupt(), 130)]
)
def test_a_full_disk_or_ctrl_c_leaves_a_run_that_resumes(run, monkeypatch, error, status):
    write_lines(Path("in.jsonl"), map(document, range(20)))
    replace = Path.replace

    def failing(draft, target):
        log = Path(os.environ["SPY_LOG"])
        if log.exists() and len(read_lines(log)) > 8:
            raise error
        return replace(draft, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", failing)
        ended = run(*SPY, "out=out")
    assert (ended.status, "resume" in ended.err, list(OUT.rglob("*.part"))) == (status, True, [])
    attacked()
    assert run(*SPY, "out=out").status == 0
    assert len(attacked()) == 12


@pytest.mark.parametrize("room", ["200k", "3m"])
def test_a_disk_that_really_fills_gives_one_message_and_the_run_resumes(tmp_path, room):
    """The smaller fills as the input is sorted, and the larger as steps are saved."""
    if subprocess.run("unshare --mount true", shell=True, check=False).returncode:
        pytest.skip("needs the right to mount")
    rows = (
        document(n) | {"text": f"The court heard Orla Venn. {'so ' * 300}{n}"} for n in range(3000)
    )
    write_lines(Path("in.jsonl"), rows)
    Path("disk").mkdir()
    script = (
        f'mount -t tmpfs -o size={room} tmpfs disk; "$@" 2> full.log; echo $? >> full.log; '
        'mount -o remount,size=100m disk; "$@"'
    )
    words = ("ner", "data.path=in.jsonl", "detector=pairs", "runtime=inline", "out=disk/out")
    mounted = ("unshare", "--mount", "sh", "-c", script, "sh")
    resumed = in_a_process(
        *words,
        "tracking.enabled=false",
        cwd=tmp_path,
        prefix=mounted,
        TMPDIR=str(tmp_path / "disk"),
    )
    *_, message, status = Path("full.log").read_text().splitlines()
    assert (message.endswith("run again to resume."), status) == (True, "2")
    assert resumed.returncode == 0, resumed.stderr


def test_progress_is_plain_lines_with_an_eta_off_a_terminal(run, corpus):
    ended = run("audit", f"data.path={corpus}", *SCRIPTED)
    assert "Anonymising: 8/20 documents, ETA 0:0" in ended.err
    assert "\r" not in ended.err
