"""The bytes of a document that go into its corpus's digest.

Two runs can be compared only if their digests agree, so these fields and their order never change.
A field that `Document` or `Span` gains stays out.
"""

import msgspec

from maskproof.core.types import Document


class _Span(msgspec.Struct):
    start: int
    end: int
    label: str
    entity: str
    identifier: str
    annotator: str
    same_as: str


class _Question(msgspec.Struct):
    question: str
    answer: str
    type: str
    link_dependent: bool


class _Document(msgspec.Struct):
    id: str
    text: str
    group: str
    subjects: tuple[str, ...]
    spans: tuple[_Span, ...] | None
    questions: tuple[_Question, ...]
    annotators: tuple[str, ...]
    about: str
    slice: str


def content_of(document: Document) -> bytes:
    return msgspec.json.encode(msgspec.convert(document, _Document, from_attributes=True))
