from pathlib import Path

import pytest

from support import SCRIPTED, document, write_lines


def test_a_leaderboard_shows_a_speed_that_only_some_conditions_have(run, corpus):
    settings = ("runtime=inline", "tracking.enabled=false", "out=out")
    ended = run("ner", "-m", f"data.path={corpus}", "detector=pairs,gold", *settings)
    header, *rows = [line.split() for line in ended.out.splitlines() if "  " in line]
    speeds = [row[header.index("run/characters_per_second")] for row in rows]
    assert (ended.status, speeds[0].isdigit(), speeds[1]) == (0, True, "unavailable")


def test_the_page_keeps_intervals_and_marks_estimates(run):
    write_lines(Path("in.jsonl"), [{"text": document(0)["text"]}])
    run("audit", "-m", "data.path=in.jsonl", *SCRIPTED, "style=code,redact", "out=out")
    assert "1.000* (0.000 to 1.000)" in Path("out/sweep.html").read_text()


@pytest.mark.parametrize("kept", ["sweep.json", "nothing"])
def test_report_rebuilds_a_finished_sweep(run, corpus, kept):
    run("audit", "-m", f"data.path={corpus}", *SCRIPTED, "style=code,redact", "out=out")
    page = Path("out/sweep.html").read_text()
    Path("out/sweep.html").write_text("spoilt")
    Path("out/02-style=redact/report.html").unlink()
    if kept == "nothing":
        Path("out/sweep.json").unlink()
    assert run("report", "out").status == 0
    assert Path("out/sweep.html").read_text() == page
    assert Path("out/02-style=redact/report.html").exists()


def test_swept_paths_are_shown_only_on_the_terminal_unless_the_user_allows_their_names(run):
    for name in ("venn", "kesk"):
        write_lines(Path(f"{name}.jsonl"), [document(0, id=name)])
    words = ("audit", "-m", "data.path=venn.jsonl,kesk.jsonl", *SCRIPTED)
    assert "data.path=#2 is kesk.jsonl" in run(*words, "out=private").out
    assert "kesk" not in Path("private/sweep.html").read_text()
    run(*words, "out=named", "file_names=true")
    assert "data.path=kesk.jsonl" in Path("named/sweep.html").read_text()
