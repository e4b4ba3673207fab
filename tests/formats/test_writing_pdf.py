"""Masked PDF files, judged by their pixels as well as by their text."""

import io

import numpy as np
import pikepdf
import pypdfium2
import pytest
from pikepdf import Dictionary, Name

from formats import pdf_files
from formats.masked_files import STAND_IN, masked, text_of
from formats.pdf_files import DRAWN_NAME, box, pdf_page, pdf_with_annotation, text_at
from formats.wording import BODY, NAME
from maskproof.core.errors import UnscorableError
from maskproof.formats.parts import parts_in

# The same letters in another order, so that the name is as wide.
TWIN = "Onna Verl"


def pixels(data):
    return pypdfium2.PdfDocument(data)[0].render(scale=2).to_numpy().astype(int)


def turned(matrix):
    return lambda name: pdf_page(f"q {matrix} cm {text_at(0, 0, f'By {name}, who left')} Q")


PAGES = {
    "plain": turned("1 0 0 1 72 600"),
    "upwards": turned("0 1 -1 0 300 300"),
    "upside down": lambda name: pdf_page(
        f"q -1 0 0 -1 300 300 cm {text_at(0, 0, f'By {name}, who left')} Q", Rotate=180
    ),
    "downwards": turned("0 -1 1 0 300 400"),
    "rotated and cropped": lambda name: pdf_page(
        text_at(72, 600, f"By {name}, who left"), Rotate=270, CropBox=[50, 300, 500, 750]
    ),
    "in a form": lambda name: pdf_files.pdf_with_form(
        "2 0 0 2 72 500 cm /X Do", text_at(0, 10, f"By {name}, who left")
    ),
    "white on black": lambda name: pdf_page(
        "60 590 200 30 re f " + text_at(72, 600, f"By {name}, who left", "1 g")
    ),
}


@pytest.mark.parametrize("kind", PAGES)
def test_the_pixels_of_a_name_are_gone_and_the_page_can_be_searched(kind):
    make = PAGES[kind]
    ours, twins = (masked(".pdf", make(name), name=name, stand_in="").data for name in (NAME, TWIN))
    assert pixels(ours).shape == pixels(make(NAME)).shape
    assert np.abs(pixels(make(NAME)) - pixels(make(TWIN))).max() > 128
    assert np.abs(pixels(ours) - pixels(twins)).max() < 64
    assert f"By {STAND_IN}, who left" in text_of(".pdf", make(NAME))
    assert parts_in(masked(".pdf", make(NAME), stand_in="P7").data, ".pdf") == []


def test_a_name_across_lines_is_erased_from_both():
    lines = text_at(72, 600, "We heard Or-") + text_at(72, 586, "la") + text_at(72, 572, "Venn")
    data = masked(".pdf", pdf_page(lines)).data
    assert pixels(data)[2 * (792 - 596) :].min() > 240
    assert text_of(".pdf", pdf_page(lines)).endswith(f"We heard {STAND_IN}")


def test_a_word_that_is_broken_over_lines_can_be_searched():
    lines = text_at(72, 600, "This is the judg-") + text_at(72, 586, "ment of the court")
    assert "judgment" in text_of(".pdf", pdf_page(lines))


def test_a_line_makes_room_for_a_long_stand_in():
    data = masked(".pdf", pdf_page(text_at(72, 600, "Mr Li left")), name="Li").data
    words = pypdfium2.PdfDocument(data)[0].get_textpage()
    start, _ = words.search("left").get_next()
    assert words.get_charbox(start)[0] > 135


def test_a_name_is_erased_from_a_scan_and_the_page_is_listed():
    written = masked(".pdf", pdf_files.scanned_pdf(), stand_in="")
    assert written.pictures == ["page 1"]
    assert np.ptp(pixels(written.data)[2 * (792 - 608) : 2 * (792 - 600), 150:240]) < 16


def test_a_thin_box_over_text_becomes_solid():
    pdf = pdf_files.new_pdf(DRAWN_NAME + "/Thin gs " + box())
    pdf.pages[0].Resources.ExtGState = Dictionary(Thin=Dictionary(ca=0.85))
    written = masked(".pdf", pdf_files.saved(pdf), name="dismissed")
    assert written.left_out == {"covered text"}
    assert np.ptp(pixels(written.data)[2 * (792 - 607) : 2 * (792 - 601), 150:240]) < 16


def test_text_on_a_layer_that_is_off_is_not_brought_to_light():
    pdf = pdf_files.new_pdf(f"/OC /Draft BDC {DRAWN_NAME} EMC")
    layer = pdf.make_indirect(Dictionary(Type=Name.OCG, Name="Draft"))
    pdf.Root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(OFF=[layer]))
    pdf.pages[0].Resources.Properties = Dictionary(Draft=layer)
    assert text_of(".pdf", pdf_files.saved(pdf), name="nothing") == BODY


@pytest.mark.filterwarnings("ignore:This document has 1 form widget")
def test_the_value_of_a_form_is_drawn_masked():
    data = pdf_with_annotation("Widget", appearance=DRAWN_NAME, FT=Name.Tx, V=f"Ms {NAME}")
    assert text_of(".pdf", data) == f"{BODY}\nMs {STAND_IN}"


def test_a_stamp_with_words_is_not_drawn():
    written = masked(".pdf", pdf_with_annotation("Stamp", appearance=DRAWN_NAME))
    assert written.left_out == {"comments and stamps"}
    assert pixels(written.data)[2 * (792 - 650) :].min() > 240


def with_a_font_of_unknown_letters():
    pdf = pdf_files.new_pdf("BT /F2 12 Tf 72 600 Td <01020304> Tj ET")
    shape = pdf.make_stream(b"600 0 0 0 500 700 d1 0 0 500 700 re f")
    names = [Name(f"/x{code}y") for code in range(4)]
    pdf.pages[0].Resources.Font.F2 = Dictionary(
        Type=Name.Font,
        Subtype=Name.Type3,
        FontBBox=[0, 0, 500, 700],
        FontMatrix=[0.001, 0, 0, 0.001, 0, 0],
        CharProcs=Dictionary({str(name): shape for name in names}),
        Encoding=Dictionary(Differences=[1, *names]),
        FirstChar=1,
        LastChar=4,
        Widths=[600] * 4,
    )
    return pdf_files.saved(pdf)


@pytest.mark.parametrize(
    "make",
    [
        lambda: pdf_page(f"/Span << /ActualText (Redacted) >> BDC {DRAWN_NAME} EMC"),
        with_a_font_of_unknown_letters,
    ],
)
def test_a_page_that_shows_words_that_were_not_read_is_refused(make):
    with pytest.raises(UnscorableError, match="page 1 shows words that its text does not give"):
        masked(".pdf", make())


def test_nothing_but_pages_is_in_the_new_file():
    with pikepdf.open(io.BytesIO(masked(".pdf", pdf_files.pdf_with_info(Title="A")).data)) as pdf:
        assert (set(pdf.Root.keys()), "/Info" in pdf.trailer) == ({"/Type", "/Pages"}, False)
