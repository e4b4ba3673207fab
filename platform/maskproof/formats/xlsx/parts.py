"""The parts of an XLSX workbook."""

from functools import partial
from typing import Any

import regex

from maskproof.formats import archive, concealed, grid, pictures, xml_tree
from maskproof.formats.docx import parts as office_parts
from maskproof.formats.docx.attributes import Place
from maskproof.formats.numerals import whole_number
from maskproof.formats.part import Collector
from maskproof.formats.xlsx.cells import Sheet, sheets
from maskproof.formats.xml_tree import local_name

_HEADERS = "oddHeader oddFooter evenHeader evenFooter firstHeader firstFooter".split()
_FORMULAS = "f formula formula1 formula2 calculatedColumnFormula".split()
# By the local name of an element, for its text.
_TEXT_PLACES: dict[str, Place] = {
    **dict.fromkeys(_HEADERS, ("header or footer", "prose")),
    **dict.fromkeys(_FORMULAS, ("formula", "markup")),
    "definedName": ("defined name", "markup"),
}
# By the local names of an element and of its attribute.
_ATTRIBUTE_PLACES: dict[tuple[str, str], Place] = {
    ("sheet", "name"): ("sheet name", "prose"),
    ("definedName", "name"): ("defined name", "markup"),
    ("definedName", "comment"): ("defined name", "prose"),
    ("s", "v"): ("pivot table", "prose"),
    ("n", "v"): ("pivot table", "markup"),
    ("filter", "val"): ("filter", "prose"),
    ("customFilter", "val"): ("filter", "prose"),
    ("inputCells", "val"): ("scenario", "prose"),
    ("dataValidation", "prompt"): ("form field", "prose"),
    ("dataValidation", "error"): ("form field", "prose"),
    ("hyperlink", "display"): ("link", "markup"),
    ("hyperlink", "location"): ("link", "markup"),
    ("person", "displayName"): ("author", "author"),
    ("userInfo", "name"): ("author", "author"),
    ("header", "userName"): ("author", "author"),
    ("fileSharing", "userName"): ("author", "author"),
    ("pivotCacheDefinition", "refreshedBy"): ("author", "author"),
}
# A header's codes, such as `&C` for the centre, stand hard against its words.
_HEADER_CODE = regex.compile(r'&(?:"[^"]*"|K[0-9A-Fa-f+-]{6}|\d+|[A-Z])')
_QUOTED = regex.compile(r'"([^"]*)"')
_ON = ("1", "true")


def collect(data: bytes, found: Collector) -> list[Sheet]:
    """Adds the workbook's parts, and returns its sheets."""
    members = archive.members(data, found)
    book = sheets(data)
    for name, content in members:
        if name.startswith("xl/media/"):
            pictures.collect_or_refuse(content, found)
    for sheet in book:
        if sheet.hidden:
            found.add("hidden sheet", "prose", grid.text_of([sheet.rows]))
        for place, text in sheet.unreadable:
            concealed.add_passages(found, [(text, place)])
    cells = "\n".join(cell for sheet in book for row in sheet.rows for cell in row.cells)
    take = partial(_take_own_parts, _shared_strings(dict(members)), found)
    office_parts.collect(members, cells, found, take)
    return book


def _shared_strings(members: dict[str, bytes]) -> list[str]:
    data = members.get("xl/sharedStrings.xml")
    return ["".join(item.itertext()) for item in xml_tree.parse(data)] if data else []


def _take_own_parts(strings: list[str], found: Collector, root: Any) -> None:
    if local_name(root.tag) == "worksheet":
        _add_hidden_cells(root, strings, found)
    for comment in root.iter("{*}comment", "{*}threadedComment"):
        found.add("comment", "prose", "".join(comment.itertext()))
        del comment[:]
    for element in xml_tree.elements(root):
        tag = local_name(element.tag)
        if tag in _TEXT_PLACES and element.text:
            _add_text(tag, element.text, found)
            element.text = None
        for key in element.keys():  # noqa: SIM118 (an element is no dict)
            if placed := _ATTRIBUTE_PLACES.get((tag, key)):
                found.add(*placed, element.attrib.pop(key))
    # These hold cell addresses, and numbers that are read with the cells.
    for cell in root.xpath("*[local-name()='sheetData']/*/* | self::*[local-name()='calcChain']/*"):
        if cell.get("t") not in ("str", "inlineStr"):
            cell.clear()
        cell.attrib.pop("r", None)


def _add_text(tag: str, text: str, found: Collector) -> None:
    place, kind = _TEXT_PLACES[tag]
    if tag in _HEADERS:
        found.add(place, kind, _HEADER_CODE.sub("\n", text))
    else:
        found.add(place, kind, text)
        found.add(place, "prose", "\n".join(_QUOTED.findall(text)))


def _add_hidden_cells(root: Any, strings: list[str], found: Collector) -> None:
    """They are in the text too. This says where to look for what the check finds there."""
    from openpyxl.utils.cell import column_index_from_string

    hidden_columns = [
        range(whole_number(column.get("min"), 0), whole_number(column.get("max"), 0) + 1)
        for column in root.iterfind("{*}cols/{*}col")
        if column.get("hidden") in _ON
    ]
    for row in root.iterfind("{*}sheetData/{*}row"):
        for position, cell in enumerate(row.iterfind("{*}c"), 1):
            letters = regex.match(r"[A-Z]{1,3}", cell.get("r", ""))
            column = column_index_from_string(letters[0]) if letters else position
            if row.get("hidden") in _ON or any(column in columns for columns in hidden_columns):
                found.add("hidden row or column", "markup", _value(cell, strings))


def _value(cell: Any, strings: list[str]) -> str:
    value = cell.findtext("{*}v") or "".join(cell.itertext("{*}t"))
    index = whole_number(value, len(strings))
    return strings[index] if cell.get("t") == "s" and index < len(strings) else value
