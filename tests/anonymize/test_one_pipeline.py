"""`audit` measures what `anonymize` and Python release, and can pair that output with its originals."""

import json
import shutil
from pathlib import Path

import pytest

import maskproof
from maskproof.data.invented.source import Matters
from support import ROOT, SCRIPTED, metrics, read_lines, slow, write_lines

TABLE = "table=vault/swap.json"
LETTERS = {
    "a.txt": "we met Orla Venn, then Ivo Strand, and later Edda Marlowe",
    "b.txt": "\ufeffit was Ivo Strand who rang.\r\nso said Joss Pellam",
    "c.txt": "we met Wren Talbury, then Odo Kesk, and later Orla Venn",
}


@pytest.fixture
def letters():
    folder = Path("letters")
    folder.mkdir()
    for name, text in LETTERS.items():
        (folder / name).write_bytes(text.encode())
    return folder


def audited(folder):
    return [row["text"] for row in read_lines(Path(folder) / "private/released.jsonl")]


def written(folder):
    return [path.read_bytes().decode("utf-8-sig") for path in sorted(Path(folder).iterdir())]


@pytest.mark.parametrize("style", ["placeholder", "code", "forms", "redact"])
def test_audit_and_anonymize_release_the_same_text(run, letters, style):
    settings = ("detector=shy", f"style={style}")
    assert run("anonymize", letters, TABLE, "out=public", *settings).status == 0
    run("audit", f"data.path={letters}", *SCRIPTED, *settings, "one_matter=true", "out=out")
    assert audited("out") == written("public")
    assert "Marlowe" not in "".join(audited("out"))


def test_python_releases_it_too_and_the_second_scan_can_be_turned_off(run, letters):
    audit = ("audit", "data.path=letters/a.txt", *SCRIPTED, "detector=shy")
    run(*audit, "out=twice")
    run(*audit, "second_scan=false", "out=once")
    masked = maskproof.anonymize_text(
        LETTERS["a.txt"], detector="shy", config_dir=ROOT / "tests/conf"
    )
    assert audited("twice") == [masked.text]
    assert audited("once") == ["we met [PERSON-1], then Ivo Strand, and later Edda Marlowe"]


@slow
def test_they_agree_with_the_real_detector_on_a_matter_with_questions(run):
    matter = write_lines(Path("matter.jsonl"), (row.fields for row in Matters(1, 5, (3,)).rows()))
    run("anonymize", matter, TABLE, "out=public")
    run("audit", f"data.path={matter}", *SCRIPTED, "detector=legal", "reader=null", "out=out")
    assert audited("out") == written("public")


class TestPairingByTheTable:
    @pytest.fixture
    def audit(self, run, letters):
        run("anonymize", letters, TABLE, "out=public", "detector=pairs", "style=invented")

        def call(originals="letters"):
            paths = (f"data.path={originals}", "released.path=public")
            return run("audit", *paths, TABLE, *SCRIPTED, "out=out")

        return call

    def masked(self):
        masks = json.loads(Path("out/private/masks.json").read_text())
        texts = {name[0]: text.removeprefix("\ufeff") for name, text in LETTERS.items()}
        return {key: [texts[key[0]][a:b] for a, b, _ in found] for key, found in masks.items()}

    def test_each_output_meets_its_original_with_its_exact_masks(self, audit):
        assert audit().status == 0
        assert audited("out") == written("public")
        assert self.masked()["b"] == ["Ivo Strand", "Joss Pellam"]

    def test_originals_and_outputs_may_have_been_moved_and_renamed(self, audit, letters):
        shutil.move(letters, "archive")
        Path("archive/a.txt").rename("archive/a-final.txt")
        Path("public/document-0003.txt").rename("public/0.txt")
        assert audit("archive").status == 0
        assert self.masked()["a-final"] == ["Orla Venn", "Ivo Strand", "Edda Marlowe"]

    def test_an_edit_that_puts_a_name_back_is_a_leak(self, audit):
        edited = Path("public/document-0001.txt")
        edited.write_text(edited.read_text().partition("later")[0] + "later Edda Marlowe")
        audit()
        assert metrics(Path("out"))["leak/clean_documents"] == pytest.approx(2 / 3)

    def test_a_stray_output_and_a_missing_one_are_unscored(self, audit):
        Path("public/document-0002.txt").unlink()
        Path("public/document-0009.txt").write_text("we met Nessa Korrin")
        assert audit().status == 3
        assert metrics(Path("out"))["run/unscored"] == 2

    def test_rows_pair_though_they_were_sorted_again(self, run):
        rows = [{"id": name[0], "text": text} for name, text in LETTERS.items() if name != "b.txt"]
        run("anonymize", write_lines(Path("in.jsonl"), rows), TABLE, "out=public", "detector=pairs")
        write_lines(Path("in.jsonl"), reversed(rows))
        run("audit", "data.path=in.jsonl", "released.path=public", TABLE, *SCRIPTED, "out=out")
        assert self.masked()["c"] == ["Wren Talbury", "Odo Kesk", "Orla Venn"]

    def test_a_table_needs_released_files(self, run, audit):
        ended = run("audit", "data.path=letters", TABLE, *SCRIPTED)
        assert (ended.status, "released.path" in ended.err) == (2, True)


class TestNothingIsLost:
    def anonymize(self, run, name, table, out):
        return run("anonymize", f"letters/{name}", f"table={table}", f"out={out}", "detector=pairs")

    def test_another_tables_output_is_not_overwritten(self, run, letters):
        self.anonymize(run, "a.txt", "A.json", "o1")
        self.anonymize(run, "b.txt", "B.json", "o2")
        theirs, table = written("o2"), Path("A.json").read_bytes()
        ended = self.anonymize(run, "a.txt", "A.json", "o2")
        assert (ended.status, "would be overwritten" in ended.err) == (2, True)
        assert (written("o2"), Path("A.json").read_bytes()) == (theirs, table)

    def test_an_edited_output_is_not_overwritten_but_an_untouched_one_is_renewed(
        self, run, letters
    ):
        self.anonymize(run, "a.txt", "A.json", "o1")
        (letters / "a.txt").write_text("so said Orla Venn")
        assert self.anonymize(run, "a.txt", "A.json", "o1").status == 0
        assert written("o1") == ["so said [PERSON-1]"]
        Path("o1/document-0001.txt").write_text("so said [PERSON-1], as corrected")
        assert self.anonymize(run, "a.txt", "A.json", "o1").status == 2

    def test_an_emptied_table_is_not_taken_for_a_new_one(self, run, letters):
        self.anonymize(run, "a.txt", "A.json", "o1")
        Path("A.json").write_bytes(b"")
        ended = self.anonymize(run, "c.txt", "A.json", "o1")
        assert (ended.status, "is empty" in ended.err, len(written("o1"))) == (2, True, 1)
        assert run("restore", "o1/document-0001.txt", "table=A.json").status == 2


def test_a_label_that_holds_a_name_reaches_neither_a_stand_in_nor_the_saved_settings(run):
    spans = [
        {"start": 7, "end": 16, "label": "ORLA_VENN"},
        {"start": 20, "end": 27, "label": "VEHICLE"},
    ]
    corpus = write_lines(
        Path("in.jsonl"), [{"text": "we met Orla Venn in the van", "spans": spans}]
    )
    mapped = "+labels.types={DATE:[Kesk_birthday]}"
    run("ner", f"data.path={corpus}", "detector=gold", "runtime=inline", mapped, "out=out")
    assert audited("out") == ["we met [MISC-1] in [VEHICLE-1]"]
    assert "Kesk" not in Path("out/config.yaml").read_text() + Path("out/run.json").read_text()
