"""Parses XML from a user's file, and gives the strings in XML of no known schema."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats.part import DAMAGED, Collector

_SCHEMA_ADDRESS = regex.compile(
    r"""
    https?://(?: schemas\.(?:openxmlformats\.org|microsoft\.com) | ns\.adobe\.com | purl\.org
               | purl\.oclc\.org | www\.w3\.org | www\.xfa\.org | www\.aiim\.org )/\S*
    | urn:(?:schemas-microsoft-com|oasis):\S*
    """,
    regex.VERBOSE,
)
_BOILERPLATE_ATTRIBUTES = ("lang", "parseType", "typeface", "font-family", "xmptk")


def parse(data: bytes) -> Any:
    """The root element. An entity that points outside the file is an error, and is not fetched."""
    from lxml import etree

    try:
        return etree.fromstring(data, etree.XMLParser(resolve_entities="internal", no_network=True))
    except etree.XMLSyntaxError:
        raise UnscorableError(DAMAGED) from None


def serialised(root: Any) -> bytes:
    """The element as a file, without any comment or declaration of types that stood beside it."""
    from lxml import etree

    declaration = b'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
    return declaration + bytes(etree.tostring(root, encoding="UTF-8"))


def remove(element: Any) -> None:
    if (parent := element.getparent()) is not None:
        parent.remove(element)


def unwrap(element: Any) -> None:
    """Puts an element's children in its place."""
    for child in list(element):
        element.addprevious(child)
    remove(element)


@lru_cache(maxsize=4096)
def local_name(tag: str) -> str:
    """A tag or attribute name without its `{namespace}`."""
    return tag.rpartition("}")[2]


def attribute(element: Any, name: str) -> str:
    """The value of an attribute in any namespace, or "" if it or the element is missing."""
    if element is not None:
        for key, value in element.items():
            if local_name(key) == name:
                return str(value)
    return ""


def is_schema_address(value: str) -> bool:
    return _SCHEMA_ADDRESS.fullmatch(value) is not None


def elements(root: Any) -> Iterator[Any]:
    """The root and every element below it, without comments and processing instructions."""
    yield from root.iter("{*}*")


def own_text(element: Any) -> str:
    """The text directly within an element, before and between its children."""
    return "\n".join([element.text or "", *(child.tail or "" for child in element)])


def add_remarks(root: Any, place: str, found: Collector) -> None:
    """Adds the comments and processing instructions, those outside the root too."""
    for comment in root.xpath("//comment()"):
        found.add(place, "prose", comment.text or "")
    for instruction in root.xpath("//processing-instruction()"):
        if instruction.target != "xpacket":
            found.add(place, "markup", instruction.text or "")


def add_attributes(element: Any, place: str, found: Collector) -> None:
    for key, value in element.items():
        if local_name(key) not in _BOILERPLATE_ATTRIBUTES and not is_schema_address(value):
            found.add(place, "markup", value)


def add_everything(root: Any, place: str, found: Collector) -> None:
    """Adds each text as prose, and each attribute as markup."""
    add_remarks(root, place, found)
    for element in elements(root):
        text = own_text(element)
        if len(element) and text.strip():
            # Text with elements in it is a sentence, and they may split a name.
            text = "".join(element.itertext())
        found.add(place, "prose", text)
        add_attributes(element, place, found)
