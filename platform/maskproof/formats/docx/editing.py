"""Changes words in a DOCX file, and leaves all else in it as it is."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from maskproof.core.offsets import Edit, splice
from maskproof.formats import archive, xml_tree
from maskproof.formats.docx.content import set_text
from maskproof.formats.docx.writer import Source
from maskproof.formats.masking import Pen
from maskproof.formats.xml_tree import local_name

_SIGNS = {"noBreakHyphen": "-", "tab": "\t", "br": "\n", "cr": "\n"}
_IN_A_RUN = [f"{{*}}{name}" for name in ("t", "delText", *_SIGNS)]

FindEdits = Callable[[str], Sequence[Edit]]


def with_edits(data: bytes, text: str, edits: Sequence[Edit]) -> bytes:
    """Makes edits that were found in the file's whole text."""
    source = Source(data)
    _, hidden = source.edit(Pen(text, [_on_one_line(edit) for edit in edits]))
    for root in source.trees.values():
        _edit_descriptions(root, lambda description: hidden.get(description.strip(), description))
    return _packed(source)


def with_each_paragraph_edited(data: bytes, find: FindEdits) -> bytes:
    """Edits every paragraph: those of comments and text boxes too, and the text that was deleted."""
    source = Source(data)
    for member in source.members:
        if member.startswith("word/") and member.endswith(".xml"):
            root = source.tree(member)
            for elements in _passages(root):
                _edit_passage(elements, find)
            _edit_descriptions(root, lambda description: splice(description, find(description)))
    return _packed(source)


def _passages(root: Any) -> Iterator[list[Any]]:
    """The elements of each paragraph's text, and apart from them those of its deleted text."""
    passages = defaultdict(list)
    for element in root.iter(*_IN_A_RUN):
        if local_name(element.getparent().tag) == "r":
            paragraph = next(element.iterancestors("{*}p"), None)
            is_deleted = next(element.iterancestors("{*}del", "{*}moveFrom"), None) is not None
            passages[paragraph, is_deleted].append(element)
    yield from passages.values()


def _edit_passage(elements: list[Any], find: FindEdits) -> None:
    pieces = [_SIGNS.get(local_name(element.tag), element.text or "") for element in elements]
    text = "".join(pieces)
    if edits := find(text):
        pen = Pen(text, [_on_one_line(edit) for edit in edits])
        for element, piece in zip(elements, pieces, strict=True):
            set_text(element, pen.write(piece))


def _edit_descriptions(root: Any, edited: Callable[[str], str]) -> None:
    for element in root.xpath("//*[@descr]"):
        element.set("descr", edited(element.get("descr")))


def _on_one_line(edit: Edit) -> Edit:
    """A name may have been met across a line's end, which a run cannot hold."""
    start, end, replacement = edit
    return start, end, " ".join(replacement.splitlines())


def _packed(source: Source) -> bytes:
    changed = {member: xml_tree.serialised(root) for member, root in source.trees.items()}
    return archive.packed((source.members | changed).items())
