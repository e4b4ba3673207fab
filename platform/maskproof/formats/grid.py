"""The cells of a CSV file or a worksheet: where the header is, and how a list reads as text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, islice
from typing import NamedTuple

import regex

from maskproof.formats.gathered import GatheredText
from maskproof.formats.masking import Masking

# The header is among this many rows from the top.
TOP_ROWS = 20

# The columns that make each row a document, a list of guesses or a rating.
_RECORD_COLUMNS = ({"text"}, {"guesses"}, {"item", "rating"}, {"spans"}, {"masks"})
# An e-mail address, a date or a long number is a value, so its row is no header.
_VALUE = regex.compile(r"\w@\w|(?:\d\W?){6}")


class GridRow(NamedTuple):
    """A row with something in it. `number` is its line or row in the file, from 1."""

    number: int
    cells: list[str]


class Entry(NamedTuple):
    """One line of a cell, with the heading of its column. Columns count from 0."""

    row: int
    column: int
    heading: str
    text: str


def names_records(cells: Sequence[str]) -> bool:
    names = {cell.strip().lower() for cell in cells}
    return any(columns <= names for columns in _RECORD_COLUMNS)


def split(rows: Iterable[GridRow]) -> tuple[list[GridRow], GridRow | None, Iterator[GridRow]]:
    """The title rows, the header if there is one, and the rows below."""
    remaining = iter(rows)
    top = list(islice(remaining, TOP_ROWS))
    index = _header_index(top)
    if index is None:
        return [], None, chain(top, remaining)
    return top[:index], top[index], chain(top[index + 1 :], remaining)


def _header_index(top: list[GridRow]) -> int | None:
    """A title fills a cell or two. The header is the first row that fills most of the columns."""
    if not top:
        return None
    if names_records(top[0].cells):
        return 0
    filled = [sum(bool(cell.strip()) for cell in row.cells) for row in top]
    index = next(index for index, count in enumerate(filled) if count > max(filled) / 2)
    cells = top[index].cells
    has_words = any(map(str.isalpha, "".join(cells)))
    return index if has_words and not any(map(_VALUE.search, cells)) else None


def entries(rows: Iterable[GridRow]) -> Iterator[Entry]:
    """Every filled cell. A heading with nothing below it comes last, as a cell of its own."""
    titles, header, below = split(rows)
    for row in titles:
        yield from _entries_of(row, {})
    headings = dict(enumerate(" ".join(cell.split()) for cell in header.cells)) if header else {}
    used = set()
    for row in below:
        for entry in _entries_of(row, headings):
            used.add(entry.column)
            yield entry
    if header:
        yield from (entry for entry in _entries_of(header, {}) if entry.column not in used)


def _entries_of(row: GridRow, headings: dict[int, str]) -> Iterator[Entry]:
    for column, cell in enumerate(row.cells):
        for line in filter(str.strip, cell.splitlines()):
            yield Entry(row.number, column, headings.get(column, ""), line.strip())


def text_of(grids: Iterable[Iterable[GridRow]]) -> str:
    """A paragraph for each row, and in it `Heading: value` for each entry.

    A bare `Day` or `40021877` says little, so the detector is shown the heading beside it.
    """
    text = GatheredText()
    for rows in grids:
        for _, row in groupby(entries(rows), lambda entry: entry.row):
            text.add_body("\n".join(map(_line, row)))
    return "\n\n".join(text.body)


def masked(rows: list[GridRow], masking: Masking) -> list[GridRow]:
    """The rows of the next grid in the text, with its masks written into their cells."""
    lines: dict[tuple[int, int], list[str]] = defaultdict(list)
    for entry in entries(rows):
        masking.pen.write(_lead(entry), can_hold=False)
        lines[entry.row, entry.column].append(masking.pen.write(entry.text))

    def masked_cell(cell: str, row: int, column: int) -> str:
        if (row, column) not in lines:
            # A heading is read beside each cell below it, and can be masked only once.
            heading = " ".join(cell.split())
            masked_heading = masking.in_copy(heading)
            return cell if masked_heading == heading else masked_heading
        edited = iter(lines[row, column])
        return "".join(
            line.replace(line.strip(), next(edited), 1) if line.strip() else line
            for line in cell.splitlines(keepends=True)
        )

    return [
        GridRow(number, [masked_cell(cell, number, column) for column, cell in enumerate(cells)])
        for number, cells in rows
    ]


def _line(entry: Entry) -> str:
    return _lead(entry) + entry.text


def _lead(entry: Entry) -> str:
    return f"{entry.heading.removesuffix(':')}: " if entry.heading else ""
