"""As much of CSS as tells whether text can be seen, and the strings that a style holds."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import regex

from maskproof.formats.concealed import BLACK, HIDDEN, WHITE, Colour, place_by_colour

# Values as the parser's tokens, by the name of their property.
Declarations = dict[str, list[Any]]

_STYLE_ELEMENT = regex.compile(r"<style\b[^>]*>(.*?)(?:</style|$)", regex.IGNORECASE | regex.DOTALL)
# Tags, classes and ids, alone or nested. A rule with any other selector is not applied.
_PLAIN_SELECTOR = regex.compile(r"[\w\s.#>*-]+")
_SELECTOR_NAME = regex.compile(r"[.#]?[\w-]+")
_HIDING_VALUES = {"display": "none", "visibility": "hidden", "mso-hide": "all"}
_HIDING_WHEN_ZERO = ("opacity", "font-size")
_FAR_OFF_SCREEN = -999


class Look(NamedTuple):
    """How an element's text appears.

    `ink` is None if it is transparent. It is not known if it comes from a variable.
    """

    ink: Colour | None = BLACK
    background: Colour = WHITE
    is_hidden: bool = False
    is_ink_known: bool = True

    @property
    def place(self) -> str:
        """Where the text is reported, or "" if it can be read."""
        if self.is_hidden:
            return HIDDEN
        if not self.is_ink_known:
            return ""
        return place_by_colour(self.ink or self.background, self.background)


class _Rule(NamedTuple):
    # For each step of the selector, outermost first: the tag, `.class` and `#id` that it needs.
    steps: list[set[str]]
    declarations: Declarations


class StyleSheet:
    """The rules of a page's own style elements. Linked sheets are never fetched."""

    def __init__(self, source: str) -> None:
        import tinycss2

        self._rules: list[_Rule] = []
        for rule in tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True):
            if rule.type != "qualified-rule":
                continue
            declarations = _declarations(tinycss2.serialize(rule.content))
            for selector in tinycss2.serialize(rule.prelude).split(","):
                steps = selector.replace(">", " ").split()
                if steps and _PLAIN_SELECTOR.fullmatch(selector):
                    names = [set(_SELECTOR_NAME.findall(step)) for step in steps]
                    self._rules.append(_Rule(names, declarations))
        self._rules.sort(key=_specificity)
        # A long sheet would be slow to try on every element.
        self._numbers_by_name: dict[str, list[int]] = defaultdict(list)
        for number, rule in enumerate(self._rules):
            self._numbers_by_name[min(rule.steps[-1], default="*")].append(number)

    @classmethod
    def of_page(cls, source: str) -> "StyleSheet":
        return cls("\n".join(_STYLE_ELEMENT.findall(source)))

    def look(self, lineage: list[set[str]], attributes: Mapping[str, str], parent: Look) -> Look:
        """`lineage` has the selector names of each open element, and ends with this one's."""
        declarations: Declarations = {}
        for name, css_name in (("color", "color"), ("text", "color"), ("bgcolor", "background")):
            if name in attributes:
                declarations |= _declarations(f"{css_name}: {attributes[name]}")
        for rule in self._rules_for(lineage[-1]):
            if _matches(rule.steps, lineage):
                declarations |= rule.declarations
        if "style" in attributes:
            declarations |= _declarations(attributes["style"])
        if not declarations and "hidden" not in attributes:
            return parent
        ink = _colour(declarations.get("color", []), otherwise=parent.ink, current=parent.ink)
        background = _colour(declarations.get("background", []), otherwise=None, current=ink)
        is_hidden = parent.is_hidden or "hidden" in attributes or _hides(declarations)
        is_ink_known = parent.is_ink_known
        if "color" in declarations:
            is_ink_known = not any(_is_variable(token) for token in declarations["color"])
        return Look(ink, background or parent.background, is_hidden, is_ink_known)

    def _rules_for(self, names: set[str]) -> list[_Rule]:
        """The rules that might match an element with these names, the weakest first."""
        numbers = []
        for name in ("*", *names):
            numbers += self._numbers_by_name.get(name, [])
        return [self._rules[number] for number in sorted(numbers)]


def selector_names(tag: str, attributes: Mapping[str, str]) -> set[str]:
    """The names by which a selector can pick an element."""
    names = {tag, *(f".{name}" for name in attributes.get("class", "").split())}
    if "id" in attributes:
        names.add(f"#{attributes['id']}")
    return names


def strings(source: str) -> list[str]:
    """The comments, addresses, quoted strings, classes and ids in some CSS, but no font names."""
    without_fonts = regex.sub(r"(?i)font(?:-family)?\s*:[^;{}]*", "", source)
    matches = regex.finditer(
        r"""(?sx)
        /\*(?P<text>.*?)\*/ | url\((?P<text>[^)"']*)\) | "(?P<text>[^"]*)" | '(?P<text>[^']*)'
        | [.\#](?P<text>[^\W\d][\w-]*+)(?=[^{};]{0,200}\{) | (?P<text>--[\w-]+\s*:[^;{}"']*)
        """,
        without_fonts,
    )
    return [match["text"] for match in matches]


@lru_cache(maxsize=1024)
def _declarations(source: str) -> Declarations:
    import tinycss2

    declarations = {}
    for item in tinycss2.parse_blocks_contents(source):
        if item.type == "declaration":
            name = "background" if item.lower_name == "background-color" else item.lower_name
            declarations[name] = [token for token in item.value if token.type != "whitespace"]
    return declarations


def _specificity(rule: _Rule) -> tuple[int, int, int]:
    names = [name for step in rule.steps for name in step]
    ids = sum(name.startswith("#") for name in names)
    classes = sum(name.startswith(".") for name in names)
    return ids, classes, len(names)


def _matches(steps: list[set[str]], lineage: list[set[str]]) -> bool:
    if not steps[-1] <= lineage[-1]:
        return False
    wanted = steps[:-1]
    for ancestor in reversed(lineage[:-1]):
        if not wanted:
            break
        if wanted[-1] <= ancestor:
            wanted.pop()
    return not wanted


def _colour(tokens: list[Any], otherwise: Colour | None, current: Colour | None) -> Colour | None:
    """The first colour among the tokens, or None if that is transparent."""
    from tinycss2.color4 import parse_color

    for token in tokens:
        colour = parse_color(token)
        if colour == "currentcolor":
            return current
        if colour is not None and colour.space in ("srgb", "hsl", "hwb"):
            if colour.alpha < 0.5:
                return None
            red, green, blue = (
                round(255 * min(max(share or 0, 0), 1)) for share in colour.to("srgb").coordinates
            )
            return red, green, blue
    return otherwise


def _is_variable(token: Any) -> bool:
    return bool(token.type == "function" and token.lower_name == "var")


def _hides(declarations: Declarations) -> bool:
    for name, tokens in declarations.items():
        if not tokens:
            continue
        token = tokens[0]
        if token.type == "ident" and _HIDING_VALUES.get(name) == token.lower_value:
            return True
        if token.type in ("number", "dimension", "percentage"):
            if name in _HIDING_WHEN_ZERO and token.value == 0:
                return True
            if name in ("left", "top", "text-indent") and token.value <= _FAR_OFF_SCREEN:
                return True
    return False
