"""The Text Anonymization Benchmark's JSON, as rows of our own format."""

from collections.abc import Mapping
from typing import Any

import msgspec

from maskproof.data.rows import checked


class _Mention(msgspec.Struct):
    start_offset: int
    end_offset: int
    entity_type: str
    entity_id: str | int
    identifier_type: str


class _Annotation(msgspec.Struct):
    entity_mentions: list[_Mention]


class _Judgment(msgspec.Struct):
    doc_id: str | int
    text: str
    annotations: dict[str, _Annotation]
    task: str = ""
    meta: dict[str, Any] = {}


def convert(raw: Mapping[str, Any]) -> dict[str, Any]:
    judgment: _Judgment = checked(raw, _Judgment, "Compare the item with TAB's schema.")
    spans = [
        {
            "start": mention.start_offset,
            "end": mention.end_offset,
            "label": mention.entity_type,
            "entity": mention.entity_id,
            "identifier": mention.identifier_type,
            "annotator": annotator,
        }
        for annotator, annotation in judgment.annotations.items()
        for mention in annotation.entity_mentions
    ]
    # A task reads "Annotate the document to anonymise the following person: NAME".
    _, _, subject = judgment.task.partition("person:")
    return {
        "id": judgment.doc_id,
        "text": judgment.text,
        "subjects": subject or judgment.meta.get("applicant"),
        "spans": spans if judgment.annotations else None,
        "annotators": list(judgment.annotations),
    }
