import random
import subprocess
import sys
import zlib
from contextlib import suppress
from pathlib import Path

import pikepdf
import pytest

from formats import hiding_places, html_files, office_files, pdf_files, wording
from formats.wording import NAME
from maskproof.core.errors import UnscorableError
from maskproof.core.types import FilePart
from maskproof.formats import docx, pdf
from maskproof.formats.concealed import says_something
from maskproof.formats.parts import parts_of
from support import SHARED, needs_shared


def parts(suffix, data):
    path = Path(f"file.{suffix}")
    path.write_bytes(data)
    return parts_of(path)


def covered(found):
    return [part.text for part in found if part.kind == "covered"]


@pytest.mark.parametrize("name", hiding_places.HIDING_PLACES)
def test_a_hidden_name_is_found_and_its_place_is_named(name):
    expected, _ = hiding_places.HIDING_PLACES[name]
    found = parts_of(hiding_places.build(name))
    assert expected in [(part.place, part.kind) for part in found if NAME in part.text]
    assert not any("Venn" in part.place for part in found)
    assert covered(found) == ([NAME] if expected[1] == "covered" else [])


@pytest.mark.parametrize(
    ("suffix", "data"),
    [
        ("txt", wording.ORIGINAL.encode()),
        ("pdf", pdf_files.pdf_page()),
        ("pdf", pdf_files.saved(pdf_files.new_pdf(), linearize=True)),
        (
            "pdf",
            pdf_files.saved(
                pdf_files.new_pdf(), object_stream_mode=pikepdf.ObjectStreamMode.generate
            ),
        ),
        (
            "pdf",
            pdf_files.saved(pdf_files.new_pdf(), encryption=pikepdf.Encryption(owner="registry")),
        ),
        (
            "pdf",
            pdf_files.pdf_with_info(
                Producer="Black PDF", Creator="Microsoft Word", Author="anonymous"
            ),
        ),
        ("pdf", pdf_files.pdf_with_form("/X Do", pdf_files.DRAWN_NAME)),
        (
            "docx",
            office_files.docx(
                office_files.runs("Heard", '<w:rFonts w:ascii="Calibri"/><w:color w:val="black"/>')
            ),
        ),
        (
            "docx",
            office_files.docx_member(
                "styles", "styles", '<w:style><w:name w:val="Normal"/></w:style>'
            ),
        ),
        (
            "docx",
            office_files.docx_member("numbering", "numbering", '<w:numFmt w:val="lowerRoman"/>'),
        ),
        ("docx", office_files.docx(members={"word/media/image1.png": office_files.picture_file()})),
        ("docx", office_files.docx(office_files.vml_picture("width:60pt;height:1in"))),
        (
            "html",
            html_files.html(
                "<p class=MsoNormal style=\"font-family:'Times New Roman';color:black\">Heard"
            ),
        ),
        (
            "html",
            html_files.html(
                f'<img src="{html_files.data_address("image/png", office_files.picture_file())}">'
            ),
        ),
        ("html", b""),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_body_and_the_formats_boilerplate_are_no_parts(suffix, data):
    assert parts(suffix, data) == []


VISIBLE = {
    "yellow highlight.pdf": pdf_files.pdf_page(pdf_files.box("1 1 0 rg") + pdf_files.DRAWN_NAME),
    "white on black.pdf": pdf_files.pdf_page(
        pdf_files.box() + pdf_files.text_at(72, 600, NAME, "1 g")
    ),
    "frame.pdf": pdf_files.pdf_page(pdf_files.DRAWN_NAME + "70 595 70 18 re S"),
    "struck through.pdf": pdf_files.pdf_page(pdf_files.DRAWN_NAME + "70 604 m 140 604 l S"),
    "drawn again on its box.pdf": pdf_files.pdf_page(
        pdf_files.DRAWN_NAME + pdf_files.box("0.9 g") + pdf_files.DRAWN_NAME
    ),
    "box over nothing.pdf": pdf_files.pdf_page(pdf_files.box()),
    "box over a filler.pdf": pdf_files.pdf_page(
        pdf_files.text_at(72, 600, "XXXXXX") + pdf_files.box()
    ),
    "erased, then boxed.pdf": pdf_files.scanned_pdf(
        name_in_scan="white", after=pdf_files.box(), name_in_ocr=""
    ),
    "colour from a variable.html": html_files.html(
        f'<p style="background:#000;color:var(--ink)">{NAME}'
    ),
    "OCR layer.pdf": pdf_files.scanned_pdf(),
    "OCR behind its scan.pdf": pdf_files.scanned_pdf(ocr_behind_scan=True),
    "white on black.docx": office_files.docx(
        office_files.runs(formatting='<w:color w:val="FFFFFF"/>' + hiding_places.BLACK_FILL)
    ),
    "dark heading.docx": office_files.docx(
        f"<w:pPr>{hiding_places.BLACK_FILL}</w:pPr>{office_files.runs()}"
    ),
    "black blanks.docx": office_files.docx(office_files.runs("      ", hiding_places.BLACK_FILL)),
    "not hidden.docx": office_files.docx(office_files.runs(formatting='<w:vanish w:val="0"/>')),
    "white on black.html": html_files.html(
        f'<div style="color:#fff"><p style="background:#000">{NAME}'
    ),
    "dark page.html": html_files.html(NAME, "<style>body {background: #111; color: #eee}</style>"),
}


@pytest.mark.parametrize("name", VISIBLE)
def test_text_that_shows_or_says_nothing_raises_no_alarm(name):
    assert parts(name, VISIBLE[name]) == []


@pytest.mark.parametrize("text", ["Venn", "No", "11", "7", "XXX-XX-4821", "Redacted: Venn", "王芳"])
def test_words_and_numbers_say_something(text):
    assert says_something(text)


@pytest.mark.parametrize(
    "text", [" ", "____", "XXXX", "aaaa", "0000", "[Name redacted]", "(b)(6)", "[PERSON-1]"]
)
def test_fillers_say_nothing(text):
    assert not says_something(text)


def test_an_icon_within_a_style_sheet_is_read():
    icon = f"data:image/svg+xml,%3csvg%3e%3ctext x='1'%3e{NAME}%3c/text%3e%3c/svg%3e"
    found = parts("html", html_files.html(f'<style>p {{background: url("{icon}")}}</style>'))
    assert FilePart("picture", NAME, "prose") in found


def test_only_the_covered_words_of_a_line_are_given():
    line = pdf_files.text_at(49, 600, f"Mrs {NAME}      appealed")
    assert covered(parts("pdf", pdf_files.pdf_page(line + pdf_files.box()))) == [NAME]


def test_the_strings_of_a_place_are_one_part_and_come_once_each():
    links = '<a href="one"></a><a href="two"></a><a href="one"></a>'
    assert parts("html", html_files.html(links)) == [FilePart("link", "one\ntwo", "markup")]


def test_an_earlier_revision_gives_only_what_the_current_one_lacks():
    data = pdf_files.updated(pdf_files.pdf_with_earlier_revision(), 40, "<< >>")
    assert parts("pdf", data) == [FilePart("earlier revision", wording.ORIGINAL, "prose")]


def nested_attachments(depth):
    data = wording.ORIGINAL.encode()
    for _ in range(depth):
        data = pdf_files.pdf_with_attachment("inner", data)
    return data


UNREADABLE = {
    "picture.pdf": (
        pdf_files.pdf_with_attachment(f"{NAME}.png", office_files.picture_file()),
        "cannot be read as text",
    ),
    "binary.pdf": (
        pdf_files.pdf_with_attachment(NAME, bytes(range(256))),
        "cannot be read as text",
    ),
    "noise.pdf": (
        pdf_files.pdf_with_attachment("a.txt", random.Random(0).randbytes(999)),
        "cannot be read as text",
    ),
    "print under a box.pdf": (
        pdf_files.scanned_pdf(after=pdf_files.box(), name_in_ocr=""),
        "can still be recovered",
    ),
    "postscript.pdf": (
        pdf_files.pdf_with_attachment(NAME, b"%!PS (Or) show"),
        "cannot be read as text",
    ),
    "locked.pdf": (
        pdf_files.pdf_with_attachment(
            NAME,
            pdf_files.saved(
                pdf_files.new_pdf(), encryption=pikepdf.Encryption(user="x", owner="x")
            ),
        ),
        "password",
    ),
    "cut zip.pdf": (pdf_files.pdf_with_attachment(NAME, office_files.docx()[:200]), "damaged"),
    "attached scan.pdf": (
        pdf_files.pdf_with_attachment(NAME, pdf_files.pdf_with_scan_in_form()),
        "is a scan",
    ),
    "deep.pdf": (nested_attachments(5), "more than 4 deep"),
    "bad xmp.pdf": (pdf_files.pdf_with_xmp(f"<{NAME}"), "damaged"),
    "bad stream.pdf": (
        pdf_files.pdf_with_unused_object(
            "<< /Filter /FlateDecode /Length 4 >>\nstream\nVenn\nendstream"
        ),
        "damaged",
    ),
    "unused scan.pdf": (
        pdf_files.pdf_with_unused_object(
            "<< /Subtype /Image /Width 2480 /Height 3508 /Length 0 >>\nstream\n\nendstream"
        ),
        "scan that no page shows",
    ),
    "not one.pdf": (NAME.encode(), "damaged"),
    "locked.docx": (
        office_files.docx_embedding(office_files.ole("EncryptedPackage", b"x")),
        "password",
    ),
    "cut object.docx": (
        office_files.docx_embedding(office_files.ole("WordDocument", b"x")[:600]),
        "damaged",
    ),
    "packaged picture.docx": (
        office_files.docx_embedding(office_files.packaged(NAME, office_files.picture_file())),
        "cannot be read as text",
    ),
    "unknown member.docx": (
        office_files.docx(members={"word/a.dat": bytes(range(256))}),
        "cannot be read as text",
    ),
    "inline scan.html": (
        html_files.html(
            f'<img src="{html_files.data_address("image/png", office_files.picture_file(size=(1240, 1754)))}">'
        ),
        "scanned page",
    ),
}


@pytest.mark.parametrize("name", UNREADABLE)
def test_a_part_that_cannot_be_read_makes_the_file_unscored(name):
    data, cause = UNREADABLE[name]
    with pytest.raises(UnscorableError, match=cause) as refusal:
        parts(name, data)
    assert "Venn" not in str(refusal.value)


def test_files_within_files_are_read_down_to_the_limit():
    assert any(NAME in part.text for part in parts("pdf", nested_attachments(4)))


SCANS = {
    "in a form.pdf": pdf_files.pdf_with_scan_in_form(),
    "inline.pdf": pdf_files.pdf_page("612 0 0 792 0 0 cm BI /W 2 /H 2 /CS /G /BPC 8 ID abcd EI"),
    "in points.docx": office_files.docx(office_files.vml_picture("width:595pt;height:842pt")),
    "in a group.docx": office_files.docx(
        f'<v:group style="width:8in;height:27cm">{office_files.vml_picture("width:10;height:10")}</v:group>'
    ),
}


@pytest.mark.parametrize("name", SCANS)
def test_a_scan_is_refused_however_it_is_placed(name):
    path = Path(name)
    path.write_bytes(SCANS[name])
    read = pdf.read if path.suffix == ".pdf" else docx.read
    for reader in (read, parts_of):
        with pytest.raises(UnscorableError, match="scan"):
            reader(path)


def test_the_size_limit_is_shared_by_all_the_files_inside_one(monkeypatch):
    monkeypatch.setattr("maskproof.formats.part.MAX_INFLATED", 100_000)
    archives = {
        f"{letter}.zip": office_files.zipped({"a.txt": letter * 40_000}) for letter in "abc"
    }
    with pytest.raises(UnscorableError, match="inflates past the limit"):
        parts("pdf", pdf_files.pdf_with_attachment("all.zip", office_files.zipped(archives)))


def test_a_pdf_stream_that_inflates_past_the_limit_is_refused():
    packer = zlib.compressobj(1)
    packed = b"".join(packer.compress(bytes(1_000_000)) for _ in range(210)) + packer.flush()
    definition = pdf_files.stream(packed.decode("latin-1")).replace(
        "<<", "<< /Filter /FlateDecode", 1
    )
    with pytest.raises(UnscorableError, match="inflates past the limit"):
        parts("pdf", pdf_files.pdf_with_unused_object(definition))


def test_an_entity_that_points_at_another_file_is_not_followed():
    Path("other.txt").write_text(NAME)
    xml = f'<!DOCTYPE a [<!ENTITY e SYSTEM "{Path("other.txt").resolve().as_uri()}">]><a>&e;</a>'
    with pytest.raises(UnscorableError, match="damaged"):
        parts("pdf", pdf_files.pdf_with_attachment("a.xml", xml.encode()))


@pytest.mark.parametrize(
    "name", ["parent field.pdf", "redaction mark.pdf", "stamp.pdf", "link.docx"]
)
def test_a_corrupted_file_gives_parts_or_a_refusal_and_prints_nothing(name, capfd):
    whole = hiding_places.build(name).read_bytes()
    chance = random.Random(0)
    for _ in range(40):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.randrange(256)
        with suppress(UnscorableError):
            parts(name, data)
    assert capfd.readouterr() == ("", "")


def test_importing_the_parts_loads_no_heavy_library():
    heavy = "{'numpy', 'pikepdf', 'pypdfium2', 'lxml', 'PIL', 'bs4'}"
    code = f"import sys, maskproof.formats.parts; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@needs_shared
@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("docx_bookmark.docx", "bookmark"),
        ("docx_customxml.docx", "custom XML"),
        ("docx_docvar.docx", "document variable"),
        ("docx_field.docx", "field"),
        ("docx_link_file.docx", "link"),
        ("docx_link_https.docx", "link"),
        ("pdf_attach.pdf", "attachment"),
        ("pdf_incremental.pdf", "earlier revision"),
        ("pdf_link.pdf", "link"),
        ("pdf_outline.pdf", "bookmark"),
    ],
)
def test_each_released_case_gives_up_its_name(name, place):
    surname = "tregarthen" if name == "docx_field.docx" else "Kowalczyk"
    found = parts_of(SHARED / "cases/hidden/released" / name)
    assert {part.place for part in found if surname in part.text} == {place}


@needs_shared
def test_of_the_made_redactions_only_the_clean_one_keeps_its_secret():
    paths = (SHARED / "redactions/made").iterdir()
    secret = "742 Evergreen Terrace"
    silent = [
        path.name for path in paths if not any(secret in part.text for part in parts_of(path))
    ]
    assert silent == ["clean.pdf"]


@needs_shared
def test_of_the_real_files_only_the_bad_redactions_have_covered_text():
    refused = set()
    leaking = set()
    for folder in ("redactions/court", "uk", "files", "cjeu"):
        for path in (SHARED / folder).iterdir():
            try:
                if covered(parts_of(path)):
                    leaking.add(path.stem)
            except UnscorableError as error:
                assert "is a scan" in str(error)
                refused.add(path.stem)
    assert refused == {"ca4_17", "image-pdf-2", "no_bad_redactions.3.1", "no_bad_redactions.4.1"}
    assert leaking == {
        "bad_cross_hatched_redactions",
        "hidden_text_on_visible_text",
        "rectangles_yes",
        "rectangles_yes_2",
    }


def test_a_tag_that_an_author_made_up_is_a_part():
    found = parts("html", html_files.html("<orla-venn>Heard</orla-venn>"))
    assert found == [FilePart("HTML tag", "orla-venn", "markup")]
