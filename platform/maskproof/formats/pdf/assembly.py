"""Builds a new PDF file from pictures of pages, and an invisible layer of text to search and copy."""

import io
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np
import pikepdf
from pikepdf import Dictionary, Name

from maskproof.formats.pdf.canvas import Canvas
from maskproof.formats.pdf.lines import Label
from maskproof.formats.pdf.text import STAMP_LETTERS

# Every character of the text layer is a box of this size, in thousandths of an em.
_ADVANCE, _HEIGHT = 500, 700
_TURNS = ((1, 0, 0, 1), (0, 1, -1, 0), (-1, 0, 0, -1), (0, -1, 1, 0))
_TILE_PIXELS = 48
_MOST_CODES = 0xFFFF
_ENTRIES_IN_A_BLOCK = 100
_CHARACTER_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class Assembly:
    def __init__(self) -> None:
        self._pdf = pikepdf.new()
        self._font = self._pdf.make_indirect(Dictionary())
        self._codes: dict[str, int] = {}

    def add_page(self, canvas: Canvas, labels: list[Label], rotation: int, *, photo: bool) -> None:
        """A page with a `photo` is kept as a JPEG. Any other has 16 shades of each colour."""
        letters = sum(character.isalpha() for label in labels for character in label.text)
        rows, columns = canvas.pixels.shape[:2]
        # One large picture under so little text would be taken for a scan that nobody has read.
        is_sparse = letters < 1.1 * STAMP_LETTERS
        tiles = _inked_tiles(canvas.pixels) if is_sparse else [(slice(0, rows), slice(0, columns))]
        edges = canvas.edges
        across, down = edges.width / columns, edges.height / rows
        pictures, steps = Dictionary(), []
        for number, (band, span) in enumerate(tiles):
            pictures[f"/P{number}"] = self._picture(canvas.pixels[band, span], photo)
            width, height = (span.stop - span.start) * across, (band.stop - band.start) * down
            x, y = edges.left + span.start * across, edges.top - band.stop * down
            steps.append(f"q {width:.3f} 0 0 {height:.3f} {x:.3f} {y:.3f} cm /P{number} Do Q")
        steps += ["BT 3 Tr /F 1 Tf", *self._text_layer(labels), "ET"]

        page = self._pdf.add_blank_page().obj
        page.MediaBox = list(edges)
        page.Rotate = rotation
        page.Resources = Dictionary(Font=Dictionary(F=self._font), XObject=pictures)
        page.Contents = self._pdf.make_stream("\n".join(steps).encode())

    def saved(self) -> bytes:
        self._describe_font()
        file = io.BytesIO()
        self._pdf.save(file, deterministic_id=True)
        return file.getvalue()

    def _picture(self, pixels: Any, photo: bool) -> Any:
        from PIL import Image

        rows, columns = pixels.shape[:2]
        is_grey = all(np.array_equal(pixels[..., 0], pixels[..., other]) for other in (1, 2))
        samples = pixels[..., 0] if is_grey else pixels
        if photo:
            file = io.BytesIO()
            Image.fromarray(samples).save(file, "jpeg", quality=85)
            data = file.getvalue()
        else:
            shades = samples.reshape(rows, -1)
            shades = np.pad(shades, ((0, 0), (0, shades.shape[1] % 2)))
            data = zlib.compress((shades[:, ::2] & 0xF0 | shades[:, 1::2] >> 4).tobytes())
        return self._pdf.make_stream(
            data,
            Type=Name.XObject,
            Subtype=Name.Image,
            Width=columns,
            Height=rows,
            ColorSpace=Name.DeviceGray if is_grey else Name.DeviceRGB,
            BitsPerComponent=8 if photo else 4,
            Filter=Name.DCTDecode if photo else Name.FlateDecode,
        )

    def _text_layer(self, labels: list[Label]) -> Iterator[str]:
        """Each label is stretched over its word. The space between two is written after the first."""
        for label, following in zip(labels, [*labels[1:], None], strict=False):
            text, right, space = label.text.strip(), label.right, ""
            if following and following.baseline == label.baseline:
                if following.text.startswith(" "):
                    space = " "
                elif 0 < following.left - right < label.size:
                    # A reader would take even a small gap before a comma for a space.
                    right = following.left
            stretch = max(right - label.left, 0.1) / (len(text) * _ADVANCE / 1000)
            a, b, c, d = _TURNS[label.quarters]
            x, y = a * label.left + c * label.baseline, b * label.left + d * label.baseline
            matrix = (a * stretch, b * stretch, c * label.size, d * label.size, x, y)
            codes = "".join(f"{self._code(character):04X}" for character in text + space)
            yield f"{' '.join(f'{number:.3f}' for number in matrix)} Tm <{codes}> Tj"

    def _code(self, character: str) -> int:
        if character not in self._codes and len(self._codes) < _MOST_CODES:
            self._codes[character] = len(self._codes) + 1
        return self._codes.get(character, 0)

    def _describe_font(self) -> None:
        """One shape stands for every character, so that text in any script can be searched."""
        name = Name("/TextLayer")
        descriptor = Dictionary(
            Type=Name.FontDescriptor,
            FontName=name,
            Flags=5,
            FontBBox=[0, 0, _ADVANCE, _HEIGHT],
            ItalicAngle=0,
            Ascent=800,
            Descent=-200,
            CapHeight=_HEIGHT,
            StemV=80,
            FontFile2=self._pdf.make_stream(program := _font_program(), Length1=len(program)),
        )
        shapes = Dictionary(
            Type=Name.Font,
            Subtype=Name.CIDFontType2,
            BaseFont=name,
            CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
            FontDescriptor=self._pdf.make_indirect(descriptor),
            DW=_ADVANCE,
            CIDToGIDMap=self._pdf.make_stream(b"\0\1" * (len(self._codes) + 1)),
        )
        font = self._font
        font.Type, font.Subtype, font.BaseFont = Name.Font, Name.Type0, name
        font.Encoding = Name("/Identity-H")
        font.DescendantFonts = [self._pdf.make_indirect(shapes)]
        font.ToUnicode = self._pdf.make_stream(self._character_map())

    def _character_map(self) -> bytes:
        entries = [
            f"<{code:04X}> <{character.encode('utf-16-be').hex()}>"
            for character, code in self._codes.items()
        ]
        lines = []
        for start in range(0, len(entries), _ENTRIES_IN_A_BLOCK):
            block = entries[start : start + _ENTRIES_IN_A_BLOCK]
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        return _CHARACTER_MAP.format("\n".join(lines)).encode()


def _inked_tiles(pixels: Any) -> Iterator[tuple[slice, slice]]:
    """The rows and columns of small rectangles that hold all of a page's ink between them."""
    inked = np.minimum(np.minimum(pixels[..., 0], pixels[..., 1]), pixels[..., 2]) < 0xF0
    for top in range(0, len(inked), _TILE_PIXELS):
        band = inked[top : top + _TILE_PIXELS]
        columns = np.flatnonzero(band.any(axis=0))
        for run in np.split(columns, np.flatnonzero(np.diff(columns) > _TILE_PIXELS) + 1):
            if run.size:
                span = slice(int(run[0]), int(run[-1]) + 1)
                rows = top + np.flatnonzero(band[:, span].any(axis=1))
                yield slice(int(rows[0]), int(rows[-1]) + 1), span


def _font_program() -> bytes:
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, _HEIGHT), (_ADVANCE, _HEIGHT), (_ADVANCE, 0)):
        pen.lineTo(corner)
    pen.closePath()
    shapes = {".notdef": TTGlyphPen(None).glyph(), "box": pen.glyph()}
    builder = FontBuilder(1000)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap({})
    builder.setupGlyf(shapes)
    builder.setupHorizontalMetrics(dict.fromkeys(shapes, (_ADVANCE, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "TextLayer", "styleName": "Regular"})
    builder.setupPost()
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()
