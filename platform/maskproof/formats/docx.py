"""The text of a DOCX file."""

import zipfile
import zlib
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats.gathered import Gathered

MAX_INFLATED = 200_000_000
_PARTS = regex.compile(
    r"word/(?:document\d*|header\d*|footer\d*|footnotes|endnotes|comments|people|charts/chart\d+|diagrams/data\d+)\.xml"
)
_PROPERTIES = frozenset(
    "creator lastModifiedBy title subject description keywords Company Manager lpwstr".split()
)
_AUTHORS = ("creator", "lastModifiedBy", "Manager")
_BREAKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "p": "\n\n", "pt": "\n\n"}
# A paragraph's tab stops, and the copy of a text box that is kept for older versions of Word.
_UNSHOWN = ("pPr", "Fallback")
_BODY = "word/document"
# Half an A4 page, in square EMUs.
_SCAN_AREA = 7_560_000 * 10_692_000 // 2


def read(path: Path) -> str:
    from lxml import etree

    text = Gathered()
    try:
        with zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if name.endswith((".xml", ".rels"))]
            if sum(archive.getinfo(name).file_size for name in names) > MAX_INFLATED:
                raise UnscorableError(
                    f"the file inflates past the limit of {MAX_INFLATED:,} bytes. Split it."
                )
            for name in sorted(names, key=lambda name: (not name.startswith(_BODY), name)):
                parser = etree.XMLParser(target=_Part(name, text), resolve_entities="internal")
                with archive.open(name) as part:
                    while piece := part.read(1 << 16):
                        parser.feed(piece)
                parser.close()
    except (zipfile.BadZipFile, zlib.error, EOFError, etree.XMLSyntaxError, RuntimeError):
        raise UnscorableError(
            "this is not a whole DOCX file, or it has a password. Save it again."
        ) from None
    return text.after(regex.sub(r"\n\s*\n\s*", "\n\n", "".join(text.shown)))


@lru_cache(maxsize=4096)
def _local(tag: str) -> str:
    return tag.rpartition("}")[2]


class _Part:
    """Takes the parser's events for one part of the archive.

    Text shows as it reads with tracked changes accepted. Deleted text, authors, descriptions of
    pictures, links to e-mail addresses and properties are hidden text.
    """

    def __init__(self, name: str, text: Gathered) -> None:
        self._text, self._body = text, name.startswith(_BODY)
        self._properties = name.startswith("docProps/")
        self._unshown = 0 if _PARTS.fullmatch(name) else 1
        self._content: list[str] = []
        self._deleted: list[str] = []

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        name, self._content = _local(tag), []
        self._unshown += name in _UNSHOWN
        if not self._unshown and name in _BREAKS:
            self._text.shown.append(_BREAKS[name])
        if name == "altChunk":
            raise UnscorableError(
                "the file has another one inserted in it. Open it in Word and save it again."
            )
        if name == "extent" and self._body and _area(attributes) > _SCAN_AREA:
            raise UnscorableError(
                "a picture fills a page, as a scan does, so its words cannot be read. Run OCR on it first."
            )
        for key, value in attributes.items():
            if _local(key) == "author":
                self._text.credit(value)
            elif _local(key) == "descr" or value.startswith("mailto:"):
                self._text.hide(value.removeprefix("mailto:"))

    def data(self, text: str) -> None:
        self._content.append(text)

    def end(self, tag: str) -> None:
        name, content = _local(tag), "".join(self._content)
        self._unshown -= name in _UNSHOWN
        if name in ("t", "v") and not self._unshown:
            self._text.show(content)
        elif name == "delText":
            self._deleted.append(content)
        elif name == "del":
            self._text.hide("".join(self._deleted))
            self._deleted = []
        elif name == "instrText":
            for address in regex.findall(r"mailto:([^\"\s]+)", content):
                self._text.hide(address)
        elif self._properties and name in _PROPERTIES:
            (self._text.credit if name in _AUTHORS else self._text.hide)(content)
        self._content = []

    def close(self) -> None:
        pass


def _area(extent: Mapping[str, str]) -> int:
    width, height = extent.get("cx", ""), extent.get("cy", "")
    return int(width) * int(height) if width.isdecimal() and height.isdecimal() else 0
