"""The text of an HTML page."""

from collections.abc import Mapping
from pathlib import Path

import regex

from maskproof.formats.gathered import Gathered

_BLOCKS = "p div br li tr h1 h2 h3 h4 h5 h6 title table blockquote pre section article dt dd caption option".split()
# A NUL stands for a break until the source's own line ends have been made spaces.
_EDGES = dict.fromkeys(_BLOCKS, "\0") | {"td": " ", "th": " "}
_CODE = ("script", "style")
_PIECE = 1 << 16


def read(path: Path) -> str:
    from bs4 import UnicodeDammit
    from lxml import etree

    source = UnicodeDammit(path.read_bytes(), is_html=True).unicode_markup or " "
    page = _Page()
    parser = etree.HTMLParser(target=page, huge_tree=True)
    for start in range(0, len(source), _PIECE):
        parser.feed(source[start : start + _PIECE])
    parser.close()
    flowing = regex.sub(r"[ \t\r\n]+", " ", "".join(page.shown))
    return page.after(regex.sub(r"\s*\x00[\s\x00]*", "\n\n", flowing))


class _Page(Gathered):
    """Takes the parser's events."""

    _in_code = False

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._in_code = tag in _CODE
        self.shown += _EDGES.get(tag, "")
        if not attributes:
            return
        self.hide(attributes.get("alt"))
        self.hide(attributes.get("title"))
        name = attributes.get("name", "").lower()
        if name in ("author", "description", "keywords"):
            (self.credit if name == "author" else self.hide)(attributes.get("content"))
        if tag == "input":
            self.hide(attributes.get("value"))
        if attributes.get("href", "").lower().startswith(("mailto:", "tel:")):
            self.hide(attributes["href"].partition(":")[2])

    def end(self, tag: str) -> None:
        self._in_code = False
        self.shown += _EDGES.get(tag, "")

    def data(self, text: str) -> None:
        if not self._in_code:
            self.show(text)

    def comment(self, text: str) -> None:
        # An XML declaration reaches an HTML parser as a comment.
        if not text.startswith("?xml"):
            self.hide(text)

    def close(self) -> None:
        pass
