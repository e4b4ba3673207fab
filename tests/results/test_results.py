import json
import shutil
from pathlib import Path

from support import (
    document,
    findings,
    metrics,
    write_lines,
)

OUT = Path("out")


def test_the_run_folder(audit):
    ended = audit("out=out")
    shared = {
        "run.json",
        "config.yaml",
        "summary.json",
        "scores.parquet",
        "report.html",
        "run.log",
        "private",
    }
    assert {path.name for path in OUT.iterdir()} == shared
    summary = json.loads((OUT / "summary.json").read_text())
    assert summary["format"] == json.loads((OUT / "run.json").read_text())["format"] == 2
    assert all(
        m["low"] <= m["value"] <= m["high"]
        for m in summary["metrics"].values()
        if m["value"] is not None
    )
    assert "Report: out/report.html" in ended.out
    page = (OUT / "report.html").read_text()
    assert (
        page.index("What leaked?")
        < page.index("Who can be found?")
        < page.index("What did it cost?")
    )
    assert not any(outside in page for outside in ("http://", "https://", "<script", "src="))


def test_report_rebuilds_everything_with_no_model_and_no_input(audit, run, corpus):
    audit("out=out")
    before, page = findings(OUT), (OUT / "report.html").read_text()
    corpus.unlink()
    shutil.rmtree(OUT / "private/steps")
    for name in ("summary.json", "scores.parquet", "report.html"):
        (OUT / name).unlink()
    assert run("report", OUT).status == 0
    assert findings(OUT) == before
    shutil.rmtree(OUT / "private")
    assert run("report", OUT).status == 0
    assert (OUT / "report.html").read_text() == page


def test_a_folder_from_a_newer_release_is_refused(audit, run):
    audit("out=out")
    (OUT / "run.json").write_text('{"format": 3}')
    assert "newer maskproof" in run("report", OUT).err
    assert "not a finished run" in run("report", "absent").err


def test_compare_is_a_gate_that_ignores_noise(audit, run):
    for name, leaking in (("good", 0), ("noisy", 1), ("bad", 10)):
        Path("m.json").write_text(
            json.dumps({f"d{n}": [] if n < leaking else [[21, 34]] for n in range(20)})
        )
        audit("masks.path=m.json", f"out={name}")
    assert run("compare", "good", "noisy").status == 0
    assert run("compare", "bad", "good", "gate=leak/clean").status == 0
    ended = run("compare", "good", "bad")
    assert ended.status == 1
    assert "-0.500" in ended.out
    assert "worse on: leak/clean_documents" in ended.out


def test_compare_fails_on_newly_unscored_documents_and_refuses_another_corpus(audit, run):
    audit("out=good")
    Path("m.json").write_text('{"d0": [[21, 30]]}')
    audit("masks.path=m.json", "out=partial")
    assert run("compare", "good", "partial").status == 1
    audit(f"data.path={write_lines(Path('other.jsonl'), [document(1)])}", "out=other")
    assert "different corpora" in run("compare", "good", "other").err


def test_one_failed_condition_does_not_stop_a_sweep(audit):
    ended = audit("-m", "attacker=link,majority", "out=out")
    assert (ended.status, metrics(OUT / "02-attacker=majority")["run/scored"]) == (2, 20)
    assert "attacker=link failed" in ended.err


def test_a_gate_chooses_metrics_by_prefix_and_refuses_one_that_names_none(audit, run):
    for name, masks in (("good", [[21, 34]]), ("bad", [])):
        Path("m.json").write_text(json.dumps({f"d{n}": masks for n in range(20)}))
        audit("masks.path=m.json", f"out={name}")
    assert run("compare", "good", "bad", "gate=leak,reid").status == 1
    assert run("compare", "good", "bad", "gate=utility").status == 0
    assert "names no metric" in run("compare", "good", "bad", "gate=leek").err


def test_a_safety_figure_that_goes_missing_is_a_regression(audit, run, corpus):
    audit("out=audited")
    run(
        "ner",
        f"data.path={corpus}",
        "runtime=inline",
        "detector=pairs",
        "tracking.enabled=false",
        "out=tagged",
    )
    ended = run("compare", "audited", "tagged")
    assert ended.status == 1
    assert "risk/untested, reid/top1." in ended.out
