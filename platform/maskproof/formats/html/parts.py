"""The parts of an HTML page."""

import base64
import json
from collections.abc import Mapping
from urllib.parse import unquote, unquote_to_bytes

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats import pictures, xml_tree
from maskproof.formats.concealed import add_passages
from maskproof.formats.html import css
from maskproof.formats.html.text import BLOCK_TAGS, CELL_TAGS, parse
from maskproof.formats.part import DAMAGED, Collector

_DATA_ADDRESS = regex.compile(r"\s*data:(?P<type>[^,]*),(?P<content>.*)", regex.I | regex.DOTALL)
_BUILT_IN_CLASS = regex.compile(r"[Nn]ormal|[Bb]old|[Ii]talic|Mso\w+")
_LINK_ATTRIBUTES = ("href", "src", "srcset", "action", "cite", "data", "poster", "xlink:href")
_ALT_ATTRIBUTES = ("alt", "title", "aria-label", "aria-description", "summary", "label")
_BOILERPLATE_ATTRIBUTES = frozenset(
    """
    align valign width height border cellpadding cellspacing colspan rowspan span size color bgcolor
    face clear dir lang xml:lang charset type rel target media method role scope http-equiv
    d points viewbox transform fill stroke font-family
    """.split()
)
_BOILERPLATE_META = frozenset(
    "generator originator progid viewport robots theme-color content-type content-language x-ua-compatible".split()
)
_AUTHOR_META = ("author", "creator", "dc.creator", "dcterms.creator", "article:author")
# Word lists its built-in styles in these when it saves a page.
_BOILERPLATE_TAGS = ("w:lsdexception", "m:mathfont")
# The text in these is not drawn on the page.
_PLACES_BY_TAG = {
    "title": "title",
    "template": "hidden text",
    "noscript": "hidden text",
    "del": "deleted text",
    "desc": "alt text",
    "textarea": "form field",
    "xml": "document properties",
}


def collect(source: str, found: Collector) -> None:
    sheet = css.StyleSheet.of_page(source)
    try:
        parse(source, _PartsHandler(sheet, found))
    except RecursionError:
        raise UnscorableError(DAMAGED) from None


class _PartsHandler:
    """Takes the parser's events."""

    def __init__(self, sheet: css.StyleSheet, found: Collector) -> None:
        self._sheet = sheet
        self._found = found
        # These three have an entry for each open element, after one for the page itself.
        self._lineage: list[set[str]] = [set()]
        self._looks = [css.Look()]
        self._tag_places = [""]
        # The text of the current paragraph, each piece with its place.
        self._pieces: list[tuple[str, str]] = []
        # The text of the current script or style element, if one is open.
        self._code: list[str] | None = None
        self._code_type = ""

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        # The parser's stand-in for no attributes is slow to search.
        attributes = dict(attributes)
        self._end_paragraph_at(tag)
        self._lineage.append(css.selector_names(tag, attributes))
        self._looks.append(self._sheet.look(self._lineage, attributes, self._looks[-1]))
        self._tag_places.append(_PLACES_BY_TAG.get(tag, self._tag_places[-1]))
        # Only the tags that an author makes up have a hyphen.
        if "-" in tag:
            self._found.add("HTML tag", "markup", tag)
        if tag in ("script", "style"):
            self._code = []
            self._code_type = attributes.get("type", "").lower()
        if tag == "meta" and "content" in attributes:
            _add_meta(attributes, self._found)
        elif tag not in _BOILERPLATE_TAGS:
            for name, value in attributes.items():
                _add_attribute(name, value, self._found)

    def data(self, text: str) -> None:
        if self._code is not None:
            self._code.append(text)
        else:
            place = self._tag_places[-1] or self._looks[-1].place
            self._pieces.append((text.replace("\n", " ").replace("\r", " "), place))

    def end(self, tag: str) -> None:
        if self._code is not None:
            self._add_code(tag, "".join(self._code))
            self._code = None
        self._end_paragraph_at(tag)
        if len(self._lineage) > 1:
            self._lineage.pop()
            self._looks.pop()
            self._tag_places.pop()

    def comment(self, text: str) -> None:
        if text.startswith("[if "):
            # This is markup for Word or an old browser, which others take for a comment.
            markup = text.partition("]>")[2].removesuffix("<![endif]")
            collect(f"<template>{markup}</template>", self._found)
        elif not text.startswith(("?xml", "[endif]")):
            self._found.add("comment", "prose", text)

    def pi(self, target: str, text: str | None) -> None:
        self.comment(f"?{target} {text or ''}")

    def close(self) -> None:
        add_passages(self._found, self._pieces)

    def _end_paragraph_at(self, tag: str) -> None:
        # Word's properties are tags with a prefix, such as `o:author`.
        if tag in BLOCK_TAGS or tag in CELL_TAGS or ":" in tag:
            if any(place for _, place in self._pieces):
                add_passages(self._found, self._pieces)
            self._pieces = []

    def _add_code(self, tag: str, code: str) -> None:
        if tag == "style":
            _add_style(code, self._found)
        elif "json" in self._code_type:
            _add_json(code, self._code_type, self._found)
        else:
            self._found.add("script", "markup", code)


def _add_meta(attributes: dict[str, str], found: Collector) -> None:
    content = attributes.pop("content")
    keys = ("name", "property", "http-equiv", "itemprop")
    name = next((attributes[key].lower() for key in keys if key in attributes), "")
    if name in _BOILERPLATE_META:
        return
    if name in _AUTHOR_META:
        found.add("author", "author", content)
    elif regex.search(r"^\S*://|url=", content, regex.IGNORECASE):
        found.add("meta tag", "markup", unquote(content))
    else:
        found.add("meta tag", "prose", content)
    for key, value in attributes.items():
        _add_attribute(key, value, found)


def _add_attribute(name: str, value: str, found: Collector) -> None:
    if name in _BOILERPLATE_ATTRIBUTES or name.startswith("xmlns"):
        return
    if name == "style":
        _add_style(value, found)
    elif name == "srcdoc":
        found.add_file("embedded object", "page.html", value.encode("utf-8-sig"))
    elif name in _LINK_ATTRIBUTES:
        _add_address(value, "link", found)
    elif name in _ALT_ATTRIBUTES:
        found.add("alt text", "prose", value)
    elif name in ("value", "placeholder"):
        found.add("form field", "prose", value)
    elif name == "class":
        chosen = [word for word in value.split() if not _BUILT_IN_CLASS.fullmatch(word)]
        found.add("HTML attribute", "markup", " ".join(chosen))
    elif name.startswith("on"):
        found.add("script", "markup", value)
    else:
        _add_address(value, "HTML attribute", found)
        if name.startswith("data-") or not value:
            found.add("HTML attribute", "markup", name)


def _add_style(source: str, found: Collector) -> None:
    for text in css.strings(source):
        _add_address(text, "style sheet", found)


def _add_address(address: str, place: str, found: Collector) -> None:
    inline = inline_file(address)
    if inline is None:
        found.add(place, "markup", unquote(address))
        return
    media_type, data = inline
    if media_type.startswith("image/svg"):
        xml_tree.add_everything(xml_tree.parse(data), "picture", found)
    elif media_type.startswith("image/"):
        pictures.collect_or_refuse(data, found)
    elif "font" not in media_type and not data.startswith(b"wOF"):
        found.add_file("embedded object", "", data)


def inline_file(address: str) -> tuple[str, bytes] | None:
    """The media type and the content of a `data:` address, which holds a whole file."""
    inline = _DATA_ADDRESS.match(address)
    if inline is None:
        return None
    media_type = inline["type"].lower()
    data = unquote_to_bytes(inline["content"])
    if not media_type.endswith(";base64"):
        return media_type, data
    try:
        # Browsers forgive missing padding, and Python forgives too much of it.
        return media_type, base64.b64decode(data + b"==")
    except ValueError:
        raise UnscorableError(DAMAGED) from None


def _add_json(code: str, media_type: str, found: Collector) -> None:
    try:
        pending = [json.loads(code, parse_int=str, parse_float=str)]
    except ValueError:
        pending = [code]
    is_linked_data = "ld+json" in media_type
    place = "JSON-LD" if is_linked_data else "script"
    while pending:
        value = pending.pop()
        if isinstance(value, dict):
            for key, entry in value.items():
                if key not in ("@context", "@type"):
                    found.add(place, "markup", key)
                    pending.append(entry)
        elif isinstance(value, list):
            pending += value
        elif isinstance(value, str):
            found.add(place, "prose" if is_linked_data else "markup", value)
