"""The edits that give a text one spelling, whatever typed, wrapped or escaped it."""

import html
import json
import re
import unicodedata
from collections.abc import Callable, Iterator
from urllib.parse import unquote

import regex

from maskproof.core.offsets import Edit

_PLAIN_FORMS = str.maketrans(
    dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " ")
    | dict.fromkeys("\u2010\u2011\u2012\u2212", "-")
)
_INVISIBLE = regex.compile(r"\p{Cf}")
# Full-width forms, ligatures, and the bold and italic letters of mathematics.
_COMPATIBLE = r"\uff01-\uff5e\ufb00-\ufb06\U0001d400-\U0001d7ff"
_ODD_CHARACTER = regex.compile(
    rf"(?=[^\x00-\x7f])(?:(?P<marks>\p{{M}}+)|\p{{Cf}}+|[{''.join(map(chr, _PLAIN_FORMS))}]"
    rf"|(?P<compatible>[{_COMPATIBLE}])|(?P<dash>(?<=\d)[–—](?=[\d\p{{Lu}}])|(?<=\p{{Lu}})–(?=\d)))"
)
_LINE_END = re.compile(r"\r\n")
# In "pre- and post-war", the hyphen joins nothing.
_HYPHEN_AT_A_LINE_END = regex.compile(
    r"[-\u00ad\u2010\u2011–] ?\r?\n[ \t]{0,40}(?=\w)(?!(?:and|or|und|oder)\b)"
)
# A name and a dash on a line of their own, or after one word, are a greeting.
_WRAPPED_WORD = regex.compile(
    r"(?r)(?:\S[ \t]+\S+[ \t]+\S*|(?<!\b(?:Hi|Hello|Dear|Thanks))[ \t]\S*)\w"
)
_REACH = 80
_SPACED_WORD = r"(?:\p{Lu}|\p{Ll}(?=(?: \p{Ll}){4}))(?: \p{L}){1,40}(?![\w'’])"
_SPACED_LETTERS = regex.compile(
    rf"(?=\p{{L}} \p{{L}} )(?<![\w'’.]){_SPACED_WORD}(?: {{2,8}}{_SPACED_WORD}){{0,12}}"
)
_SPACED_LETTERS_SIGN = re.compile(r" \w \w ")
_FEWEST_SPACED_LETTERS = 4
_SINGLE_SPACE = re.compile(r"(?<! ) (?! )|(?<= ) ")
# An encoder never escapes a letter or a digit, so "50%50%" is not an escape.
_PERCENT = r"%(?:2[0BCEF7]|3A|40|5F)|%[C-E][\dA-F](?:%[89AB][\dA-F]){1,2}"
_QUOTED_PRINTABLE = r"=[C-E][\dA-F](?:=[89AB][\dA-F]){1,2}|=20(?=\r?\n)|(?<=\w)=\r?\n(?=\w)"
_ESCAPE = re.compile(
    # A space in a URL would end it early, and leave the rest unmasked.
    r"(?P<url>://[^\s<>\"]*|www\.[^\s<>\"]*)"
    rf"|(?P<percent>(?i:{_PERCENT}))|(?P<mail>{_QUOTED_PRINTABLE})"
    r"|(?P<entity>&(?:#\d{2,5}|#[xX][\da-fA-F]{2,4}|[A-Za-z]{2,8});)"
    # Before a small letter, a backslash is more likely part of a path.
    r"|(?P<json>\\u(?![dD][89a-fA-F])[\da-fA-F]{4}|(?:\\r)?\\[nt](?![a-z]))"
)
_ESCAPE_SIGN = re.compile(r"%[\dA-Fa-f]{2}|=(?:[\dA-F]{2}|\r?\n)|&#?\w{2,8};|\\[unrt]")
_DECODERS: dict[str, Callable[[str], str]] = {
    "url": lambda written: written,
    "percent": unquote,
    "mail": lambda written: unquote(written.replace("=", "%")) if "\n" not in written else "",
    "entity": html.unescape,
    "json": lambda written: json.loads(f'"{written}"').replace("\r", ""),
}


def respellings(text: str) -> list[Edit]:
    """Sorted, disjoint edits. Of two that overlap, the one that starts first or is longer stands."""
    proposed = [*_wrapped_words(text), *_spaced_letters(text), *_escapes(text)]
    proposed += [(*match.span(), "\n") for match in _LINE_END.finditer(text)]
    if not text.isascii():
        proposed += _odd_characters(text)
    edits: list[Edit] = []
    for start, end, replacement in sorted(proposed, key=lambda edit: (edit[0], -edit[1])):
        if not edits or start >= edits[-1][1]:
            edits.append((start, end, replacement))
    return edits


def _odd_characters(text: str) -> Iterator[Edit]:
    """Accents are composed, invisible characters dropped, and odd forms made ordinary."""
    for match in _ODD_CHARACTER.finditer(text):
        start, end = match.span()
        if match["dash"]:
            yield start, end, "-"
        elif match["compatible"]:
            yield start, end, unicodedata.normalize("NFKC", match[0])
        else:
            start = max(0, start - 1) if match["marks"] else start
            yield start, end, _ordinary(unicodedata.normalize("NFC", text[start:end]))


def _ordinary(written: str) -> str:
    return _INVISIBLE.sub("", written).translate(_PLAIN_FORMS)


def _wrapped_words(text: str) -> Iterator[Edit]:
    """Joins what a hyphen parts at the end of a line. It stays only before a capital or a digit."""
    for match in _HYPHEN_AT_A_LINE_END.finditer(text):
        start, end = match.span()
        last, following = text[start - 1 : start], text[end]
        if last.isdigit() and following.isdigit():
            yield start, end, "-"
        elif match[0][0] != "–" and _WRAPPED_WORD.match(text, max(0, start - _REACH), start):
            is_one_word = (last.isalpha() and following.islower()) or match[0][0] == "\u00ad"
            yield start, end, "" if is_one_word else "-"


def _spaced_letters(text: str) -> Iterator[Edit]:
    """Closes up "V E N N", and leaves one space between two such words."""
    if _SPACED_LETTERS_SIGN.search(text):
        for match in _SPACED_LETTERS.finditer(text):
            if len(match[0].split()) >= _FEWEST_SPACED_LETTERS:
                for space in _SINGLE_SPACE.finditer(text, *match.span()):
                    yield *space.span(), ""


def _escapes(text: str) -> Iterator[Edit]:
    """Decodes the escapes of URLs, mail, HTML and JSON."""
    if _ESCAPE_SIGN.search(text):
        for match in _ESCAPE.finditer(text):
            assert match.lastgroup is not None
            decoded = _DECODERS[match.lastgroup](match[0])
            if decoded != match[0]:
                yield *match.span(), _ordinary(decoded)
