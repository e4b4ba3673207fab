"""Everything that a file holds besides its body, for the leak check to search."""

import io
from pathlib import Path

import regex

from maskproof.core.errors import UnscorableError
from maskproof.core.types import FilePart
from maskproof.formats import archive, binary, docx, mail, ole, xml_tree
from maskproof.formats.docx import parts as office_parts
from maskproof.formats.html import parts as html_parts
from maskproof.formats.html import text as html_text
from maskproof.formats.limits import MAX_NESTING
from maskproof.formats.part import Allowance, Collector, InnerFile
from maskproof.formats.pdf import parts as pdf_parts

_HTML_SUFFIXES = (".html", ".htm", ".xhtml")
_HTML_TAG = regex.compile(rb"<(?:!doctype html|html|body|p|div)[\s>]", regex.IGNORECASE)
# RTF and PostScript look like text, but split and encode their words.
_ENCODED_TEXT = (b"{\\rtf", b"%!PS")
# The caller of `_collect_inner` gives every part the place of the file as a whole.
_INSIDE = "inside"


def parts_of(path: Path) -> list[FilePart]:
    """The parts of a PDF, DOCX or HTML file. Other types of file have none.

    Raises `UnscorableError` if any part cannot be read.
    """
    found = Collector(Allowance())
    suffix = path.suffix.lower()
    if suffix == ".pdf":
        pdf_parts.collect(path.read_bytes(), found)
    elif suffix == ".docx":
        body = docx.read(path)
        office_parts.collect(archive.members(path.read_bytes(), found), body, found)
    elif suffix in _HTML_SUFFIXES:
        html_parts.collect(html_text.decode(path.read_bytes()), found)
    _add_inner_files(found, depth=1)
    return found.parts()


def _add_inner_files(found: Collector, depth: int) -> None:
    for file in found.inner_files():
        if depth > MAX_NESTING:
            raise UnscorableError(
                f"files lie more than {MAX_NESTING} deep inside this one. Remove its attachments."
            )
        inner = Collector(found.allowance)
        try:
            _collect_inner(file, inner)
            _add_inner_files(inner, depth + 1)
        except UnscorableError as error:
            if depth > 1:
                raise
            raise UnscorableError(f"in an attached or embedded file, {error}") from None
        for part in inner.parts():
            found.add(file.place, part.kind, part.text)


def _collect_inner(file: InnerFile, found: Collector) -> None:
    """Adds the body as well as the parts. The content tells the type, since a name may not."""
    data = file.data
    name = file.name.lower()
    if data.startswith(binary.ZIP_SIGNATURE):
        _collect_archive(data, found)
    elif data.startswith(binary.OLE_SIGNATURE):
        ole.collect(data, found)
    elif binary.is_pdf(data):
        found.add(_INSIDE, "prose", pdf_parts.collect(data, found))
    elif mail.is_mail(data):
        mail.collect(data, found)
    elif name.endswith(_HTML_SUFFIXES) or _HTML_TAG.search(data[:1024]):
        source = _plain_text(data)
        found.add(_INSIDE, "prose", html_text.text_of(source))
        html_parts.collect(source, found)
    elif name.endswith(".xml") or data.startswith(b"<?xml"):
        xml_tree.add_everything(xml_tree.parse(data), _INSIDE, found)
    else:
        found.add(_INSIDE, "prose", _plain_text(data))


def _collect_archive(data: bytes, found: Collector) -> None:
    members = archive.members(data, found)
    names = [name for name, _ in members]
    if "word/document.xml" in names:
        body = docx.read(io.BytesIO(data))
        found.add(_INSIDE, "prose", body)
        office_parts.collect(members, body, found)
    elif "[Content_Types].xml" in names or "META-INF/manifest.xml" in names:
        office_parts.collect(members, "", found)
    else:
        for name, content in members:
            found.add(_INSIDE, "prose", name)
            found.add_file(_INSIDE, name, content)


def _plain_text(data: bytes) -> str:
    if not binary.is_text(data) or data.startswith(_ENCODED_TEXT):
        raise UnscorableError(
            "there is a picture, or data of a kind that cannot be read as text. Remove it, or check it as a PDF."
        )
    return html_text.decode(data)
