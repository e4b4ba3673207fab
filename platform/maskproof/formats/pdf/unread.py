"""Finds what a page shows and its text does not give. A picture of the page would carry that along."""

import ctypes
from typing import Any

import regex
from pypdfium2 import raw

from maskproof.core.errors import UnscorableError
from maskproof.core.text import fold
from maskproof.formats.concealed import WHITE
from maskproof.formats.pdf.canvas import Canvas
from maskproof.formats.pdf.layout import Box, Drawn
from maskproof.formats.pdf.text import drawn_text
from maskproof.formats.pdf.words import character_of
from maskproof.lang.vocabulary import in_dictionary

# In points, and in square points: about the ink of three small letters.
_REACH_OF_INK = 1.0
_MOST_STRAY_INK = 25
_SMALLEST_PICTURE = 4
# A circle or a rounded box has fewer. A signature, or a word that was turned into outlines, has more.
_MOST_CURVES_OF_A_SHAPE = 8
_SHORTEST_WORD = 3
_NO_LETTER = regex.compile(r"[\p{Co}\ufffd]")
_LONGER_WORD = regex.compile(r"[\p{L}\p{N}]{3,}")


def pictures(objects: list[Drawn]) -> list[Box]:
    """Where the bitmaps and the free drawings lie."""
    return [
        item.box
        for item in objects
        if min(item.box.width, item.box.height) >= _SMALLEST_PICTURE
        and (item.type == raw.FPDF_PAGEOBJ_IMAGE or _curves(item) > _MOST_CURVES_OF_A_SHAPE)
    ]


def _curves(item: Drawn) -> int:
    if item.type != raw.FPDF_PAGEOBJ_PATH:
        return 0
    count = raw.FPDFPath_CountSegments(item.handle)
    segments = (raw.FPDFPath_GetPathSegment(item.handle, index) for index in range(count))
    kinds = [raw.FPDFPathSegment_GetType(segment) for segment in segments]
    # A curve takes three segments. A pen's stroke may be kept as many short lines.
    is_stroke = kinds.count(raw.FPDF_SEGMENT_LINETO) > 12 * kinds.count(raw.FPDF_SEGMENT_MOVETO)
    return len(kinds) if is_stroke else kinds.count(raw.FPDF_SEGMENT_BEZIERTO) // 3


def refuse_stray_ink(page: Any, textpage: Any, objects: list[Drawn], number: int) -> None:
    """A faulty font draws its letters beside the places that it gives, so a cover would miss them."""
    for item in objects:
        raw.FPDFPageObj_SetIsActive(item.handle, item.type == raw.FPDF_PAGEOBJ_TEXT)
    canvas = Canvas.of(page, annotations=False)
    for index in range(textpage.count_chars()):
        canvas.fill(Box(*textpage.get_charbox(index)).padded(_REACH_OF_INK), WHITE)
    if (canvas.pixels[..., 1] < 128).sum() > _MOST_STRAY_INK * canvas.scale**2:
        raise _unwritable(number)


def refuse_unknown_letters(textpage: Any, number: int) -> None:
    """A font that does not say which letters it draws gives nonsense, in which no name is found.

    Its codes may happen to be right, as in old files from TeX. Then most of its words are real ones.
    """
    letters = []
    for index in range(textpage.count_chars()):
        letter = character_of(raw.FPDFText_GetUnicode(textpage.raw, index))
        is_unknown = raw.FPDFText_HasUnicodeMapError(textpage.raw, index) or _NO_LETTER.match(
            letter
        )
        letters.append(letter if is_unknown else " ")
    words = [word for word in "".join(letters).split(" ") if len(set(word)) >= _SHORTEST_WORD]
    if 2 * sum(in_dictionary(word.strip(".,;:()"), "en") for word in words) < len(words):
        raise _unwritable(number)


def refuse_substitutes(page: Any, objects: list[Drawn], text: str, number: int) -> None:
    """A file may give other words for a passage than it draws, and those were never read."""
    if any([_remove_substitutes(item) for item in objects]):  # noqa: C419 (all must be removed)
        read = "".join(fold(text).split())
        drawn = _LONGER_WORD.findall(fold(drawn_text(page.get_textpage())))
        if any(word not in read for word in drawn):
            raise _unwritable(number)


def _remove_substitutes(item: Drawn) -> bool:
    count = raw.FPDFPageObj_CountMarks(item.handle)
    marks = (raw.FPDFPageObj_GetMark(item.handle, ctypes.c_ulong(index)) for index in range(count))
    return (
        sum(raw.FPDFPageObjMark_RemoveParam(item.handle, mark, b"ActualText") for mark in marks) > 0
    )


def _unwritable(number: int) -> UnscorableError:
    return UnscorableError(
        f"page {number} shows words that its text does not give, so they cannot be masked. "
        "Make the PDF file again from its source, or run OCR on it."
    )
