"""The text of a DOCX file."""

import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import regex

from maskproof.core.errors import UnscorableError
from maskproof.data.office.hidden import author, with_hidden

MAX_INFLATED = 200_000_000
_PARTS = regex.compile(
    r"word/(?:document\d*|header\d*|footer\d*|footnotes|endnotes|comments|people|charts/chart\d+|diagrams/data\d+)\.xml"
)
_PROPERTIES = frozenset(
    "creator lastModifiedBy title subject description keywords Company Manager lpwstr".split()
)
_AUTHORS = ("creator", "lastModifiedBy", "Manager")
_BREAKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def read(path: Path) -> str:
    from lxml import etree

    parser = etree.XMLParser(resolve_entities=False, no_network=True)
    body: list[str] = []
    hidden: list[str] = []
    try:
        with zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if name.endswith((".xml", ".rels"))]
            if sum(archive.getinfo(name).file_size for name in names) > MAX_INFLATED:
                raise UnscorableError(
                    f"the file inflates past the limit of {MAX_INFLATED:,} bytes. Split it."
                )
            for name in sorted(
                names, key=lambda name: (not name.startswith("word/document"), name)
            ):
                root = etree.fromstring(archive.read(name), parser)
                if _PARTS.fullmatch(name):
                    body.append("".join(_runs(root)))
                hidden += _hidden(root, name)
    except (zipfile.BadZipFile, etree.XMLSyntaxError, RuntimeError):
        raise UnscorableError(
            "this is not a whole DOCX file, or it has a password. Save it again."
        ) from None
    return with_hidden(regex.sub(r"\n\s*\n\s*", "\n\n", "\n\n".join(body)), hidden)


def _local(tag: object) -> str:
    return str(tag).rpartition("}")[2]


def _runs(element: Any) -> Iterator[str]:
    """The text as it reads with tracked changes accepted."""
    name = _local(element.tag)
    if name in ("t", "v"):
        yield element.text or ""
    elif name not in ("pPr", "Fallback"):
        yield _BREAKS.get(name, "\n\n" if name in ("p", "pt") else "")
        for child in element:
            yield from _runs(child)


def _hidden(root: Any, part: str) -> Iterator[str]:
    """Deleted text, authors, descriptions of pictures, links to e-mail addresses, and properties."""
    for element in root.iter():
        name = _local(element.tag)
        if name == "del":
            yield "".join(inner.text or "" for inner in element.iter("{*}delText"))
        elif part.startswith("docProps/") and name in _PROPERTIES:
            yield author(element.text) if name in _AUTHORS else element.text or ""
        elif name == "instrText":
            yield from regex.findall(r"mailto:([^\"\s]+)", element.text or "")
        for key, value in element.items():
            if _local(key) == "author":
                yield author(value)
            elif _local(key) == "descr" or value.startswith("mailto:"):
                yield value.removeprefix("mailto:")
