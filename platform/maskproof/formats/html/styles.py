"""Rewrites CSS so that it keeps a page's look, and holds no words, addresses or comments."""

from typing import Any

import regex

from maskproof.formats.html import tags
from maskproof.formats.masking import Masking

_PROPERTY = regex.compile(
    r"""
    (?: align | background | border | break | caption | column | flex | font | grid | justify | line | list
      | margin | max | min | overflow | padding | page | table | text | vertical | white | word | letter )
    (?:-(?!image)[a-z]{1,10}){0,3}
    | color | display | visibility | opacity | width | height | float | clear | position | top | left
    | right | bottom | gap | direction | hyphens
    """,
    regex.VERBOSE,
)
_FUNCTIONS = ("rgb", "rgba", "hsl", "hsla", "calc")
_PLAIN_TOKENS = ("whitespace", "number", "percentage", "dimension", "hash", "literal")
_FONT_NAME = regex.compile(r"[\w -]{1,40}")
_SELECTOR = regex.compile(r"(?:[\w\s.#>+~*,:-]|\([\w+ -]{1,8}\))+")
_NAME_IN_SELECTOR = regex.compile(r"(?<![:\w-])[\w-]+")
_MEDIA = regex.compile(
    r"(?:print|screen|all|only|and|[,\s]|\((?:min|max)-width:\s*\d+(?:px|em)\))+"
)


def sheet(source: Any, masking: Masking) -> str:
    """`source` is text, or the parser's tokens."""
    import tinycss2

    rules = []
    for rule in tinycss2.parse_rule_list(source, skip_comments=True, skip_whitespace=True):
        if rule.type == "error" or rule.content is None:
            continue
        prelude = tinycss2.serialize(rule.prelude).strip().removeprefix("<!--").strip()
        if rule.type == "qualified-rule" and _SELECTOR.fullmatch(prelude):
            selector = _NAME_IN_SELECTOR.sub(lambda name: _name(name, masking), prelude)
            rules.append(f"{selector} {{{declarations(rule.content, masking)}}}")
        elif (
            rule.type == "at-rule"
            and rule.lower_at_keyword == "media"
            and _MEDIA.fullmatch(prelude)
        ):
            rules.append(f"@media {prelude} {{{sheet(rule.content, masking)}}}")
    return "\n".join(rules)


def _name(name: regex.Match[str], masking: Masking) -> str:
    return name[0] if name[0].lower() in tags.KEPT else masking.alias(name[0])


def declarations(source: Any, masking: Masking) -> str:
    import tinycss2

    kept = []
    for item in tinycss2.parse_blocks_contents(source, skip_comments=True):
        if item.type == "declaration" and _PROPERTY.fullmatch(item.lower_name):
            is_font = item.lower_name in ("font", "font-family")
            if all(_is_safe(token, is_font, masking) for token in item.value):
                priority = " !important" if item.important else ""
                kept.append(
                    f"{item.lower_name}: {tinycss2.serialize(item.value).strip()}{priority}"
                )
    return "; ".join(kept)


def _is_safe(token: Any, is_font: bool, masking: Masking) -> bool:
    if token.type == "function":
        return token.lower_name in _FUNCTIONS and all(
            _is_safe(argument, False, masking) for argument in token.arguments
        )
    if token.type == "ident" or (is_font and token.type == "string"):
        return (
            bool(_FONT_NAME.fullmatch(token.value)) and masking.in_copy(token.value) == token.value
        )
    return token.type in _PLAIN_TOKENS and token not in ("<", "&", "<!--")
