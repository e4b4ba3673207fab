"""A run that fails must not leave an earlier one's results looking like its own."""

from pathlib import Path

import pytest

from support import SCRIPTED


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_text("not JSON\n")])
def test_a_rerun_that_fails_on_its_input_sets_the_old_results_aside(run, corpus, spoil):
    audit = ("audit", f"data.path={corpus}", *SCRIPTED, "out=out")
    run(*audit)
    report, content = Path("out/report.html").read_bytes(), corpus.read_bytes()
    spoil(corpus)
    for _ in range(2):
        assert run(*audit).status == 2
    assert run("report", "out").status == 2
    assert not Path("out/report.html").exists()
    assert not Path("out/private/released.jsonl").exists()
    assert Path("out/private/previous/report.html").read_bytes() == report

    corpus.write_bytes(content)
    assert run(*audit).status == 0
    assert not Path("out/private/previous").exists()


def test_so_does_a_sweep(run, corpus):
    sweep = ("audit", "-m", f"data.path={corpus}", "style=code,redact", *SCRIPTED, "out=out")
    run(*sweep)
    corpus.unlink()
    assert run(*sweep).status == 2
    assert list(Path("out").glob("*/report.html")) == []
    assert not Path("out/sweep.html").exists()


@pytest.mark.parametrize("word", ["limmit=3", "dry_run=true"])
def test_a_mistyped_setting_or_a_dry_run_leaves_them(run, corpus, word):
    audit = ("audit", f"data.path={corpus}", *SCRIPTED, "out=out")
    run(*audit)
    corpus.unlink()
    assert run(*audit, word).status == 2
    assert run("report", "out").status == 0
