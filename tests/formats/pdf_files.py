"""Builds small PDF files."""

import io

import pikepdf
from pikepdf import Array, Dictionary, Name, String
from PIL import Image, ImageDraw

from formats.wording import BODY, NAME, ORIGINAL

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
