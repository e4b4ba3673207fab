from pathlib import Path

import pytest

from maskproof.review.requests import RefusedError
from review.reader import JUDGMENT, LETTER, ROWS, Reader, audit, findings, released
from support import Pairs, read_lines, slow, write_lines

ANONYMIZE = ("anonymize", "detector=pairs", "table=table.json")


@pytest.fixture
def reader(run):
    audit(run, ROWS, "first")
    return Reader("first")


def correct(reader):
    reader.masks("Zbigniew")
    reader.does("keep", "Road Act")
    return reader.merges("Orla Marlowe", "Orla Venn")


def test_one_decision_mends_the_whole_matter_and_no_other(run, reader):
    assert "Zbigniew" in findings("first")["letter"]
    correct(reader)
    assert audit(run, ROWS, "second", reader.setting).status == 0
    assert released("second")["letter"] == (
        "We write to say that [PERSON-2] has read the Road Act, and that [PERSON-1] agrees."
    )
    assert released("second")["judgment"].startswith(
        "😀 On appeal, [PERSON-1] said that [PERSON-2] had"
    )
    assert released("second")["other"] == released("first")["other"]
    assert "letter" not in findings("second")
    assert run("compare", "first", "second").status == 0


def test_only_the_corrected_matter_is_redone_even_in_a_new_folder(run, monkeypatch):
    rows = [*ROWS, *({"id": n, "text": f"The court heard Ivo Strand {n} times."} for n in range(4))]
    audit(run, rows, "first", "attacker=spy", "controls=false")
    reader = Reader("first")
    correct(reader)
    reader.reads(range(len(rows)))
    Path("spy.jsonl").unlink()
    detected = []
    detect = Pairs.detect
    monkeypatch.setattr(
        Pairs, "detect", lambda self, texts: detected.extend(texts) or detect(self, texts)
    )

    assert audit(run, rows, "second", "attacker=spy", "controls=false", reader.setting).status == 0
    attacked = [line["text"] for line in read_lines(Path("spy.jsonl"))]
    assert attacked and not any("The court heard" in text or "racing" in text for text in attacked)
    assert JUDGMENT not in detected and not any("racing" in text for text in detected)


def test_a_corrected_run_is_reviewed_with_the_same_file_and_its_decisions_can_be_undone(
    run, reader
):
    kept = reader.does("keep", "Road Act")
    audit(run, ROWS, "second", reader.setting)
    again = Reader("second")
    assert again.file == reader.file
    again.undoes(kept)
    assert JUDGMENT.index("Road Act") in [m.start for m in again.view().marks if m.kind == "mask"]
    audit(run, ROWS, "third", reader.setting)
    assert released("third") == released("first")


def test_a_type_is_changed_and_a_namesake_split_off(run):
    rows = [
        {"id": "a", "text": "Now, Ivo Strand sued Ivo Strand, his son, over the land at Long Acre."}
    ]
    audit(run, rows, "first")
    reader = Reader("first")
    reader.does("split", "Ivo Strand", nth=1)
    reader.does("retype", "Long Acre", label="LOCATION")
    audit(run, rows, "second", reader.setting)
    wanted = "Now, [PERSON-1] sued [PERSON-2], his son, over the land at [LOCATION-1]."
    assert released("second")["a"] == wanted
    for _ in range(2):
        assert run(*ANONYMIZE, "corpus.jsonl", reader.setting).out == wanted


def test_the_swap_table_remembers_decisions_for_later_documents(run):
    Path("in").mkdir()
    Path("in/judgment.txt").write_text(JUDGMENT)
    Path("letter.txt").write_text(LETTER)
    run(
        "audit",
        "runtime=inline",
        "detector=pairs",
        "attacker=majority",
        "tracking.enabled=false",
        "data.path=in",
        "out=first",
    )
    reader = Reader("first")
    merged = correct(reader)
    first = run(*ANONYMIZE, "in/judgment.txt", reader.setting).out
    assert run(*ANONYMIZE, "in/judgment.txt").out == first
    assert run(*ANONYMIZE, "letter.txt").out == (
        "We write to say that [PERSON-2] has read the Road Act, and that [PERSON-1] agrees."
    )
    Path("released.txt").write_text(first)
    assert run("restore", "released.txt", "table=table.json").out == JUDGMENT

    reader.undoes(merged)
    assert run(*ANONYMIZE, "in/judgment.txt", reader.setting).out.count("[PERSON-1]") == 1


def test_a_mask_removed_in_one_matter_stays_in_others_that_are_released_with_it(run, reader):
    correct(reader)
    run(*ANONYMIZE, "corpus.jsonl", "out=out", reader.setting)
    texts = [path.read_text() for path in sorted(Path("out").iterdir())]
    assert ["Road Act" in text for text in texts] == [True, True, False]


def test_a_changed_text_is_held_back_until_it_is_read_again(run, reader):
    correct(reader)
    edited = [{**ROWS[0], "text": f"Amended. {JUDGMENT}"}, *ROWS[1:]]
    ended = audit(run, edited, "second", reader.setting)
    assert ended.status == 3 and "has changed since a reader corrected it" in ended.err
    assert "judgment" not in released("second")
    assert "Zbigniew" not in released("second")["letter"]
    assert run(*ANONYMIZE, "corpus.jsonl", "out=out", reader.setting).status == 3

    again = Reader("second")
    assert [entry.action for entry in again.view().outdated] == ["mask", "keep", "merge"]
    again.reads([0])
    assert audit(run, edited, "third", reader.setting).status == 0
    assert "Zbigniew" not in released("third")["judgment"]
    assert "Road Act" not in released("third")["judgment"]
    assert run(*ANONYMIZE, "corpus.jsonl", "out=out", reader.setting).status == 0


def test_decisions_whose_text_is_nowhere_are_counted_aloud(run, reader):
    correct(reader)
    ended = audit(run, ROWS[2:], "second", reader.setting)
    assert "not applied, as their text is not in this input: 3" in ended.err
    assert "not applied" in Path("second/report.html").read_text()
    Path("new.txt").write_text("The court heard Ivo Strand.")
    assert "not applied" in run(*ANONYMIZE, "new.txt", reader.setting).err


def test_an_audit_of_another_tools_files_does_not_pretend_that_they_are_mended(run):
    rows = [
        {
            "id": "a",
            "text": "Now, Ivo Strand paid the piper.",
            "released": "Now, [A] paid the piper.",
        }
    ]
    audit(run, rows, "first")
    reader = Reader("first")
    reader.masks("piper")
    reader.reads([0])
    ended = audit(run, rows, "second", reader.setting, "thresholds.leak_rate=0.5")
    assert ended.status == 1
    assert released("second") == released("first")
    assert findings("second") == {"a": ["piper"]}


def test_a_dismissed_suspect_no_longer_stops_the_gate_and_a_reported_leak_does(run):
    rows = [{"id": "a", "text": "The court heard that Zbigniew is a kind of cheese."}]
    assert audit(run, rows, "first", "thresholds.flagged=0").status == 1
    reader = Reader("first")
    reader.does("keep", "Zbigniew")
    assert audit(run, rows, "second", "thresholds.flagged=0", reader.setting).status == 0
    reader.does("flag")
    assert audit(run, rows, "second", "thresholds.flagged=0", reader.setting).status == 1


def test_no_reader_can_dismiss_the_name_of_a_subject(run):
    rows = [{"id": "a", "text": "Now, Ivo Strand appealed.", "subjects": ["Ivo Strand"]}]
    audit(run, rows, "first")
    reader = Reader("first")
    reader.does("keep", "Ivo Strand")
    audit(run, rows, "second", reader.setting)
    assert findings("second") == {"a": ["Ivo Strand"]}
    with pytest.raises(RefusedError, match="the name of a subject"):
        Reader("second").does("keep", "Ivo Strand")


@pytest.mark.parametrize(
    "given", [{}, {"released": "Now, [A] and his friend flew to Zanzibar in a balloon."}]
)
@slow
def test_hardening_takes_a_readers_masks_and_spares_what_was_kept(run, given):
    rows = [
        {
            "id": "a",
            "text": "Now, Ivo Strand and his friend flew to Zanzibar in a balloon.",
            **given,
        }
    ]
    write_lines(
        Path("news.jsonl"), [{"text": f"Odo Kesk sold {n} cows at the fair."} for n in range(9)]
    )
    settings = ("knowledge.path=news.jsonl", "budget.rarest=4")
    assert audit(run, rows, "first", *settings, verb="harden").status == 0
    assert "Zanzibar" not in released("first")["a"] and "friend" in released("first")["a"]
    reader = Reader("first")
    reader.does("keep", "Zanzibar")
    reader.masks("friend")
    assert audit(run, rows, "second", *settings, reader.setting, verb="harden").status == 0
    assert "Zanzibar" in released("second")["a"] and "friend" not in released("second")["a"]
    assert "[PERSON-" in released("second")["a"]


def test_nothing_of_a_decision_leaves_the_private_folder(run, reader):
    correct(reader)
    audit(run, ROWS, "second", reader.setting)
    shared = b"".join(path.read_bytes() for path in Path("second").iterdir() if path.is_file())
    assert b"Zbigniew" not in shared and b"corrections.jsonl" not in shared


@slow
def test_read_documents_export_as_labelled_data(run, reader):
    assert run("review", "first", "export=read.jsonl").status == 2
    correct(reader)
    reader.does("flag", row=2)
    reader.reads([1, 2])
    ended = run("review", "first", "export=read.jsonl")
    assert "1 left out" in ended.err
    (row,) = read_lines(Path("read.jsonl"))
    assert [LETTER[span["start"] : span["end"]] for span in row["spans"]] == [
        "Zbigniew",
        "Orla Marlowe",
    ]
    assert Path("read.jsonl").stat().st_mode & 0o077 == 0
    assert (
        "1 labelled documents, 2 spans"
        in run("train", "data.path=read.jsonl", "out=model", "dry_run=true").out
    )
    assert run("review", "first", "export=read.jsonl").status == 2


def test_a_run_that_is_made_again_takes_no_more_decisions_from_an_open_page(run, reader):
    reader.view()
    audit(run, ROWS[::-1], "first")
    with pytest.raises(RefusedError, match="made again"):
        reader.masks("Zbigniew")


def test_a_run_without_a_listing_is_reviewed_too(reader):
    Path("first/private/listing.jsonl").unlink()
    assert Reader("first").desk.overview() == reader.desk.overview()


@pytest.mark.parametrize(
    "words",
    [
        ["missing"],
        ["first", "port=x"],
        ["first", "rate=2"],
        ["first", "second"],
        ["first", "leaks=1"],
        ["rate=0"],
        ["first", "corrections.path=corpus.jsonl"],
    ],
)
def test_bad_words_get_one_clear_message(run, reader, words):
    ended = run("review", *words)
    assert ended.status == 2 and ended.err.count("\n") == 1
