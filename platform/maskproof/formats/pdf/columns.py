"""Puts a page's lines in reading order, where the file draws them straight across its columns.

Most files draw one column after another, and are left as they are. So are tables and captions,
whose rows must stay whole: only running prose on both sides of a gutter is taken for columns.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import mean, median
from typing import Any, NamedTuple

from maskproof.formats.pdf.layout import Box, enclosing
from maskproof.formats.pdf.words import character_of

# These two are in heights of a line.
_NARROWEST_GUTTER = 0.7
_GAP_BETWEEN_BLOCKS = 2.5
# Two lines may have a wide space in the same place by chance.
_FEWEST_LINES = 3
_GUTTER_IN_SPACES = 1.5
_FEWEST_WORDS_IN_A_LINE = 3.5
# Shares: of the lines that are drawn in turn with the other side's, of those with no room for the
# next word, of a column's words in lower case, and of the lines that start in mid-sentence.
_IN_TURN = 0.6
_WRAPPED = 0.6
_LOWER_CASE_WORDS = 0.3
_CONTINUED = 0.25
# PDFium's codes for a hyphen at the end of a line.
HYPHENS = {"\x02": "-", "\ufffe": "-"}


class Word(NamedTuple):
    """`start` is PDFium's index of the word's first character in its page."""

    text: str
    box: Box
    start: int


Line = list[Word]


def lines_of(textpage: Any) -> list[Line]:
    """The words within the edges of the page, in the order of drawing."""
    page = Box(*textpage.page.get_bbox())
    lines: list[Line] = []
    for start, text in _runs(textpage):
        ends = (start, start + len(text) - 1)
        box = enclosing([Box(*textpage.get_charbox(index, loose=True)) for index in ends])
        if not page.overlaps(box):
            continue
        if not lines or not _continues(lines[-1][-1].box, box):
            lines.append([])
        lines[-1].append(Word(text, box, start))
    return lines


def _runs(textpage: Any) -> Iterator[tuple[int, str]]:
    """Each run of characters between spaces, after the index of its first."""
    from pypdfium2 import raw

    run = ""
    count = textpage.count_chars()
    for index in range(count):
        character = character_of(raw.FPDFText_GetUnicode(textpage.raw, index))
        if character in HYPHENS:
            yield index - len(run), run + HYPHENS[character]
            run = ""
        elif not character.isspace():
            run += character if character.isprintable() else "\ufffd"
        elif run:
            yield index - len(run), run
            run = ""
    if run:
        yield count - len(run), run


def _continues(before: Box, word: Box) -> bool:
    is_level = before.bottom <= (word.bottom + word.top) / 2 <= before.top
    return is_level and word.left >= before.left


def in_reading_order(lines: list[Line]) -> list[Line]:
    for edge in _column_edges(lines):
        for start, end in _blocks(lines, edge):
            block = lines[start:end]
            left = [[word for word in line if word.box.left < edge] for line in block]
            right = [[word for word in line if word.box.left >= edge] for line in block]
            if _are_columns(left, right):
                pieces = (lines[:start], left, right, lines[end:])
                filled = ([line for line in piece if line] for piece in pieces)
                return [line for piece in filled for line in in_reading_order(piece)]
    return lines


def _column_edges(lines: list[Line]) -> list[int]:
    """Where a column might start, from left to right: just before words that follow a wide gap."""
    starts: Counter[int] = Counter()
    for line in lines:
        starts[round(line[0].box.left)] += 1
        for before, word in pairwise(line):
            if abs(word.box.left - before.box.right) > _NARROWEST_GUTTER * word.box.height:
                starts[round(word.box.left)] += 1
    # The first letters of a column's lines may stand a point or two apart.
    return sorted(x - 2 for x in starts if starts[x] + starts[x + 1] >= _FEWEST_LINES)


def _blocks(lines: list[Line], edge: int) -> Iterator[tuple[int, int]]:
    """The ranges of lines that lie close together, and leave a gutter free before the edge."""
    start = 0
    for index, line in enumerate(lines):
        if any(_is_in_gutter(word.box, edge) for word in line):
            yield start, index
            start = index + 1
        elif index > start and _lies_apart(lines[index - 1][0].box, line[0].box):
            yield start, index
            start = index
    yield start, len(lines)


def _is_in_gutter(box: Box, edge: int) -> bool:
    return box.left < edge and box.right > edge + 2 - _NARROWEST_GUTTER * box.height


def _lies_apart(above: Box, below: Box) -> bool:
    return abs(above.bottom - below.top) > _GAP_BETWEEN_BLOCKS * below.height


def _are_columns(left: list[Line], right: list[Line]) -> bool:
    """Each side has an entry for every line of the block, which is empty if it has no words there."""
    sides = [
        side for pair in zip(left, right, strict=True) for side, line in enumerate(pair) if line
    ]
    turns = sum(before < after for before, after in pairwise(sides))
    columns = [[line for line in side if line] for side in (left, right)]
    if turns < max(_FEWEST_LINES, _IN_TURN * min(map(len, columns))):
        return False
    if not _has_gutter(left, right):
        return False
    continued = mean(line[0].text[0].islower() for column in columns for line in column)
    if continued < _CONTINUED or not _is_prose(columns[0]):
        return False
    # The right side may be several columns itself.
    return _is_prose(columns[1]) or in_reading_order(columns[1]) != columns[1]


def _has_gutter(left: list[Line], right: list[Line]) -> bool:
    """Justified lines have wide spaces, but all alike. A gutter is wider than the others."""
    stands_out = []
    for before, after in zip(left, right, strict=True):
        spaces = [b.box.left - a.box.right for line in (before, after) for a, b in pairwise(line)]
        if before and after and spaces:
            gap = after[0].box.left - before[-1].box.right
            stands_out.append(gap > _GUTTER_IN_SPACES * median(spaces))
    return 2 * sum(stands_out) >= len(stands_out)


def _is_prose(column: list[Line]) -> bool:
    if mean(map(len, column[:-1])) < _FEWEST_WORDS_IN_A_LINE:
        return False
    if mean(word.text[0].islower() for line in column for word in line) < _LOWER_CASE_WORDS:
        return False
    margin = max(line[-1].box.right for line in column)
    wrapped = (
        line[-1].box.right + following[0].box.height + following[0].box.width > margin
        for line, following in pairwise(column)
    )
    return mean(wrapped) >= _WRAPPED
