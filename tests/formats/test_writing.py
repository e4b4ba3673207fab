"""What holds for every writer, and for those of HTML, CSV and XLSX."""

import io
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given, strategies
from lxml import etree
from openpyxl.styles import Font

from formats import hiding_places, test_ordinary_parts
from formats.html_files import data_address, html
from formats.masked_files import STAND_IN, masked, members, text_of
from formats.office_files import picture_file
from formats.ordinary_files import xlsx
from formats.wording import NAME
from maskproof.core.errors import UnscorableError
from maskproof.core.offsets import splice
from maskproof.formats.documents import READERS
from maskproof.formats.masking import Masking, Pen
from maskproof.formats.parts import parts_in

HIDING = {name: make for name, (_, make) in hiding_places.HIDING_PLACES.items()} | {
    name: lambda data=data: data
    for name, (_, data) in test_ordinary_parts.HIDING_PLACES.items()
    if name.endswith(".xlsx") and not name.startswith("beside the text")
}
REFUSED = ("behind actual text.pdf",)
# These are read with the text, and are released as the detector leaves them.
READ = ("alt text.docx", "alt text.html")


@pytest.mark.parametrize("name", [name for name in HIDING if name not in REFUSED])
def test_a_hidden_name_is_gone_though_nothing_detected_it(name):
    suffix = "." + name.rpartition(".")[2]
    data = masked(suffix, HIDING[name](), name=NAME if name in READ else "dismissed").data
    strings = [READERS[suffix](data), *(part.text for part in parts_in(data, suffix))]
    if data.startswith(b"PK"):
        strings += [f"{key} {content}" for key, content in members(data).items()]
    everything = " ".join([*strings, data.decode("latin-1") if suffix == ".html" else ""])
    assert " appeal " in everything
    assert "Orla" not in everything and "Venn" not in everything


@given(strategies.text("ab \n", max_size=30), strategies.data())
def test_edits_land_alike_wherever_the_pieces_are_cut(text, data):
    places = strategies.lists(strategies.integers(0, len(text)), max_size=6).map(sorted)
    ends, cuts = data.draw(places), [0, *data.draw(places), len(text)]
    edits = [(a, b, "X") for a, b in zip(ends[::2], ends[1::2], strict=False) if text[a:b].strip()]
    pen = Pen(text, edits)
    written = "".join(pen.write(text[a:b]) for a, b in zip(cuts, cuts[1:], strict=False))  # noqa: RUF007
    pen.finish()
    assert "".join(written.split()) == "".join(splice(text, edits).split())


def test_a_file_that_has_changed_since_it_was_read_is_refused():
    with pytest.raises(UnscorableError, match="no longer gives the text"):
        Pen("We heard Orla Venn.", [(9, 18, STAND_IN)]).write("We met Orla Venn.")


def test_only_names_of_ordinary_words_are_kept():
    masking = Masking("Mr Green appealed.", [(3, 8, STAND_IN)])
    kept = [
        name
        for name in ("BodyText2", "GreenHeading", "okonkwo_1", "40021877")
        if masking.alias(name) == name
    ]
    assert kept == ["BodyText2"]


def test_a_page_keeps_its_structure_and_its_look():
    markup = (
        '<ol start="4" type="a"><li id="para4" class="lead">Or<b>la</b>\n Venn &lt;left&gt;</li></ol>'
        '<table><tr><td colspan="2" style="color: red; background: url(x.png)">Yes</td></tr></table>'
        '<a href="#para4">above</a><a href="https://example.org/a" onclick="go()">elsewhere</a>'
    )
    written = masked(".html", html(markup, "<style>.lead {margin: 1em; content: 'x'}</style>"))
    page = written.data.decode()
    assert (
        f'<ol start="4" type="a"><li id="para4" class="lead">{STAND_IN}<b></b> &lt;left&gt;' in page
    )
    assert '<td colspan="2" style="color: red">' in page
    assert "<style>.lead {margin: 1em}</style>" in page
    assert '<a href="#para4">above</a><a>elsewhere</a>' in page
    assert written.left_out == {"link targets"}
    assert etree.fromstring(written.data).tag == "{http://www.w3.org/1999/xhtml}html"


def test_a_stand_in_is_never_markup():
    assert "<mask> left" in text_of(".html", html(f"<p>{NAME} left"), stand_in="<mask>")


def test_a_picture_in_a_page_loses_its_credits_and_is_listed():
    source = data_address("image/jpeg", picture_file("JPEG", artist=NAME))
    written = masked(".html", html(f'<img src="{source}" alt="{NAME} in court">'))
    assert written.pictures == ["picture 1"]
    assert [part.text for part in parts_in(written.data, ".html")] == [f"{STAND_IN} in court"]


def test_a_list_keeps_its_delimiter_line_ends_and_blank_rows():
    data = f'sep=;\r\nName;Note\r\n\r\n{NAME};"a; b\r\nby {NAME}"\r\nZoë;\r\n'.encode("cp1252")
    expected = f'sep=;\r\nName;Note\r\n\r\n{STAND_IN};"a; b\r\nby {STAND_IN}"\r\nZoë;\r\n'
    assert masked(".csv", data).data == expected.encode("utf-8-sig")


def test_a_name_in_a_heading_is_masked():
    assert (
        masked(".csv", f"Month,{NAME}\nMay,4\n".encode()).data.decode()
        == f"Month,{STAND_IN}\nMay,4\n"
    )


def test_a_cell_of_a_list_is_never_a_formula():
    data = f"Note,Sum\n=1+1,-4.50\n-{NAME},-\n@A1,+3\n".encode()
    assert masked(".csv", data).data.decode() == f"Note,Sum\n'=1+1,-4.50\n'-{STAND_IN},-\n'@A1,+3\n"


def test_a_workbook_keeps_its_types_and_its_look_and_has_no_formula():
    def dress(book):
        sheet = book.active
        sheet.title = "Claims"
        sheet["A2"].font = Font(bold=True)
        sheet["D2"].data_type = "s"
        sheet.column_dimensions["A"].width = 31
        sheet.merge_cells("A3:B3")
        sheet.freeze_panes = "A2"

    row = (NAME, 4.5, datetime(2020, 5, 3), f"={NAME}")
    data = masked(".xlsx", xlsx(dress, [("Name", "Sum", "Day", "Note"), row])).data
    sheet = openpyxl.load_workbook(io.BytesIO(data))["Claims"]
    assert [cell.value for cell in sheet[2]] == [STAND_IN, 4.5, row[2], f"={STAND_IN}"]
    assert sheet["D2"].data_type == "s" and sheet["A2"].font.bold
    layout = (sheet.column_dimensions["A"].width, str(sheet.merged_cells), sheet.freeze_panes)
    assert layout == (31, "A3:B3", "A2")
