import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from maskproof.results.compare import Change, Difference
from maskproof.scoring import catalogue
from maskproof.store.files import cache_root
from maskproof.store.run_folder import job_runs_root
from maskproof.tracking.nightly import Nightly
from maskproof.tracking.nights import Verdict
from maskproof.tracking.regression import Tolerance
from maskproof.tracking.store import Tracking
from support import (
    ROOT,
    answered_by_prometheus,
    document,
    free_port,
    get,
    needs,
    running,
    until,
    write_lines,
)


@pytest.fixture
def nightly(run):
    corpus = write_lines(Path("corpus.jsonl"), map(document, range(64)))

    def call(*words, leaking=(), slowdown=1):
        masks = {f"d{n}": [] if n in leaking else [[21, 34]] for n in range(64)}
        Path("m.json").write_text(json.dumps(masks))
        entry = [
            "audit",
            f"data.path={corpus}",
            "masks.path=m.json",
            "runtime=inline",
            "detector=pairs",
            "attacker=slow",
            "attacker.log=log",
            "attacker.seconds=0",
            "controls=false",
        ]
        suite = ("~suite.utility", f"suite.audit={json.dumps(entry)}")
        return run("nightly", *suite, f"slowdown={slowdown}", *words)

    return call


def test_creeping_leaks_fail_from_the_second_night_until_they_are_accepted(nightly, run):
    nights = [nightly(leaking=range(leaking)) for leaking in (0, 4, 8, 12, 16)]
    assert [night.status for night in nights] == [0, 1, 1, 1, 1]
    assert "no baseline" in nights[0].out
    reason = "leak/clean_documents went from 1.000 to 0.750 (worse in 16 documents)"
    assert reason in nights[-1].out

    first, *_, last = Tracking().nights()
    for night in (first, last):
        assert night.folder in nights[-1].out
        assert night.link in nights[-1].out
        assert Path(night.link.removeprefix("file://")).exists()
    assert run("trend").status == 0
    page = Path("trend.html").read_text()
    assert all(words in page for words in ("5 nights", reason, last.day, last.link, ">0.875<"))

    assert nightly("rebase=true", leaking=range(16)).status == 0
    assert nightly(leaking=range(16)).status == 0


def test_one_new_leak_fails_though_another_was_mended_unless_it_is_allowed(nightly):
    assert nightly(leaking=[0]).status == 0
    assert nightly(leaking=[1]).status == 1
    assert nightly("allowed=1", leaking=[0, 1]).status == 0


def test_a_slower_night_fails(nightly, monkeypatch):
    monkeypatch.setattr("maskproof.tracking.nightly.statistics.median", lambda _: 1e9)
    assert nightly().status == 0
    assert "run/docs_per_second fell" in nightly(slowdown=0.3).out


@pytest.mark.parametrize(
    ("family", "moved", "worse", "better", "fails"),
    [
        (catalogue.FOUND, 0.001, 1, 0, True),
        (catalogue.FOUND, 0, 2, 2, False),
        (catalogue.DIRECT_RECALL, -0.0001, 1, 0, True),
        (catalogue.ACCURACY, -0.02, 3, 0, True),
        (catalogue.ACCURACY, -0.02, 5, 2, False),
        (catalogue.ACCURACY, -0.001, 3, 0, False),
    ],
)
def test_what_fails_though_its_interval_allows_no_change(family, moved, worse, better, fails):
    difference = Difference(family, 0.5, 0.5 + moved, (-1, 1), Change.NEITHER, worse, better)
    assert Tolerance(allowed=0, least=0.005).is_exceeded_by(difference) is fails


def test_a_failed_first_night_says_that_there_is_no_baseline(nightly):
    ended = nightly('extra=["thresholds.flagged=0"]', leaking=[0])
    assert (ended.status, "no baseline, and has not become one" in ended.out) == (1, True)


def test_trend_shows_a_jobs_night_that_stopped_and_repeats_no_path(nightly, run, monkeypatch):
    monkeypatch.setenv("MASKPROOF_CACHE", str(cache_root()))
    monkeypatch.setenv("HOME", str(Path("home").resolve()))
    monkeypatch.delenv("MASKPROOF_RUNS", raising=False)
    assert "No night was found" in run("trend").err
    with monkeypatch.context() as job:
        job.setenv("MASKPROOF_RUNS", str(job_runs_root()))
        assert nightly('extra=["knowledge.path=Orla-Venn"]').status == 1
    run("trend")
    page = Path("trend.html").read_text()
    assert "failed on" in page
    assert "stopped on an error (InputError)" in page
    assert "Orla" not in page


def test_a_crash_in_one_entry_is_recorded_and_the_next_still_runs():
    def run_study(verb, _):
        raise KeyError(verb)

    tracking = Tracking()
    night = Nightly({"a": ["audit"], "b": ["reid"]}, tracking).run(run_study)
    assert [entry.faults for entry in night.values()] == [["it crashed (KeyError)"]] * 2
    assert sorted((n.entry, n.good) for n in tracking.nights()) == [("a", False), ("b", False)]


def test_a_baseline_is_found_behind_a_thousand_later_nights():
    tracking = Tracking("sqlite:///nights.db")
    baseline = tracking.record_night(Verdict("a", "first"), None)
    # Through MLflow's client, these would take half a minute.
    later = [(f"{n:032}", n + 1) for n in range(1000)]
    with closing(sqlite3.connect("nights.db")) as database, database:
        same = "experiment_id, status, lifecycle_stage, artifact_uri, user_id, name"
        database.executemany(
            f"insert into runs (run_uuid, start_time, {same}) "
            f"select ?, start_time + ?, {same} from runs where rowid = 1",
            later,
        )
        database.executemany(
            "insert into tags (run_uuid, key, value) values (?, ?, ?)",
            [
                (run_id, *tag)
                for run_id, _ in later
                for tag in Verdict("a", "", ("x",)).tags().items()
            ],
        )
    nights = tracking.nights()
    assert (len(nights), nights[0]) == (1001, baseline)
    assert baseline.baseline


def test_a_link_to_a_server_holds_no_password():
    assert Tracking("http://me:secret@127.0.0.1:5000/")._server == "http://127.0.0.1:5000"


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
