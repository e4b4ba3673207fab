"""A matter written in mention tokens, and its rendering into documents with exact gold.

`{{P3:nick}}` is a form of a cast member's name. `{{DATE=3 May 2021}}` is any other identifier.
A third part, as in `{{P3:full:upper}}`, spoils how the name is written.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import regex

from maskproof.core import labels
from maskproof.core.offsets import Offsets, splice
from maskproof.core.types import AnswerType
from maskproof.data.invented.cast import Member, is_unique

TOKEN = regex.compile(
    r"""
    \{\{ (?:
        (?P<member>[PB]\d+) : (?P<form>\w+) (?: : (?P<mess>upper|lower|wrapped) )?
      | (?P<label>[A-Z_]+) = (?P<value>[^{}]+)
    ) \}\}
    """,
    regex.VERBOSE,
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
    """A question and its answer. `document` is the kind of document that holds the answer."""

    question: str
    answer: str
    type: AnswerType
    document: str
    link_dependent: bool = False


@dataclass(frozen=True)
class Draft:
    documents: tuple[DraftDocument, ...]
    questions: tuple[DraftQuestion, ...]


@dataclass(frozen=True)
class _Mention:
    """What a token stands for."""

    written: str
    label: str
    entity: str


def _mention(token: regex.Match[str], cast: Mapping[str, Member]) -> _Mention:
    key = token["member"]
    if not key:
        return _Mention(token["value"], token["label"], f"{token['label']}:{token['value']}")
    form = token["form"]
    written = cast[key].forms[form]
    # A form that two people share names neither of them.
    entity = key if is_unique(cast, key, form) else f"shared:{written}"
    if token["mess"]:
        written = _MESS[token["mess"]](written)
    return _Mention(written, _CONTACTS.get(form, cast[key].label), entity)


def render(text: str, cast: Mapping[str, Member]) -> tuple[str, list[dict[str, Any]]]:
    """The text with its tokens written out, and a gold span for each."""
    mentions = []
    edits = []
    for token in TOKEN.finditer(text):
        mention = _mention(token, cast)
        mentions.append(mention)
        edits.append((token.start(), token.end(), mention.written))
    spans = [
        {"start": start, "end": end, "label": mention.label, "entity": mention.entity}
        for mention, (start, end) in zip(mentions, Offsets(edits).replacements, strict=True)
    ]
    return splice(text, edits), spans


def written_out(text: str, cast: Mapping[str, Member]) -> str:
    """The text with its tokens written out."""
    return TOKEN.sub(lambda token: _mention(token, cast).written, text)


def rows(name: str, draft: Draft, cast: Mapping[str, Member], level: int) -> list[dict[str, Any]]:
    """The matter's documents, in the input format. A question goes with the one that answers it."""
    documents = []
    for document in draft.documents:
        text, spans = render(document.text, cast)
        questions = [
            {
                "question": written_out(question.question, cast),
                "answer": written_out(question.answer, cast),
                "type": question.type,
                "link_dependent": question.link_dependent,
            }
            for question in draft.questions
            if question.document == document.kind
        ]
        documents.append(
            {
                "id": f"{name}-{document.kind}",
                "group": name,
                "slice": f"A{level}",
                "text": text,
                "spans": spans,
                "subjects": [cast[document.subject].forms["full"]],
                "questions": questions,
            }
        )
    return documents
