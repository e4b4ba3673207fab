"""Works out the numbers of list items and headings, which an ODT file need not store."""

from typing import Any

from maskproof.formats.numerals import numeral, whole_number
from maskproof.formats.xml_tree import attribute, local_name

_OUTLINE = ""

# The count at each level, from 1.
_Counts = dict[int, int]


def labels_of(roots: list[Any]) -> dict[Any, str]:
    """The number of each numbered paragraph, by its element."""
    styles = {}
    for root in roots:
        for style in root.iter("{*}list-style", "{*}outline-style"):
            name = attribute(style, "name") if local_name(style.tag) == "list-style" else _OUTLINE
            styles[name] = {whole_number(attribute(level, "level"), 1): level for level in style}
    counter = _Counter(styles)
    for root in roots:
        for element in root.iter("{*}list", "{*}h"):
            if next(element.iterancestors("{*}list", "{*}tracked-changes"), None) is None:
                counter.count(element)
    return counter.labels


class _Counter:
    def __init__(self, styles: dict[str, dict[int, Any]]) -> None:
        self.labels: dict[Any, str] = {}
        self._styles = styles
        self._outline: _Counts = {}
        self._by_id: dict[str, _Counts] = {}
        self._by_style: dict[str, _Counts] = {}

    def count(self, element: Any) -> None:
        """Takes a heading or an outermost list."""
        if local_name(element.tag) == "h":
            if attribute(element, "is-list-header") != "true":
                depth = whole_number(attribute(element, "outline-level"), 1)
                self._number(element, element, _OUTLINE, depth, self._outline)
            return
        style = attribute(element, "style-name")
        counts: _Counts = {}
        if earlier := attribute(element, "continue-list"):
            counts = self._by_id.get(earlier, counts)
        elif attribute(element, "continue-numbering") == "true":
            counts = self._by_style.get(style, counts)
        self._by_id[attribute(element, "id")] = self._by_style[style] = counts
        self._count_items(element, style, 1, counts)

    def _count_items(self, items: Any, style: str, depth: int, counts: _Counts) -> None:
        for item in items:
            for position, child in enumerate(item.iterchildren("{*}*")):
                if local_name(child.tag) == "list":
                    self._count_items(child, style, depth + 1, counts)
                elif position == 0 and local_name(item.tag) == "list-item":
                    own_style = attribute(item, "style-override") or style
                    self._number(child, item, own_style, depth, counts)

    def _number(self, paragraph: Any, item: Any, style: str, depth: int, counts: _Counts) -> None:
        levels = self._styles.get(style, {})
        if depth not in levels:
            return
        for at, level in levels.items():
            first = whole_number(attribute(level, "start-value"), 1)
            if at < depth:
                counts.setdefault(at, first)
            elif at == depth:
                following = counts.get(at, first - 1) + 1
                counts[at] = whole_number(attribute(item, "start-value"), following)
            else:
                counts.pop(at, None)
        self.labels[paragraph] = _label(levels, depth, counts)


def _label(levels: dict[int, Any], depth: int, counts: _Counts) -> str:
    level = levels[depth]
    if local_name(level.tag) in ("list-level-style-bullet", "list-level-style-image"):
        return "•"
    top = depth - whole_number(attribute(level, "display-levels"), 1)
    shown = [at for at in sorted(levels) if top < at <= depth]
    numerals = [numeral(counts[at], attribute(levels[at], "num-format")[:1]) for at in shown]
    number = ".".join(filter(None, numerals))
    return attribute(level, "num-prefix") + number + attribute(level, "num-suffix")
