"""The text of a DOCX file."""

import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, BinaryIO

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats import pictures, xml_tree
from maskproof.formats.docx.numbering import Lists, ParagraphNumbers
from maskproof.formats.gathered import GatheredText
from maskproof.formats.limits import MAX_INFLATED, TOO_INFLATED
from maskproof.formats.xml_tree import local_name

_BODY_MEMBER = "word/document"
_SHOWN_MEMBERS = regex.compile(
    r"word/(?:document\d*|header\d*|footer\d*|footnotes|endnotes|comments|people|charts/chart\d+|diagrams/data\d+)\.xml"
)
_BREAKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "p": "\n\n", "pt": "\n\n"}
# A paragraph's tab stops, and the copy of a text box that is kept for older versions of Word.
_SKIPPED_ELEMENTS = ("pPr", "Fallback")
# VML is the older of Word's two ways to describe a drawing.
_VML = "{urn:schemas-microsoft-com:vml}"
_VML_LENGTH = regex.compile(r"(?<![\w-])(width|height)\s*:\s*(\d*\.?\d+)\s*(in|cm|mm|pc|pt|px)?")
_CHUNK_BYTES = 65_536


def read(file: Path | BinaryIO) -> str:
    """The text with its paragraph numbers and with tracked changes accepted, followed by the hidden text."""
    text = gather(file)
    return text.with_hidden_text(regex.sub(r"\n\s*\n\s*", "\n\n", "".join(text.body)))


def gather(file: Path | BinaryIO) -> GatheredText:
    """A piece's place is the name of its member, and the index of its element in document order."""
    from lxml import etree

    text = GatheredText()
    try:
        with zipfile.ZipFile(file) as archive:
            names = _xml_members(archive)
            lists = Lists(_tree(archive, "word/numbering.xml"), _tree(archive, "word/styles.xml"))
            for name in names:
                handler = _MemberHandler(name, text, ParagraphNumbers(lists))
                parser = etree.XMLParser(target=handler, resolve_entities="internal")
                with archive.open(name) as member:
                    while chunk := member.read(_CHUNK_BYTES):
                        parser.feed(chunk)
                parser.close()
    except (zipfile.BadZipFile, zlib.error, EOFError, etree.XMLSyntaxError, RuntimeError):
        raise UnscorableError(
            "this is not a whole DOCX file, or it has a password. Save it again."
        ) from None
    return text


def _tree(archive: zipfile.ZipFile, name: str) -> Any:
    if name not in archive.namelist():
        return None
    with archive.open(name) as member:
        return xml_tree.parse(member.read(archive.getinfo(name).file_size))


def _xml_members(archive: zipfile.ZipFile) -> list[str]:
    """The names of the XML members: the body first, and the others in name order."""
    names = sorted(name for name in archive.namelist() if name.endswith((".xml", ".rels")))
    if sum(archive.getinfo(name).file_size for name in names) > MAX_INFLATED:
        raise UnscorableError(TOO_INFLATED)
    body = [name for name in names if name.startswith(_BODY_MEMBER)]
    others = [name for name in names if not name.startswith(_BODY_MEMBER)]
    return body + others


class _MemberHandler:
    """Takes the parser's events for one member of the archive.

    Deleted text, descriptions of pictures and links to e-mail addresses are hidden text.
    """

    def __init__(self, member: str, text: GatheredText, numbers: ParagraphNumbers) -> None:
        self._text = text
        self._member = member
        self._elements = 0
        self._open_elements: list[int] = []
        self._is_body = member.startswith(_BODY_MEMBER)
        self._is_shown = _SHOWN_MEMBERS.fullmatch(member) is not None
        self._numbers = numbers
        self._open_skipped_elements = 0
        self._open_vml_areas: list[float] = []
        self._content: list[str] = []
        self._deleted: list[str] = []

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        name = local_name(tag)
        self._content = []
        self._open_elements.append(self._elements)
        self._elements += 1
        if name in _SKIPPED_ELEMENTS:
            self._open_skipped_elements += 1
        self._numbers.start(name, attributes)
        if name in _BREAKS and self._in_shown_text():
            self._text.add_body(_BREAKS[name], (self._member, self._open_elements[-1]))
        if name == "altChunk":
            raise UnscorableError(
                "the file has another one inserted in it. Open it in Word and save it again."
            )
        if tag.startswith(_VML):
            self._open_vml_areas.append(_vml_area(attributes.get("style", "")))
        if self._is_body and self._picture_area(tag, attributes) > pictures.SCAN_AREA:
            raise UnscorableError(pictures.FILLS_A_PAGE)
        for key, value in attributes.items():
            if local_name(key) == "descr" or value.startswith("mailto:"):
                self._text.add_hidden(value.removeprefix("mailto:"))

    def data(self, text: str) -> None:
        self._content.append(text)

    def end(self, tag: str) -> None:
        name = local_name(tag)
        place = (self._member, self._open_elements.pop())
        content = "".join(self._content)
        self._content = []
        if tag.startswith(_VML):
            self._open_vml_areas.pop()
        if self._is_shown and (number := self._numbers.end(name)):
            self._text.add_body(number)
        if name in _SKIPPED_ELEMENTS:
            self._open_skipped_elements -= 1
        elif name in ("t", "v") and self._in_shown_text():
            if number := self._numbers.before_text():
                self._text.add_body(number)
            self._text.add_body(content, place)
        elif name == "delText":
            self._deleted.append(content)
        elif name == "del":
            self._text.add_hidden("".join(self._deleted))
            self._deleted = []
        elif name == "instrText":
            if self._in_shown_text():
                self._text.add_body(self._numbers.of_field(content))
            for address in regex.findall(r"mailto:([^\"\s]+)", content):
                self._text.add_hidden(address)

    def close(self) -> None:
        """The parser requires this method."""

    def _in_shown_text(self) -> bool:
        return self._is_shown and self._open_skipped_elements == 0

    def _picture_area(self, tag: str, attributes: Mapping[str, str]) -> float:
        """The area in square EMUs of the picture that this element places, or 0."""
        if local_name(tag) == "extent":
            return _extent_area(attributes)
        if tag.startswith(_VML) and _places_vml_picture(local_name(tag), attributes):
            # The outermost shape has the size on the page. Those in a group use its coordinates.
            return self._open_vml_areas[0]
        return 0


def _places_vml_picture(name: str, attributes: Mapping[str, str]) -> bool:
    if name == "fill":
        return attributes.get("type") == "frame"
    if name == "imagedata":
        # Word writes an empty one into shapes that have no picture.
        return any(local_name(key) in ("id", "relid", "src") for key in attributes)
    return name == "image"


def _vml_area(style: str) -> float:
    emus = {"width": 0.0, "height": 0.0}
    for side, number, unit in _VML_LENGTH.findall(style.lower()):
        emus[side] = float(number) * pictures.EMUS_PER_UNIT[unit or "px"]
    return emus["width"] * emus["height"]


def _extent_area(extent: Mapping[str, str]) -> int:
    width = extent.get("cx", "")
    height = extent.get("cy", "")
    if width.isdecimal() and height.isdecimal():
        return int(width) * int(height)
    return 0
