import json
import subprocess
from pathlib import Path

import pytest

from maskproof.tracking.nightly import Nightly
from maskproof.tracking.store import Tracking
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
        assert (ended.status, "leak/clean_documents went from 1.000 to 0.400" in ended.out) == (
            1,
            True,
        )
    assert "run/docs_per_second fell" in nightly(seconds=0.08).out
    assert nightly("rebase=true", leaking=12).status == 0
    assert run("trend").status == 0
    assert "6 nights" in Path("trend.html").read_text()


def test_small_losses_do_not_add_up_unseen(nightly):
    nights = [nightly("slowdown=0.9", leaking=leaking) for leaking in (0, 3, 6, 9)]
    assert [night.status for night in nights] == [0, 0, 1, 1]
    assert "no baseline" in nights[0].out
    assert "went from 1.000 to 0.550" in nights[-1].out
    assert "Tonight's run" in nights[-1].out
    assert "MLflow run" in nights[-1].out

    assert nightly("rebase=true", leaking=9).status == 0
    assert nightly("slowdown=0.9", leaking=9).status == 0


def test_a_night_that_stops_on_an_error_shows_in_the_trend(nightly, run):
    assert nightly().status == 0
    assert nightly('extra=["knowledge.path=missing"]').status == 1
    run("trend")
    assert "failed on" in Path("trend.html").read_text()


def test_a_crash_in_one_entry_is_recorded_and_the_next_still_runs():
    def run_study(verb, _):
        raise KeyError(verb)

    tracking = Tracking()
    night = Nightly({"a": ["audit"], "b": ["reid"]}, tracking).run(run_study)
    assert night.faults == {"a": ["it crashed (KeyError)"], "b": ["it crashed (KeyError)"]}
    assert sorted((n.entry, n.good) for n in tracking.nights()) == [("a", False), ("b", False)]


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
