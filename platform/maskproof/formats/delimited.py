"""CSV and TSV files."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats import grid, text_file
from maskproof.formats.grid import GridRow
from maskproof.formats.limits import MAX_CHARACTERS

_DELIMITERS = ",;\t|"
# Some programs tell Excel the delimiter on a first line of this form.
_DECLARATION = regex.compile(r"sep=.[\r\n]")


def read(data: bytes) -> str:
    return grid.text_of([rows(data)])


def rows(data: bytes) -> Iterator[GridRow]:
    text = text_file.decode(data)
    csv.field_size_limit(MAX_CHARACTERS)
    delimiter = max(_DELIMITERS, key=lambda candidate: _fit(text, candidate))
    return _rows(text, delimiter)


def _rows(text: str, delimiter: str) -> Iterator[GridRow]:
    declared = _DECLARATION.match(text) is not None
    reader = csv.reader(text_file.lines_in(text), delimiter=delimiter, strict=True)
    number = 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)) and not (declared and number == 1):
                yield GridRow(number, cells)
            number = reader.line_num + 1
    except csv.Error:
        raise UnscorableError(
            f"on line {number}, a quote is not closed, or a cell has over {MAX_CHARACTERS:,} characters."
        ) from None


def _fit(text: str, delimiter: str) -> tuple[bool, int, int]:
    """Whether this delimiter gives a header of records; then how many rows agree on how many cells."""
    top = _readable(islice(_rows(text, delimiter), grid.TOP_ROWS))
    widths = Counter(len(row.cells) for row in top if len(row.cells) > 1)
    agreeing, width = max(((count, width) for width, count in widths.items()), default=(0, 0))
    return bool(top) and grid.names_records(top[0].cells), agreeing, width


def _readable(rows: Iterable[GridRow]) -> list[GridRow]:
    """The rows before the first fault, which the wrong delimiter soon meets."""
    readable = []
    try:
        for row in rows:
            readable.append(row)
    except UnscorableError:
        pass
    return readable
