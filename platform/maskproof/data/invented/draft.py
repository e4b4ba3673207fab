"""A matter written in mention tokens, and its rendering into documents with exact gold.

`{{P3:nick}}` is a form of a cast member's name. `{{DATE=3 May 2021}}` is any other identifier.
A third part, as in `{{P3:full:upper}}`, spoils how the name is written.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import regex

from maskproof.core import labels
from maskproof.core.types import AnswerType
from maskproof.data.invented.cast import Member, own_forms

TOKEN = regex.compile(
    r"\{\{(?:(?P<member>[PB]\d+):(?P<form>\w+)(?::(?P<mess>upper|lower|wrapped))?|(?P<label>[A-Z_]+)=(?P<value>[^{}]+))\}\}"
)
_MESS: dict[str, Callable[[str], str]] = {
    "upper": str.upper,
    "lower": str.lower,
    "wrapped": lambda name: name.replace(" ", "\n", 1),
}
_CONTACTS = {"email": labels.EMAIL, "handle": labels.HANDLE}


@dataclass(frozen=True)
class DraftDocument:
    kind: str
    subject: str
    text: str


@dataclass(frozen=True)
class DraftQuestion:
    """`document` is the kind of document that holds the answer."""

    question: str
    answer: str
    type: AnswerType
    document: str
    link_dependent: bool = False


@dataclass(frozen=True)
class Draft:
    documents: tuple[DraftDocument, ...]
    questions: tuple[DraftQuestion, ...]


def render(text: str, cast: Mapping[str, Member]) -> tuple[str, list[dict[str, Any]]]:
    """The text with its tokens written out, and a gold span for each."""
    spans: list[dict[str, Any]] = []
    shift = 0

    def write(token: regex.Match[str]) -> str:
        nonlocal shift
        if key := token["member"]:
            written = cast[key].forms[token["form"]]
            label = _CONTACTS.get(token["form"], cast[key].label)
            # A form that two people share names neither of them.
            entity = key if own_forms(cast, key, [token["form"]]) else f"shared:{written}"
            written = _MESS.get(token["mess"], str)(written)
        else:
            written, label = token["value"], token["label"]
            entity = f"{label}:{written}"
        start = token.start() + shift
        shift += len(written) - len(token.group())
        spans.append(
            {"start": start, "end": start + len(written), "label": label, "entity": entity}
        )
        return written

    return TOKEN.sub(write, text), spans


def rows(name: str, draft: Draft, cast: Mapping[str, Member], level: int) -> list[dict[str, Any]]:
    """The matter's documents, in the input format. A question goes with the one that answers it."""
    found = []
    for document in draft.documents:
        text, spans = render(document.text, cast)
        questions = [
            {
                "question": render(question.question, cast)[0],
                "answer": render(question.answer, cast)[0],
                "type": question.type,
                "link_dependent": question.link_dependent,
            }
            for question in draft.questions
            if question.document == document.kind
        ]
        subjects = [cast[document.subject].forms["full"]]
        fields = {"text": text, "spans": spans, "subjects": subjects, "questions": questions}
        found.append(
            {"id": f"{name}-{document.kind}", "group": name, "slice": f"A{level}", **fields}
        )
    return found
