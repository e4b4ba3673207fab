"""The whole released file is checked, and its name, with or without an original."""

import json
import shutil
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageDraw

from formats.hiding_places import HIDING_PLACES, build
from formats.office_files import docx
from formats.wording import NAME
from maskproof.data import readers
from support import SHARED, needs_shared, slow

HIDDEN = SHARED / "cases/hidden"
PAIRED = ("data.path=originals", "released.path=released")


@pytest.fixture
def folders():
    for name in ("originals", "released"):
        Path(name).mkdir()


def flagged():
    review = json.loads(Path("out/private/review.json").read_text())
    return {entry["id"]: entry["findings"] for entry in review if entry["findings"]}


def test_a_subjects_name_is_a_leak_wherever_a_file_hides_it(check, folders):
    rows = []
    for number, place in enumerate(HIDING_PLACES):
        file = build(place)
        (row,) = readers.read(file.rename(f"released/{number}{file.suffix}"))
        body = row.fields["text"].replace(NAME, "X")
        rows.append({"id": row.fields["id"], "text": body, "subjects": [NAME], "spans": []})
    audited = check(rows, "released.path=released")
    assert (audited.state, audited.metrics["run/scored"]) == ("leaks", len(HIDING_PLACES))


def test_a_name_in_the_files_own_name(check, folders):
    for folder, name in (("originals", "Marta Kowalczyk"), ("released", "AB")):
        Path(folder, "kowalczyk_v_trust.txt").write_text(f"the claimant, {name}, was dismissed")
    audited = check([], *PAIRED)
    assert audited.state == "leaks"
    assert [(f["place"], f["quote"]) for f in audited.findings] == [("file name", "kowalczyk")]
    assert "kowalczyk" not in audited.said.lower() + Path("out/report.html").read_text().lower()


def test_a_part_that_cannot_be_read_makes_the_file_unscored(check, folders):
    Path("originals/a.txt").write_text("the appeal is dismissed")
    sound = next(place for place in HIDING_PLACES if place.endswith(".pdf"))
    with pikepdf.open(build(sound, Path())) as pdf:
        pdf.attachments["x.bin"] = pikepdf.AttachedFileSpec(pdf, bytes(range(256)) * 8)
        pdf.save("released/a.pdf")
    Path("originals/b.txt").write_text("the appeal is allowed")
    Path("released/b.txt").write_text("the appeal is allowed")
    audited = check([], *PAIRED)
    assert (audited.status, audited.metrics["run/unscored"]) == (3, 1)


class TestWithNoOriginal:
    def test_names_that_remain_are_suspects_and_nothing_else_is_claimed(self, check, folders):
        Path("released/a.txt").write_text("the court heard [PERSON-1] and Ivo Strand")
        Path("released/b.txt").write_text("the court heard [PERSON-1] and Mr A.")
        audited = check([], "released.path=released", "thresholds.risk=1")
        found = audited.metrics
        assert (found["leak/clean_documents"], found["leak/flagged_documents"]) == (1, 0.5)
        assert found["leak/direct_recall"] is found["reid/top1"] is None
        assert [finding["quote"] for finding in audited.findings] == ["Ivo Strand"]
        assert (audited.status, "There were no originals" in audited.said) == (1, True)

    @needs_shared
    @slow
    def test_real_redactions(self, check):
        check([], f"released.path={SHARED / 'redactions'}", "detector=legal")
        found = flagged()
        covered = {key for key, each in found.items() if any("under a" in f["place"] for f in each)}
        leaking = {"rectangles_yes", "rectangles_yes_2", "hidden_text_on_visible_text"}
        leaking.add("bad_cross_hatched_redactions")
        assert {key for key in covered if key.startswith("court/")} == {
            f"court/{n}" for n in leaking
        }
        made = {path.stem for path in (SHARED / "redactions/made").iterdir()} - {"clean"}
        showing = {key for key, each in found.items() if any("742" in f["quote"] for f in each)}
        assert showing == {f"made/{name}" for name in made}


@needs_shared
@slow
def test_every_file_with_a_hidden_name_is_flagged_with_or_without_its_original(check):
    shutil.copytree(HIDDEN, ".", dirs_exist_ok=True)
    assert check([], *PAIRED, "detector=legal").state == "leaks"
    places = {key: {finding["place"] for finding in each} for key, each in flagged().items()}
    assert "attachment" in places["pdf_attach"]
    assert "bookmark" in places["docx_bookmark"]
    assert "earlier revision" in places["pdf_incremental"]
    assert check([], PAIRED[1], "detector=legal").metrics["leak/flagged_documents"] == 1


@pytest.mark.parametrize(("drawn", "state"), [(NAME, "suspect"), ("", "nothing found")])
def test_a_preview_of_the_first_page_is_suspect_unless_it_is_blank(check, folders, drawn, state):
    preview = Image.new("L", (395, 512), "white")
    ImageDraw.Draw(preview).text((40, 40), drawn)
    preview.save("preview.jpeg")
    members = {"docProps/thumbnail.jpeg": Path("preview.jpeg").read_bytes()}
    Path("released/a.docx").write_bytes(docx(members=members, body="the appeal is dismissed"))
    Path("originals/a.txt").write_text("the appeal is dismissed")
    assert check([], *PAIRED).state == state
