"""Files that hide an invented name, each in one way.

`HIDING_PLACES` lists them all. `build(name, folder)` writes one, and returns its path.
"""

from pathlib import Path

from pikepdf import Dictionary, Name
from PIL import Image

from formats.html_files import data_address, html
from formats.office_files import (
    docx,
    docx_embedding,
    docx_member,
    docx_relationship,
    mail,
    ole,
    packaged,
    picture_file,
    runs,
    spreadsheet,
    word_xml,
    zipped,
)
from formats.pdf_files import (
    DRAWN_NAME,
    box,
    new_pdf,
    pdf_catalogue,
    pdf_page,
    pdf_with_annotation,
    pdf_with_attachment,
    pdf_with_bookmark,
    pdf_with_earlier_revision,
    pdf_with_form,
    pdf_with_image,
    pdf_with_info,
    pdf_with_nested_stamp,
    pdf_with_unused_object,
    pdf_with_value_on_parent_field,
    pdf_with_xfa,
    pdf_with_xmp,
    saved,
    scanned_pdf,
    stream,
    text_at,
)
from formats.wording import NAME, ORIGINAL

BLACK_BOX = ("under a black box on page 1", "covered")
OTHER_BOX = ("under a box on page 1", "covered")
BLACKED_OUT = ("blacked-out text", "covered")
ATTACHMENT = ("attachment", "prose")
EMBEDDED = ("embedded object", "prose")
HIDDEN = ("hidden text", "prose")
ELSEWHERE = ("other data in the file", "markup")

NAME_QUAD = [70, 613, 140, 613, 70, 595, 140, 595]
HATCH = "".join(f"{x} 590 m {x + 30} 620 l {x + 30} 590 m {x} 620 l " for x in range(40, 140, 2))
BLACK_TYPE = '<w:color w:val="000000"/>'
BLACK_FILL = '<w:shd w:val="clear" w:fill="000000"/>'
BLACK_STYLE = (
    f'<w:style w:styleId="Bar"><w:rPr>{BLACK_TYPE}{BLACK_FILL}</w:rPr></w:style>'
    '<w:style w:styleId="Cut"><w:basedOn w:val="Bar"/></w:style>'
)

# For each file: the place and kind of the part that holds the name, and how to make the file.
# fmt: off
HIDING_PLACES = {
    "black box.pdf": (BLACK_BOX, lambda: pdf_page(DRAWN_NAME + box())),
    "speck.pdf": (("hidden text on page 1", "prose"), lambda: pdf_page(text_at(72, 600, NAME, "/F1 0.01 Tf"))),
    "comment in the source.pdf": (ELSEWHERE, lambda: pdf_page() + f"% {NAME}\n".encode()),
    "black box beneath.pdf": (BLACK_BOX, lambda: pdf_page(box() + DRAWN_NAME)),
    "white box.pdf": (OTHER_BOX, lambda: pdf_page(DRAWN_NAME + box("1 g"))),
    "red box.pdf": (OTHER_BOX, lambda: pdf_page(DRAWN_NAME + box("1 0 0 rg"))),
    "thick line.pdf": (BLACK_BOX, lambda: pdf_page(DRAWN_NAME + "14 w 70 604 m 140 604 l S")),
    "hatch.pdf": (BLACK_BOX, lambda: pdf_page(f"{DRAWN_NAME}1.2 w {HATCH}S")),
    "white type under a box.pdf": (BLACK_BOX, lambda: pdf_page(text_at(72, 600, NAME, "1 g") + box())),
    "label on a box.pdf": (BLACK_BOX, lambda: pdf_page(DRAWN_NAME + box() + text_at(72, 600, "REDACTED", "1 g"))),
    "stand-in on a box.pdf": (OTHER_BOX, lambda: pdf_page(DRAWN_NAME + box("1 g") + text_at(72, 600, "Person One"))),
    "picture box.pdf": (OTHER_BOX, lambda: pdf_with_image(
        DRAWN_NAME + "70 0 0 18 70 595 cm /X Do", Image.effect_noise((35, 9), 60))),
    "box in a form.pdf": (BLACK_BOX, lambda: pdf_with_form(
        DRAWN_NAME + "2 0 0 2 70 595 cm /X Do", "0 0 70 18 re f", Matrix=[0.5, 0, 0, 0.5, 0, 0])),
    "text in a form.pdf": (BLACK_BOX, lambda: pdf_with_form(
        "q 1 0 0 1 72 600 cm /X Do Q " + box(), text_at(0, 0, NAME), BBox=[0, -5, 99, 20])),
    "rotated page.pdf": (BLACK_BOX, lambda: pdf_page(DRAWN_NAME + box(), Rotate=90)),
    "rotated, cropped page.pdf": (OTHER_BOX, lambda: pdf_page(
        DRAWN_NAME + box("1 g"), Rotate=270, CropBox=[50, 300, 500, 750])),
    "rectangle annotation.pdf": (BLACK_BOX, lambda: pdf_with_annotation("Square", DRAWN_NAME, IC=[0, 0, 0])),
    "white stamp.pdf": (OTHER_BOX, lambda: pdf_with_annotation("Stamp", DRAWN_NAME, box("1 g"))),
    "black highlight.pdf": (BLACK_BOX, lambda: pdf_with_annotation(
        "Highlight", DRAWN_NAME, C=[0, 0, 0], QuadPoints=NAME_QUAD)),
    "redaction mark.pdf": (("under an unapplied redaction mark on page 1", "covered"),
        lambda: pdf_with_annotation("Redact", DRAWN_NAME, QuadPoints=NAME_QUAD)),
    "blacked-out scan.pdf": (BLACK_BOX, lambda: scanned_pdf(name_in_scan="black")),
    "box on a scan.pdf": (BLACK_BOX, lambda: scanned_pdf(after=box())),
    "white box on a scan.pdf": (OTHER_BOX, lambda: scanned_pdf(after=box("1 g"))),
    "text behind a blacked-out scan.pdf": (BLACK_BOX, lambda: scanned_pdf(name_in_scan="black", ocr_behind_scan=True)),
    "erased from a scan.pdf": (("hidden text on page 1", "prose"), lambda: scanned_pdf(name_in_scan="white")),
    "white type.pdf": (("hidden text on page 1", "prose"), lambda: pdf_page(text_at(72, 600, NAME, "1 g"))),
    "invisible type.pdf": (("hidden text on page 1", "prose"), lambda: pdf_page(text_at(72, 600, NAME, "3 Tr"))),
    "off the page.pdf": (("off the page on page 1", "prose"), lambda: pdf_page(text_at(700, 600, NAME))),
    "cropped.pdf": (("off the page on page 1", "prose"), lambda: pdf_page(DRAWN_NAME, CropBox=[0, 650, 612, 792])),
    "link.pdf": (("link", "markup"), lambda: pdf_with_annotation(
        "Link", A=Dictionary(S=Name.URI, URI="https://example.org/Orla%20Venn"))),
    "bookmark.pdf": (("bookmark", "prose"), pdf_with_bookmark),
    "comment.pdf": (("comment", "prose"), lambda: pdf_with_annotation("Text", Contents=ORIGINAL)),
    "rich comment.pdf": (("comment", "prose"), lambda: pdf_with_annotation("Text", RC="<p>Orla <b>Venn</b></p>")),
    "comment author.pdf": (("comment author", "author"), lambda: pdf_with_annotation("Text", T=NAME)),
    "stamp.pdf": (("stamp or annotation", "prose"), lambda: pdf_with_annotation("Stamp", appearance=DRAWN_NAME)),
    "nested stamp.pdf": (("stamp or annotation", "prose"), pdf_with_nested_stamp),
    "behind actual text.pdf": (("left-over page content", "prose"), lambda: pdf_page(
        f"/Span << /ActualText (Redacted) >> BDC {DRAWN_NAME} EMC {box()}")),
    "parent field.pdf": (("form field", "prose"), pdf_with_value_on_parent_field),
    "xfa.pdf": (("form field", "prose"), pdf_with_xfa),
    "author.pdf": (("author", "author"), lambda: pdf_with_info(Author=NAME)),
    "custom property.pdf": (("document properties", "prose"), lambda: pdf_with_info(Client=NAME)),
    "xmp title.pdf": (("XMP metadata", "prose"), lambda: pdf_with_xmp(f'<rdf:Description dc:title="{NAME}"/>')),
    "xmp creator.pdf": (("XMP metadata", "author"), lambda: pdf_with_xmp(
        f"<dc:creator><rdf:Seq><rdf:li>{NAME}</rdf:li></rdf:Seq></dc:creator>")),
    "alt text.pdf": (("alt text", "prose"), lambda: pdf_catalogue(
        StructTreeRoot=Dictionary(K=Dictionary(S=Name.Figure, Alt=NAME)))),
    "actual text.pdf": (("alt text", "prose"), lambda: pdf_page(f"/Span << /ActualText ({NAME}) >> BDC EMC")),
    "script.pdf": (("script", "markup"), lambda: pdf_catalogue(OpenAction=Dictionary(JS=f"x = '{NAME}'"))),
    "destination.pdf": (("named destination", "markup"), lambda: pdf_catalogue(
        Names=Dictionary(Dests=Dictionary(Names=[NAME, [0, Name.Fit]])))),
    "old destination.pdf": (("named destination", "markup"), lambda: pdf_catalogue(
        Dests=Dictionary({f"/{NAME}": [0, Name.Fit]}))),
    "layer.pdf": (("layer name", "markup"), lambda: pdf_catalogue(
        OCProperties=Dictionary(OCGs=[Dictionary(Type=Name.OCG, Name=NAME)]))),
    "private key.pdf": (ELSEWHERE, lambda: pdf_page(PieceInfo=Dictionary(Editor=Dictionary(Private=NAME)))),
    "unused string.pdf": (ELSEWHERE, lambda: pdf_with_unused_object(f"({NAME})")),
    "unused page content.pdf": (("left-over page content", "prose"), lambda: pdf_with_unused_object(
        stream("BT /F1 12 Tf [(Or) 5 (la V) 9 (enn)] TJ ET"))),
    "undrawn form.pdf": (("left-over page content", "prose"), lambda: pdf_with_form("", DRAWN_NAME)),
    "earlier revision.pdf": (("earlier revision", "prose"), pdf_with_earlier_revision),
    "attachment name.pdf": (ATTACHMENT, lambda: pdf_with_attachment(f"{NAME}.txt", b"Notes")),
    "attached text.pdf": (ATTACHMENT, lambda: pdf_with_attachment("a.txt", ORIGINAL.encode("utf-16"))),
    "attached pdf.pdf": (ATTACHMENT, lambda: pdf_with_attachment("a.dat", saved(new_pdf(body=ORIGINAL)))),
    "attached docx.pdf": (ATTACHMENT, lambda: pdf_with_attachment("a.docx", docx(body=ORIGINAL))),
    "attached html.pdf": (ATTACHMENT, lambda: pdf_with_attachment("a.html", html("Orla <b>V</b>enn"))),
    "attached zip.pdf": (ATTACHMENT, lambda: pdf_with_attachment("a.zip", zipped({"a.txt": ORIGINAL}))),
    "attached mail.pdf": (ATTACHMENT, lambda: pdf_with_attachment("a.eml", mail())),
    "attached mail with a file.pdf": (ATTACHMENT, lambda: pdf_with_attachment("a", mail(docx(body=ORIGINAL)))),

    "link.docx": (("link", "markup"), lambda: docx_relationship("hyperlink", "file:///S:/Orla%20Venn/a.pdf")),
    "template.docx": (("template path", "markup"), lambda: docx_relationship("attachedTemplate", f"C:/{NAME}/a.dot")),
    "field.docx": (("field", "markup"), lambda: docx(runs(f'HYPERLINK "{NAME}"', tag="instrText"))),
    "simple field.docx": (("field", "markup"), lambda: docx(f'<w:fldSimple w:instr="REF {NAME}"/>')),
    "bookmark.docx": (("bookmark", "markup"), lambda: docx(f'<w:bookmarkStart w:id="1" w:name="{NAME}"/>')),
    "variable.docx": (("document variable", "prose"), lambda: docx_member(
        "settings", "settings", f'<w:docVar w:name="party" w:val="{NAME}"/>')),
    "custom xml.docx": (("custom XML", "prose"), lambda: docx(members={"customXml/item1.xml": f"<a>{NAME}</a>"})),
    "comment.docx": (("comment", "prose"), lambda: docx_member("comments", "comments", f"<w:p>{runs()}</w:p>")),
    "deleted.docx": (("deleted text", "prose"), lambda: docx(f"<w:del>{runs(tag='delText')}</w:del>")),
    "deleted but for the initial.docx": (("deleted text", "prose"), lambda: docx(
        f"{runs('O')}<w:ins>{runs('.')}</w:ins><w:del>{runs('rla Venn', tag='delText')}</w:del>")),
    "hidden.docx": (HIDDEN, lambda: docx(runs(formatting="<w:vanish/>"))),
    "white type.docx": (HIDDEN, lambda: docx(runs(formatting='<w:color w:val="FFFFFF"/>'))),
    "black highlight.docx": (BLACKED_OUT, lambda: docx(runs(formatting='<w:highlight w:val="black"/>'))),
    "black shading.docx": (BLACKED_OUT, lambda: docx(runs(formatting=BLACK_FILL))),
    "black cell.docx": (BLACKED_OUT, lambda: docx(
        after=f"<w:tc><w:tcPr>{BLACK_FILL}</w:tcPr><w:p>{runs(formatting=BLACK_TYPE)}</w:p></w:tc>")),
    "black style.docx": (BLACKED_OUT, lambda: docx(
        runs(formatting='<w:rStyle w:val="Cut"/>'), {"word/styles.xml": word_xml("styles", BLACK_STYLE)})),
    "watermark.docx": (("watermark", "prose"), lambda: docx_member("header1", "hdr", f'<v:textpath string="{NAME}"/>')),
    "picture name.docx": (("picture name", "markup"), lambda: docx(f'<wp:docPr id="1" name="{NAME}.jpg"/>')),
    "picture file.docx": (("picture name", "markup"), lambda: docx(members={f"word/media/{NAME}.png": picture_file()})),
    "picture credit.docx": (("picture metadata", "author"), lambda: docx(
        members={"word/media/image1.jpeg": picture_file("JPEG", artist=NAME)})),
    "alt text.docx": (("alt text", "prose"), lambda: docx(f'<wp:docPr id="1" descr="{NAME}"/>')),
    "reviser.docx": (("author", "author"), lambda: docx(f'<w:ins w:author="{NAME}"/>')),
    "creator.docx": (("author", "author"), lambda: docx(
        members={"docProps/core.xml": f"<p><creator>{NAME}</creator></p>"})),
    "building block.docx": (("text outside the body", "prose"), lambda: docx_member(
        "glossary/document", "glossaryDocument", f"<w:p>{runs()}</w:p>")),
    "unknown attribute.docx": (ELSEWHERE, lambda: docx(f'<w:proofErr w:note="{NAME}"/>')),
    "embedded docx.docx": (EMBEDDED, lambda: docx_embedding(docx(body=ORIGINAL), "a.docx")),
    "embedded spreadsheet.docx": (EMBEDDED, lambda: docx_embedding(spreadsheet(), "a.xlsx")),
    "embedded doc.docx": (EMBEDDED, lambda: docx_embedding(ole("WordDocument", bytes(33) + NAME.encode("utf-16-le")))),
    "embedded pdf.docx": (EMBEDDED, lambda: docx_embedding(ole("CONTENTS", saved(new_pdf(body=ORIGINAL))))),
    "packaged file.docx": (EMBEDDED, lambda: docx_embedding(packaged("a.docx", docx(body=ORIGINAL)))),

    "link.html": (("link", "markup"), lambda: html('<a href="/cases/Orla%20Venn">the case</a>')),
    "og.html": (("meta tag", "prose"), lambda: html(head=f'<meta property="og:title" content="{NAME}">')),
    "author.html": (("author", "author"), lambda: html(head=f'<meta name="author" content="{NAME}">')),
    "json-ld.html": (("JSON-LD", "prose"), lambda: html(
        '<script type="application/ld+json">{"about": [{"name": "Orla \\u0056enn"}]}</script>')),
    "data attribute.html": (("HTML attribute", "markup"), lambda: html(f'<p data-party="{NAME}">')),
    "script.html": (("script", "markup"), lambda: html(f"<script>party = '{NAME}'</script>")),
    "style sheet.html": (("style sheet", "markup"), lambda: html(f"<style>p::after {{content: '{NAME}'}}</style>")),
    "comment.html": (("comment", "prose"), lambda: html(f"<!-- {NAME} -->")),
    "word properties.html": (("document properties", "prose"), lambda: html(
        f"<!--[if gte mso 9]><xml><o:Author>{NAME}</o:Author><o:Pages>1</o:Pages></xml><![endif]-->")),
    "alt text.html": (("alt text", "prose"), lambda: html(f'<img alt="{NAME}">')),
    "hidden.html": (HIDDEN, lambda: html('<div style="display: none">Orla\n<b>V</b>enn</div>')),
    "black on black.html": (BLACKED_OUT, lambda: html(f'<span style="background:#000;color:black">{NAME}</span>')),
    "black background.html": (BLACKED_OUT, lambda: html(f'<b style="background-color:rgb(0,0,0)"><i>{NAME}</i></b>')),
    "black class.html": (BLACKED_OUT, lambda: html(
        f'<p><span class="cut">{NAME}</span>', "<style>p .cut {background: black; color: transparent}</style>")),
    "inline file.html": (EMBEDDED, lambda: html(
        f'<a href="{data_address("application/pdf", saved(new_pdf(body=ORIGINAL)))}">')),
    "deep.html": (("HTML attribute", "markup"), lambda: html("<div>" * 3000 + f'<p id="{NAME}">')),
}
# fmt: on


def build(name, folder=Path()):
    _, make = HIDING_PLACES[name]
    path = folder / name
    path.write_bytes(make())
    return path
