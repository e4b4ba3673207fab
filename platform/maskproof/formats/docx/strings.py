"""Leaves in Office XML only the strings that are known to be safe.

Those are the masked text, the format's own words and measures, and names that are harmless. All else
goes, whatever element or attribute it stands in.
"""

from collections.abc import Mapping
from typing import Any

import regex

from maskproof.formats import xml_tree
from maskproof.formats.docx import attributes
from maskproof.formats.docx.content import bookmark_name
from maskproof.formats.masking import Masking
from maskproof.formats.part import ELSEWHERE
from maskproof.formats.xml_tree import local_name

_COMPATIBILITY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
_POSITIONS = ("posOffset", "align", "pctWidth", "pctHeight", "pctPosHOffset", "pctPosVOffset")
_POSITION = regex.compile(r"-?\d+%?|left|right|center|inside|outside|top|bottom")
# These would tie the file to its drafts. `gfxdata` is a packed copy of a shape, with its text.
_TRACING = regex.compile(r"rsid\w*|paraId|textId|anchorId|editId|durableId|date|dateUtc|gfxdata")
# The `val` of each of these is the name of a style or a list.
_NAMING = frozenset("name pStyle rStyle tblStyle basedOn next link styleLink numStyleLink".split())
# The format demands a name for these, and makes no use of it.
_NAMED_FOR_FORM = frozenset("docPr cNvPr theme clrScheme fontScheme fmtScheme".split())
_FONT_ATTRIBUTES = (("sym", "font"), ("altName", "val"), ("panose1", "val"), ("charset", "val"))
_WORDS = regex.compile(r"\p{L}{2}|\d{3}")


def keep_safe(root: Any, masking: Masking, texts: set[Any], hidden: Mapping[str, str]) -> None:
    """`texts` are the elements that hold masked text. `hidden` has descriptions and their masked forms."""
    from lxml import etree

    etree.strip_elements(root, etree.Comment, etree.ProcessingInstruction, with_tail=False)
    for element in list(xml_tree.elements(root)):
        name = local_name(element.tag)
        if not attributes.is_standard(element.tag):
            xml_tree.remove(element)
        element.tail = None
        is_position = name in _POSITIONS and _POSITION.fullmatch(element.text or "")
        if not (element in texts or name == "instrText" or is_position):
            element.text = None
        for key, value in element.items():
            kept = _kept_value(element.tag, key, value, masking, hidden)
            if kept is None:
                del element.attrib[key]
            elif kept != value:
                element.set(key, kept)
    _declare_standard_namespaces(root)


def _kept_value(
    tag: str, key: str, value: str, masking: Masking, hidden: Mapping[str, str]
) -> str | None:
    element, name = local_name(tag), local_name(key)
    if _TRACING.fullmatch(name) or (key != name and not attributes.is_standard(key)):
        return None
    if name == "styleId" or (name == "val" and element in _NAMING):
        return masking.alias(value)
    if (element, name) in (("bookmarkStart", "name"), ("hyperlink", "anchor")):
        return bookmark_name(value, masking)
    if (element, name) == ("lvlText", "val"):
        return masking.in_copy(value)
    if name == "descr":
        return hidden.get(value.strip())
    if name == "name" and element in _NAMED_FOR_FORM:
        return ""
    if (element, name) == ("fldSimple", "instr") or (element, name) in _FONT_ATTRIBUTES:
        return value
    placed = attributes.place_of(tag, key, value)
    is_a_sign = placed == (ELSEWHERE, "markup") and not _WORDS.search(value)
    return value if placed is None or is_a_sign else None


def _declare_standard_namespaces(root: Any) -> None:
    """Word refuses a file that names a prefix in an attribute and does not declare it."""
    from lxml import etree

    standard = {
        prefix
        for element in (root, *root.iter("{*}Choice"))
        for prefix, address in element.nsmap.items()
        if prefix and xml_tree.is_schema_address(address)
    }
    for element in xml_tree.elements(root):
        if ignorable := element.get(f"{_COMPATIBILITY}Ignorable"):
            kept = [prefix for prefix in ignorable.split() if prefix in standard]
            element.set(f"{_COMPATIBILITY}Ignorable", " ".join(kept))
    etree.cleanup_namespaces(root, keep_ns_prefixes=sorted(standard))
