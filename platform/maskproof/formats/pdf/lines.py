"""Draws stand-ins into the lines of a page, and says where each word then lies.

A stand-in is often longer than its name. The rest of the line then moves aside, or is narrowed.
"""

from collections.abc import Iterator
from itertools import groupby
from statistics import median
from typing import NamedTuple

from maskproof.formats.pdf.canvas import ASCENT, DESCENT, Canvas, width_of
from maskproof.formats.pdf.layout import Box, enclosing

# These are in ems. A wider gap parts the cells of a table, or a line from its number.
_WIDEST_SPACE = 1.3
_LEVEL = 0.5
_CLEARANCE = 0.4
# In points: how far smoothing carries a letter's ink.
BLEED = 0.4
# A stand-in may be narrowed to this share of its width before its line makes room.
_NARROWEST = 0.8


class Glyph(NamedTuple):
    """A character as it is released. A `redrawn` one is erased, and its `text` drawn in its place.

    `quarters` is how often the page must be turned clockwise for it to stand upright. `box` and
    `baseline` are on the page so turned.
    """

    text: str
    box: Box
    baseline: float
    size: float
    quarters: int
    redrawn: bool = False
    starts_word: bool = False


class Label(NamedTuple):
    """Text for the searchable layer, and the stretch of a baseline that it lies on."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    quarters: int


def lines_of(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    line: list[Glyph] = []
    for glyph in glyphs:
        if line and not continues(line[-1], glyph):
            yield line
            line = []
        line.append(glyph)
    if line:
        yield line


def continues(before: Glyph, glyph: Glyph) -> bool:
    size = max(before.size, glyph.size)
    is_level = abs(glyph.baseline - before.baseline) < _LEVEL * size
    gap = glyph.box.left - before.box.right
    return glyph.quarters == before.quarters and is_level and -2 * size < gap < _WIDEST_SPACE * size


class Line:
    """Glyphs side by side on a baseline. Those that are redrawn must be erased before `draw`."""

    def __init__(self, glyphs: list[Glyph], page: Canvas) -> None:
        self._quarters = glyphs[0].quarters
        self._canvas = page.turned(self._quarters)
        self._size = median(glyph.size for glyph in glyphs)
        self._baseline = median(glyph.baseline for glyph in glyphs)
        self._box = enclosing([glyph.box for glyph in glyphs])
        self._runs = [list(run) for _, run in groupby(glyphs, lambda glyph: glyph.redrawn)]

    def draw(self, margin: float) -> list[Label]:
        """`margin` is how far to the right the line may grow."""
        olds = [enclosing([glyph.box for glyph in run]) for run in self._runs]
        news = self._make_room(olds, margin)
        labels: list[Label] = []
        for number, (run, old, new) in enumerate(zip(self._runs, olds, news, strict=True)):
            if not run[0].redrawn:
                labels += self._words(run, old, new)
            elif text := _text_of(run):
                box = self._place_in_gap(text.strip(), new, number)
                self._canvas.write(text.strip(), box, self._size)
                labels.append(self._label(text, box.left, box.right))
        return labels

    def _make_room(self, olds: list[Box], margin: float) -> list[Box]:
        """Moves the pixels of the runs that stay, and returns each run's new place."""
        lacks = [
            max(0, _NARROWEST * width_of(_text_of(run).strip(), self._size) - old.width)
            if run[0].redrawn
            else 0
            for run, old in zip(self._runs, olds, strict=True)
        ]
        if not any(lacks):
            return olds
        strip = self._box.padded(BLEED)
        room = max(0, self._canvas.room_after(strip, margin) - _CLEARANCE * self._size)
        factor = min(1, (self._box.width + room) / (self._box.width + sum(lacks)))
        news, shift = [], 0.0
        for old, lack in zip(olds, lacks, strict=True):
            left = self._box.left + factor * (old.left + shift - self._box.left)
            news.append(old._replace(left=left, right=left + factor * (old.width + lack)))
            shift += lack

        def across(box: Box) -> Box:
            return strip._replace(left=box.left, right=box.right)

        moved = [
            (self._canvas.within(across(old)).copy(), across(new))
            for run, old, new in zip(self._runs, olds, news, strict=True)
            if not run[0].redrawn
        ]
        self._canvas.fill(strip, self._canvas.paper(strip))
        for pixels, place in moved:
            self._canvas.paste(pixels, place)
        return news

    def _place_in_gap(self, text: str, gap: Box, run: int) -> Box:
        """A short stand-in keeps close to a comma after it, or else to a bracket before it."""
        spare = max(0, gap.width - width_of(text, self._size))
        if run + 1 < len(self._runs) and not self._runs[run + 1][0].starts_word:
            before = spare
        elif not self._runs[run][0].starts_word:
            before = 0
        else:
            before = spare / 2
        bottom, top = self._baseline - DESCENT * self._size, self._baseline + ASCENT * self._size
        return Box(gap.left + before, bottom, gap.right - spare + before, top)

    def _words(self, run: list[Glyph], old: Box, new: Box) -> Iterator[Label]:
        words: list[list[Glyph]] = []
        for glyph in run:
            if glyph.starts_word or not words:
                words.append([])
            words[-1].append(glyph)
        factor = new.width / old.width if old.width else 1
        for word in words:
            box = enclosing([glyph.box for glyph in word])
            left = new.left + factor * (box.left - old.left)
            yield self._label(_text_of(word), left, left + factor * box.width)

    def _label(self, text: str, left: float, right: float) -> Label:
        return Label(text, left, right, self._baseline, self._size, self._quarters)


def _text_of(glyphs: list[Glyph]) -> str:
    """It starts with a space if a word starts there."""
    return "".join(
        f" {glyph.text}" if glyph.starts_word and glyph.text else glyph.text for glyph in glyphs
    )
