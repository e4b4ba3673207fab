"""Writes a masked PDF file. Nothing of the old file is in it but pictures of its pages.

Names are erased from the pixels, stand-ins are drawn, and the masked text is laid over them, unseen.
"""

import ctypes
import io
import math
import warnings
from collections.abc import Callable
from itertools import groupby
from typing import Any, NamedTuple

import pikepdf
import pypdfium2
from pypdfium2 import raw

from maskproof.core.errors import UnscorableError
from maskproof.formats import concealed
from maskproof.formats.masking import Masking, Pen, Written
from maskproof.formats.pdf import annotations, lines, unread, unseen
from maskproof.formats.pdf.assembly import Assembly
from maskproof.formats.pdf.canvas import Canvas
from maskproof.formats.pdf.layout import Box, drawn_objects, enclosing
from maskproof.formats.pdf.lines import BLEED, Glyph, Label
from maskproof.formats.pdf.parts import redaction_marks
from maskproof.formats.pdf.text import NOT_WHOLE, Character, annotation_texts, characters_of
from maskproof.formats.pdf.visibility import Sight

# In ems. An OCR layer says only roughly where the print is.
_OCR_ERROR = 0.12
_PHOTO_SHARE_OF_PAGE = 0.1
_BLACKED = (Sight.UNDER_BLACK_BOX, Sight.UNDER_REDACTION_MARK)
_COVERED = (*_BLACKED, Sight.UNDER_BOX)


class _Letter(NamedTuple):
    """A character of the old page. `ink` is where it must be erased."""

    glyph: Glyph
    ink: Box
    sight: Sight


def write(data: bytes, masking: Masking) -> Written:
    written, assembly = Written(), Assembly()
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            pikepdf.open(io.BytesIO(data)) as structure,
            pypdfium2.PdfDocument(data) as document,
        ):
            if "/Outlines" in structure.Root and "/First" in structure.Root.Outlines:
                written.left_out.add("bookmarks")
            if len(structure.attachments):
                written.left_out.add("attachments")
            pages = zip(document, structure.pages, strict=True)
            for number, (page, entries) in enumerate(pages, 1):
                _Page(page, number, redaction_marks(entries), written).add(masking.pen, assembly)
                page.close()
    except (pypdfium2.PdfiumError, pikepdf.PikepdfError):
        raise UnscorableError(NOT_WHOLE) from None
    masking.pen.finish()
    written.data = assembly.saved()
    return written


class _Page:
    """`marks` are where redactions are marked but not yet applied."""

    def __init__(self, page: Any, number: int, marks: list[Box], written: Written) -> None:
        self._number = number
        self._marks = marks
        self._written = written
        # The text depends on the page's rotation, which rendering takes away.
        self._rotation = page.get_rotation()
        self._textpage = page.get_textpage()
        self._characters = characters_of(self._textpage)
        self._annotations = list(
            zip(annotations.of_page(page), annotation_texts(page), strict=True)
        )
        objects = list(drawn_objects(page))
        self._pictures = unread.pictures(objects)

        text = "".join(character.text for character in self._characters)
        unread.refuse_unknown_letters(self._textpage, number)
        unread.refuse_substitutes(page, objects, text, number)
        unread.refuse_stray_ink(page, self._textpage, objects, number)
        self._sights = {
            index: sight
            for word, sights in unseen.look_at(page, self._textpage, marks).words
            for index, sight in zip(word.numbers, sights, strict=True)
        }
        for item in objects:
            raw.FPDFPageObj_SetIsActive(item.handle, True)
        annotations.take_off(page, [annotation for annotation, _ in self._annotations])
        self._canvas = Canvas.of(page, annotations=True)
        self._find_inkless_words()

    def add(self, pen: Pen, assembly: Assembly) -> None:
        letters = self._masked_letters(pen)
        self._erase(letters)
        covers = self._keep_covered(letters)
        glyphs = []
        for glyph, ink, sight in letters:
            if sight is Sight.SEEN:
                # A label on a box goes with what the box covered, and must be drawn again.
                is_wiped = any(cover.holds_centre_of(ink) for cover in covers)
                glyphs.append(glyph._replace(redrawn=glyph.redrawn or is_wiped))
        labels = self._draw(glyphs) + self._draw(self._typed_glyphs(pen))

        if self._pictures or any(annotation.is_picture for annotation, _ in self._annotations):
            self._written.pictures.append(f"page {self._number}")
        pictured = sum(box.area for box in self._pictures) / self._canvas.edges.area
        assembly.add_page(
            self._canvas, labels, self._rotation, photo=pictured > _PHOTO_SHARE_OF_PAGE
        )

    def _find_inkless_words(self) -> None:
        """A word on a layer that is switched off, or one that is clipped away, is hidden too."""
        for is_word, word in groupby(self._characters, _is_printed):
            indexes = [character.number for character in word if character.number is not None]
            if is_word:
                box = enclosing([Box(*self._textpage.get_charbox(index)) for index in indexes])
                if self._canvas.is_blank(box.padded(2 * BLEED)):
                    seen = [i for i in indexes if self._sights.get(i, Sight.SEEN) is Sight.SEEN]
                    self._sights.update(dict.fromkeys(seen, Sight.HIDDEN))

    def _masked_letters(self, pen: Pen) -> list[_Letter]:
        letters = []
        starts_word = True
        for character in self._characters:
            if character.number is None or not _is_printed(character):
                starts_word = bool(pen.write(character.text)) or starts_word
                continue
            sight = self._sights.get(character.number, Sight.SEEN)
            was_masked = pen.is_within_edit
            text = pen.write(character.text, can_hold=sight is Sight.SEEN)
            redrawn = was_masked or pen.is_within_edit or text != character.text
            if not redrawn and not text:
                text = "-"
            glyph, ink = self._placed(character.number)
            glyph = glyph._replace(text=text, redrawn=redrawn, starts_word=starts_word)
            letters.append(_Letter(glyph, ink, sight))
            starts_word = starts_word and (sight is not Sight.SEEN or not text)
        return letters

    def _placed(self, index: int) -> tuple[Glyph, Box]:
        """A character's glyph, with no text yet, and where on the page its ink may be."""
        handle = self._textpage.raw
        matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetMatrix(handle, index, matrix)
        raw.FPDFText_GetCharOrigin(handle, index, x, y)
        quarters = round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) % 4
        size = abs(raw.FPDFText_GetFontSize(handle, index)) * math.hypot(matrix.c, matrix.d)
        box = Box(*self._textpage.get_charbox(index))
        if any(picture.holds_centre_of(box) for picture in self._pictures):
            box = enclosing([box, Box(*self._textpage.get_charbox(index, loose=True))])
            ink = box.padded(_OCR_ERROR * size)
        else:
            ink = box.padded(BLEED)
        upright = box.turned(quarters)
        # Some fonts have a size of 1, and large letters.
        size = size if size > upright.height / 2 else 1.4 * upright.height
        baseline = Box(x.value, y.value, x.value, y.value).turned(quarters).bottom
        return Glyph("", upright, baseline, size, quarters), ink

    def _erase(self, letters: list[_Letter]) -> None:
        boxes = _stretches(
            letters, lambda letter: letter.glyph.redrawn and letter.sight not in _COVERED
        )
        for box, colour in [(box, self._canvas.paper(box)) for box in boxes]:
            self._canvas.fill(box, colour)

    def _keep_covered(self, letters: list[_Letter]) -> list[Box]:
        """Paints out what somebody had covered: a box may be thin, or on an annotation that has gone."""
        bars = _stretches(letters, lambda letter: letter.sight in _BLACKED) + self._marks
        blanks = _stretches(letters, _is_under_a_box)
        for annotation, _ in self._annotations:
            if annotation.may_cover and not annotation.stays:
                box = annotation.box
                blanks += [
                    box.common(picture) for picture in self._pictures if box.overlaps(picture)
                ]
        for box in blanks:
            self._canvas.fill(box, self._canvas.paper(box))
        for box in bars:
            self._canvas.fill(box, concealed.BLACK)
        for letter in letters:
            if letter.sight is not Sight.SEEN and letter.glyph.text.isalnum():
                kind = "covered text" if letter.sight in _COVERED else concealed.HIDDEN
                self._written.left_out.add(kind)
        return bars + blanks

    def _typed_glyphs(self, pen: Pen) -> list[Glyph]:
        glyphs: list[Glyph] = []
        for annotation, text in self._annotations:
            glyphs += annotation.glyphs(pen.write(text), self._rotation // 90)
            if loss := annotation.loss(text):
                self._written.left_out.add(loss)
        return glyphs

    def _draw(self, glyphs: list[Glyph]) -> list[Label]:
        """A line may grow as far as the longest that runs the same way."""
        margins: dict[int, float] = {}
        for glyph in glyphs:
            margins[glyph.quarters] = max(glyph.box.right, margins.get(glyph.quarters, -math.inf))
        labels = []
        for line in lines.lines_of(glyphs):
            quarters = line[0].quarters
            edges = self._canvas.edges.turned(quarters)
            margin = max(margins[quarters], edges.right - edges.width / 8)
            labels += lines.Line(line, self._canvas).draw(margin)
        return [label for label in labels if label.text.strip()]


def _is_printed(character: Character) -> bool:
    return not character.text.isspace()


def _is_under_a_box(letter: _Letter) -> bool:
    """A form's tick boxes lie on rows of underscores."""
    return letter.sight is Sight.UNDER_BOX and letter.glyph.text != "_"


def _stretches(letters: list[_Letter], is_wanted: Callable[[_Letter], bool]) -> list[Box]:
    """One box for the wanted letters that stand side by side, so that no trace of their shapes is left."""
    boxes: list[Box] = []
    for before, letter in zip([None, *letters], letters, strict=False):
        if not is_wanted(letter):
            continue
        if before and is_wanted(before) and lines.continues(before.glyph, letter.glyph):
            boxes[-1] = enclosing([boxes[-1], letter.ink])
        else:
            boxes.append(letter.ink)
    return boxes
