"""The text of a PDF file. A scanned page is refused."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats.gathered import Gathered

# A page of real text has far more than this. A filing stamp or a page number has less.
_STAMP_CHARACTERS = 300


def read(path: Path) -> str:
    import pypdfium2

    text = Gathered()
    try:
        with pypdfium2.PdfDocument(path) as document:
            for number, page in enumerate(document, 1):
                text.show(_page(page, number))
            about = document.get_metadata_dict()
    except pypdfium2.PdfiumError:
        raise UnscorableError(
            "this is not a whole PDF file, or it has a password. Save it again."
        ) from None
    text.credit(about.get("Author"))
    for key in ("Title", "Subject", "Keywords"):
        text.hide(about.get(key))
    return text.after("\n\n".join(text.shown))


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
