"""Says where an attribute of Office XML stands, and tells the format's own words from a user's."""

from functools import lru_cache

import regex

from maskproof.core.types import PartKind
from maskproof.formats.part import ELSEWHERE
from maskproof.formats.xml_tree import is_schema_address, local_name

Place = tuple[str, PartKind]

# By the local names of the element and of the attribute.
_PLACES: dict[tuple[str, str], Place] = {
    ("bookmarkStart", "name"): ("bookmark", "markup"),
    ("hyperlink", "anchor"): ("link", "markup"),
    ("fldSimple", "instr"): ("field", "markup"),
    ("docVar", "name"): ("document variable", "markup"),
    ("docVar", "val"): ("document variable", "prose"),
    ("textpath", "string"): ("watermark", "prose"),
    ("docPr", "name"): ("picture name", "markup"),
    ("cNvPr", "name"): ("picture name", "markup"),
    ("imagedata", "title"): ("picture name", "markup"),
    ("alias", "val"): ("form field", "markup"),
    ("tag", "val"): ("form field", "markup"),
    ("name", "val"): (ELSEWHERE, "markup"),
    ("default", "val"): ("form field", "prose"),
    ("listEntry", "val"): ("form field", "prose"),
    ("listItem", "displayText"): ("form field", "prose"),
    ("listItem", "value"): ("form field", "markup"),
    ("helpText", "val"): ("form field", "prose"),
    ("statusText", "val"): ("form field", "prose"),
    ("date", "fullDate"): ("form field", "markup"),
    ("tblCaption", "val"): ("alt text", "prose"),
    ("tblDescription", "val"): ("alt text", "prose"),
    ("attr", "val"): ("custom XML", "prose"),
    ("lvlText", "val"): ("list numbering", "markup"),
    ("property", "name"): ("document properties", "markup"),
    ("query", "val"): ("mail merge", "markup"),
    ("connectString", "val"): ("mail merge", "markup"),
    ("cmAuthor", "name"): ("author", "author"),
}
_PLACES_ON_ANY_ELEMENT: dict[str, Place] = {
    "author": ("author", "author"),
    "userId": ("author", "author"),
    "initials": ("author", "markup"),
    "descr": ("alt text", "prose"),
    "alt": ("alt text", "prose"),
    "title": ("alt text", "prose"),
    "tooltip": ("link", "prose"),
    "href": ("link", "markup"),
}
# Fonts, languages, references to styles, and the geometry of shapes.
_BOILERPLATE_ELEMENTS = frozenset(
    """
    rFonts latin ea cs sym symEx font rFont mathFont font-face lang themeFontLang activeWritingStyle
    pStyle rStyle tblStyle basedOn next link styleLink numStyleLink lsdException cellStyle
    compatSetting clrSchemeMapping Default Override f path gd prstClr sysClr docPartGallery brkBinSub
    decimalSymbol listSeparator created modified
    """.split()
)
_BOILERPLATE_ATTRIBUTES = frozenset(
    """
    Ignorable Requires styleId style typeface font-name font-family lang altLang date dateUtc
    gfxdata path adj fillcolor strokecolor color color2 spid providerId TargetMode ProgID
    """.split()
)
# A number, a measure, a revision id, a GUID, or the id of a relationship or a shape.
_MACHINE_VALUE = regex.compile(
    r"""
    (?:-?[\d.]+(?:pt|in|cm|mm|px|%|f)?[,\s]*)++ | \#?[0-9A-Fa-f]{6} | [0-9A-F]{2,4} | [0-9A-Fa-f]{8}
    | \{?[0-9A-Fa-f-]{36}\}? | rId\d+ | \#?_x0000_\w+
    """,
    regex.VERBOSE,
)
# The schemas spell their fixed values as `single` or `lowerRoman`.
_ENUMERATED_VALUE = regex.compile(r"[a-z][A-Za-z0-9]*")
_FREE_TEXT_ATTRIBUTES = ("name", "id", "ed", "src")


@lru_cache(maxsize=8192)
def place_of(tag: str, key: str, value: str) -> Place | None:
    """The attribute's place and kind, or None if its value is the format's own boilerplate."""
    element = local_name(tag)
    name = local_name(key)
    if (element, name) in _PLACES:
        return _PLACES[element, name]
    if name in _PLACES_ON_ANY_ELEMENT:
        return _PLACES_ON_ANY_ELEMENT[name]
    if is_schema_address(value):
        return None
    in_a_schema = is_standard(tag) and (key == name or is_standard(key))
    if in_a_schema and _is_boilerplate(element, name, value):
        return None
    return (ELSEWHERE, "markup")


@lru_cache(maxsize=4096)
def is_standard(name: str) -> bool:
    """Whether a tag or an attribute is in one of the format's own namespaces."""
    return is_schema_address(name.removeprefix("{").partition("}")[0])


def _is_boilerplate(element: str, name: str, value: str) -> bool:
    if element in _BOILERPLATE_ELEMENTS or name in _BOILERPLATE_ATTRIBUTES:
        return True
    if _MACHINE_VALUE.fullmatch(value):
        return True
    return name not in _FREE_TEXT_ATTRIBUTES and _ENUMERATED_VALUE.fullmatch(value) is not None
