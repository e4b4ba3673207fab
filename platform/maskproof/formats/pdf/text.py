"""The text of a PDF file. A scanned page is refused."""

import ctypes
from pathlib import Path
from typing import Any, BinaryIO

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats.gathered import GatheredText
from maskproof.formats.pdf import columns
from maskproof.formats.pdf.layout import drawn_objects

NOT_WHOLE = "this is not a whole PDF file, or it has a password. Save it again."
# A page of real text has far more letters than this. A filing stamp or a page number has fewer.
_STAMP_LETTERS = 300
# Text that has been turned into outlines has a shape for each letter.
_OUTLINED_TEXT_SHAPES = 300
_SCAN_SHARE_OF_PAGE = 0.25
# PDFium marks a hyphen at a line's end with a character of its own.
_HYPHEN_MARKS = regex.compile(r"[\x00\x02\ufffe]")


def read(file: Path | BinaryIO) -> str:
    """The text of each page with its comments and form values."""
    import pypdfium2

    text = GatheredText()
    try:
        with pypdfium2.PdfDocument(file) as document:
            for number, page in enumerate(document, 1):
                shown = page_text(page.get_textpage())
                refuse_scan(page, number, shown)
                text.add_body("\n".join([shown, *_annotation_texts(page)]))
    except pypdfium2.PdfiumError:
        raise UnscorableError(NOT_WHOLE) from None
    return text.with_hidden_text("\n\n".join(text.body))


def page_text(textpage: Any) -> str:
    """The text within the edges of a page, column by column."""
    lines = columns.lines_of(textpage)
    ordered = columns.in_reading_order(lines)
    if ordered != lines:
        return "\n".join(" ".join(word.text for word in line) for line in ordered)
    return drawn_text(textpage)


def drawn_text(textpage: Any) -> str:
    """The text within the edges of a page, in the order of drawing."""
    return _HYPHEN_MARKS.sub("", textpage.get_text_bounded()).replace("\r\n", "\n")


def refuse_scan(page: Any, number: int, text: str) -> None:
    if _is_scan(page, text):
        raise UnscorableError(
            f"page {number} is a scan, so its words cannot be read. Run OCR on the file first."
        )


def _is_scan(page: Any, text: str) -> bool:
    """Whether the page has next to no text, but a large picture or a great many shapes."""
    from pypdfium2 import raw

    if len(regex.findall(r"\p{L}", text)) >= _STAMP_LETTERS:
        return False
    objects = list(drawn_objects(page))
    pictured_area = sum(item.box.area for item in objects if item.type == raw.FPDF_PAGEOBJ_IMAGE)
    width, height = page.get_size()
    if pictured_area > _SCAN_SHARE_OF_PAGE * width * height:
        return True
    shapes = [item for item in objects if item.type == raw.FPDF_PAGEOBJ_PATH]
    return len(shapes) > _OUTLINED_TEXT_SHAPES


def _annotation_texts(page: Any) -> list[str]:
    """The text of a page's comments, and the values of its form fields."""
    from pypdfium2 import raw

    texts = []
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        if raw.FPDFAnnot_GetSubtype(annotation) == raw.FPDF_ANNOT_WIDGET:
            texts.append(_annotation_string(annotation, b"V"))
        else:
            texts.append(_annotation_string(annotation, b"Contents"))
        raw.FPDFPage_CloseAnnot(annotation)
    return [text for text in texts if text]


def _annotation_string(annotation: Any, key: bytes) -> str:
    from pypdfium2 import raw

    # The first call gives the size in bytes. The second writes UTF-16, ending in a two-byte NUL.
    size = raw.FPDFAnnot_GetStringValue(annotation, key, None, 0)
    buffer = ctypes.create_string_buffer(size)
    pointer = ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR))
    raw.FPDFAnnot_GetStringValue(annotation, key, pointer, size)
    return buffer.raw[:-2].decode("utf-16-le", "replace")
