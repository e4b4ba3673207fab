from pathlib import Path

import pytest

from review.reader import Reader, audit
from support import SCRIPTED, document

CLEAN = {"id": "a", "text": "The court heard Ivo Strand on the matter of the lease."}
SUSPECT = {"id": "b", "text": "The court heard that Zbigniew had taken the van."}
LEAKING = {**document(0), "id": "c", "released": document(0)["text"]}
UNREADABLE = {"id": "d", "text": ""}


def last_words(ended):
    return ended.out.splitlines()[-3:]


@pytest.mark.parametrize(
    ("rows", "settings", "line", "command"),
    [
        ([LEAKING], [], "Do not release: 1 document leaks.", "maskproof review out"),
        (
            [CLEAN, UNREADABLE],
            ["tolerate=1"],
            "Do not release: 1 document could not be checked.",
            "cat out/private/unscored.jsonl",
        ),
        (
            [CLEAN, SUSPECT],
            [],
            "Read these first: 1 document holds something that may be an identifier.",
            "maskproof review out",
        ),
        (
            [CLEAN],
            ["thresholds.leak_rate=0.5"],
            "Do not release: 1 threshold is not met.",
            "maskproof review out",
        ),
        (
            [CLEAN],
            [],
            "Nothing found, within these limits: nobody has read a random sample, so a leak may "
            "have been missed; low risk has not been shown; and 1 of 1 people could not be tested.",
            "maskproof review out",
        ),
        (
            [document(0)],
            ["attacker=spy"],
            "Do not release: 1 person can still be found.",
            "maskproof audit ... knowledge.path=NEWS",
        ),
    ],
)
def test_the_terminal_ends_as_the_report_begins(run, rows, settings, line, command):
    said, _, next_command = last_words(audit(run, rows, "out", *settings))
    assert (said, next_command.strip()) == (line, command)
    call, why = line.split(": ", 1)
    page = Path("out/report.html").read_text()
    assert page.index(f"<strong>{call}:</strong> {why}") < page.index("What leaked?")


def test_a_sample_does_not_speak_for_the_documents_left_out(run):
    said, _, command = last_words(audit(run, list(map(document, range(9))), "out", "limit=2"))
    assert "only a sample of the documents was checked" in said
    assert command.endswith("limit=null")


def test_once_the_sample_is_read_the_next_step_is_the_attack(run):
    audit(run, [CLEAN], "first")
    reader = Reader("first")
    reader.reads([0])
    said, _, command = last_words(audit(run, [CLEAN], "second", reader.setting))
    assert "random sample" not in said and "low risk has not been shown" in said
    assert command.endswith("knowledge.path=NEWS")


def test_the_shareable_report_gives_the_date_and_not_the_folder(run):
    audit(run, [CLEAN], "venn-matter")
    page = Path("venn-matter/report.html").read_text()
    assert "maskproof review RUN" in page and " UTC" in page and "venn-matter" not in page


def test_an_audit_leaves_its_tables_to_a_setting_and_a_study_does_not_judge_a_release(run, corpus):
    assert "leak/direct_recall" not in audit(run, [CLEAN], "out").out
    assert "leak/direct_recall" in audit(run, [CLEAN], "out", "metrics=true").out
    assert "leak/direct_recall" in run("report", "out", "metrics=true").out
    study = run("reid", f"data.path={corpus}", *SCRIPTED, "out=study")
    assert "reid/pnms" in study.out and last_words(study)[0].startswith("This is a study")
