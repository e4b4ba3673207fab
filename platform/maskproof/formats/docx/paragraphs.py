"""Joins the runs of a paragraph, which Word splits at will, and sorts their text by place."""

from typing import Any
from urllib.parse import unquote

from maskproof.formats.concealed import add_passages
from maskproof.formats.docx.formatting import Styles
from maskproof.formats.part import Collector
from maskproof.formats.xml_tree import local_name

# The elements whose text is read here, when they stand in a run.
RUN_TEXTS = ("t", "delText", "instrText", "delInstrText")

_DELETED = "deleted text"
_BREAKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_DRAWINGS = ("drawing", "pict", "object", "AlternateContent")


def collect(paragraph: Any, styles: Styles, found: Collector) -> str:
    """Adds the deleted, hidden and blacked-out text and the field codes, and returns the rest."""
    inherited, background = styles.of_paragraph(paragraph)
    # The pieces, each with its place, as they stand now and as they did before tracked changes.
    current: list[tuple[str, str]] = []
    original: list[tuple[str, str]] = []
    field_codes = []
    for run, changes in _runs(paragraph, ()):
        text = _text(run)
        field_codes.append(_field_code(run))
        if "del" in changes or "moveFrom" in changes or run.find("{*}delText") is not None:
            original.append((text, _DELETED))
            continue
        current.append((text, styles.place_of_run(run, inherited, background)))
        if "ins" not in changes and "moveTo" not in changes:
            original.append((text, ""))
    add_passages(found, current)
    add_passages(found, original)
    found.add("field", "markup", unquote("".join(field_codes)))
    return "".join(text for text, _ in current)


def _runs(parent: Any, wrappers: tuple[str, ...]) -> list[tuple[Any, tuple[str, ...]]]:
    """Each run of a paragraph, with the names of the elements around it, such as `ins`."""
    runs = []
    for child in parent.iterchildren("{*}*"):
        name = local_name(child.tag)
        if name in ("r", "fld"):
            runs.append((child, wrappers))
        elif name not in ("p", "pPr"):
            runs += _runs(child, (*wrappers, name))
    return runs


def _text(run: Any) -> str:
    pieces = []
    for child in run.iterchildren("{*}*"):
        name = local_name(child.tag)
        if name in ("t", "delText"):
            pieces.append(child.text or "")
        elif name in _BREAKS:
            pieces.append(_BREAKS[name])
        elif name in _DRAWINGS:
            pieces.append("\n")
    return "".join(pieces)


def _field_code(run: Any) -> str:
    pieces = []
    for child in run.iterchildren("{*}instrText", "{*}delInstrText", "{*}fldChar"):
        # A `fldChar` has no text. It starts or ends a field.
        pieces.append("\n" if local_name(child.tag) == "fldChar" else child.text or "")
    return "".join(pieces)
