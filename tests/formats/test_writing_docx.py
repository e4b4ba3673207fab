"""Masked DOCX files."""

import io

import pytest
from PIL import Image

from formats.masked_files import STAND_IN, masked, members, text_of
from formats.office_files import docx, picture_file, runs, word_xml
from formats.wording import BODY, NAME

NUMBERED = '<w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>{}</w:pPr>'
DELETED_MARK = '<w:rPr><w:del w:author="Ivo Strand"/></w:rPr>'


def linked(paragraph="", after="", **parts):
    """Each part is a member's name, less its folder and suffix, and its root with that root's content."""
    files = {f"word/{name}.xml": word_xml(*content) for name, content in parts.items()}
    return with_members(paragraph, after, files)


def with_members(paragraph, after, files):
    links = "".join(f'<Relationship Id="{name[5:-4]}" Target="{name[5:]}"/>' for name in files)
    return docx(
        paragraph, files | {"word/_rels/document.xml.rels": f"<all>{links}</all>"}, after=after
    )


def numbering(pattern="%1."):
    level = f'<w:lvl w:ilvl="0"><w:start w:val="7"/><w:lvlText w:val="{pattern}"/></w:lvl>'
    use = '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    return "numbering", f'<w:abstractNum w:abstractNumId="0">{level}</w:abstractNum>{use}'


def field(code, result):
    begin, separate, end = (
        f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end")
    )
    return begin + runs(code, tag="instrText") + separate + runs(result) + end


def body_of(data):
    return members(masked(".docx", data).data)["word/document.xml"].decode()


def test_a_stand_in_takes_the_look_of_the_first_run_of_its_name():
    body = body_of(docx(runs("Or", "<w:b/>") + runs("la Venn left")))
    assert f"<w:b/></w:rPr><w:t>{STAND_IN}</w:t>" in body


def test_a_name_with_a_hard_hyphen_goes_whole():
    data = docx(runs("Venn") + "<w:r><w:noBreakHyphen/></w:r>" + runs("Strand left"))
    assert text_of(".docx", data, name="Venn-Strand").endswith(f"{STAND_IN} left")


def test_notes_headers_and_text_boxes_are_kept_masked():
    paragraph = f"<w:p>{runs()}</w:p>"
    box = f"<w:r><w:pict><v:textbox><w:txbxContent>{paragraph}</w:txbxContent></v:textbox></w:pict></w:r>"
    data = linked(
        box + '<w:r><w:footnoteReference w:id="2"/></w:r>',
        '<w:sectPr><w:headerReference w:type="default" r:id="header1"/></w:sectPr>',
        header1=("hdr", paragraph),
        footnotes=("footnotes", f'<w:footnote w:id="2">{paragraph}</w:footnote>'),
    )
    assert text_of(".docx", data) == "\n\n".join([BODY, *[STAND_IN] * 3])


def test_a_note_on_a_deleted_sentence_and_an_unused_header_are_dropped():
    paragraph = f"<w:p>{runs('She was ill.')}</w:p>"
    data = linked(
        '<w:del><w:r><w:footnoteReference w:id="2"/></w:r></w:del>',
        header1=("hdr", paragraph),
        footnotes=("footnotes", f'<w:footnote w:id="2">{paragraph}</w:footnote>'),
    )
    assert text_of(".docx", data) == BODY


def test_paragraphs_have_the_numbers_that_accepting_the_changes_gives():
    paragraphs = [
        NUMBERED.format(DELETED_MARK) + f"<w:del>{runs('Gone', tag='delText')}</w:del>",
        NUMBERED.format(DELETED_MARK) + runs("One "),
        NUMBERED.format("") + f"<w:ins>{runs('half')}</w:ins>",
        NUMBERED.format("") + runs("Two"),
    ]
    data = linked(after="".join(f"<w:p>{p}</w:p>" for p in paragraphs), numbering=numbering())
    assert text_of(".docx", data) == f"{BODY}\n\n7.\tOne half\n\n8.\tTwo"


def test_a_deleted_row_is_dropped():
    rows = (
        f"<w:tr><w:trPr>{mark}</w:trPr><w:tc><w:p>{runs(text)}</w:p></w:tc></w:tr>"
        for mark, text in (("<w:del/>", "Gone"), ("<w:ins/>", "Kept"))
    )
    assert text_of(".docx", docx(after=f"<w:tbl>{''.join(rows)}</w:tbl>")) == f"{BODY}\n\nKept"


def test_a_name_in_the_label_of_a_list_is_masked():
    data = linked(NUMBERED.format("") + runs("Yes"), numbering=numbering(f"{NAME} %1"))
    assert text_of(".docx", data).endswith(f"{STAND_IN} 7\tYes")


def test_counting_fields_stay_and_others_give_way_to_their_text():
    bookmark = '<w:bookmarkStart w:id="1" w:name="Okonkwo"/>'
    fields = field("PAGE", "3") + field("REF Okonkwo \\h", "4") + field("MERGEFIELD Client", NAME)
    body = body_of(docx(bookmark + fields))
    assert ">PAGE<" in body and " REF Renamed1 \\h<" in body and 'w:name="Renamed1"' in body
    assert STAND_IN in body and body.count('"begin"') == 2


def test_a_style_that_is_named_after_somebody_is_renamed_where_it_is_used():
    styles = '<w:style w:styleId="Okonkwo"><w:name w:val="Okonkwo"/><w:rPr><w:b/></w:rPr></w:style>'
    data = linked(runs("Yes", '<w:rStyle w:val="Okonkwo"/>'), styles=("styles", styles))
    files = members(masked(".docx", data).data)
    assert b'<w:rStyle w:val="Renamed1"/>' in files["word/document.xml"]
    assert (
        b'w:styleId="Renamed1"><w:name w:val="Renamed1"/><w:rPr><w:b/>' in files["word/styles.xml"]
    )


def test_white_type_stays_in_a_table_whose_style_is_dark():
    style = '<w:style w:styleId="Dark"><w:tcPr><w:shd w:fill="000080"/></w:tcPr></w:style>'
    cell = "<w:p>" + runs("Heading", '<w:color w:val="FFFFFF"/>') + "</w:p>"
    table = f'<w:tbl><w:tblPr><w:tblStyle w:val="Dark"/></w:tblPr><w:tr><w:tc>{cell}</w:tc></w:tr></w:tbl>'
    assert "Heading" in text_of(".docx", linked(after=table, styles=("styles", style)))


def picture(data, attributes=""):
    shape = f'<v:shape style="width:9pt;height:9pt"><v:imagedata r:id="media/a" {attributes}/></v:shape>'
    return masked(
        ".docx",
        with_members(f"<w:r><w:pict>{shape}</w:pict></w:r>", "", {"word/media/a.png": data}),
    )


def test_a_picture_is_listed_and_loses_its_credits_and_what_was_cropped():
    written = picture(picture_file(artist=NAME), 'cropleft=".5"')
    copy = members(written.data)["word/media/image1.png"]
    assert written.pictures == ["image1.png in the body"] and b"Orla" not in copy
    pixels = Image.open(io.BytesIO(copy))
    assert (pixels.getpixel((5, 5)), pixels.getpixel((30, 5))) == (
        (255, 255, 255, 0),
        (0, 0, 0, 255),
    )


@pytest.mark.parametrize("data", [b"\1\0\0\0" + NAME.encode("utf-16-le"), b"<svg/>"])
def test_a_picture_that_may_hold_words_as_text_is_left_out(data):
    written = picture(data)
    assert written.left_out == {"charts, diagrams and pictures that are not bitmaps"}
    assert not any("media" in name for name in members(written.data))
