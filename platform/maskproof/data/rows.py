"""Turns one row of input into a document, or says what is wrong with it."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from maskproof.core import labels
from maskproof.core.errors import UnscorableError
from maskproof.core.text import printable
from maskproof.core.types import (
    Document,
    FilePart,
    Identifier,
    Mask,
    Question,
    Span,
    Supplied,
    Value,
)
from maskproof.formats.limits import MAX_CHARACTERS, TOO_LONG

TOO_DEEP = "the JSON is nested past the limit of about 900 levels. Flatten it."
_BROKEN = "the text holds broken Unicode. Save it as UTF-8."
EMPTY = "the document has no text. If it is a scan, run OCR on it first."
T = TypeVar("T")
Key = str | int
_IDENTIFIERS: dict[str, Identifier] = {
    "direct": "direct",
    "quasi": "quasi",
    "none": "none",
    "no_mask": "none",
}


class Row(Value, frozen=True):
    """A row as a reader found it: its place, and its fields or the reason that it has none.

    A row that is a whole file has that `file`'s name, and the byte-order `mark` that it opened with.
    A released one may have its `parts` too.
    """

    where: str
    fields: Mapping[str, Any]
    problem: str = ""
    file: str = ""
    mark: str = ""
    parts: tuple[FilePart, ...] = ()


class _Span(msgspec.Struct):
    start: int
    end: int
    label: str | None = None
    entity: Key | None = None
    identifier: str | None = None
    annotator: str = ""


class _Question(msgspec.Struct):
    question: str
    answer: str | int | float
    type: str | None = None
    link_dependent: bool = False


class _Fields(msgspec.Struct):
    text: str
    group: Key | None = None
    subjects: list[str] | str | None = None
    spans: list[_Span] | None = None
    annotators: list[str] | None = None
    questions: list[_Question] | None = None
    about: str | None = None
    slice: Key | None = None
    language: Any = None
    released: str | None = None
    masks: Any = None


FIELDS = ("id", *_Fields.__struct_fields__)


def checked(value: object, kind: type[T] | Any, remedy: str) -> T:
    """Validates a decoded value. msgspec's messages name types and fields, never content."""
    try:
        converted: T = msgspec.convert(value, kind, strict=False)
    except UnicodeEncodeError:
        raise UnscorableError(_BROKEN) from None
    except msgspec.ValidationError as error:
        raise UnscorableError(f"{error}. {remedy}") from None
    return converted


def as_json(value: object) -> bytes:
    """Some values can be read but never saved, such as half of a surrogate pair."""
    try:
        return msgspec.json.encode(value, enc_hook=str)
    except UnicodeEncodeError:
        raise UnscorableError(_BROKEN) from None
    except RecursionError:
        raise UnscorableError(TOO_DEEP) from None


def row_id(value: object) -> str:
    """An id as it is compared: the same from a spreadsheet, and from any file system."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else printable(unicodedata.normalize("NFC", str(value)).strip())


def parse(key: str, raw: Row) -> tuple[Document, Supplied]:
    """The document in a row, and whatever another tool's output the row holds."""
    if raw.problem:
        raise UnscorableError(raw.problem)
    row: _Fields = checked(
        raw.fields, _Fields, "Correct the field; docs/inputs.md gives the format."
    )
    if len(row.text) > MAX_CHARACTERS:
        raise UnscorableError(TOO_LONG)
    if not row.text.strip():
        raise UnscorableError(EMPTY)
    if "\0" in row.text:
        raise UnscorableError("the text holds NUL characters. Save it as UTF-8.")
    as_json(row)
    subjects = [row.subjects] if isinstance(row.subjects, str) else row.subjects or []
    document = Document(
        id=key,
        text=row.text,
        group="" if row.group is None else str(row.group).strip(),
        subjects=tuple(name.strip() for name in subjects if name.strip()),
        spans=None if row.spans is None else tuple(_span(s, row.text) for s in row.spans),
        annotators=tuple(row.annotators or sorted({s.annotator for s in row.spans or ()}) or [""]),
        questions=tuple(map(_question, row.questions or ())),
        about=(row.about or "").strip(),
        language=_language_code(row.language),
        slice="" if row.slice is None else str(row.slice).strip(),
    )
    masks = None if row.masks is None else parse_masks(row.masks, row.text)
    return document, Supplied(masks=masks, released=row.released, parts=raw.parts)


def _language_code(stated: object) -> str:
    """The ISO 639-1 code in `de`, `DE` or `de-CH`. A column that holds anything else is not ours."""
    match = re.fullmatch(r"([a-z]{2})(?:[-_]\w+)?", str(stated).strip().lower())
    return match[1] if match else ""


def parse_masks(raw: object, text: str) -> tuple[Mask, ...]:
    remedy = "Write each mask as [start, end] or [start, end, replacement]."
    masks: list[Mask] = []
    items: list[list[Any]] = checked(raw, list[list[Any]], remedy)
    for item in items:
        shape = tuple[int, int] if len(item) == 2 else tuple[int, int, str | None]
        masks.append(Mask(*checked(item, shape, remedy)))
        _check_offsets("mask", masks[-1].start, masks[-1].end, text)
    return tuple(masks)


def _check_offsets(what: str, start: int, end: int, text: str) -> None:
    if not 0 <= start <= end <= len(text):
        raise UnscorableError(
            f"a {what} runs backwards or past the end of the text. "
            "Count offsets in characters, from 0, with the end exclusive."
        )


def _span(raw: _Span, text: str) -> Span:
    _check_offsets("span", raw.start, raw.end, text)
    label = labels.canonical(raw.label or labels.MISC)
    usual = "quasi" if raw.label and label in labels.QUASI else "direct"
    stated = (raw.identifier or usual).lower()
    if stated not in _IDENTIFIERS:
        raise UnscorableError("a span has an unknown identifier. Use direct, quasi or none.")
    entity = "" if raw.entity is None else str(raw.entity)
    return Span(
        raw.start, raw.end, label, entity, _IDENTIFIERS[stated], raw.annotator, found_by="gold"
    )


def _question(raw: _Question) -> Question:
    kind = (raw.type or "entity").lower()
    fields = {
        "question": raw.question,
        "answer": str(raw.answer),
        "type": "code" if kind == "id" else kind,
        "link_dependent": raw.link_dependent,
    }
    try:
        return msgspec.convert(fields, Question)
    except msgspec.ValidationError:
        raise UnscorableError(
            "a question has an unknown type. Use entity, date, amount or code."
        ) from None
