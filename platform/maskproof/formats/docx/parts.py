"""The parts of a DOCX file, and those that other Office and OpenDocument packages share with it."""

from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

import regex

from maskproof.formats import binary, pictures, xml_tree
from maskproof.formats.docx import attributes, paragraphs
from maskproof.formats.docx.formatting import Styles
from maskproof.formats.part import ELSEWHERE, Collector, KnownText
from maskproof.formats.xml_tree import attribute, local_name

_XML_SUFFIXES = (".xml", ".rels", ".vml", ".svg", ".rdf")
_PICTURE_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
    ".webp",
    ".wdp",
    ".emf",
    ".wmf",
)
_FONT_SUFFIXES = (".odttf", ".ttf", ".otf", ".fntdata")
_FONTS_AND_THEMES = regex.compile(r".*/(?:fontTable|theme/theme(?:Override)?\d*)\.xml")
_SETTINGS_AND_SCRAPS = regex.compile(
    r"\[trash\]/.*|.*/(?:printerSettings\d*|attachedToolbars)\.bin"
)
# The file and folder names that Office itself gives.
_USUAL_NAME = regex.compile(
    r"""
    (?: | \.\. | \[Content_Types\] | \[trash\] | _rels | word | xl | ppt | docProps | customXml | media | theme
      | embeddings | glossary | fonts? | charts? | app | core | custom | thumbnail | document | styles
      | stylesWithEffects | settings | webSettings | fontTable | numbering | header | footer | footnotes
      | endnotes | comments(?:Extended|Ids|Extensible)? | people | item | itemProps | image | oleObject )
    \d* (?:\.[a-z]{3,4}){0,2}
    """,
    regex.VERBOSE,
)
_AUTHOR_PROPERTIES = ("creator", "lastModifiedBy", "Manager", "author", "initial-creator")
_BOILERPLATE_PROPERTIES = frozenset(
    """
    Application AppVersion TotalTime Pages Words Characters CharactersWithSpaces Lines Paragraphs
    DocSecurity ScaleCrop LinksUpToDate SharedDoc HyperlinksChanged HeadingPairs revision created
    modified lastPrinted language i4 bool
    """.split()
)
_POSITIONS = frozenset("posOffset align pctWidth pctHeight pctPosHOffset pctPosVOffset".split())
# Word and PowerPoint have paragraphs of runs. Excel has shared, inline and comment strings.
_PARAGRAPHS = ("p", "si", "is", "text")


def collect(
    members: list[tuple[str, bytes]],
    body: str,
    found: Collector,
    take_own_parts: Callable[[Any], None] | None = None,
) -> None:
    """Adds all that the members hold, except for paragraphs that are in the body.

    `take_own_parts` is given each XML tree first. What it removes is not added again.
    """
    style_sheet = dict(members).get("word/styles.xml")
    styles = Styles(xml_tree.parse(style_sheet) if style_sheet else None)
    known = KnownText(body)
    for name, data in members:
        _add_member_name(name, found)
        lower = name.lower()
        if not data or lower.endswith(_FONT_SUFFIXES) or _FONTS_AND_THEMES.fullmatch(name):
            continue
        if "embeddings/" in lower and not lower.endswith(".rels"):
            found.add_file("embedded object", name, data)
        elif lower.endswith(_XML_SUFFIXES):
            root = xml_tree.parse(data)
            if take_own_parts:
                take_own_parts(root)
            _add_xml(name, root, styles, known, found)
        elif binary.is_container(data):
            found.add_file("embedded object", name, data)
        elif lower.startswith("docprops/thumbnail"):
            pictures.collect_preview(name, data, found)
        elif lower.endswith(_PICTURE_SUFFIXES):
            pictures.collect(data, found)
        elif _SETTINGS_AND_SCRAPS.fullmatch(name):
            found.add(ELSEWHERE, "markup", binary.strings(data))
        else:
            found.add_file("embedded object", name, data)


def _add_member_name(name: str, found: Collector) -> None:
    place = "picture name" if name.lower().endswith(_PICTURE_SUFFIXES) else "part name"
    for segment in unquote(name).split("/"):
        if not _USUAL_NAME.fullmatch(segment):
            found.add(place, "markup", segment)


def _add_xml(name: str, root: Any, styles: Styles, known: KnownText, found: Collector) -> None:
    if name.startswith("customXml/item") and not name.startswith("customXml/itemProps"):
        _add_custom_xml(root, found)
        return
    xml_tree.add_remarks(root, ELSEWHERE, found)
    for element in xml_tree.elements(root):
        tag = local_name(element.tag)
        if tag == "Relationship":
            _add_relationship(element, found)
        elif tag == "name" and local_name(root.tag) == "styles":
            _add_style_name(element, found)
        else:
            _add_attributes(element, found)
        if tag in _PARAGRAPHS:
            text = paragraphs.collect(element, styles, found)
            if "comment" in name.lower():
                found.add("comment", "prose", text)
            else:
                found.add("text outside the body", "prose", known.without_known_lines(text))
        if element.text or any(child.tail for child in element):
            _add_text(name, element, known, found)


def _add_custom_xml(root: Any, found: Collector) -> None:
    # SharePoint keeps a schema of its columns here, with notes on its own workings.
    if local_name(root.tag) in ("contentTypeSchema", "FormTemplates"):
        for element in xml_tree.elements(root):
            found.add("custom XML", "markup", attribute(element, "displayName"))
            if local_name(element.tag) == "enumeration":
                found.add("custom XML", "markup", attribute(element, "value"))
    else:
        xml_tree.add_everything(root, "custom XML", found)


def _add_relationship(element: Any, found: Collector) -> None:
    target = element.get("Target", "")
    if element.get("Type", "").endswith("/attachedTemplate"):
        found.add("template path", "markup", unquote(target))
    elif element.get("TargetMode") == "External" or element.get("Type", "").endswith("/hyperlink"):
        found.add("link", "markup", unquote(target))
    else:
        _add_member_name(target, found)


def _add_style_name(element: Any, found: Collector) -> None:
    name = attribute(element, "val")
    # Word makes a "... Char" twin of a built-in style, and marks the twin as custom.
    if attribute(element.getparent(), "customStyle") in ("1", "true") and not name.endswith(
        " Char"
    ):
        found.add("style name", "markup", name)


def _add_attributes(element: Any, found: Collector) -> None:
    for key, value in element.items():
        placed = attributes.place_of(element.tag, key, value)
        if placed is not None:
            place, kind = placed
            found.add(place, kind, unquote(value) if place == "link" else value)


def _add_text(member: str, element: Any, known: KnownText, found: Collector) -> None:
    """Adds text that is not in a run, and so was not read with its paragraph."""
    tag = local_name(element.tag)
    if tag in _POSITIONS or (tag in paragraphs.RUN_TEXTS and _is_in_run(element)):
        return
    text = xml_tree.own_text(element)
    if len(element) and text.strip():
        # OpenDocument puts elements within a sentence, and they may split a name.
        text = "".join(element.itertext())
    if tag in _AUTHOR_PROPERTIES:
        found.add("author", "author", text)
    elif tag == "Template":
        if not text.lower().startswith("normal"):
            found.add("template path", "markup", text)
    elif member.startswith("docProps/"):
        lineage = [element, *element.iterancestors()]
        if not any(local_name(item.tag) in _BOILERPLATE_PROPERTIES for item in lineage):
            found.add("document properties", "prose", text)
    elif tag in ("instrText", "f", "fldData"):
        found.add("field", "markup", text)
    else:
        found.add("text outside the body", "prose", known.without_known_lines(text))


def _is_in_run(element: Any) -> bool:
    parent = element.getparent()
    if parent is None or local_name(parent.tag) not in ("r", "fld"):
        return False
    for ancestor in parent.iterancestors():
        name = local_name(ancestor.tag)
        if name in _PARAGRAPHS:
            return True
        if name == "r":
            # A run within a run, as for a phonetic guide, is not read with the paragraph.
            return False
    return False
