"""Works out paragraph numbers, which a DOCX file does not store. The rules are ECMA-376's, 17.9."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import regex

from maskproof.formats.docx.formatting import is_on
from maskproof.formats.numerals import numeral, whole_number
from maskproof.formats.xml_tree import attribute, local_name

# The first numeral of each format. Any other format is written in digits.
_SERIES = {
    "decimalZero": "01",
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
    "none": "",
}
_LEVEL_IN_PATTERN = regex.compile(r"%([1-9])")
_LISTNUM = regex.compile(r'\s*LISTNUM\s+(?:"(?P<name>[^"]+)"|(?P<name>\w+))')
_SWITCH = regex.compile(r"\\([ls])\s*(\d+)")
# Tracked changes keep a paragraph's former properties, and a text box has a copy for older Words.
_NOT_IN_FORCE = ("pPrChange", "rPrChange", "Fallback")


@dataclass(frozen=True)
class Level:
    """How one level of a list is numbered.

    In `pattern`, `%1` stands for the count of the top level. An item of any of the top
    `restart_after` levels restarts this one. A `legal` level writes every count in digits.
    """

    pattern: str
    format: str
    start: int
    restart_after: int
    legal: bool
    style: str


@dataclass(frozen=True)
class NumberedList:
    """Lists with one `definition` share their counts. `restarts` has this one's own first numbers."""

    definition: str
    levels: dict[int, Level]
    restarts: dict[int, int] = field(default_factory=dict)


class Lists:
    """The lists of a document, from the roots of `numbering.xml` and `styles.xml`, if it has them."""

    def __init__(self, numbering: Any, styles: Any) -> None:
        self._styles = _by_id(styles, "style", "styleId")
        definitions = _by_id(numbering, "abstractNum", "abstractNumId")
        owners = {_value(element, "styleLink"): key for key, element in definitions.items()}
        self.by_id: dict[str, NumberedList] = {}
        self.ids_by_name: dict[str, str] = {}
        for list_id, element in _by_id(numbering, "num", "numId").items():
            key = _value(element, "abstractNumId")
            if borrowed := _value(definitions.get(key), "numStyleLink"):
                key = owners.get(borrowed, key)
            if key in definitions:
                self.by_id[list_id] = _list(key, definitions[key], element)
                self.ids_by_name.setdefault(_value(definitions[key], "name"), list_id)

    def place_of(self, properties: Mapping[str, str]) -> tuple[str, int]:
        """The id of a paragraph's list and its depth there, from its own properties or its style's."""
        list_id = properties.get("numId", "")
        depth = properties.get("ilvl", "")
        lineage = self._lineage(properties.get("pStyle", ""))
        for style in lineage:
            list_id = list_id or _value(self._styles[style], "pPr/{*}numPr/{*}numId")
            depth = depth or _value(self._styles[style], "pPr/{*}numPr/{*}ilvl")
        if not depth and list_id in self.by_id:
            linked = {level.style: at for at, level in self.by_id[list_id].levels.items()}
            return list_id, next((linked[style] for style in lineage if style in linked), 0)
        return list_id, whole_number(depth, 0)

    def _lineage(self, style: str) -> list[str]:
        lineage: list[str] = []
        while style in self._styles and style not in lineage:
            lineage.append(style)
            style = _value(self._styles[style], "basedOn")
        return lineage


class ParagraphNumbers:
    """Follows the parser through one member of the archive, and counts its numbered paragraphs."""

    def __init__(self, lists: Lists) -> None:
        self._lists = lists
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str, int]] = set()
        self._properties: dict[str, str] | None = None
        self._waiting: dict[str, str] | None = None
        self._joins_the_last = False
        self._open_ignored_elements = 0

    def start(self, name: str, attributes: Mapping[str, str]) -> None:
        if name in _NOT_IN_FORCE:
            self._open_ignored_elements += 1
        if self._open_ignored_elements:
            return
        if name == "p":
            self._waiting = None
        elif name == "pPr":
            self._properties = {}
        elif self._properties is not None:
            values = (value for key, value in attributes.items() if local_name(key) == "val")
            self._properties[name] = next(values, "")

    def end(self, name: str) -> str:
        """At the end of a paragraph's properties, its number and a tab. Otherwise nothing."""
        if name in _NOT_IN_FORCE:
            self._open_ignored_elements -= 1
        if name != "pPr" or self._open_ignored_elements or self._properties is None:
            return ""
        properties, self._properties = self._properties, None
        if self._joins_the_last:
            self._joins_the_last = _is_deleted(properties)
            return ""
        if _is_deleted(properties) or "sectPr" in properties:
            self._waiting = properties
            return ""
        return self._number(properties)

    def before_text(self) -> str:
        """The number of a paragraph that gets one only if it has words.

        It ends a section, or its mark is deleted, so that the next paragraph is the rest of it.
        """
        properties, self._waiting = self._waiting, None
        number = self._number(properties) if properties else ""
        if properties and number:
            self._joins_the_last = _is_deleted(properties)
        return number

    def _number(self, properties: dict[str, str]) -> str:
        label = self._next_label(*self._lists.place_of(properties))
        return f"{label}\t" if label.strip() else ""

    def of_field(self, code: str) -> str:
        """The number that a LISTNUM field shows, if it names one of the document's lists."""
        match = _LISTNUM.match(code)
        if match is None or self._open_ignored_elements:
            return ""
        switches = dict(_SWITCH.findall(code))
        list_id = self._lists.ids_by_name.get(match["name"], "")
        depth = whole_number(switches.get("l"), 1) - 1
        if "s" in switches and list_id:
            counts = self._counts[self._lists.by_id[list_id].definition]
            counts[depth] = whole_number(switches["s"], 1) - 1
        return self._next_label(list_id, depth)

    def _next_label(self, list_id: str, depth: int) -> str:
        numbered = self._lists.by_id.get(list_id)
        if numbered is None or depth not in numbered.levels:
            return ""
        counts = self._counts[numbered.definition]
        if depth in numbered.restarts and (list_id, depth) not in self._begun:
            counts.pop(depth, None)
        self._begun.update((list_id, at) for at in numbered.levels if at <= depth)
        for at, level in numbered.levels.items():
            first = numbered.restarts.get(at, level.start)
            if at < depth:
                counts.setdefault(at, first)
            elif at == depth:
                counts[at] = counts.get(at, first - 1) + 1
            elif depth < level.restart_after:
                counts.pop(at, None)
        return _label(numbered.levels, depth, counts)


def _is_deleted(properties: dict[str, str]) -> bool:
    return "del" in properties or "moveFrom" in properties


def _label(levels: dict[int, Level], depth: int, counts: dict[int, int]) -> str:
    if levels[depth].format == "bullet":
        # The character itself belongs to a symbol font.
        return "•"

    def written(match: regex.Match[str]) -> str:
        at = int(match[1]) - 1
        if at not in counts or at not in levels:
            return ""
        series = "1" if levels[depth].legal else _SERIES.get(levels[at].format, "1")
        return numeral(counts[at], series)

    return _LEVEL_IN_PATTERN.sub(written, levels[depth].pattern)


def _list(key: str, definition: Any, element: Any) -> NumberedList:
    levels = {}
    for level in [*definition.iterfind("{*}lvl"), *element.iterfind("{*}lvlOverride/{*}lvl")]:
        depth = _depth(level)
        levels[depth] = Level(
            pattern=_value(level, "lvlText"),
            format=_value(level, "numFmt"),
            start=whole_number(_value(level, "start"), 0),
            restart_after=whole_number(_value(level, "lvlRestart"), depth),
            legal=is_on(level.find("{*}isLgl")),
            style=_value(level, "pStyle"),
        )
    restarts = {
        _depth(start.getparent()): whole_number(attribute(start, "val"), 0)
        for start in element.iterfind("{*}lvlOverride/{*}startOverride")
    }
    return NumberedList(key, levels, restarts)


def _depth(element: Any) -> int:
    return whole_number(attribute(element, "ilvl"), 0)


def _by_id(root: Any, tag: str, key: str) -> dict[str, Any]:
    if root is None:
        return {}
    return {attribute(element, key): element for element in root.iterfind("{*}" + tag)}


def _value(parent: Any, path: str) -> str:
    return "" if parent is None else attribute(parent.find("{*}" + path), "val")
