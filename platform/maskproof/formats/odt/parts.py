"""The parts of an ODT file."""

from functools import partial
from typing import Any
from urllib.parse import unquote

from maskproof.formats import archive, binary, concealed, pictures, xml_tree
from maskproof.formats.docx import parts as office_parts
from maskproof.formats.docx.attributes import Place
from maskproof.formats.odt import text as odt_text
from maskproof.formats.part import ELSEWHERE, Collector, KnownText
from maskproof.formats.xml_tree import attribute, local_name

_THUMBNAIL = "Thumbnails/thumbnail.png"
_PROPERTIES: Place = ("document properties", "prose")
# By the local name of an element, for its text.
_TEXT_PLACES: dict[str, Place] = {
    **dict.fromkeys(("creator", "initial-creator", "printed-by"), ("author", "author")),
    **dict.fromkeys(("title", "subject", "description", "keyword", "user-defined"), _PROPERTIES),
    **dict.fromkeys(("sender-initials", "creator-initials"), ("author", "markup")),
    "desc": ("alt text", "prose"),
    "config-item": ("settings", "markup"),
}
_BOILERPLATE_TEXTS = frozenset(
    "generator date creation-date print-date editing-cycles editing-duration language note-citation".split()
)
# By the local name of an attribute, on any element.
_ATTRIBUTE_PLACES: dict[str, Place] = {
    **dict.fromkeys(("string-value", "string-value-if-true"), ("field", "prose")),
    **dict.fromkeys(("string-value-if-false", "current-value"), ("field", "prose")),
    **dict.fromkeys(("condition", "formula"), ("field", "markup")),
    "label": ("form field", "prose"),
}
_BOOKMARKS = ("bookmark", "bookmark-start", "bookmark-end", "reference-mark-start")


def collect(data: bytes, found: Collector) -> str:
    """Adds the file's parts, and returns its text."""
    members = archive.members(data, found, odt_text.NOT_WHOLE)
    body = odt_text.read(data)
    others = []
    for name, content in members:
        if name == _THUMBNAIL:
            pictures.collect_preview(name, content, found)
        elif name in ("mimetype", "layout-cache") or name.startswith("ObjectReplacements/"):
            found.add(ELSEWHERE, "markup", binary.strings(content))
        else:
            others.append((name, content))
    looks = _Looks(odt_text.roots_of(members))
    take = partial(_take_own_parts, looks, KnownText(body), found)
    office_parts.collect(others, body, found, take)
    return body


class _Looks:
    """Works out from an element's styles, and those around it, whether its text shows."""

    def __init__(self, roots: list[Any]) -> None:
        # The content's own styles come last, since the headers' styles may have the same names.
        self._styles = {
            attribute(style, "name"): style
            for root in reversed(roots)
            for style in root.iter("{*}style")
        }
        self._resolved: dict[str, dict[str, str]] = {}

    def place_of(self, element: Any) -> str:
        """Where the text is reported, or "" if it can be read."""
        lineage = [element, *element.iterancestors()]
        styles = [self._properties(attribute(item, "style-name")) for item in lineage]
        displays = [attribute(item, "display") for item in lineage if _is_section(item)]
        displays += [style.get("display", "") for style in styles]
        if "none" in displays or "condition" in displays:
            return concealed.HIDDEN
        ink = _first_colour(styles, "color")
        behind = _first_colour(styles, "background-color")
        if ink is None:
            # Text of automatic colour turns white on a dark ground, so it always shows.
            return ""
        return concealed.place_by_colour(ink, behind or concealed.WHITE)

    def _properties(self, name: str) -> dict[str, str]:
        if name not in self._resolved:
            properties: dict[str, str] = {}
            seen = set()
            ancestor = name
            while ancestor in self._styles and ancestor not in seen:
                seen.add(ancestor)
                style = self._styles[ancestor]
                own = {local_name(key): value for group in style for key, value in group.items()}
                properties = own | properties
                ancestor = attribute(style, "parent-style-name")
            self._resolved[name] = properties
        return self._resolved[name]


def _is_section(element: Any) -> bool:
    return local_name(element.tag) == "section"


def _first_colour(styles: list[dict[str, str]], key: str) -> concealed.Colour | None:
    colours = (concealed.from_hex(style.get(key, "").removeprefix("#")) for style in styles)
    return next(filter(None, colours), None)


def _take_own_parts(looks: _Looks, known: KnownText, found: Collector, root: Any) -> None:
    read = []
    for paragraph in root.iter(*odt_text.PARAGRAPHS):
        pieces = list(odt_text.pieces_of(paragraph))
        _add_paragraph(paragraph, pieces, looks, known, found)
        read += [piece.element for piece in pieces]
    for element in dict.fromkeys(read):
        element.text = None
        for child in element:
            child.tail = None
    for element in xml_tree.elements(root):
        _take_element(element, found)


def _add_paragraph(
    paragraph: Any, pieces: list[odt_text.Piece], looks: _Looks, known: KnownText, found: Collector
) -> None:
    text = "".join(piece.text for piece in pieces)
    if odt_text.lies_in(paragraph, "tracked-changes"):
        found.add("deleted text", "prose", text)
    elif odt_text.lies_in(paragraph, "annotation"):
        found.add("comment", "prose", text)
    elif paragraph.find(".//{*}hidden-paragraph") is not None:
        found.add(concealed.HIDDEN, "prose", text)
    else:
        placed = [(piece.text, looks.place_of(piece.element)) for piece in pieces if piece.text]
        concealed.add_passages(found, placed)
        found.add("text outside the body", "prose", known.without_known_lines(text))


def _take_element(element: Any, found: Collector) -> None:
    tag = local_name(element.tag)
    if tag in _TEXT_PLACES:
        found.add(*_TEXT_PLACES[tag], element.text or "")
    if tag in _TEXT_PLACES or tag in _BOILERPLATE_TEXTS:
        element.text = None
    for key, value in element.items():
        name = local_name(key)
        if name == "name" and tag in _BOOKMARKS:
            found.add("bookmark", "markup", unquote(value))
        elif name in _ATTRIBUTE_PLACES:
            found.add(*_ATTRIBUTE_PLACES[name], value)
        elif tag == "template":
            found.add("template path", "markup", unquote(value))
        elif not _is_formatting(tag, name):
            continue
        del element.attrib[key]


def _is_formatting(tag: str, name: str) -> bool:
    """Fonts, measures, references to styles, and the names of the program's own settings."""
    if tag.startswith("config-item") or tag.endswith("-properties") or tag == "font-face":
        return True
    return name.endswith("style-name")
