"""Works out from a run's formatting, and the styles behind it, whether Word shows its text."""

from typing import Any

from maskproof.formats.concealed import (
    BLACK,
    HIDDEN,
    LARGEST_UNREADABLE_SIZE,
    WHITE,
    Colour,
    from_hex,
    look_alike,
    place_by_colour,
)
from maskproof.formats.xml_tree import attribute, local_name

_OFF = ("0", "false", "off")
_HIGHLIGHTS = {
    "black": "000000",
    "blue": "0000FF",
    "cyan": "00FFFF",
    "green": "00FF00",
    "magenta": "FF00FF",
    "red": "FF0000",
    "yellow": "FFFF00",
    "white": "FFFFFF",
    "darkBlue": "000080",
    "darkCyan": "008080",
    "darkGreen": "008000",
    "darkMagenta": "800080",
    "darkRed": "800000",
    "darkYellow": "808000",
    "darkGray": "808080",
    "lightGray": "C0C0C0",
}

# Formatting elements, such as `color` and `vanish`, by their local names.
Properties = dict[str, Any]


class Styles:
    """The styles of a document. `root` is that of `styles.xml`, or None if there is none."""

    def __init__(self, root: Any) -> None:
        self._styles: dict[str, Any] = {}
        self._defaults: Properties = {}
        self._default_paragraph_style = ""
        self._resolved: dict[tuple[str, str], Properties] = {}
        if root is None:
            return
        self._defaults = _children(root.find("{*}docDefaults/{*}rPrDefault/{*}rPr"))
        for style in root.iterfind("{*}style"):
            style_id = attribute(style, "styleId")
            self._styles[style_id] = style
            if attribute(style, "type") == "paragraph" and attribute(style, "default") == "1":
                self._default_paragraph_style = style_id

    def of_paragraph(self, paragraph: Any) -> tuple[Properties, Colour]:
        """The properties that a paragraph's runs inherit, and the colour behind them."""
        direct = _children(paragraph.find("{*}pPr"))
        style_id = attribute(direct.get("pStyle"), "val") or self._default_paragraph_style
        shadings = [(self._of_style(style_id, "pPr") | direct).get("shd")]
        for cell_or_table in paragraph.iterancestors("{*}tc", "{*}tbl"):
            shadings.append(cell_or_table.find("{*}tcPr/{*}shd"))
            shadings.append(cell_or_table.find("{*}tblPr/{*}shd"))
        colours = [_shading_colour(shading) for shading in shadings]
        background = next((colour for colour in colours if colour is not None), WHITE)
        return self._defaults | self._of_style(style_id, "rPr"), background

    def place_of_run(self, run: Any, inherited: Properties, background: Colour) -> str:
        """Where the run's text is reported, or "" if it can be read."""
        properties = self._of_run(run, inherited)
        if _is_never_shown(properties):
            return HIDDEN
        highlight = from_hex(_HIGHLIGHTS.get(attribute(properties.get("highlight"), "val"), ""))
        marking = highlight or _shading_colour(properties.get("shd"))
        ink = from_hex(attribute(properties.get("color"), "val"))
        if ink is None and marking is None and look_alike(background, BLACK):
            # Word turns text of automatic colour white in a dark cell or paragraph.
            return ""
        return place_by_colour(ink or BLACK, marking or background)

    def may_show_pale_text(self, run: Any, inherited: Properties) -> bool:
        """Whether a shape or a table's style may lend the run a background that is not worked out here."""
        if _is_never_shown(self._of_run(run, inherited)):
            return False
        for table in run.iterancestors("{*}tbl"):
            style = self._styles.get(attribute(table.find("{*}tblPr/{*}tblStyle"), "val"))
            fills = [] if style is None else map(_shading_colour, style.iter("{*}shd"))
            if any(fill and not look_alike(fill, WHITE) for fill in fills):
                return True
        return next(run.iterancestors("{*}txbxContent"), None) is not None

    def _of_run(self, run: Any, inherited: Properties) -> Properties:
        direct = _children(run.find("{*}rPr"))
        return inherited | self._of_style(attribute(direct.get("rStyle"), "val"), "rPr") | direct

    def _of_style(self, style_id: str, group: str) -> Properties:
        """A style's run (`rPr`) or paragraph (`pPr`) properties, with those that it inherits."""
        if (style_id, group) not in self._resolved:
            properties: Properties = {}
            seen = set()
            ancestor = style_id
            while ancestor in self._styles and ancestor not in seen:
                seen.add(ancestor)
                style = self._styles[ancestor]
                properties = _children(style.find("{*}" + group)) | properties
                ancestor = attribute(style.find("{*}basedOn"), "val")
            self._resolved[style_id, group] = properties
        return self._resolved[style_id, group]


def _children(element: Any) -> Properties:
    if element is None:
        return {}
    return {local_name(child.tag): child for child in element.iterchildren("{*}*")}


def is_on(switch: Any) -> bool:
    return switch is not None and attribute(switch, "val") not in _OFF


def _is_never_shown(properties: Properties) -> bool:
    return is_on(properties.get("vanish")) or _is_tiny(properties.get("sz"))


def _is_tiny(size: Any) -> bool:
    half_points = attribute(size, "val")
    return half_points.isdecimal() and float(half_points) <= LARGEST_UNREADABLE_SIZE


def _shading_colour(shading: Any) -> Colour | None:
    # A pattern is drawn in `color` on top of `fill`, and these patterns leave little of the fill.
    if attribute(shading, "val") in ("solid", "pct95", "pct90", "pct87", "pct85", "pct80"):
        return from_hex(attribute(shading, "color")) or BLACK
    return from_hex(attribute(shading, "fill"))
