"""Builds a new DOCX package from cleaned members. A member gets in only if it is asked for."""

import posixpath
from typing import Any
from urllib.parse import unquote

import regex

from maskproof.formats import archive, xml_tree

_OPC = "http://schemas.openxmlformats.org/package/2006"
_RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_STRICT_RELATIONSHIP = "http://purl.oclc.org/ooxml/officeDocument/relationships"
_OFFICE = "application/vnd.openxmlformats-officedocument"
_MEMBER = regex.compile(
    r"word/(?:theme/)?(?P<kind>document|header|footer|footnotes|endnotes|styles|numbering|settings|fontTable|theme)\d*\.xml"
)
_CONTENT_TYPES = {"document": "wordprocessingml.document.main", "theme": "theme"}
_EXTENSIONS = {
    "rels": "application/vnd.openxmlformats-package.relationships+xml",
    "xml": "application/xml",
    "png": "image/png",
    "jpeg": "image/jpeg",
}


def kind_of(member: str) -> str:
    """`header` for `word/header2.xml`, and nothing for a member that is never released."""
    match = _MEMBER.fullmatch(member)
    return match["kind"] if match else ""


def is_reference(key: str) -> bool:
    """Whether an attribute holds the id of a relationship."""
    return key.startswith((_RELATIONSHIP, _STRICT_RELATIONSHIP), 1) or key.endswith("}relid")


def targets(member: str, members: dict[str, bytes]) -> dict[str, str]:
    """The members that a member refers to, by the ids of its relationships."""
    listing = members.get(_listing_of(member))
    if not listing:
        return {}
    found = {}
    for link in xml_tree.parse(listing).iter("{*}Relationship"):
        path = posixpath.join(posixpath.dirname(member), unquote(link.get("Target", "")))
        target = posixpath.normpath(path).lstrip("/")
        if link.get("TargetMode") != "External" and target in members:
            found[link.get("Id", "")] = target
    return found


def _listing_of(member: str) -> str:
    folder, name = posixpath.split(member)
    return posixpath.join(folder, "_rels", f"{name}.rels")


class Package:
    """`main` is the name of the member that holds the body."""

    def __init__(self, main: str, root: Any) -> None:
        is_strict = root.tag.startswith("{http://purl.oclc.org")
        self._relationship = _STRICT_RELATIONSHIP if is_strict else _RELATIONSHIP
        self._files: dict[str, bytes] = {}
        self._pictures: dict[bytes, str] = {}
        self._links: dict[str, list[tuple[str, str]]] = {"": [("officeDocument", main)]}

    def add(self, member: str, root: Any) -> None:
        self._files[member] = xml_tree.serialised(root)

    def add_picture(self, data: bytes, suffix: str) -> str:
        """Returns the name of its member."""
        member = f"word/media/image{len(self._pictures) + 1}.{suffix}"
        member = self._pictures.setdefault(data, member)
        self._files[member] = data
        return member

    def link(self, member: str, target: str) -> str:
        """Returns the id of the relationship."""
        links = self._links.setdefault(member, [])
        link = (kind_of(target) or "image", target)
        if link not in links:
            links.append(link)
        return f"rId{links.index(link) + 1}"

    def packed(self) -> bytes:
        listings = [(_listing_of(member), self._listing(member)) for member in self._links]
        return archive.packed(
            [("[Content_Types].xml", self._types()), *listings, *self._files.items()]
        )

    def _listing(self, member: str) -> bytes:
        root = _root("relationships", "Relationships")
        for number, (kind, target) in enumerate(self._links[member], 1):
            path = posixpath.relpath(f"/{target}", f"/{posixpath.dirname(member)}")
            kind_address = f"{self._relationship}/{kind}"
            _append(root, "Relationship", Id=f"rId{number}", Type=kind_address, Target=path)
        return xml_tree.serialised(root)

    def _types(self) -> bytes:
        root = _root("content-types", "Types")
        for extension, content_type in _EXTENSIONS.items():
            _append(root, "Default", Extension=extension, ContentType=content_type)
        for member in self._files:
            if kind := kind_of(member):
                name = _CONTENT_TYPES.get(kind, f"wordprocessingml.{kind}")
                _append(
                    root, "Override", PartName=f"/{member}", ContentType=f"{_OFFICE}.{name}+xml"
                )
        return xml_tree.serialised(root)


def _root(schema: str, tag: str) -> Any:
    return xml_tree.parse(f'<{tag} xmlns="{_OPC}/{schema}"/>'.encode())


def _append(root: Any, tag: str, **attributes: str) -> None:
    root.append(root.makeelement(f"{{{root.nsmap[None]}}}{tag}", attributes))
