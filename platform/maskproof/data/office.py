"""The text of HTML, DOCX and PDF files, with the places where names hide from a reader."""

import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import regex

from maskproof.core.errors import UnscorableError

MAX_INFLATED = 200_000_000
_BLOCKS = "p div br li tr h1 h2 h3 h4 h5 h6 title table blockquote pre section article dt dd caption option".split()
_DOCX_PARTS = regex.compile(
    r"word/(?:document\d*|header\d*|footer\d*|footnotes|endnotes|comments|people|charts/chart\d+|diagrams/data\d+)\.xml"
)
_DOCX_PROPERTIES = frozenset(
    "creator lastModifiedBy title subject description keywords Company Manager lpwstr".split()
)
_DOCX_AUTHORS = ("creator", "lastModifiedBy", "Manager")
_BREAKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# A page of real text has far more than this. A filing stamp or a page number has less.
_STAMP_CHARACTERS = 300


def _with_hidden(text: str, hidden: list[str]) -> str:
    """Hidden text follows the body, once each. It is dropped where there is no body: that is a scan."""
    extras = dict.fromkeys(filter(None, map(str.strip, hidden))) if text.strip() else {}
    return "\n\n".join([text.strip(), *extras])


def _author(name: str | None) -> str:
    """Says what the name is, since a user name alone would not be recognised as one."""
    return f"Author: {name.strip()}" if name and name.strip() else ""


def html(path: Path) -> str:
    import warnings

    import bs4

    with warnings.catch_warnings(action="ignore"):
        page = bs4.BeautifulSoup(path.read_bytes(), "lxml")
    for element in page(["script", "style"]):
        element.decompose()
    hidden = [str(note) for note in page.find_all(string=lambda s: isinstance(s, bs4.Comment))]
    for element in page.find_all(True):
        named = str(element.get("name", "")).lower() in ("author", "description", "keywords")
        hidden += [
            str(element.get(key, "")) for key in ("alt", "title", *(["content"] if named else []))
        ]
        if str(element.get("href", "")).startswith(("mailto:", "tel:")):
            hidden.append(str(element["href"]).partition(":")[2])
        # NULs stand for breaks until the source's own line ends have been made spaces.
        if element.name in _BLOCKS or element.name in ("td", "th"):
            element.insert(0, "\0" if element.name in _BLOCKS else " ")
            element.append("\0" if element.name in _BLOCKS else " ")
    flowing = regex.sub(r"[ \t\r\n]+", " ", page.get_text())
    return _with_hidden(regex.sub(r"\s*\x00[\s\x00]*", "\n\n", flowing), hidden)


def docx(path: Path) -> str:
    from lxml import etree

    parser = etree.XMLParser(resolve_entities=False, no_network=True)
    body: list[str] = []
    hidden: list[str] = []
    try:
        with zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if name.endswith((".xml", ".rels"))]
            if sum(archive.getinfo(name).file_size for name in names) > MAX_INFLATED:
                raise UnscorableError(
                    f"the file inflates past the limit of {MAX_INFLATED:,} bytes. Split it."
                )
            for name in sorted(
                names, key=lambda name: (not name.startswith("word/document"), name)
            ):
                root = etree.fromstring(archive.read(name), parser)
                if _DOCX_PARTS.fullmatch(name):
                    body.append("".join(_runs(root)))
                hidden += _docx_hidden(root, name)
    except (zipfile.BadZipFile, etree.XMLSyntaxError, RuntimeError):
        raise UnscorableError(
            "this is not a whole DOCX file, or it has a password. Save it again."
        ) from None
    return _with_hidden(regex.sub(r"\n\s*\n\s*", "\n\n", "\n\n".join(body)), hidden)


def _local(tag: object) -> str:
    return str(tag).rpartition("}")[2]


def _runs(element: Any) -> Iterator[str]:
    """The text as it reads with tracked changes accepted."""
    name = _local(element.tag)
    if name in ("t", "v"):
        yield element.text or ""
    elif name not in ("pPr", "Fallback"):
        yield _BREAKS.get(name, "\n\n" if name in ("p", "pt") else "")
        for child in element:
            yield from _runs(child)


def _docx_hidden(root: Any, part: str) -> Iterator[str]:
    """Deleted text, authors, descriptions of pictures, links to e-mail addresses, and properties."""
    for element in root.iter():
        name = _local(element.tag)
        if name == "del":
            yield "".join(inner.text or "" for inner in element.iter("{*}delText"))
        elif part.startswith("docProps/") and name in _DOCX_PROPERTIES:
            yield _author(element.text) if name in _DOCX_AUTHORS else element.text or ""
        elif name == "instrText":
            yield from regex.findall(r"mailto:([^\"\s]+)", element.text or "")
        for key, value in element.items():
            if _local(key) == "author":
                yield _author(value)
            elif _local(key) == "descr" or value.startswith("mailto:"):
                yield value.removeprefix("mailto:")


def pdf(path: Path) -> str:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(path) as document:
            pages = [_page(page, number) for number, page in enumerate(document, 1)]
            about = document.get_metadata_dict()
    except pypdfium2.PdfiumError:
        raise UnscorableError(
            "this is not a whole PDF file, or it has a password. Save it again."
        ) from None
    hidden = [
        _author(about.get("Author")),
        *(about.get(key, "") for key in ("Title", "Subject", "Keywords")),
    ]
    return _with_hidden("\n\n".join(pages), hidden)


def _page(page: Any, number: int) -> str:
    from pypdfium2 import raw

    # PDFium marks a hyphen at a line's end with a character of its own.
    text = regex.sub(r"[\x00\x02\ufffe]", "", page.get_textpage().get_text_bounded()).replace(
        "\r\n", "\n"
    )
    if len(regex.findall(r"\p{L}", text)) < _STAMP_CHARACTERS:
        width, height = page.get_size()
        boxes = [image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
        pictured = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
        drawn = sum(1 for _ in page.get_objects([raw.FPDF_PAGEOBJ_PATH]))
        if pictured > 0.25 * width * height or drawn > _STAMP_CHARACTERS:
            raise UnscorableError(
                f"page {number} is a scan, so its words cannot be read. Run OCR on the file first."
            )
    return "\n".join([text, *_notes(page)])


def _notes(page: Any) -> Iterator[str]:
    """The text and authors of a page's comments, and the values of its form fields."""
    import ctypes

    from pypdfium2 import raw

    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, index)
        field = raw.FPDFAnnot_GetSubtype(note) == raw.FPDF_ANNOT_WIDGET
        for key in (b"V",) if field else (b"Contents", b"T"):
            size = raw.FPDFAnnot_GetStringValue(note, key, None, 0)
            buffer = ctypes.create_string_buffer(size)
            raw.FPDFAnnot_GetStringValue(
                note, key, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size
            )
            if size > 2:
                yield buffer.raw[:-2].decode("utf-16-le", "replace")
        raw.FPDFPage_CloseAnnot(note)
