"""Writes a masked DOCX file."""

import io
from contextlib import suppress
from typing import Any

from maskproof.core.errors import UnscorableError
from maskproof.formats import archive, pictures, xml_tree
from maskproof.formats.docx import content, package, strings
from maskproof.formats.docx.formatting import Styles
from maskproof.formats.docx.text import gather
from maskproof.formats.masking import Masking, Pen, Written
from maskproof.formats.part import Allowance, Collector
from maskproof.formats.xml_tree import attribute, local_name

# The body uses these without pointing to them from its text.
_IMPLIED = ("styles", "numbering", "settings", "fontTable", "theme", "footnotes", "endnotes")
_PLACES = {"document": "the body", "header": "a header", "footer": "a footer"}
_SIDES = (("l", "cropleft"), ("t", "croptop"), ("r", "cropright"), ("b", "cropbottom"))


class Source:
    """The members of a DOCX file. Each is parsed once, so that changes to its tree add up."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self.members = dict(archive.members(data, Collector(Allowance())))
        self.trees: dict[str, Any] = {}

    def tree(self, member: str) -> Any:
        if member not in self.trees:
            self.trees[member] = xml_tree.parse(self.members[member])
        return self.trees[member]

    def edit(self, pen: Pen) -> tuple[set[Any], dict[str, str]]:
        """Follows the reader's walk. Returns the elements that it read, and each hidden text as edited."""
        text = gather(io.BytesIO(self._data))
        names = {place[0] for place in text.places if place}
        elements = {name: list(xml_tree.elements(self.tree(name))) for name in names}
        read = set()
        for piece, place in zip(text.body, text.places, strict=True):
            edited = pen.write(piece, can_hold=place is not None)
            if place:
                member, index = place
                read.add(elements[member][index])
                content.set_text(elements[member][index], edited)
        hidden = {piece: pen.write(piece) for piece in text.hidden}
        pen.finish()
        return read, hidden


def write(data: bytes, masking: Masking) -> Written:
    return _Writer(Source(data), masking).write()


class _Writer:
    def __init__(self, source: Source, masking: Masking) -> None:
        bodies = sorted(name for name in source.members if package.kind_of(name) == "document")
        if not bodies:
            raise UnscorableError("this DOCX file is laid out unusually. Save it again in Word.")
        self._source = source
        self._masking = masking
        self._main = bodies[0]
        self._texts, self._hidden = source.edit(masking.pen)
        # The styles are read from a copy, since their names change as the members are cleaned.
        sheet = source.members.get("word/styles.xml")
        self._styles = Styles(xml_tree.parse(sheet) if sheet else None)
        self._package = package.Package(self._main, source.tree(self._main))
        self._added: set[str] = set()
        self._written = Written()

    def write(self) -> Written:
        self._add(self._main)
        for target in package.targets(self._main, self._source.members).values():
            if package.kind_of(target) in _IMPLIED:
                self._package.link(self._main, target)
                self._add(target)
        self._written.data = self._package.packed()
        return self._written

    def _add(self, member: str) -> None:
        if member in self._added:
            return
        self._added.add(member)
        root, left_out = self._source.tree(member), self._written.left_out
        self._remove_unused_notes(root)
        content.accept_changes(root, left_out)
        content.remove_unseen_text(root, self._styles, left_out)
        content.remove_watermarks(root, left_out)
        content.settle_fields(root, self._masking)
        self._follow_references(member, root)
        strings.keep_safe(root, self._masking, self._texts, self._hidden)
        self._package.add(member, root)

    def _remove_unused_notes(self, root: Any) -> None:
        """A note stays in the file when the sentence that it hung on is deleted."""
        for kind in ("footnote", "endnote"):
            if local_name(root.tag) == f"{kind}s":
                references = self._source.tree(self._main).iter(f"{{*}}{kind}Reference")
                used = {attribute(reference, "id") for reference in references}
                for note in root.findall(f"{{*}}{kind}"):
                    is_separator = attribute(note, "type") not in ("", "normal")
                    if not is_separator and attribute(note, "id") not in used:
                        xml_tree.remove(note)

    def _follow_references(self, member: str, root: Any) -> None:
        """Brings in the headers, footers and bitmaps that a member points to, and cuts off all else."""
        targets = package.targets(member, self._source.members)
        for element in list(xml_tree.elements(root)):
            keys = [key for key in element.attrib if package.is_reference(key)]
            if not keys or root not in element.iterancestors():
                continue
            references = {key: element.attrib.pop(key) for key in keys}
            for key, reference in references.items():
                if target := self._released(member, element, targets.get(reference, "")):
                    element.set(key, self._package.link(member, target))
                    break
            else:
                self._cut_off(element)

    def _released(self, member: str, element: Any, target: str) -> str:
        """The name that a target has in the new package, or nothing if it stays behind."""
        if package.kind_of(target) in ("header", "footer"):
            self._add(target)
            return target
        if target and local_name(element.tag) in ("blip", "imagedata", "fill"):
            copy = pictures.bare_copy(self._source.members[target], _shown_part(element))
            if copy:
                picture = self._package.add_picture(*copy)
                kind = package.kind_of(member)
                place = _PLACES.get(kind, f"the {kind}")
                self._written.pictures.append(f"{picture.rpartition('/')[2]} in {place}")
                return picture
        return ""

    def _cut_off(self, element: Any) -> None:
        if local_name(element.tag) == "hyperlink":
            self._written.left_out.add("link targets")
            xml_tree.unwrap(element)
            return
        drawing = content.drawing_around(element)
        if drawing is not element:
            self._written.left_out.add("charts, diagrams and pictures that are not bitmaps")
        xml_tree.remove(drawing)


def _shown_part(picture: Any) -> pictures.Share:
    """Cropping keeps the whole picture in the file."""
    crop = picture.getparent().find("{*}srcRect")
    left, top, right, bottom = (
        _share(attribute(crop, side), 100_000) or _share(picture.get(older, ""), 1)
        for side, older in _SIDES
    )
    return left, top, 1 - right, 1 - bottom


def _share(written: str, whole: int) -> float:
    """A number of parts in `whole`, unless it ends in `%`, or in `f` for parts in 65,536."""
    whole = {"%": 100, "f": 65_536}.get(written[-1:], whole)
    with suppress(ValueError):
        return min(1, max(0, float(written.rstrip("%f")) / whole))
    return 0
