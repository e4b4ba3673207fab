"""CSV and TSV files."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats import grid, text_file
from maskproof.formats.grid import GridRow
from maskproof.formats.limits import MAX_CHARACTERS
from maskproof.formats.masking import Masking, Written

_DELIMITERS = ",;\t|"
# Some programs tell Excel the delimiter on a first line of this form.
_DECLARATION = regex.compile(r"sep=.[\r\n]")
# A spreadsheet would work out such a cell. A signed number, or a lone dash, it shows as it is.
_FORMULA = regex.compile(r"\s*(?:[=@]|[+-](?![\d.,%\s]*$|-*$))")


def read(data: bytes) -> str:
    return grid.text_of([rows(data)])


def rows(data: bytes) -> Iterator[GridRow]:
    text = text_file.decode(data)
    return _rows(text, _delimiter(text))


def write(data: bytes, masking: Masking) -> Written:
    """The same rows with the same delimiter and line ends, in UTF-8."""
    text = text_file.decode(data)
    delimiter = _delimiter(text)
    masked = dict(grid.masked(list(_rows(text, delimiter)), masking))
    masking.pen.finish()
    line_end = regex.search(r"\r\n?|\n|$", text)
    lines = []
    for number, cells in _every_row(text, delimiter):
        if number == 1 and (declaration := _DECLARATION.match(text)):
            lines.append(declaration[0].rstrip("\r\n"))
        else:
            lines.append(_line(map(_never_a_formula, masked.get(number, cells)), delimiter))
    # Excel takes a file with no mark for Windows-1252.
    encoding = "utf-8" if data == text.encode() else "utf-8-sig"
    return Written(((line_end and line_end[0]) or "\n").join([*lines, ""]).encode(encoding))


def _line(cells: Iterable[str], delimiter: str) -> str:
    """Only with its usual line end does the library quote a cell for either character of it."""
    line = io.StringIO()
    csv.writer(line, delimiter=delimiter).writerow(cells)
    return line.getvalue().removesuffix("\r\n")


def _never_a_formula(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _delimiter(text: str) -> str:
    csv.field_size_limit(MAX_CHARACTERS)
    return max(_DELIMITERS, key=lambda candidate: _fit(text, candidate))


def _rows(text: str, delimiter: str) -> Iterator[GridRow]:
    declared = _DECLARATION.match(text) is not None
    for row in _every_row(text, delimiter):
        if any(map(str.strip, row.cells)) and not (declared and row.number == 1):
            yield row


def _every_row(text: str, delimiter: str) -> Iterator[GridRow]:
    reader = csv.reader(text_file.lines_in(text), delimiter=delimiter, strict=True)
    number = 1
    try:
        for cells in reader:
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
