"""Writes a masked XLSX workbook: a new one, into which only cells and their look are copied."""

import io
import warnings
from copy import copy
from datetime import datetime
from typing import Any

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats import archive, concealed, grid, xml_tree
from maskproof.formats.docx import strings
from maskproof.formats.limits import MAX_CELLS, TOO_MANY_CELLS
from maskproof.formats.masking import BAR, Masking, Written
from maskproof.formats.part import Allowance, Collector
from maskproof.formats.xlsx import cells

_LOOK = ("font", "fill", "border", "alignment")
_RANGE = regex.compile(rb"<(?:\w+:)?(?:mergeCell|hyperlink)\b[^>]*?\bref=.([A-Z]+\d+:[A-Z]+\d+)")
# What is lost with each kind of member, or of element, is said to the user.
_LEFT_OUT = {
    "comments": regex.compile(rb"<(?:\w+:)?commentList\b"),
    "pictures and charts": regex.compile(rb"<(?:\w+:)?drawing\b"),
    "formulas": regex.compile(rb"<(?:\w+:)?f[ >]"),
    "link targets": regex.compile(rb"<(?:\w+:)?hyperlink\b"),
    "headers and footers": regex.compile(rb"<(?:\w+:)?odd(?:Header|Footer)>[^<]"),
}
_LITERAL = regex.compile(r'"([^"]*)"|\\(.)|\[\$([^]-]*)')
_CONTROL = regex.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_NO_DATE = datetime(2000, 1, 1)


def write(data: bytes, masking: Masking) -> Written:
    import openpyxl

    written = Written()
    members = archive.members(data, Collector(Allowance()))
    xml = [content for name, content in members if name.endswith(".xml") and "theme" not in name]
    _refuse_vast_ranges(xml)
    written.left_out = {name for name, mark in _LEFT_OUT.items() if any(map(mark.search, xml))}
    with warnings.catch_warnings(action="ignore"):
        old = openpyxl.load_workbook(io.BytesIO(data), data_only=True, keep_links=False)
    book = openpyxl.Workbook()
    book.remove(book.active)
    book.epoch = old.epoch
    for sheet, source in zip(cells.sheets(data), old.worksheets, strict=True):
        masked = grid.masked(sheet.rows, masking)
        if sheet.hidden:
            written.left_out.add("hidden sheets")
        else:
            target = book.create_sheet(masking.alias(sheet.name))
            _SheetCopier(source, target, masking, written).copy(sheet.rows, masked)
    masking.pen.finish()
    if not book.worksheets:
        raise UnscorableError("every sheet of the workbook is hidden. Show those to release.")
    if old.loaded_theme:
        book.loaded_theme = _bare_theme(old.loaded_theme, masking)
    written.data = _saved(book)
    return written


def _refuse_vast_ranges(xml: list[bytes]) -> None:
    """The library makes an object for every cell of a merged or linked range."""
    from openpyxl.worksheet.cell_range import CellRange

    ranges = (CellRange(found.decode()) for content in xml for found in _RANGE.findall(content))
    if sum(area.size["rows"] * area.size["columns"] for area in ranges) > MAX_CELLS:
        raise UnscorableError(TOO_MANY_CELLS)


def _bare_theme(theme: bytes, masking: Masking) -> bytes:
    """Cells take their colours from the theme."""
    root = xml_tree.parse(theme)
    for element in list(root.iter("{*}extLst", "{*}objectDefaults", "{*}blip")):
        xml_tree.remove(element)
    strings.keep_safe(root, masking, set(), {})
    return xml_tree.serialised(root)


def _saved(book: Any) -> bytes:
    """The library's own `save` would stamp the file with the time."""
    import zipfile

    from openpyxl.writer.excel import ExcelWriter

    book.properties.creator = None
    book.properties.created = book.properties.modified = _NO_DATE
    file = io.BytesIO()
    ExcelWriter(book, zipfile.ZipFile(file, "w")).save()
    with zipfile.ZipFile(file) as saved:
        return archive.packed((name, saved.read(name)) for name in saved.namelist())


class _SheetCopier:
    def __init__(self, source: Any, target: Any, masking: Masking, written: Written) -> None:
        self._source = source
        self._target = target
        self._masking = masking
        self._left_out = written.left_out
        self._hidden_rows = {number for number, row in source.row_dimensions.items() if row.hidden}
        self._hidden_columns = {
            number
            for column in source.column_dimensions.values()
            if column.hidden
            for number in range(column.min, column.max + 1)
        }
        # Each look is copied once, by its id in the old workbook.
        self._looks: dict[int, Any] = {}

    def copy(self, rows: list[grid.GridRow], masked: list[grid.GridRow]) -> None:
        for (number, texts), (_, masked_texts) in zip(rows, masked, strict=True):
            for column, (text, masked_text) in enumerate(zip(texts, masked_texts, strict=True), 1):
                self._copy_cell(self._source.cell(number, column), text, masked_text)
        self._copy_layout()

    def _copy_cell(self, old: Any, text: str, masked: str) -> None:
        if not text and not old.has_style:
            return
        new = self._target.cell(old.row, old.column)
        self._copy_look(old, new)
        if old.value is None:
            return
        place = cells.place_by_colour(old)
        if old.row in self._hidden_rows or old.column in self._hidden_columns:
            self._left_out.add("hidden rows and columns")
        elif place or old.number_format == ";;;":
            self._left_out.add(place or concealed.HIDDEN)
            new.value = BAR if place == concealed.BLACKED_OUT else None
        elif masked == text and not isinstance(old.value, str):
            new.value = old.value
        else:
            new.value = _CONTROL.sub(" ", masked)
            # The library takes text that starts with `=` for a formula.
            new.data_type = "s"
            if masked.startswith(("=", "+", "-", "@")):
                new.quotePrefix = True

    def _copy_look(self, old: Any, new: Any) -> None:
        if old.style_id not in self._looks:
            for name in _LOOK:
                setattr(new, name, copy(getattr(old, name)))
            literals = "".join(map("".join, _LITERAL.findall(old.number_format)))
            if self._masking.is_harmless(literals):
                new.number_format = old.number_format
            self._looks[old.style_id] = copy(new._style)
        new._style = copy(self._looks[old.style_id])

    def _copy_layout(self) -> None:
        source, target = self._source, self._target
        for letter, old in source.column_dimensions.items():
            new = target.column_dimensions[letter]
            new.min, new.max, new.width, new.hidden = old.min, old.max, old.width, old.hidden
        for number, old in source.row_dimensions.items():
            new = target.row_dimensions[number]
            new.height, new.hidden = old.height, old.hidden
        for merged in source.merged_cells.ranges:
            target.merge_cells(merged.coord)
        target.sheet_view.pane = copy(source.sheet_view.pane)
        target.page_setup.orientation = source.page_setup.orientation
