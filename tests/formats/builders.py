"""Builds small PDF, DOCX and HTML files that hide an invented name, each in one way.

`HIDING_PLACES` lists them all. `build(name, folder)` writes one, and returns its path.
"""

import base64
import io
import struct
import zipfile
from email.message import EmailMessage
from pathlib import Path

import pikepdf
from pikepdf import Array, Dictionary, Name, String
from PIL import Image, ImageDraw

NAME = "Orla Venn"
BODY = "The appeal of [PERSON-1] is dismissed."
ORIGINAL = f"The appeal of {NAME} is dismissed."

# PDF

HELVETICA = {"/Type": Name.Font, "/Subtype": Name.Type1, "/BaseFont": Name.Helvetica}
# The name is drawn within this box: left, bottom, right and top.
NAME_BOX = [70, 595, 140, 613]


def text_at(x, y, text, style=""):
    return f"q BT /F1 12 Tf {style} {x} {y} Td ({text}) Tj ET Q\n"


def box(colour="0 g"):
    return f"q {colour} 70 595 70 18 re f Q\n"


DRAWN_NAME = text_at(72, 600, NAME)
# With this much text, a page that is one large picture counts as a scan with an OCR layer.
OCR_LINES = [
    (72, 500 - 20 * line, "The tribunal heard the appeal in private") for line in range(12)
]


def fonts():
    return Dictionary(F1=Dictionary(HELVETICA))


def new_pdf(content="", body=BODY):
    pdf = pikepdf.new()
    page = pdf.add_blank_page(page_size=(612, 792))
    page.Resources = Dictionary(Font=fonts(), XObject=Dictionary())
    page.Contents = pdf.make_stream((text_at(72, 700, body) + content).encode("latin-1"))
    return pdf


def saved(pdf, **options):
    file = io.BytesIO()
    pdf.save(file, **options)
    return file.getvalue()


def pdf_page(content="", **entries):
    pdf = new_pdf(content)
    for key, value in entries.items():
        pdf.pages[0].obj[f"/{key}"] = value
    return saved(pdf)


def pdf_catalogue(**entries):
    pdf = new_pdf()
    for key, value in entries.items():
        pdf.Root[f"/{key}"] = value
    return saved(pdf)


def form(pdf, content, **entries):
    return pdf.make_stream(
        content.encode("latin-1"),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=entries.pop("BBox", [0, 0, 612, 792]),
        Resources=Dictionary(Font=fonts(), XObject=Dictionary()),
        **entries,
    )


def image(pdf, picture):
    return pdf.make_stream(
        picture.tobytes(),
        Type=Name.XObject,
        Subtype=Name.Image,
        Width=picture.width,
        Height=picture.height,
        ColorSpace=Name.DeviceGray,
        BitsPerComponent=8,
    )


def pdf_with_form(content, form_content, **entries):
    pdf = new_pdf(content)
    pdf.pages[0].Resources.XObject.X = form(pdf, form_content, **entries)
    return saved(pdf)


def pdf_with_image(content, picture):
    pdf = new_pdf(content)
    pdf.pages[0].Resources.XObject.X = image(pdf, picture)
    return saved(pdf)


def pdf_with_annotation(subtype, content="", appearance=None, **entries):
    pdf = new_pdf(content)
    annotation = Dictionary(Type=Name.Annot, Subtype=Name(f"/{subtype}"), Rect=NAME_BOX, **entries)
    if appearance:
        annotation.AP = Dictionary(N=form(pdf, appearance, BBox=NAME_BOX))
    pdf.pages[0].Annots = Array([pdf.make_indirect(annotation)])
    return saved(pdf)


def pdf_with_attachment(name, data):
    pdf = new_pdf()
    pdf.attachments[name] = data
    return saved(pdf)


def pdf_with_info(**entries):
    pdf = new_pdf()
    for key, value in entries.items():
        pdf.docinfo[f"/{key}"] = value
    return saved(pdf)


def pdf_with_xmp(description):
    pdf = new_pdf()
    packet = (
        '<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:dc="http://purl.org/dc/elements/1.1/" '
        f'xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">{description}</rdf:RDF></x:xmpmeta>'
    )
    pdf.Root.Metadata = pdf.make_stream(packet.encode(), Type=Name.Metadata, Subtype=Name.XML)
    return saved(pdf, fix_metadata_version=False)


def pdf_with_bookmark():
    pdf = new_pdf()
    with pdf.open_outline() as outline:
        outline.root.append(pikepdf.OutlineItem(f"Evidence of {NAME}", 0))
    return saved(pdf)


def pdf_with_value_on_parent_field():
    pdf = new_pdf()
    parent = pdf.make_indirect(Dictionary(FT=Name.Tx, T="party", V=pdf.make_indirect(String(NAME))))
    widget = pdf.make_indirect(Dictionary(Subtype=Name.Widget, Rect=NAME_BOX, Parent=parent))
    parent.Kids = Array([widget])
    pdf.pages[0].Annots = Array([widget])
    pdf.Root.AcroForm = Dictionary(Fields=[parent])
    return saved(pdf)


def pdf_with_nested_stamp():
    pdf = new_pdf()
    appearance = form(pdf, "/Inner Do")
    appearance.Resources.XObject.Inner = form(pdf, DRAWN_NAME)
    stamp = Dictionary(Subtype=Name.Stamp, Rect=NAME_BOX, AP=Dictionary(N=appearance))
    pdf.pages[0].Annots = Array([stamp])
    return saved(pdf)


def pdf_with_xfa():
    pdf = new_pdf()
    pieces = [b"<xdp>", f"<datasets><party>{NAME}</party></datasets>".encode(), b"</xdp>"]
    entries = []
    for piece in pieces:
        entries += ["packet", pdf.make_stream(piece, Type=Name.EmbeddedFile)]
    pdf.Root.AcroForm = Dictionary(Fields=[], XFA=entries)
    return saved(pdf)


def updated(data, number, definition):
    """The file with one object added or replaced at its end, as an editor saves it."""
    with pikepdf.open(io.BytesIO(data)) as pdf:
        root = pdf.Root.objgen[0]
        size = max(pdf.trailer.Size, number + 1)
    previous = int(data.rpartition(b"startxref")[2].split()[0])
    addition = f"{number} 0 obj\n{definition}\nendobj\n"
    index = (
        f"xref\n{number} 1\n{len(data):010} 00000 n \ntrailer\n"
        f"<< /Size {size} /Root {root} 0 R /Prev {previous} >>\n"
        f"startxref\n{len(data) + len(addition)}\n%%EOF\n"
    )
    return data + (addition + index).encode("latin-1")


def stream(content):
    return f"<< /Length {len(content)} >>\nstream\n{content}\nendstream"


def pdf_with_earlier_revision():
    first = saved(new_pdf(body=ORIGINAL))
    with pikepdf.open(io.BytesIO(first)) as pdf:
        number = pdf.pages[0].Contents.objgen[0]
    return updated(first, number, stream(text_at(72, 700, BODY)))


def pdf_with_unused_object(definition):
    """One revision, in which nothing refers to the object."""
    data = updated(pdf_page(), 40, definition)
    return data.replace(b"%%EOF", b"%    ", 1)


def scanned_pdf(*, name_in_scan="grey", after="", ocr_behind_scan=False, name_in_ocr=NAME):
    """A scan with an OCR layer. Stripes stand for its print. The name is "grey", "black" or "white"."""
    scan = Image.new("L", (612, 792), 250)
    draw = ImageDraw.Draw(scan)
    for x in range(0, 612, 4):
        draw.line([(x, 150), (x, 560)], fill=20)
    if name_in_scan != "grey":
        draw.rectangle([70, 792 - 613, 140, 792 - 595], fill=name_in_scan)
    style = "" if ocr_behind_scan else "3 Tr"
    layer = "".join(text_at(*line, style) for line in [(72, 600, name_in_ocr), *OCR_LINES])
    picture = "q 612 0 0 792 0 0 cm /X Do Q\n"
    content = layer + picture if ocr_behind_scan else picture + layer
    pdf = new_pdf(content + after, body="")
    pdf.pages[0].Resources.XObject.X = image(pdf, scan)
    return saved(pdf)


def pdf_with_scan_in_form():
    pdf = new_pdf("q 612 0 0 792 0 0 cm /X Do Q")
    inner = form(pdf, "/Scan Do", BBox=[0, 0, 1, 1])
    inner.Resources.XObject.Scan = image(pdf, Image.effect_noise((60, 80), 60))
    pdf.pages[0].Resources.XObject.X = inner
    return saved(pdf)


# DOCX

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" '
    'xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" '
    'xmlns:v="urn:schemas-microsoft-com:vml"'
)


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def word_xml(root, content):
    return f"<w:{root} {NAMESPACES}>{content}</w:{root}>"


def runs(text=NAME, formatting="", tag="t"):
    """The text in runs of three characters, as Word may split it."""
    pieces = [text[start : start + 3] for start in range(0, len(text), 3)]
    return "".join(f"<w:r><w:rPr>{formatting}</w:rPr><w:{tag}>{p}</w:{tag}></w:r>" for p in pieces)


def docx(paragraph="", members=None, body=BODY, after=""):
    content = f"<w:body><w:p>{runs(body)}</w:p><w:p>{paragraph}</w:p>{after}</w:body>"
    usual = {"[Content_Types].xml": "<Types/>", "word/document.xml": word_xml("document", content)}
    return zipped(usual | (members or {}))


def docx_member(name, root, content):
    return docx(members={f"word/{name}.xml": word_xml(root, content)})


def docx_relationship(kind, target):
    relationship = f'<Relationship Type="x/{kind}" Target="{target}" TargetMode="External"/>'
    return docx(members={"word/_rels/document.xml.rels": f"<all>{relationship}</all>"})


def docx_embedding(data, name="oleObject1.bin"):
    return docx(members={f"word/embeddings/{name}": data})


def vml_picture(style):
    return (
        f'<w:r><w:pict><v:shape style="{style}"><v:imagedata r:id="rId1"/></v:shape></w:pict></w:r>'
    )


def ole(name, content):
    """An OLE file with one stream. Sector 0 is the allocation table, and 1 the directory."""
    end, free = 0xFFFFFFFE, 0xFFFFFFFF
    # A stream under 4,096 bytes would have to go in a table of its own.
    sectors = max(8, -(-len(content) // 512))
    content = content.ljust(sectors * 512, b"\0")

    def entry(label, kind, child, start, size):
        encoded = (label + "\0").encode("utf-16-le")
        return struct.pack(
            "<64sHBB3I36xIQ", encoded, len(encoded), kind, 1, free, free, child, start, size
        )

    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H6x10I", 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, end, 0, end, 0, 0
    )
    chain = [0xFFFFFFFD, end, *range(3, sectors + 2), end]
    table = struct.pack(f"<{len(chain)}I", *chain)
    directory = entry("Root Entry", 5, 1, end, 0) + entry(name, 2, free, 2, len(content))
    return (
        header.ljust(512, b"\xff")
        + table.ljust(512, b"\xff")
        + directory.ljust(512, b"\0")
        + content
    )


def packaged(name, data):
    """A file as Word's Insert > Object keeps it."""
    path = name.encode() + b"\0"
    fields = b"\2\0" + path + path + b"\0\0\3\0" + struct.pack("<I", len(path)) + path
    fields += struct.pack("<I", len(data)) + data
    return ole("\x01Ole10Native", struct.pack("<I", len(fields)) + fields)


def picture_file(kind="PNG", size=(40, 40), artist=None):
    file = io.BytesIO()
    exif = Image.Exif()
    if artist:
        exif[0x013B] = artist
    Image.new("L", size).save(file, kind, exif=exif)
    return file.getvalue()


def spreadsheet():
    strings = "<sst><si><r><t>Orla V</t></r><r><t>enn</t></r></si></sst>"
    return zipped({"[Content_Types].xml": "<Types/>", "xl/sharedStrings.xml": strings})


def mail(attachment=None):
    message = EmailMessage()
    message["From"] = "registry@example.org"
    message.set_content("See the file." if attachment else ORIGINAL, cte="base64")
    if attachment:
        message.add_attachment(attachment, "application", "octet-stream", filename="draft")
    return message.as_bytes()


# HTML


def html(markup="", head=""):
    return f"<html><head>{head}</head><body><p>{BODY}</p>{markup}</body></html>".encode()


def data_address(media_type, data):
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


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
