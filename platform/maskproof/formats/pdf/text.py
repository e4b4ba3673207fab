"""The text of a PDF file. A scanned page is refused."""

import ctypes
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats.gathered import GatheredText
from maskproof.formats.pdf import columns
from maskproof.formats.pdf.layout import Box, drawn_objects
from maskproof.formats.pdf.words import character_of

NOT_WHOLE = "this is not a whole PDF file, or it has a password. Save it again."
# A page of real text has far more letters than this. A filing stamp or a page number has fewer.
STAMP_LETTERS = 300
# Text that has been turned into outlines has a shape for each letter.
_OUTLINED_TEXT_SHAPES = 300
_SCAN_SHARE_OF_PAGE = 0.25


class Character(NamedTuple):
    """What one of PDFium's characters adds to the text. `number` is None for a space that we add.

    A hyphen that only breaks a word at a line's end adds nothing.
    """

    text: str
    number: int | None


def read(file: Path | BinaryIO) -> str:
    """The text of each page with its comments and form values."""
    import pypdfium2

    text = GatheredText()
    try:
        with pypdfium2.PdfDocument(file) as document:
            for number, page in enumerate(document, 1):
                shown = _joined(characters_of(page.get_textpage()))
                refuse_scan(page, number, shown)
                text.add_body("\n".join([shown, *filter(None, annotation_texts(page))]))
    except pypdfium2.PdfiumError:
        raise UnscorableError(NOT_WHOLE) from None
    return text.with_hidden_text("\n\n".join(text.body))


def characters_of(textpage: Any) -> list[Character]:
    """The characters within the edges of a page, column by column."""
    lines = columns.lines_of(textpage)
    ordered = columns.in_reading_order(lines)
    if ordered == lines:
        return list(_as_drawn(textpage))
    characters = []
    for line in ordered:
        for word in line:
            characters += [Character(text, at) for at, text in enumerate(word.text, word.start)]
            characters.append(Character("\n" if word is line[-1] else " ", None))
    return characters[:-1]


def drawn_text(textpage: Any) -> str:
    """The text within the edges of a page, in the order of drawing."""
    return _joined(_as_drawn(textpage))


def _joined(characters: Iterable[Character]) -> str:
    return "".join([character.text for character in characters])


def _as_drawn(textpage: Any) -> Iterator[Character]:
    """This gives the text of PDFium's `get_text_bounded`, which does not say where each letter is."""
    from pypdfium2 import raw

    page = Box(*textpage.page.get_bbox())
    x, y = ctypes.c_double(), ctypes.c_double()
    baseline = 0.0
    has_begun = follows_kept = follows_gap = False
    for index in range(textpage.count_chars()):
        code = raw.FPDFText_GetUnicode(textpage.raw, index)
        box = Box(*textpage.get_charbox(index))
        if box.area and page.overlaps(box):
            if follows_gap:
                raw.FPDFText_GetCharOrigin(textpage.raw, index, x, y)
                if y.value != baseline and has_begun:
                    yield Character("\n", None)
                baseline = y.value
            has_begun = follows_kept = True
            follows_gap = False
            if text := _text_of(code, textpage, index):
                yield Character("" if text in columns.HYPHENS else text, index)
        elif code != ord(" "):
            follows_kept, follows_gap = False, True
        elif follows_kept:
            follows_kept = False
            yield Character(" ", None)


def _text_of(code: int, textpage: Any, index: int) -> str:
    """A character beyond the first 65,536 comes in two halves, of which the first gives it whole."""
    from pypdfium2 import raw

    text = character_of(code)
    if "\ud800" <= text <= "\udfff":
        halves = text + character_of(raw.FPDFText_GetUnicode(textpage.raw, index + 1))
        whole = halves.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
        return whole if whole > "\uffff" else ""
    return text if code else ""


def refuse_scan(page: Any, number: int, text: str) -> None:
    if _is_scan(page, text):
        raise UnscorableError(
            f"page {number} is a scan, so its words cannot be read. Run OCR on the file first."
        )


def _is_scan(page: Any, text: str) -> bool:
    """Whether the page has next to no text, but a large picture or a great many shapes."""
    from pypdfium2 import raw

    if len(regex.findall(r"\p{L}", text)) >= STAMP_LETTERS:
        return False
    objects = list(drawn_objects(page))
    pictured_area = sum(item.box.area for item in objects if item.type == raw.FPDF_PAGEOBJ_IMAGE)
    width, height = page.get_size()
    if pictured_area > _SCAN_SHARE_OF_PAGE * width * height:
        return True
    shapes = [item for item in objects if item.type == raw.FPDF_PAGEOBJ_PATH]
    return len(shapes) > _OUTLINED_TEXT_SHAPES


def annotation_texts(page: Any) -> list[str]:
    """For each annotation of a page: the text of a comment, or the value of a form field."""
    from pypdfium2 import raw

    texts = []
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        if raw.FPDFAnnot_GetSubtype(annotation) == raw.FPDF_ANNOT_WIDGET:
            texts.append(annotation_string(annotation, b"V"))
        else:
            texts.append(annotation_string(annotation, b"Contents"))
        raw.FPDFPage_CloseAnnot(annotation)
    return texts


def annotation_string(annotation: Any, key: bytes) -> str:
    from pypdfium2 import raw

    # The first call gives the size in bytes. The second writes UTF-16, ending in a two-byte NUL.
    size = raw.FPDFAnnot_GetStringValue(annotation, key, None, 0)
    buffer = ctypes.create_string_buffer(size)
    pointer = ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR))
    raw.FPDFAnnot_GetStringValue(annotation, key, pointer, size)
    return buffer.raw[:-2].decode("utf-16-le", "replace")
