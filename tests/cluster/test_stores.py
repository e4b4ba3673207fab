"""Real servers on loopback: an S3-compatible store, and MLflow."""

import os
import signal
import sys
from pathlib import Path

from mlflow import MlflowClient

from maskproof.store.files import cache_root
from support import (
    SCRIPTED,
    document,
    findings,
    free_port,
    get,
    in_a_process,
    needs,
    read_lines,
    running,
    slow,
    until,
    write_lines,
)

pytestmark = slow


@needs("rclone")
def test_a_run_resumes_from_s3_on_another_disk(run, tmp_path):
    bucket, port = tmp_path / "store/bucket", free_port()
    for folder in (bucket, Path("first"), Path("second")):
        folder.mkdir(parents=True)
    write_lines(bucket / "in.jsonl", map(document, range(24)))
    write_lines(
        bucket / "news.jsonl",
        [
            {"text": "She appealed order number 0.", "about": "Orla Venn"},
            {"text": "He cooks.", "about": "Odo Kesk"},
        ],
    )
    aws = {
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}",
        "AWS_ACCESS_KEY_ID": "tester",
        "AWS_SECRET_ACCESS_KEY": "test-only",
    }
    words = ("audit", *SCRIPTED, "attacker=spy", "controls=false")
    remote = (*words, "data.path=s3://bucket/in.jsonl", "out=s3://bucket/run")
    with running(
        "rclone",
        "serve",
        "s3",
        "store",
        "--addr",
        f"127.0.0.1:{port}",
        "--auth-key",
        "tester,test-only",
    ):
        until(lambda: get(aws["AWS_ENDPOINT_URL"]).status_code)
        assert in_a_process(*remote, cwd="first", SPY_DIES="16", **aws).returncode == -9
        # Ray's workers must find the keys in the user's home.
        Path("home/.aws").mkdir(parents=True)
        Path("home/.aws/credentials").write_text(
            "[default]\naws_access_key_id = tester\naws_secret_access_key = test-only\n"
        )
        at_home = {
            "HOME": str(tmp_path / "home"),
            "MASKPROOF_CACHE": str(cache_root()),
            "AWS_ENDPOINT_URL": aws["AWS_ENDPOINT_URL"],
        }
        resumed = in_a_process(*remote, "runtime=ray", cwd="second", **at_home)
        assert resumed.returncode == 0, resumed.stderr
        assert len(read_lines(Path(os.environ["SPY_LOG"]))) == 24
        run(*words, f"data.path={bucket}/in.jsonl", "out=local")
        assert findings(bucket / "run") == findings(Path("local"))
        assert (
            in_a_process("compare", "local", "s3://bucket/run", cwd=tmp_path, **aws).returncode == 0
        )
        stored = set(bucket.rglob("*.*"))
        doctor = ("doctor", *remote, "attacker=majority")
        assert in_a_process(*doctor, cwd="first", **aws).returncode == 0
        assert set(bucket.rglob("*.*")) == stored
        linked = in_a_process(
            *remote, "attacker=link", "knowledge.path=s3://bucket/news.jsonl", cwd="first", **aws
        )
        assert linked.returncode == 0, linked.stderr
    assert list(bucket.glob("run/private/index/catalogue-*/checksums.json"))


def test_an_mlflow_server_killed_in_mid_run_loses_nothing(run, corpus, monkeypatch):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    command = (
        sys.executable,
        "-m",
        "mlflow",
        "server",
        "--port",
        port,
        "--workers",
        "1",
        "--backend-store-uri",
        "sqlite:///m.db",
    )
    monkeypatch.setenv("MLFLOW_SERVER_ENABLE_JOB_EXECUTION", "false")
    monkeypatch.setenv("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "0")
    log_inputs = MlflowClient.log_inputs
    with running(*command) as server, monkeypatch.context() as patch:
        until(lambda: get(f"{url}/health").is_success)
        patch.setattr(
            MlflowClient,
            "log_inputs",
            lambda *a: os.killpg(server.pid, signal.SIGKILL) or log_inputs(*a),
        )
        ended = run(
            "audit",
            f"data.path={corpus}",
            *SCRIPTED,
            "tracking.enabled=true",
            f"tracking.uri={url}",
            "out=out",
        )
    assert (ended.status, "export failed" in ended.err) == (0, True)
    with running(*command):
        until(lambda: get(f"{url}/health").is_success)
        for _ in range(2):
            assert run("report", "out", "export=true", f"tracking.uri={url}").status == 0
        (recorded,) = MlflowClient(url).search_runs(["1"])
    assert (recorded.info.status, recorded.data.metrics["run/scored"]) == ("FINISHED", 20)
