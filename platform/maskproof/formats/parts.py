"""Everything that a file holds besides its body, for the leak check to search."""

import io
from collections.abc import Callable, Iterable
from pathlib import Path

import regex

from maskproof.core.errors import UnscorableError
from maskproof.core.types import FilePart
from maskproof.formats import (
    archive,
    binary,
    delimited,
    docx,
    grid,
    mail,
    ole,
    pdf,
    stored,
    xml_tree,
)
from maskproof.formats.documents import DELIMITED_SUFFIXES, HTML_SUFFIXES
from maskproof.formats.docx import parts as office_parts
from maskproof.formats.html import parts as html_parts
from maskproof.formats.html import text as html_text
from maskproof.formats.limits import MAX_NESTING, TOO_NESTED
from maskproof.formats.odt import parts as odt_parts
from maskproof.formats.part import Allowance, Collector, InnerFile
from maskproof.formats.pdf import parts as pdf_parts
from maskproof.formats.rtf import parts as rtf_parts
from maskproof.formats.xlsx import parts as xlsx_parts

_HTML_TAG = regex.compile(rb"<(?:!doctype html|html|body|p|div)[\s>]", regex.IGNORECASE)
# PostScript looks like text, but splits and encodes its words.
_POSTSCRIPT = b"%!PS"
# The caller of `_collect_inner` gives every part the place of the file as a whole.
_INSIDE = "inside"


def parts_of(path: Path) -> list[FilePart]:
    """The parts of a file. Plain text has none. Raises `UnscorableError` if one cannot be read."""
    found = Collector(Allowance())
    found.add("file name", "markup", stored.name_in_header(path))
    suffix = stored.suffix_of(path)
    return found.parts() + (parts_in(stored.content(path), suffix) if suffix in _COLLECTORS else [])


def parts_in(data: bytes, suffix: str) -> list[FilePart]:
    """The parts of a file that is in memory, and of a format that has some."""
    found = Collector(Allowance())
    _COLLECTORS[suffix](data, found)
    _add_inner_files(found, depth=1)
    return found.parts()


def _collect_docx(data: bytes, found: Collector) -> str:
    body = docx.read(io.BytesIO(data))
    office_parts.collect(archive.members(data, found), body, found)
    return body


def _collect_html(data: bytes, found: Collector) -> None:
    html_parts.collect(html_text.decode(data), found)


def _collect_mail(data: bytes, found: Collector) -> None:
    # The attachments are read as files inside this one.
    mail.collect(data, mail.read(data, lambda suffix, content: ""), found)


def _collect_delimited(data: bytes, found: Collector) -> None:
    _add_unread_rows(delimited.rows(data), found)


def _collect_workbook(data: bytes, found: Collector) -> None:
    for sheet in xlsx_parts.collect(data, found):
        _add_unread_rows(sheet.rows, found)


def _add_unread_rows(rows: Iterable[grid.GridRow], found: Collector) -> None:
    """Where each row is a document, the header and the titles above it belong to none."""
    titles, header, _ = grid.split(rows)
    if header and grid.names_records(header.cells):
        for row in [*titles, header]:
            found.add("table heading", "prose", "\n".join(row.cells))


_COLLECTORS: dict[str, Callable[[bytes, Collector], object]] = {
    **dict.fromkeys(HTML_SUFFIXES, _collect_html),
    **dict.fromkeys(DELIMITED_SUFFIXES, _collect_delimited),
    ".docx": _collect_docx,
    ".eml": _collect_mail,
    ".odt": odt_parts.collect,
    ".pdf": pdf_parts.collect,
    ".rtf": rtf_parts.collect,
    ".xlsx": _collect_workbook,
}


def _add_inner_files(found: Collector, depth: int) -> None:
    for file in found.inner_files():
        if depth > MAX_NESTING:
            raise UnscorableError(TOO_NESTED)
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
        pdf_parts.collect(data, found)
        found.add(_INSIDE, "prose", pdf.read(io.BytesIO(data)))
    elif data.startswith(binary.RTF_SIGNATURE):
        found.add(_INSIDE, "prose", rtf_parts.collect(data, found))
    elif mail.is_mail(data):
        mail.collect(data, "", found)
    elif name.endswith(HTML_SUFFIXES) or _HTML_TAG.search(data[:1024]):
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
        found.add(_INSIDE, "prose", _collect_docx(data, found))
    elif "xl/workbook.xml" in names:
        sheets = xlsx_parts.collect(data, found)
        found.add(_INSIDE, "prose", grid.text_of(sheet.rows for sheet in sheets))
    elif "content.xml" in names:
        found.add(_INSIDE, "prose", odt_parts.collect(data, found))
    elif "[Content_Types].xml" in names or "META-INF/manifest.xml" in names:
        office_parts.collect(members, "", found)
    else:
        for name, content in members:
            found.add(_INSIDE, "prose", name)
            found.add_file(_INSIDE, name, content)


def _plain_text(data: bytes) -> str:
    if not binary.is_text(data) or data.startswith(_POSTSCRIPT):
        raise UnscorableError(
            "there is a picture, or data of a kind that cannot be read as text. Remove it, or check it as a PDF."
        )
    return html_text.decode(data)
