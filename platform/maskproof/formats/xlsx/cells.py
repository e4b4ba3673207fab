"""The cells of an XLSX workbook, each as text. A formula gives the value that was saved with it."""

import io
import warnings
from datetime import datetime, time
from typing import Any, NamedTuple

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats import archive, concealed, grid
from maskproof.formats.grid import GridRow
from maskproof.formats.limits import MAX_CELLS, TOO_MANY_CELLS
from maskproof.formats.part import Allowance, Collector

_NOT_WHOLE = "this is not a whole XLSX file, or it has a password. Save it again."
# Such as `00000` or `000\-00\-0000`, which show a number as a postcode, a phone number or an id.
_DIGIT_PATTERN = regex.compile(r"[0 ()+/-]*0")
# Every theme starts with the colours of paper and of ink.
_THEME_COLOURS = {0: concealed.WHITE, 1: concealed.BLACK}
_EXCELS_LAST_ROW = 1_048_576


class Sheet(NamedTuple):
    """A worksheet, with its hidden rows and columns.

    `unreadable` has the place and the text of each cell that is written in the colour of its fill.
    """

    name: str
    hidden: bool
    rows: list[GridRow]
    unreadable: list[tuple[str, str]]


def read(data: bytes) -> str:
    """The text of every sheet, hidden or not."""
    return grid.text_of(sheet.rows for sheet in sheets(data))


def sheets(data: bytes) -> list[Sheet]:
    import openpyxl

    # openpyxl would inflate a member without any bound.
    members = archive.members(data, Collector(Allowance()), _NOT_WHOLE)
    if sum(xml.count(b"<c ") for name, xml in members if "worksheets/" in name) > MAX_CELLS:
        raise UnscorableError(TOO_MANY_CELLS)
    try:
        # It warns of each feature that it would lose in saving, and may quote the file.
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            reader = _SheetReader()
            return [reader.read(sheet) for sheet in book.worksheets]
    except (OSError, LookupError, ValueError, TypeError, AttributeError, SyntaxError):
        raise UnscorableError(_NOT_WHOLE) from None


class _SheetReader:
    """Counts the cells of a workbook as it goes, and the empty ones between them."""

    def __init__(self) -> None:
        self._cells = 0

    def read(self, worksheet: Any) -> Sheet:
        # A sheet's stated size may be too small, and cells beyond it would be dropped.
        worksheet.reset_dimensions()
        sheet = Sheet(worksheet.title, worksheet.sheet_state != "visible", [], [])
        for number, cells in enumerate(worksheet.iter_rows(), 1):
            self._cells += len(cells)
            if self._cells > MAX_CELLS or number > _EXCELS_LAST_ROW:
                raise UnscorableError(TOO_MANY_CELLS)
            texts = [_text(cell) for cell in cells]
            if any(map(str.strip, texts)):
                sheet.rows.append(GridRow(number, texts))
            for cell, text in zip(cells, texts, strict=True):
                if text and (place := place_by_colour(cell)):
                    sheet.unreadable.append((place, text))
        # A row ends with its last cell, and all must be as wide as the header.
        width = max((len(row.cells) for row in sheet.rows), default=0)
        if width * len(sheet.rows) > MAX_CELLS:
            raise UnscorableError(TOO_MANY_CELLS)
        for row in sheet.rows:
            row.cells.extend([""] * (width - len(row.cells)))
        return sheet


def _text(cell: Any) -> str:
    from openpyxl.utils.escape import unescape

    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return str(unescape(value))
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, int):
        return _in_pattern(value, regex.sub(r'[\\"]', "", cell.number_format))
    # Excel shows 15 digits, which hides the error of binary fractions.
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _in_pattern(number: int, pattern: str) -> str:
    places = pattern.count("0")
    if not _DIGIT_PATTERN.fullmatch(pattern) or not 0 <= number < 10**places:
        return str(number)
    return pattern.replace("0", "{}").format(*str(number).zfill(places))


def place_by_colour(cell: Any) -> str:
    """Where a cell in the colour of its fill is reported, or "" if it can be read."""
    if getattr(cell.fill, "patternType", None) != "solid":
        return ""
    fill = _colour(cell.fill.fgColor)
    ink = _colour(cell.font.color) if cell.font.color else concealed.BLACK
    return concealed.place_by_colour(ink, fill) if ink and fill else ""


def _colour(colour: Any) -> concealed.Colour | None:
    if colour.tint:
        return None
    if colour.type == "theme":
        return _THEME_COLOURS.get(colour.theme)
    return concealed.from_hex(colour.rgb[-6:]) if colour.type == "rgb" else None
