"""The cells of a table in plain text, labelled by their columns' headings."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from maskproof.core.types import Span
from maskproof.detect.rules import headings
from maskproof.detect.rules.patterns import rule_span

_LINE = re.compile(r"[^\n]+")
# A heading's cells are a few words each, with no sentence among them.
_HEADING_CELL = re.compile(r"(?:[\w#/.'’()°-]{1,40}(?: [\w#/.'’()°&-]{1,40}){0,4}:?)?")
_DELIMITERS = ("\t", "|", ";", ",", "  ")
_CELL = {
    mark: re.compile(rf'(?: *"((?:[^"]|"")*)" *|([^{mark}]*))(?:[{mark}]|$)')
    for mark in _DELIMITERS[:-1]
} | {"  ": re.compile(r"()(\S+(?: \S+)*)")}
_LONGEST_HEADING_LINE = 2000


class _Cell(NamedTuple):
    start: int
    end: int
    value: str


def find(text: str) -> Iterator[Span]:
    """A table lasts as long as its lines have the heading's delimiter."""
    delimiter, columns = "", list[str]()
    for line in _LINE.finditer(text):
        if columns and delimiter in line[0]:
            cells = _cells(line, delimiter)
            if len(cells) == len(columns):
                yield from _row(cells, columns)
                continue
        new_delimiter, cells = _heading_cells(line)
        labelled = [headings.label_of(headings.words_of(c.value), people_too=True) for c in cells]
        if any(labelled) and _is_a_form(text, line, cells):
            yield from _row(_filled(cells)[1:], [next(filter(None, labelled))])
        elif any(labelled):
            delimiter, columns = new_delimiter, labelled
        elif columns and delimiter not in line[0]:
            columns = []


def _row(cells: list[_Cell], columns: list[str]) -> Iterator[Span]:
    for cell, label in zip(cells, columns, strict=True):
        if label and headings.fits(cell.value, label):
            yield rule_span(cell.start, cell.end, label)


def _heading_cells(line: re.Match[str]) -> tuple[str, list[_Cell]]:
    """The delimiter and the cells of a line that could be a heading."""
    written = line[0].strip(" ")
    delimiter = next((mark for mark in _DELIMITERS if mark in written), "")
    if delimiter and len(written) <= _LONGEST_HEADING_LINE:
        first = written.partition(delimiter)[0].strip(' "')
        if _HEADING_CELL.fullmatch(first):
            cells = _cells(line, delimiter)
            if all(_HEADING_CELL.fullmatch(cell.value) for cell in cells):
                return delimiter, cells
    return "", []


def _is_a_form(text: str, line: re.Match[str], cells: list[_Cell]) -> bool:
    """Whether a line is a field's name and its value, in a table whose headings run down."""
    filled = _filled(cells)
    if len(filled) != 2 or headings.is_a_heading(filled[1].value):
        return False
    delimiter = text[filled[0].end : filled[1].start].strip(' "') or "  "
    following = _LINE.search(text, line.end())
    if not following or delimiter not in following[0] or delimiter not in _CELL:
        return delimiter not in (",", ";")
    below = _filled(_cells(following, delimiter))
    return bool(below) and headings.is_a_heading(below[0].value)


def _filled(cells: list[_Cell]) -> list[_Cell]:
    return [cell for cell in cells if cell.value]


def _cells(line: re.Match[str], delimiter: str) -> list[_Cell]:
    cells = []
    for match in _CELL[delimiter].finditer(line.string, *line.span()):
        group = 1 if match[1] else 2
        written = match[group] or ""
        start = max(match.start(group), match.start()) + len(written) - len(written.lstrip(" *"))
        value = written.lstrip(" *").rstrip(" *.")
        cells.append(_Cell(start, start + len(value), value))
        if match.end() == line.end() and not match[0].endswith(delimiter):
            break
    return cells
