"""The text of files as offices keep them."""

import bz2
import gzip
import json
import lzma
from datetime import datetime
from functools import partial
from pathlib import Path

import pyarrow as pa
import pytest

from formats import office_files, pdf_files
from formats.ordinary_files import eml, odf_xml, odt, rtf, xlsx
from formats.wording import NAME, ORIGINAL
from maskproof.core.errors import InputError
from maskproof.data import readers
from maskproof.formats import stored
from support import SCRIPTED, SHARED, needs_shared, read_lines

ACCENTED = "The court heard Zoë Müller’s appeal.\r\n"
LIST = "Name: Venn, Orla\nBorn: 1984-03-07\n\nName: Zoë Day"
COMPRESSIONS = {
    "gz": gzip.compress,
    "bz2": bz2.compress,
    "xz": lzma.compress,
    "zst": partial(pa.compress, codec="zstd", asbytes=True),
}


def texts(name, data):
    Path(name).write_bytes(data)
    return [row.problem or row.fields["text"] for row in readers.read(Path(name))]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_text_and_csv_read_alike_in_each_usual_encoding(encoding):
    assert texts("a.txt", ACCENTED.encode(encoding)) == [ACCENTED]
    assert texts("a.csv", f'id,text\n1,"{ACCENTED}"'.encode(encoding)) == [ACCENTED]
    assert texts("empty.txt", b"") == [""]


@pytest.mark.parametrize("suffix", COMPRESSIONS)
def test_a_compressed_file_reads_as_the_plain_one_and_a_cut_one_is_refused(suffix):
    lines = [json.dumps({"text": f"{ORIGINAL} {number}"}) for number in range(50)]
    packed = COMPRESSIONS[suffix]("\n".join(lines).encode())
    assert texts(f"a.jsonl.{suffix}", packed) == [json.loads(line)["text"] for line in lines]
    assert texts(f"a.txt.{suffix}", COMPRESSIONS[suffix](b"Heard.")) == ["Heard."]
    with pytest.raises(InputError, match=f"not a whole .{suffix} file"):
        texts(f"a.jsonl.{suffix}", packed[:-20])


def test_unpacking_stops_at_the_limit():
    Path("a.txt.xz").write_bytes(lzma.compress(bytes(9000)))
    with pytest.raises(InputError, match="over the limit of 1,000 bytes"):
        stored.content(Path("a.txt.xz"), 1000)


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ('Name,Born\n"Venn, Orla",1984-03-07\nZoë Day,\n', LIST),
        ("Name;Born\r\nVenn, Orla;1984-03-07\r\n;\r\nZoë Day;\r\n", LIST),
        ("sep=|\nName|Born\nVenn, Orla|1984-03-07\nZoë Day", LIST),
        ("Clients\n\nName\tBorn\nVenn, Orla\t1984-03-07\nZoë Day\t\n", f"Clients\n\n{LIST}"),
        ("Orla Venn,orla@example.org\nZoë Day,", "Orla Venn\norla@example.org\n\nZoë Day"),
        (
            'Home,Orla Venn\n"1 Mill Lane\nLeeds",,x',
            "Home: 1 Mill Lane\nHome: Leeds\nx\n\nOrla Venn",
        ),
        ("1,2\n3,4", "1\n2\n\n3\n4"),
        ("Name,Rating,Contact\nZoë Day,5,text", "Name: Zoë Day\nRating: 5\nContact: text"),
    ],
)
def test_a_table_with_no_text_column_gives_each_cell_with_its_heading(content, text):
    assert texts("a.csv", content.encode()) == [text]


def test_a_workbook_reads_as_its_csv_would():
    rows = [("Name", "Born"), ("Venn, Orla", datetime(1984, 3, 7)), ("Zoë Day",)]
    assert texts("a.xlsx", xlsx(rows=rows)) == [LIST]
    rows = [("Title",), ("Text", "Id"), ("One.", 1), ("Two.",)]
    assert texts("a.xlsx", xlsx(rows=rows)) == ["One.", "Two."]


def test_a_number_keeps_the_zeros_and_dashes_that_its_cell_shows():
    def change(book):
        book.active["A2"].number_format = r"000\-00\-0000"

    assert texts("a.xlsx", xlsx(change, [("SSN",), (78051120,)])) == ["SSN: 078-05-1120"]


def test_mail_gives_its_headers_one_version_and_its_attachments():
    data = eml(
        {"From": "Zoë Day <zoe@example.org>", "X-Spam": "no"},
        html="<p>See the <b>dr</b>aft.",
        attachment=("draft.rtf", rtf(body=ORIGINAL)),
    )
    headers = "From: Zoë Day <zoe@example.org>\nSubject: Appeal"
    assert texts("a.eml", data) == [
        f"{headers}\n\nSee the draft.\n\nAttachment: draft.rtf\n\n{ORIGINAL}"
    ]


def test_mail_that_declares_no_encoding_keeps_its_accents():
    mail = "From: Zoë Day\n\nDear Mr Müller"
    assert texts("a.eml", mail.encode("cp1252")) == texts("b.eml", mail.encode()) == [mail]


@pytest.mark.parametrize("end", ["\r\n", " \n", "\r"])
def test_a_name_that_mail_breaks_across_lines_is_whole(end):
    mail = f"Subject: A\nContent-Transfer-Encoding: quoted-printable\n\nOrla Ve={end}nn"
    assert texts("a.eml", mail.encode()) == [f"Subject: A\n\n{NAME}"]


def test_a_sheet_of_notes_beside_a_sheet_of_documents_is_one_more():
    data = xlsx(lambda book: book.create_sheet().append([NAME]), [("text",), ("One.",), ("Two.",)])
    assert texts("a.xlsx", data) == ["One.", "Two.", NAME]


def test_rtf_gives_its_notes_and_numbers_in_any_script():
    content = (
        r"{\listtext 1.\tab}Zo\'eb{\footnote Note} {\f1\'c8\'e2\'e0\'ed} \u321\'3f\u-10179?\u-8704?"
        r"{\deleted Old}{\info{\author Clerk}}{\header Head}"
    )
    assert texts("a.rtf", rtf(content, "")) == ["1.\tZoë Иван Ł😀\n\nNote\n\nHead\n\nOld"]


def test_odt_gives_its_notes_headers_and_numbers():
    style = (
        '<text:list-style style:name="L"><text:list-level-style-number text:level="1" '
        'style:num-format="i" style:num-suffix=")"/></text:list-style>'
    )
    item = (
        '<text:list text:style-name="L" text:continue-numbering="true">'
        "<text:list-item><text:p>{}</text:p></text:list-item></text:list>"
    )
    note = "<text:note><text:note-citation>1</text:note-citation><text:p>Note</text:p></text:note>"
    content = item.format(f"Orla{note}<text:s/>Venn") + item.format("Two")
    data = odt(content, style, {"styles.xml": odf_xml("<text:p>Head</text:p>")}, body="")
    assert texts("a.odt", data) == [f"i)\t{NAME}\n\nii)\tTwo\n\nHead\n\nNote"]


def level(depth, kind, pattern):
    values = {"start": 1, "numFmt": kind, "lvlText": pattern}
    children = "".join(f'<w:{tag} w:val="{value}"/>' for tag, value in values.items())
    return f'<w:lvl w:ilvl="{depth}">{children}</w:lvl>'


def item(list_id=1, depth=0, more="", text="<w:t>x</w:t>"):
    number = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list_id}"/></w:numPr>'
    return f"<w:p><w:pPr>{number}{more}</w:pPr><w:r>{text}</w:r></w:p>"


STYLED = '<w:p><w:pPr><w:pStyle w:val="Child"/></w:pPr><w:r><w:t>x</w:t></w:r></w:p>'
FIELD = item(0, text=r"<w:instrText>LISTNUM Main \l 1</w:instrText><w:tab/><w:t>x</w:t>")


@pytest.mark.parametrize(
    ("paragraphs", "numbers"),
    [
        ([item(), item(1, 1), item(1, 1), item(), item(1, 1)], "1. 1(a) 1(b) 2. 2(a)"),
        ([item(), item(2), item(3), item(3), item()], "1. 2. 7. 8. 9."),
        ([item(), item(3, 1), item(3)], "1. 1(a) 2."),
        ([STYLED, item(0), STYLED], "1. 2."),
        ([item(), item(more="<w:rPr><w:del/></w:rPr>", text=""), item()], "1. 2."),
        ([item(0, more=f"<w:pPrChange>{item(text='')}</w:pPrChange>"), item()], "1."),
        ([item(more="<w:sectPr/>", text=""), item(more="<w:sectPr/>"), item()], "1. 2."),
        ([item(), FIELD, item()], "1. 2. 3."),
    ],
    ids=[
        "levels",
        "restart",
        "spent restart",
        "style",
        "deleted",
        "former list",
        "section end",
        "field",
    ],
)
def test_docx_paragraphs_keep_the_numbers_that_word_shows(paragraphs, numbers):
    levels = level(0, "decimal", "%1.") + level(1, "lowerLetter", "%1(%2)")
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>'
    lists = f'<w:abstractNum w:abstractNumId="5"><w:name w:val="Main"/>{levels}</w:abstractNum>'
    for list_id, override in ((1, ""), (2, ""), (3, restart)):
        lists += f'<w:num w:numId="{list_id}"><w:abstractNumId w:val="5"/>{override}</w:num>'
    styles = (
        '<w:style w:styleId="Base"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
        '<w:style w:styleId="Child"><w:basedOn w:val="Base"/></w:style>'
    )
    members = {
        "word/numbering.xml": office_files.word_xml("numbering", lists),
        "word/styles.xml": office_files.word_xml("styles", styles),
    }
    (text,) = texts("a.docx", office_files.docx("", members, "", "".join(paragraphs)))
    assert [word for word in text.split() if word != "x"] == numbers.split()


LEFT = ["The first witness was Mrs Orla", "Venn, who lives with Mr Calum", "Day and saw it."]
MIDDLE = ["She said that the lease had been", "signed in the presence of the old", "agent."]
RIGHT = ["Nobody else was in the house at", "the time, or so the tribunal has", "found."]


def across(*columns, drop=0):
    """The lines of a page that is drawn row by row. Each column lies `drop` below the last."""
    content = "".join(
        pdf_files.text_at(20 + 195 * column, 600 - 14 * row - drop * column, cell)
        for row, cells in enumerate(zip(*columns, strict=True))
        for column, cell in enumerate(cells)
    )
    return texts("a.pdf", pdf_files.pdf_page(content))[0].splitlines()[1:]


@pytest.mark.parametrize("drop", [0, 8])
def test_pdf_columns_are_read_one_after_another(drop):
    assert across(LEFT, MIDDLE, drop=drop) == LEFT + MIDDLE
    assert across(LEFT, MIDDLE, RIGHT, drop=drop) == LEFT + MIDDLE + RIGHT


@pytest.mark.parametrize(
    "columns",
    [
        (["ORLA VENN,", "Appellant,", "v."], RIGHT),
        (["1", "2", "3"], LEFT),
        (["Date of the hearing", "Name of the witness", "Sum of the claim"], ["4 May", NAME, "40"]),
        (["He was late for work."] * 3, ["This is denied by him."] * 3),
    ],
    ids=["caption", "line numbers", "form", "schedule"],
)
def test_the_rows_of_a_pdf_caption_or_table_stay_whole(columns):
    assert across(*columns) == [" ".join(row) for row in zip(*columns, strict=True)]


def test_wide_spaces_that_line_up_in_justified_text_are_no_gutter():
    line = "and the tribunal then heard that she had left it"
    content = "".join(pdf_files.text_at(20, 600 - 14 * row, line, "9 Tw") for row in range(4))
    assert texts("a.pdf", pdf_files.pdf_page(content))[0].splitlines()[1:] == [line] * 4


@needs_shared
def test_the_cases_keep_their_numbers_and_their_columns():
    (numbered,) = readers.read(SHARED / "cases/numbered.docx")
    assert [line[:6] for line in numbered.fields["text"].split("\n\n")] == ["1.\tMs ", "2.\tThe"]
    (columns,) = readers.read(SHARED / "cases/columns.pdf")
    assert "Mrs Honor\nStreet, who lives with Mr Calum\nDay" in columns.fields["text"]


def test_each_format_is_masked_as_an_original_and_caught_as_a_release(run):
    text = "The court heard Orla Venn, and the appeal is dismissed."
    files = {
        "a.odt": odt(body=text),
        "b.rtf": rtf(body=text),
        "c.eml": eml(body=text),
        "d.xlsx": xlsx(rows=[("note",), (text,)]),
        "e.csv": f'note\n"{text}"'.encode("utf-16"),
    }
    Path("in").mkdir()
    for name, data in files.items():
        Path("in", name).write_bytes(data)
    assert run("audit", "data.path=in", *SCRIPTED, "out=ours").status == 0
    released = read_lines(Path("ours/private/released.jsonl"))
    assert [row["id"] for row in released if NAME not in row["text"]] == list("abcde")
    run("audit", "data.path=in", "released.path=in", *SCRIPTED, "out=theirs")
    assert len(json.loads(Path("theirs/private/review.json").read_text())) == len(files)
