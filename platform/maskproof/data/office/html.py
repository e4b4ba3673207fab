"""The text of an HTML page."""

from pathlib import Path

import regex

from maskproof.data.office.hidden import with_hidden

_BLOCKS = "p div br li tr h1 h2 h3 h4 h5 h6 title table blockquote pre section article dt dd caption option".split()


def read(path: Path) -> str:
    import warnings

    import bs4

    with warnings.catch_warnings(action="ignore"):
        page = bs4.BeautifulSoup(path.read_bytes(), "lxml")
    for element in page(["script", "style"]):
        element.decompose()
    hidden = [str(note) for note in page.find_all(string=lambda s: isinstance(s, bs4.Comment))]
    for element in page.find_all(True):
        named = str(element.get("name", "")).lower() in ("author", "description", "keywords")
        hidden += [
            str(element.get(key, "")) for key in ("alt", "title", *(["content"] if named else []))
        ]
        if str(element.get("href", "")).startswith(("mailto:", "tel:")):
            hidden.append(str(element["href"]).partition(":")[2])
        # NULs stand for breaks until the source's own line ends have been made spaces.
        if element.name in _BLOCKS or element.name in ("td", "th"):
            element.insert(0, "\0" if element.name in _BLOCKS else " ")
            element.append("\0" if element.name in _BLOCKS else " ")
    flowing = regex.sub(r"[ \t\r\n]+", " ", page.get_text())
    return with_hidden(regex.sub(r"\s*\x00[\s\x00]*", "\n\n", flowing), hidden)
