"""Label Studio's JSON: its exports as our rows, and our findings as tasks to correct."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from maskproof.core.errors import UnscorableError
from maskproof.core.labels import KEEP
from maskproof.core.types import Document, Span
from maskproof.data.relabel import tag_of
from maskproof.data.rows import checked


class _Value(msgspec.Struct):
    start: int | None = None
    end: int | None = None
    labels: list[str] = []


class _Result(msgspec.Struct):
    value: _Value = msgspec.field(default_factory=_Value)


class _Annotation(msgspec.Struct):
    result: list[_Result]
    was_cancelled: bool = False


class _Task(msgspec.Struct):
    data: dict[str, Any]
    id: str | int | None = None
    annotations: list[_Annotation] = []


def convert(raw: Mapping[str, Any]) -> dict[str, Any]:
    """Predictions are not gold: a task that nobody has finished is unlabelled."""
    task: _Task = checked(raw, _Task, "Export the project from Label Studio as JSON.")
    if not isinstance(task.data.get("text"), str):
        raise UnscorableError("the task has no data.text. Name the project's text field `text`.")
    row = {"id": task.id} | task.data
    finished = [annotation for annotation in task.annotations if not annotation.was_cancelled]
    if not finished:
        return row
    annotators = [str(number) for number in range(len(finished))]
    spans = []
    for annotator, annotation in zip(annotators, finished, strict=True):
        labelled = [result.value for result in annotation.result if result.value.labels]
        spans += [_span(value, annotator) for value in labelled]
    return row | {"spans": spans, "annotators": annotators}


def _span(value: _Value, annotator: str) -> dict[str, Any]:
    label = value.labels[0]
    return {
        "start": value.start,
        "end": value.end,
        "label": label.removesuffix(KEEP),
        "identifier": "none" if label.endswith(KEEP) else None,
        "annotator": annotator,
    }


def task(document: Document, spans: Sequence[Span]) -> dict[str, Any]:
    """A document to label, with our findings as its predictions."""
    result = [
        {
            "from_name": "label",
            "to_name": "text",
            "type": "labels",
            "value": {
                "start": span.start,
                "end": span.end,
                "text": document.text[span.start : span.end],
                "labels": [tag_of(span)],
            },
        }
        for span in spans
    ]
    predictions = [{"model_version": "maskproof", "result": result}]
    return {"data": {"id": document.id, "text": document.text}, "predictions": predictions}
