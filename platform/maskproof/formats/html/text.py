"""The text of an HTML page."""

from collections.abc import Mapping

import regex

from maskproof.formats.gathered import GatheredText

BLOCK_TAGS = frozenset(
    "p div br li tr h1 h2 h3 h4 h5 h6 title table blockquote pre section article dt dd caption option".split()
)
CELL_TAGS = ("td", "th")
_CODE_TAGS = ("script", "style")
# Stands for a paragraph break until the source's own line ends have been made spaces.
# Python counts it as white space, and `regex` does not.
_BREAK = "\x1f"
_CHUNK_CHARACTERS = 65_536


def read(data: bytes) -> str:
    """The text that the page shows, followed by its hidden text."""
    return text_of(decode(data))


def decode(data: bytes) -> str:
    from bs4 import UnicodeDammit

    return UnicodeDammit(data, is_html=True).unicode_markup or ""


def parse(source: str, handler: object) -> None:
    """Sends the parser's events to the handler. A tree would be cut short where it is deep."""
    from lxml import etree

    if not source:
        return
    parser = etree.HTMLParser(target=handler, huge_tree=True)
    for start in range(0, len(source), _CHUNK_CHARACTERS):
        parser.feed(source[start : start + _CHUNK_CHARACTERS])
    parser.close()


def gather(source: str) -> GatheredText:
    """A piece's place is its number among the parser's events that give text, from 0."""
    text = GatheredText()
    parse(source, _PageHandler(text))
    return text


def text_of(source: str) -> str:
    text = gather(source)
    one_line = regex.sub(r"[ \t\r\n]+", " ", "".join(text.body))
    body = regex.sub(rf"\s*{_BREAK}[\s{_BREAK}]*", "\n\n", one_line)
    return text.with_hidden_text(body)


class _PageHandler:
    """Takes the parser's events."""

    def __init__(self, text: GatheredText) -> None:
        self._text = text
        self._in_code = False
        self._events = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._in_code = tag in _CODE_TAGS
        self._separate(tag)
        if attributes:
            self._read_attributes(tag, attributes)

    def end(self, tag: str) -> None:
        self._in_code = False
        self._separate(tag)

    def data(self, text: str) -> None:
        if not self._in_code:
            self._text.add_body(text, self._events)
        self._events += 1

    def comment(self, text: str) -> None:
        # An XML declaration reaches an HTML parser as a comment.
        if not text.startswith("?xml"):
            self._text.add_hidden(text)

    def close(self) -> None:
        """The parser requires this method."""

    def _separate(self, tag: str) -> None:
        if tag in BLOCK_TAGS:
            self._text.add_body(_BREAK)
        elif tag in CELL_TAGS:
            self._text.add_body(" ")

    def _read_attributes(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._text.add_hidden(attributes.get("alt", ""))
        self._text.add_hidden(attributes.get("title", ""))
        if tag == "input":
            self._text.add_hidden(attributes.get("value", ""))
        scheme, _, address = attributes.get("href", "").partition(":")
        if scheme.lower() in ("mailto", "tel"):
            self._text.add_hidden(address)
