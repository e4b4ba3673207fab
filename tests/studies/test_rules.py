"""The five rules that every run keeps."""

import json
import os
import stat
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from maskproof.core.offline import silence_libraries
from support import SCRIPTED, chat, document, metrics, read_lines, server, slow, write_lines

OUT = Path("out")
ELSEWHERE = ("model=endpoint", "model.name=m", "model.base_url=https://models.example/v1")


@pytest.fixture
def audit(run):
    def call(rows, *words):
        return run(
            "audit",
            f"data.path={write_lines(Path('in.jsonl'), rows)}",
            *SCRIPTED,
            "out=out",
            *words,
        )

    return call


class TestAFailureNeverLooksSafe:
    def test_an_attack_that_errors_is_not_a_miss(self, audit, monkeypatch):
        monkeypatch.setenv("SPY_FAILS", "number 1")
        ended = audit([document(0), document(1)], "attacker=spy")
        assert (ended.status, metrics(OUT)["reid/top1"], metrics(OUT)["run/unscored"]) == (3, 1, 1)
        assert "RuntimeError" in ended.err
        assert "court heard" not in ended.err

    def test_an_unsupported_language_is_not_clean(self, audit):
        dutch = {"text": "De rechtbank heeft de vordering van de eiser terecht afgewezen."}
        assert audit([dutch]).status == 3
        assert metrics(OUT)["leak/clean_documents"] is None
        assert read_lines(OUT / "private/released.jsonl") == []
        assert "could not be checked" in (OUT / "report.html").read_text()

    def test_a_silent_detector_is_not_clean(self, audit):
        assert (
            audit([{"text": "We saw Orla Venn and Ivo Strand."}], "detector.blind=true").status == 3
        )
        assert metrics(OUT)["leak/clean_documents"] is None

    def test_one_bad_document_does_not_take_its_matter_with_it(self, audit):
        french = {
            "text": "Le recourant a formé un recours contre le jugement cantonal.",
            "group": "m",
        }
        audit([document(0, group="m"), french, document(1, group="m")])
        assert (metrics(OUT)["run/scored"], metrics(OUT)["run/unscored"]) == (2, 1)

    def test_an_interrupted_rerun_leaves_no_stale_results(self, audit, monkeypatch):
        audit([document(0)])
        monkeypatch.setattr(
            "support.Pairs.detect", lambda *_: (_ for _ in ()).throw(KeyboardInterrupt)
        )
        assert audit([document(1)]).status == 130
        assert not any(
            (OUT / name).exists()
            for name in ("summary.json", "report.html", "private/released.jsonl")
        )


def test_a_weak_attack_does_not_show_low_risk(audit):
    ended = audit([document(1)])
    assert metrics(OUT)["reid/top1"] == 0
    assert "low risk has not been shown" in ended.out
    assert "low risk has not been shown" in (OUT / "report.html").read_text()


def test_attackers_and_readers_see_only_released_text(audit):
    question = {"question": "Did Orla Venn appeal?", "answer": "Orla Venn"}
    sent = []
    with server(lambda _, body, __: sent.append(body) or chat("PERSON_1")) as url:
        reader = ("reader=generative", "model=endpoint", "model.name=m", f"model.base_url={url}")
        audit(
            [document(0, id="id-77", questions=[question])],
            "attacker=spy",
            "controls=false",
            *reader,
        )
    seen = json.dumps(sent) + Path(os.environ["SPY_LOG"]).read_text()
    assert seen.count("[PERSON-1]") == 3
    assert not any(secret in seen for secret in ("Orla", "Venn", "id-77", "in.jsonl"))
    assert (metrics(OUT)["utility/accuracy"], metrics(OUT)["utility/delta"]) == (1, None)


def test_a_name_a_file_name_and_a_key_are_found_nowhere_outside_private(run, tmp_path, monkeypatch):
    planted = ("Zebulon", "Quaxley", "client-files", "v Strand", "sk-planted-key", "mask-set")
    monkeypatch.setenv("SPY_FAILS", "never")
    folder = Path("client-files")
    folder.mkdir()
    (folder / "Quaxley v Strand.txt").write_text(
        "The court heard that Zebulon Quaxley had appealed."
    )
    (folder / "Quaxley v Strand 2.txt").write_bytes(b"Zebulon \xff")
    for name in ("mask-set-a", "mask-set-b"):
        Path(f"{name}.json").write_text('{"Quaxley v Strand": [[21, 28]]}')
    with server(lambda *_: chat("Zebulon Quaxley")) as url:
        model = (
            "model=endpoint",
            "model.name=m",
            f"model.base_url={url}",
            "model.api_key=sk-planted-key",
        )
        rest = (
            "detector=pairs",
            "runtime=inline",
            "decoding.strategy=greedy",
            "decoding.max_new_tokens=17",
        )
        ended = run(
            "audit",
            "-m",
            "data.path=client-files",
            "masks.path=mask-set-a.json,mask-set-b.json",
            *model,
            *rest,
        )
    assert ended.status == 3
    assert "Zebulon" not in ended.out + ended.err
    files = [path for path in Path("runs").rglob("*") if path.is_file()]
    shared = [path for path in files if "private" not in path.parts]
    assert {"mlflow.db", "report.html", "run.log", "config.yaml", "scores.parquet"} <= {
        p.name for p in shared
    }
    for path in shared:
        content = (
            str(pq.read_table(path).to_pylist()).encode()
            if path.suffix == ".parquet"
            else path.read_bytes()
        )
        assert [word for word in planted if word.encode() in content + bytes(path)] == [], path
    assert not any(b"sk-planted-key" in path.read_bytes() for path in files)
    assert all(
        "max_new_tokens: 17" in path.read_text() for path in shared if path.name == "config.yaml"
    )
    assert {stat.S_IMODE(path.stat().st_mode) for path in Path("runs").rglob("private")} == {0o700}
    assert any("Zebulon" in path.read_text() for path in files if path.name == "documents.html")


class TestNothingLeavesTheMachine:
    @slow
    def test_an_audit_refuses_an_untrusted_host(self, audit):
        ended = audit([document(0)], "attacker=guess", *ELSEWHERE, "dry_run=true")
        assert (ended.status, "trusted=true" in ended.err) == (2, True)
        assert (
            audit(
                [document(0)], "attacker=guess", *ELSEWHERE, "model.trusted=true", "dry_run=true"
            ).status
            == 0
        )

    @slow
    def test_a_study_sends_it_no_original(self, run, corpus):
        plan = run("reid", f"data.path={corpus}", *ELSEWHERE, "dry_run=true").out
        assert "majority, guess]" in plan
        assert "has no control" in plan

    def test_telemetry_is_switched_off_whatever_the_environment_said(self, monkeypatch):
        monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "1")
        monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "0")
        silence_libraries()
        assert (os.environ["RAY_USAGE_STATS_ENABLED"], os.environ["ORT_DISABLE_TELEMETRY"]) == (
            "0",
            "1",
        )


def test_markup_stays_text(audit):
    markup = "<script>alert(1)</script> {{7*7}} ${env:HOME} =1+1"
    row = {
        "id": markup,
        "text": f"We heard that Orla Venn wrote {markup} to the court.",
        "subjects": ["Orla Venn"],
    }
    assert audit([row], "data.public=true", f"data.name={markup}").status == 0
    for page in ("report.html", "private/documents.html"):
        assert "<script>alert" not in (OUT / page).read_text()
        assert (
            "&lt;script&gt;alert(1)&lt;/script&gt; {{7*7}} ${env:HOME} =1+1"
            in (OUT / page).read_text()
        )
    assert markup in read_lines(OUT / "private/released.jsonl")[0]["text"]
