"""Takes the annotations that have words off a page. Marks and shapes stay, since they may cover something."""

import textwrap
from collections.abc import Iterator
from typing import Any, NamedTuple

from pypdfium2 import raw

from maskproof.formats.pdf.canvas import ASCENT, DESCENT, width_of
from maskproof.formats.pdf.layout import Box
from maskproof.formats.pdf.lines import Glyph
from maskproof.formats.pdf.text import annotation_string
from maskproof.formats.pdf.unseen import annotation_boxes

_HANDMADE = (raw.FPDF_ANNOT_INK, raw.FPDF_ANNOT_STAMP)
_SHAPES = (
    *_HANDMADE,
    raw.FPDF_ANNOT_SQUARE,
    raw.FPDF_ANNOT_CIRCLE,
    raw.FPDF_ANNOT_LINE,
    raw.FPDF_ANNOT_POLYGON,
    raw.FPDF_ANNOT_POLYLINE,
    raw.FPDF_ANNOT_HIGHLIGHT,
    raw.FPDF_ANNOT_UNDERLINE,
    raw.FPDF_ANNOT_SQUIGGLY,
    raw.FPDF_ANNOT_STRIKEOUT,
)
_TYPED = (raw.FPDF_ANNOT_WIDGET, raw.FPDF_ANNOT_FREETEXT)
_UNSHOWN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_LARGEST_SIZE = 10


class Annotation(NamedTuple):
    """`state` is that of a tick box, such as `Off`."""

    subtype: int
    box: Box
    is_shown: bool
    has_words: bool
    state: str

    @property
    def stays(self) -> bool:
        return self.subtype in _SHAPES and not self.has_words

    @property
    def is_picture(self) -> bool:
        """Ink and stamps may be signatures."""
        return self.stays and self.subtype in _HANDMADE

    @property
    def may_cover(self) -> bool:
        return self.is_shown and self.subtype not in (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP)

    def loss(self, text: str) -> str:
        """What a reader of the original might miss, given the text that was read from it."""
        if self.subtype == raw.FPDF_ANNOT_LINK:
            return "link targets"
        if self.subtype in _TYPED and (text or self.state):
            return ""
        if text or self.has_words:
            return "comments and stamps" if self.subtype not in _TYPED else "some form values"
        return ""

    def glyphs(self, text: str, quarters: int) -> Iterator[Glyph]:
        """A form's value or a text box's words, to draw again line by line."""
        if self.state:
            text = "" if self.state == "Off" else "X"
        box = self.box.turned(quarters)
        if self.subtype not in _TYPED or not self.is_shown or not text.strip() or not box.area:
            return
        size = min(_LARGEST_SIZE, box.height)
        fitting = len(text) * box.width / max(width_of(text, size), 1)
        rows = int(box.height // size)
        lines = textwrap.wrap(text, max(1, int(fitting)), break_long_words=False)
        lines = [*lines[: rows - 1], " ".join(lines[rows - 1 :])]
        top = box.top if rows > 1 else box.top - (box.height - size) / 2
        for number, line in enumerate(filter(None, lines)):
            baseline = top - (number + ASCENT) * size
            right = box.left + min(box.width, width_of(line, size))
            place = Box(box.left, baseline - DESCENT * size, right, baseline + ASCENT * size)
            yield Glyph(line, place, baseline, size, quarters, redrawn=True, starts_word=True)


def of_page(page: Any) -> list[Annotation]:
    found = []
    for index, box in enumerate(annotation_boxes(page)):
        handle = raw.FPDFPage_GetAnnot(page, index)
        count = raw.FPDFAnnot_GetObjectCount(handle)
        subtype = raw.FPDFAnnot_GetSubtype(handle)
        annotation = Annotation(
            subtype,
            box,
            is_shown=not raw.FPDFAnnot_GetFlags(handle) & _UNSHOWN,
            has_words=any(_has_text(raw.FPDFAnnot_GetObject(handle, at)) for at in range(count)),
            state=annotation_string(handle, b"AS") if subtype == raw.FPDF_ANNOT_WIDGET else "",
        )
        found.append(annotation)
        raw.FPDFPage_CloseAnnot(handle)
    return found


def take_off(page: Any, annotations: list[Annotation]) -> None:
    for index in reversed(range(len(annotations))):
        if not annotations[index].stays:
            raw.FPDFPage_RemoveAnnot(page, index)


def _has_text(item: Any) -> bool:
    kind = raw.FPDFPageObj_GetType(item)
    if kind == raw.FPDF_PAGEOBJ_FORM:
        count = raw.FPDFFormObj_CountObjects(item)
        return any(_has_text(raw.FPDFFormObj_GetObject(item, at)) for at in range(count))
    return bool(kind == raw.FPDF_PAGEOBJ_TEXT)
