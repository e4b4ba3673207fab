"""The text of an ODT file."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats import archive, pictures, xml_tree
from maskproof.formats.gathered import GatheredText
from maskproof.formats.numerals import whole_number
from maskproof.formats.odt.numbering import labels_of
from maskproof.formats.part import Allowance, Collector
from maskproof.formats.xml_tree import attribute, local_name

NOT_WHOLE = "this is not a whole ODT file, or it has a password. Save it again."
PARAGRAPHS = ("{*}p", "{*}h")
_BREAKS = {"tab": "\t", "line-break": "\n"}
# These stand within a paragraph, and are no part of its sentence.
_ASIDES = ("note", "annotation", "ruby-text", "number", "script")
_DRAWING = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
_LENGTH = regex.compile(r"(\d*\.?\d+)(in|cm|mm|pc|pt|px)")
_WHITE_SPACE = regex.compile(r"[ \t\r\n]+")
_MOST_SPACES = 100


class Piece(NamedTuple):
    """Some of a paragraph's text, and the element that it stands in."""

    text: str
    element: Any


def read(data: bytes) -> str:
    """The text with tracked changes accepted, then notes and headers, then the deleted text."""
    roots = roots_of(archive.members(data, Collector(Allowance()), NOT_WHOLE))
    labels = labels_of(roots)
    text = GatheredText()
    notes = []
    for root in roots:
        _refuse_scans(root)
        for paragraph in root.iter(*PARAGRAPHS):
            words = "".join(piece.text for piece in pieces_of(paragraph))
            line = f"{labels.get(paragraph, '')}\t{words}".strip()
            if lies_in(paragraph, "tracked-changes"):
                text.add_hidden(line)
            elif lies_in(paragraph, "note") or lies_in(paragraph, "annotation"):
                notes.append(line)
            else:
                text.add_body(line)
    for note in notes:
        text.add_body(note)
    return text.with_hidden_text("\n\n".join(filter(None, text.body)))


def roots_of(members: list[tuple[str, bytes]]) -> list[Any]:
    """The content, and the styles, which hold the headers and footers."""
    by_name = dict(members)
    is_locked = b"encryption-data" in by_name.get("META-INF/manifest.xml", b"")
    if is_locked or "content.xml" not in by_name:
        raise UnscorableError(NOT_WHOLE)
    names = [name for name in ("content.xml", "styles.xml") if name in by_name]
    return [xml_tree.parse(by_name[name]) for name in names]


def pieces_of(element: Any) -> Iterator[Piece]:
    """The text of a paragraph, without the notes and the frames that are anchored in it."""
    yield Piece(_WHITE_SPACE.sub(" ", element.text or ""), element)
    for child in element:
        name = local_name(child.tag) if isinstance(child.tag, str) else ""
        if name == "s":
            yield Piece(" " * min(whole_number(attribute(child, "c"), 1), _MOST_SPACES), element)
        elif name in _BREAKS:
            yield Piece(_BREAKS[name], element)
        elif name and name not in _ASIDES and not child.tag.startswith(_DRAWING):
            yield from pieces_of(child)
        yield Piece(_WHITE_SPACE.sub(" ", child.tail or ""), element)


def lies_in(element: Any, name: str) -> bool:
    return next(element.iterancestors("{*}" + name), None) is not None


def _refuse_scans(root: Any) -> None:
    for image in root.iterfind("{*}body//" + _DRAWING + "image"):
        frame = image.getparent()
        if _emus(frame, "width") * _emus(frame, "height") > pictures.SCAN_AREA:
            raise UnscorableError(pictures.FILLS_A_PAGE)


def _emus(frame: Any, side: str) -> float:
    length = _LENGTH.fullmatch(attribute(frame, side))
    return float(length[1]) * pictures.EMUS_PER_UNIT[length[2]] if length else 0
