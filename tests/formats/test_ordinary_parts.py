"""The whole-file check of ODT, RTF, XLSX and e-mail files."""

import gzip
import random
from contextlib import suppress
from pathlib import Path

import pytest
from openpyxl.comments import Comment
from openpyxl.styles import PatternFill
from openpyxl.workbook.defined_name import DefinedName

from formats import office_files
from formats.ordinary_files import eml, odf_xml, odt, odt_styled, rtf, xlsx
from formats.wording import BODY, NAME, ORIGINAL
from maskproof.core.errors import UnscorableError
from maskproof.data.released import whole_files
from maskproof.formats.parts import parts_of


def released(name, data):
    Path(name).write_bytes(data)
    (row,) = whole_files(Path(name))
    return row


def hidden_sheet(book):
    sheet = book.create_sheet("Key")
    sheet.sheet_state = "veryHidden"
    sheet.append([NAME])


def hidden_row(book):
    book.active["A3"] = NAME
    book.active.row_dimensions[3].hidden = True


def hidden_column(book):
    book.active["C2"] = NAME
    book.active.column_dimensions["C"].hidden = True


def black_cell(book):
    book.active["A3"] = NAME
    book.active["A3"].fill = PatternFill("solid", fgColor="000000")


def on_cell(key, value):
    return xlsx(lambda book: setattr(book.active["B2"], key, value))


PARAGRAPH = f"<text:p>{NAME}</text:p>"
WORD_OBJECT = (b"\1\5\0\0" + office_files.packaged("a.txt", ORIGINAL.encode())).hex()

# fmt: off
HIDING_PLACES = {
    "comment.odt": ("comment", odt(f"<text:p><office:annotation>{PARAGRAPH}</office:annotation></text:p>")),
    "deletion.odt": ("deleted text", odt(f"<text:tracked-changes>{PARAGRAPH}</text:tracked-changes>")),
    "section.odt": ("hidden text", odt(f'<text:section text:display="none">{PARAGRAPH}</text:section>')),
    "hidden.odt": ("hidden text", odt_styled('text:display="none"')),
    "white.odt": ("hidden text", odt_styled('fo:color="#ffffff"')),
    "black.odt": ("blacked-out text", odt_styled('fo:color="#000000" fo:background-color="#000000"')),
    "field.odt": ("field", odt(f'<text:user-field-decl office:string-value="{NAME}"/>')),
    "bookmark.odt": ("bookmark", odt(f'<text:p><text:bookmark text:name="{NAME}"/></text:p>')),
    "link.odt": ("link", odt('<text:p><text:a href="/Orla%20Venn">here</text:a></text:p>')),
    "alt.odt": ("alt text", odt(f"<text:p><draw:frame><svg:desc>{NAME}</svg:desc></draw:frame></text:p>")),
    "author.odt": ("author", odt(members={"meta.xml": odf_xml(f"<meta:creator>{NAME}</meta:creator>")})),
    "chart.odt": ("text outside the body", odt(members={"Object 1/content.xml": odf_xml(PARAGRAPH)})),
    "version.odt": ("embedded object", odt(members={"Versions/Version1": odt(body=ORIGINAL)})),
    "comment.rtf": ("comment", rtf(r"{\*\annotation Orla V{\b enn}}")),
    "deletion.rtf": ("deleted text", rtf(r"{\deleted Orla \'56enn}")),
    "hidden.rtf": ("hidden text", rtf(r"{\v Orla \u86?enn}")),
    "black.rtf": ("blacked-out text", rtf(rf"{{\highlight1 {NAME}}}")),
    "author.rtf": ("author", rtf(rf"{{\info{{\author {NAME}}}}}")),
    "title.rtf": ("document properties", rtf(rf"{{\info{{\upr{{\title ?}}{{\*\ud{{\title {NAME}}}}}}}}}")),
    "link.rtf": ("field", rtf(r'{\field{\*\fldinst HYPERLINK "/Orla%20Venn"}{\fldrslt here}}')),
    "watermark.rtf": ("watermark", rtf(rf"{{\*\shpinst{{\sp{{\sn gtextUNICODE}}{{\sv {NAME}}}}}}}")),
    "unknown.rtf": ("other data in the file", rtf(rf"{{\*\ours {NAME}}}")),
    "object.rtf": ("embedded object", rtf(rf"{{\object{{\*\objdata {WORD_OBJECT}}}}}")),
    "after the end.rtf": ("hidden text", rtf() + b"}" + NAME.encode()),
    "sheet.xlsx": ("hidden sheet", xlsx(hidden_sheet)),
    "row.xlsx": ("hidden row or column", xlsx(hidden_row)),
    "column.xlsx": ("hidden row or column", xlsx(hidden_column)),
    "black.xlsx": ("blacked-out text", xlsx(black_cell)),
    "comment.xlsx": ("comment", on_cell("comment", Comment(NAME, "user"))),
    "formula.xlsx": ("formula", on_cell("value", f'=LEFT("{NAME}",1)')),
    "link.xlsx": ("link", on_cell("hyperlink", "https://example.org/Orla%20Venn")),
    "format.xlsx": ("other data in the file", on_cell("number_format", f'"{NAME}"')),
    "tab.xlsx": ("sheet name", xlsx(lambda book: setattr(book.active, "title", NAME))),
    "header.xlsx": ("header or footer", xlsx(lambda book: setattr(book.active.oddHeader.center, "text", NAME))),
    "title.xlsx": ("document properties", xlsx(lambda book: setattr(book.properties, "title", NAME))),
    "name.xlsx": ("defined name", xlsx(lambda book: book.defined_names.add(DefinedName("a", attr_text=f'"{NAME}"')))),
    "beside the text.xlsx": ("other column", xlsx(rows=[("text", "client"), (BODY, NAME)])),
    "beside the rows.xlsx": ("hidden sheet", xlsx(hidden_sheet, [("text",), (BODY,)])),
    "unnamed column.csv": ("other column", f"text,,\n{BODY},{NAME},x".encode()),
    "title.csv": ("table heading", f"{NAME}\nid,text\n1,{BODY}".encode()),
    "header.eml": ("e-mail header", eml({"X-Matter": "=?utf-8?b?T3JsYSBWZW5u?="})),
    "plain version.eml": ("e-mail", eml(body=ORIGINAL, html=f"<p>{BODY}")),
    "link.eml": ("link", eml(html=f'<a href="/Orla%20Venn">{BODY}</a>')),
    "file name.eml": ("attachment", eml(attachment=(f"{NAME}.txt", b"Dismissed."))),
    "rtf.eml": ("attachment", eml(attachment=("a.rtf", rtf(rf"{{\info{{\title {NAME}}}}}")))),
    "workbook.eml": ("attachment", eml(attachment=("a.xlsx", xlsx(hidden_sheet)))),
}

UNREADABLE = {
    "cut.odt": ("not a whole ODT", odt()[:200]),
    "locked.odt": ("password", odt(members={"META-INF/manifest.xml": "<encryption-data/>"})),
    "scan.odt": ("fills a page", odt('<draw:frame svg:width="21cm" svg:height="29cm"><draw:image/></draw:frame>')),
    "binary.odt": ("cannot be read as text", odt(members={"Object 1": bytes(range(256))})),
    "cut.rtf": ("not a whole RTF", rtf()[:-9]),
    "deep.rtf": ("not a whole RTF", rtf("{" * 5000 + "}" * 5000)),
    "scan.rtf": ("fills a page", rtf(r"{\pict\picwgoal11900\pichgoal16800 00}")),
    "object.rtf": ("cannot be read as text", rtf(r"{\*\objdata 01020304}")),
    "cut.xlsx": ("not a whole XLSX", xlsx()[:900]),
    "locked.xlsx": ("password", office_files.ole("EncryptedPackage", b"x")),
    "misnamed.xlsx": ("not a whole XLSX", office_files.docx()),
    "cut.eml": ("not a whole e-mail", eml(attachment=("a.txt", ORIGINAL.encode() * 9))[:-90]),
    "no headers.eml": ("not a whole e-mail", ORIGINAL.encode()),
    "photo.eml": ("is a picture", eml(attachment=("a.png", office_files.picture_file()))),
    "bad attachment.eml": ("in an attachment", eml(attachment=("a.pdf", b"%PDF-"))),
    "smime.eml": ("encrypted", b"From: a\nContent-Type: application/pkcs7-mime\n\nMIAG"),
    "pgp.eml": ("encrypted", eml(body="-----BEGIN PGP MESSAGE-----\nhQEM")),
    "misnamed.txt": ("not plain text", rtf()),
}
# fmt: on

CLEAN = {"a.odt": odt(), "a.rtf": rtf(), "a.xlsx": xlsx(), "a.eml": eml(html=f"<p>{BODY}")}


@pytest.mark.parametrize("name", HIDING_PLACES)
def test_a_hidden_name_is_found_and_its_place_is_named(name):
    place, data = HIDING_PLACES[name]
    row = released(name, data)
    assert place in {part.place for part in row.parts if NAME in part.text}, row.problem


@pytest.mark.parametrize("name", UNREADABLE)
def test_a_file_that_cannot_be_read_whole_is_unscored(name):
    cause, data = UNREADABLE[name]
    Path("in").mkdir()
    Path("in", name).write_bytes(data)
    (row,) = whole_files(Path("in"))
    assert cause in row.problem
    assert "Venn" not in row.problem


@pytest.mark.parametrize("name", CLEAN)
def test_the_body_is_not_checked_a_second_time_as_a_part(name):
    row = released(name, CLEAN[name])
    assert BODY in row.fields["text"]
    assert not [part for part in row.parts if "dismissed" in part.text]


@pytest.mark.parametrize("name", CLEAN)
def test_a_corrupted_file_gives_parts_or_a_refusal_and_prints_nothing(name, capfd):
    chance = random.Random(0)
    for _ in range(30):
        data = bytearray(CLEAN[name])
        data[chance.randrange(len(data))] = chance.randrange(256)
        Path(name).write_bytes(data)
        with suppress(UnscorableError):
            parts_of(Path(name))
    assert capfd.readouterr() == ("", "")


def test_gzip_remembers_the_name_that_a_file_had():
    with gzip.open(f"{NAME}.txt.gz", "wt") as file:
        file.write(BODY)
    row = released("a.txt.gz", Path(f"{NAME}.txt.gz").read_bytes())
    assert [part.text for part in row.parts] == ["a", f"{NAME}.txt"]


def test_a_workbook_with_too_many_cells_is_refused(monkeypatch):
    monkeypatch.setattr("maskproof.formats.xlsx.cells.MAX_CELLS", 3)
    Path("a.xlsx").write_bytes(xlsx())
    with pytest.raises(UnscorableError, match="cells"):
        parts_of(Path("a.xlsx"))
