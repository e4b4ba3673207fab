import json
import subprocess
from pathlib import Path

import pytest

from support import ROOT, answered_by_prometheus, free_port, get, needs, running, until


@pytest.fixture
def nightly(run, corpus):
    def call(*words, leaking=0, seconds=0.01):
        Path("m.json").write_text(
            json.dumps({f"d{n}": [] if n < leaking else [[21, 34]] for n in range(20)})
        )
        entry = [
            "audit",
            f"data.path={corpus}",
            "masks.path=m.json",
            "runtime=inline",
            "detector=pairs",
            "attacker=slow",
            "attacker.log=log",
            f"attacker.seconds={seconds}",
        ]
        return run("nightly", "~suite.utility", f"suite.audit={json.dumps(entry)}", *words)

    return call


def test_it_fails_on_a_real_regression_and_not_on_noise(nightly, run):
    assert nightly("slowdown=0.9").status == 0
    assert nightly("slowdown=0.9", leaking=1).status == 0
    for _ in range(2):
        # A bad night does not become the standard.
        ended = nightly("slowdown=0.9", leaking=12)
        assert (ended.status, "leak/clean_documents went from 0.950 to 0.400" in ended.out) == (
            1,
            True,
        )
    assert "run/docs_per_second fell" in nightly(seconds=0.08).out
    assert nightly("rebase=true", leaking=12).status == 0
    assert run("trend").status == 0
    assert "6 nights" in Path("trend.html").read_text()


def test_it_fails_when_there_is_nothing_to_compare_with(nightly, monkeypatch):
    monkeypatch.setenv("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "0")
    assert nightly(f"tracking.uri=http://127.0.0.1:{free_port()}").status == 1


@needs("prometheus", "prometheus-pushgateway")
def test_every_query_of_its_dashboard_has_data(run):
    address = f"127.0.0.1:{free_port()}"
    entry = [
        "audit",
        "data.matters=1",
        "runtime=inline",
        "attacker=random",
        "detector=gold",
        "controls=false",
    ]
    with running(
        "prometheus-pushgateway", f"--web.listen-address={address}", "--persistence.file="
    ):
        until(lambda: get(f"http://{address}/-/ready").is_success)
        assert (
            run(
                "nightly",
                "~suite.utility",
                f"suite.audit={json.dumps(entry)}",
                f"pushgateway=http://{address}",
            ).status
            == 0
        )
        assert answered_by_prometheus("nightly", address) == 8


@needs("promtool")
def test_the_alerts_fire_when_they_should():
    assert (
        subprocess.run(
            ["promtool", "test", "rules", ROOT / "dashboards/alerts.test.yaml"], check=False
        ).returncode
        == 0
    )
