"""A matter as one list of texts: each document, followed by its questions.

Names are spread, linked and numbered over that list, so that a question agrees with the documents.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from maskproof.core.types import Record, Span

T = TypeVar("T")


def texts_of(matter: Iterable[Record]) -> list[str]:
    texts = []
    for record in matter:
        texts.append(record.document.text)
        texts += [question.question for question in record.document.questions]
    return texts


def mentions_of(matter: Iterable[Record]) -> list[list[Span]]:
    """The mentions in each text. There are none where no detector has run."""
    found: list[list[Span]] = []
    for record in matter:
        if record.mentions is None:
            found += [[] for _ in texts_of([record])]
        else:
            found.append(list(record.mentions))
            found += [list(spans) for spans in record.question_mentions]
    return found


def by_record(matter: Iterable[Record], values: Iterable[T]) -> Iterator[tuple[Record, T, list[T]]]:
    """Deals out one value for each text: each record, its document's value, and its questions'."""
    remaining = iter(values)
    for record in matter:
        for_document = next(remaining)
        for_questions = [next(remaining) for _ in record.document.questions]
        yield record, for_document, for_questions


def with_mentions(matter: Iterable[Record], found: Iterable[Sequence[Span]]) -> list[Record]:
    """The records, each with its share of one list of mentions for each text."""
    return [
        replace(record, mentions=tuple(spans), question_mentions=tuple(map(tuple, in_questions)))
        for record, spans, in_questions in by_record(matter, found)
    ]
