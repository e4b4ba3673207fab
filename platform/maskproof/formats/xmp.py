"""XMP, the XML in which PDF files and pictures keep their metadata."""

from typing import Any

from maskproof.formats import xml_tree
from maskproof.formats.part import Collector
from maskproof.formats.xml_tree import local_name

_PLACE = "XMP metadata"
_RDF = "{http://www.w3.org/1999/02/22-rdf-syntax-ns#}"
_AUTHORS = ("creator", "contributor", "Author", "CaptionWriter", "Owner")
_PROSE = frozenset(
    "title description subject rights Title Subject Keywords Headline PersonInImage".split()
)
_BOILERPLATE = frozenset(
    """
    Producer CreatorTool softwareAgent xmptk format lang parseType PDFVersion Trapped
    CreateDate ModifyDate MetadataDate when DocumentID InstanceID instanceID documentID
    Fonts PlateNames SwatchGroups schemas
    """.split()
)


def collect(data: bytes, found: Collector) -> None:
    # Writers pad the packet, so that it can grow in place.
    packet = data.strip(b"\0 \t\r\n")
    if not packet:
        return
    root = xml_tree.parse(packet)
    xml_tree.add_remarks(root, _PLACE, found)
    for element in xml_tree.elements(root):
        names = _property_names(element)
        _add(names, xml_tree.own_text(element), found)
        # A property may also be written as an attribute.
        for key, value in element.items():
            _add([local_name(key), *names], value, found)


def _property_names(element: Any) -> list[str]:
    """The properties that an element lies in, innermost first."""
    lineage = [element, *element.iterancestors()]
    return [local_name(item.tag) for item in lineage if not item.tag.startswith(_RDF)]


def _add(names: list[str], value: str, found: Collector) -> None:
    if any(name in _BOILERPLATE for name in names) or xml_tree.is_schema_address(value):
        return
    if any(name in _AUTHORS for name in names):
        found.add(_PLACE, "author", value)
    elif any(name in _PROSE for name in names):
        found.add(_PLACE, "prose", value)
    else:
        found.add(_PLACE, "markup", value)
