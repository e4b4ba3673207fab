import csv
import json
import os
import zipfile
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pypdfium2
import pytest

from maskproof.data import readers
from support import SCRIPTED, SHARED, document, findings, needs_shared, write_lines

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def only(path):
    (row,) = readers.read(Path(path))
    return row.problem or row.fields["text"]


@pytest.mark.parametrize("name", ["in.parquet", "comma.csv", "semicolon.CSV", "saved"])
def test_tables_give_the_scores_of_json_lines(run, name):
    rows = [document(n) for n in range(4)]
    if name == "in.parquet":
        pq.write_table(pa.Table.from_pylist(rows), name)
    elif name == "saved":
        from datasets import Dataset

        Dataset.from_list(rows).save_to_disk(name)
    else:
        with Path(name).open("w", encoding="utf-8-sig", newline="") as file:
            cells = (
                [v if isinstance(v, str) else json.dumps(v) for v in row.values()] for row in rows
            )
            csv.writer(file, delimiter=";" if "semi" in name else ",").writerows(
                [[], [f" {k.upper()}" for k in rows[0]], *cells, ["", ""]]
            )
    for path, out in ((write_lines(Path("in.jsonl"), rows), "clean"), (name, "out")):
        assert run("audit", f"data.path={path}", *SCRIPTED, f"out={out}").status == 0
    assert findings(Path("out")) == findings(Path("clean"))


def test_a_csv_row_with_an_unquoted_comma_is_not_half_read():
    Path("in.csv").write_text("id,text\n1,The court heard, at last, Orla Venn\n")
    assert "do not match the header" in only("in.csv")


def test_docx_gives_all_that_was_written_and_none_of_its_metadata():
    def part(inner):
        return f"<w:x {W}>{inner}</w:x>"

    def paragraph(text):
        return f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>"

    body = (
        '<w:p><w:r><w:t>Or</w:t></w:r><w:del w:author="Editor">'
        "<w:r><w:delText>Deleted</w:delText></w:r></w:del><w:ins><w:r><w:t>la</w:t></w:r></w:ins></w:p>"
    )
    with zipfile.ZipFile("a.docx", "w") as archive:
        archive.writestr(
            "word/document.xml",
            part(f"{body}<w:tbl><w:tr><w:tc>{paragraph('Cell')}</w:tc></w:tr></w:tbl>"),
        )
        for name in ("header1", "footer1", "footnotes"):
            archive.writestr(f"word/{name}.xml", part(paragraph(name)))
        archive.writestr(
            "word/comments.xml",
            part(f'<w:comment w:author="Critic">{paragraph("Remark")}</w:comment>'),
        )
        archive.writestr("docProps/core.xml", "<p><creator>Author</creator></p>")
    assert set(only("a.docx").split()) == {
        "Orla",
        "Deleted",
        "Cell",
        "header1",
        "footer1",
        "footnotes",
        "Remark",
    }


def test_an_archive_that_inflates_past_the_limit_is_refused_unread(monkeypatch):
    monkeypatch.setattr("maskproof.formats.docx.text.MAX_INFLATED", 1000)
    with zipfile.ZipFile("a.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 1001)
    assert "inflates past the limit" in only("a.docx")


def test_html_keeps_words_whole_and_blocks_apart():
    page = (
        '<meta charset="windows-1252"><meta name="author" content="Ivo">'
        "<script>x</script><p>Zo<b>ë</b>\nVenn</p><td>a</td><td>b</td><!-- Odo -->"
    )
    Path("a.html").write_bytes(page.encode("cp1252"))
    assert only("a.html").split("\n\n")[0] == "Zoë Venn"
    assert set(only("a.html").split()) == {"Zoë", "Venn", "a", "b", "Odo"}


def docx(body):
    with zipfile.ZipFile("a.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f"<w:x {W}>{body}</w:x>")
    return Path("a.docx")


@pytest.mark.parametrize(
    ("inserted", "result"),
    [
        ('<w:extent cx="5700000" cy="8100000"/>', "a picture fills a page"),
        ('<w:extent cx="900000" cy="900000"/>', "Orla Venn"),
        ("<w:altChunk/>", "another one inserted"),
    ],
)
def test_a_docx_is_not_judged_by_the_part_of_it_that_can_be_read(inserted, result):
    assert result in only(docx(f"<w:p><w:t>Orla Venn</w:t></w:p>{inserted}"))


def test_a_docx_damaged_in_transit_names_its_cause():
    whole = docx("<w:t>Orla Venn</w:t>" * 99).read_bytes()
    Path("a.docx").write_bytes(whole[:47] + b"\xff" * 20 + whole[67:])
    assert "not a whole" in only("a.docx")


def test_reading_stops_at_the_limit():
    """What follows the limit is broken, so reading on would give another cause."""
    long = "a" * 1_000_000
    Path("a.conll").write_text(f"{long} O\n" * 11 + "untagged")
    Path("a.html").write_text(f"<p>{long}" * 11)
    for path in ("a.conll", "a.html", docx(f"<w:t>{long}</w:t>" * 11 + "<<")):
        assert "over the limit of 10,000,000 characters" in only(path)


def test_deep_html_is_read_to_its_end():
    Path("a.html").write_text("<div>" * 3000 + "Orla" + "</div>" * 3000 + "Venn")
    assert only("a.html").split() == ["Orla", "Venn"]


@pytest.mark.parametrize(
    ("depth", "cause"), [(600, "list of names"), (5000, "nested past the limit")]
)
def test_deep_json_is_one_bad_row(run, corpus, depth, cause):
    deep = "[" * depth + "]" * depth
    Path("g.jsonl").write_text(f'{{"id": "d0", "guesses": {deep}}}\n{{"id": "d1", "guesses": []}}')
    ended = run("reid", f"data.path={corpus}", "guesses.path=g.jsonl", *SCRIPTED, "out=out")
    assert (ended.status, findings(Path("out"))["run/scored"]["value"]) == (3, 1)
    assert cause in ended.err + next(readers.read(Path("g.jsonl"))).problem


def test_a_file_name_in_another_encoding_is_audited(run):
    Path("in").mkdir()
    Path(os.fsdecode(b"in/Ren\xe9e.txt")).write_text("The court heard Orla Venn.")
    assert run("audit", "data.path=in", *SCRIPTED).status == 0


@pytest.mark.parametrize("name", ["a.pdf", "a.docx"])
def test_a_broken_file_names_its_cause(name):
    Path(name).write_bytes(b"not really")
    assert "not a whole" in only(name)


@needs_shared
def test_of_the_real_files_only_the_scans_are_refused():
    rows = list(readers.read(SHARED / "files"))
    assert {row.fields["id"] for row in rows if row.problem} == {"ca4_17", "image-pdf-2"}
    assert all("is a scan" in row.problem or len(row.fields["text"]) > 200 for row in rows)


@needs_shared
def test_a_blank_page_is_no_scan():
    with pypdfium2.PdfDocument(SHARED / "files/cafc_3.pdf") as pdf:
        pdf.new_page(600, 800)
        pdf.save("a.pdf")
    assert only("a.pdf").startswith(only(SHARED / "files/cafc_3.pdf")[:200])
