"""Builds small DOCX files, and the files that they may embed."""

import io
import struct
import zipfile
from email.message import EmailMessage

from PIL import Image

from formats.wording import BODY, NAME, ORIGINAL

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
