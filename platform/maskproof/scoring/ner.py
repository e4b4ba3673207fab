"""Strict span scores, and what kind of error each of the other spans is."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from maskproof.core.spans import Coverage
from maskproof.core.text import WORD
from maskproof.core.types import Document, Score, Span
from maskproof.scoring import catalogue

_ERRORS = ("miss", "boundary", "type", "spurious")
# Documents under these many characters are short, and of medium length.
_SHORT = 1000
_MEDIUM = 5000


class _Mention(NamedTuple):
    """All of a span that strict scoring compares."""

    start: int
    end: int
    label: str


def strict_scores(document: Document, spans: Sequence[Span]) -> dict[str, Score]:
    """Precision, recall and F1. A span is right only if its start, end and type all are."""
    return _strict(_mentions(document.text, spans), _gold_by_annotator(document))


def ner_scores(
    document: Document, spans: Sequence[Span], shown_as: Callable[[str], str] = str
) -> dict[str, Score]:
    """Every score of a detector's spans. `shown_as` gives the name that a label has in keys."""
    predicted = _mentions(document.text, spans)
    golds = _gold_by_annotator(document)
    overall = _strict(predicted, golds)
    scores = {
        catalogue.NER_PRECISION.key: overall["precision"],
        catalogue.NER_RECALL.key: overall["recall"],
        catalogue.NER_F1.key: overall["f1"],
        catalogue.LENGTH_F1.of(_length(document.text)): overall["f1"],
        catalogue.TOKEN_ACCURACY.key: _token_accuracy(document.text, predicted, golds),
    }

    # Labels are met in reading order, so that those which are numbered always get the same number.
    in_reading_order = sorted(predicted.union(*golds))
    for label in dict.fromkeys(mention.label for mention in in_reading_order):
        typed = _strict(_of_type(predicted, label), [_of_type(gold, label) for gold in golds])
        name = shown_as(label)
        scores[catalogue.TYPE_PRECISION.of(name)] = typed["precision"]
        scores[catalogue.TYPE_RECALL.of(name)] = typed["recall"]
        scores[catalogue.TYPE_F1.of(name)] = typed["f1"]

    errors = Counter[str]()
    for gold in golds:
        errors += _errors(predicted, gold)
    for error in _ERRORS:
        scores[catalogue.NER_ERROR.of(error)] = Score(errors[error], errors.total())
    return scores


def _mentions(text: str, spans: Iterable[Span]) -> set[_Mention]:
    """Spaces at a span's edge are a slip of the labelling tool, and no part of the entity."""
    mentions = set()
    for span in spans:
        written = text[span.start : span.end]
        trimmed = written.strip()
        if trimmed:
            start = span.start + written.index(trimmed)
            mentions.add(_Mention(start, start + len(trimmed), span.label))
    return mentions


def _gold_by_annotator(document: Document) -> list[set[_Mention]]:
    golds = []
    for annotator in document.annotators:
        spans = [span for span in document.spans or () if span.annotator == annotator]
        golds.append(_mentions(document.text, spans))
    return golds


def _of_type(mentions: set[_Mention], label: str) -> set[_Mention]:
    return {mention for mention in mentions if mention.label == label}


def _strict(predicted: set[_Mention], golds: list[set[_Mention]]) -> dict[str, Score]:
    """The counts are summed over annotators."""
    right = sum(len(predicted & gold) for gold in golds)
    predicted_count = len(predicted) * len(golds)
    gold_count = sum(len(gold) for gold in golds)
    return {
        "precision": Score(right, predicted_count),
        "recall": Score(right, gold_count),
        "f1": Score(2 * right, predicted_count + gold_count),
    }


def _length(text: str) -> str:
    if len(text) < _SHORT:
        return "short"
    if len(text) < _MEDIUM:
        return "medium"
    return "long"


def _errors(predicted: set[_Mention], gold: set[_Mention]) -> Counter[str]:
    """Each gold span that was not found exactly is one error, and so is each that touches no gold."""
    predicted_places = {(mention.start, mention.end) for mention in predicted}
    predicted_text = Coverage(predicted_places)
    gold_text = Coverage((mention.start, mention.end) for mention in gold)
    errors = Counter[str]()
    for start, end, _ in gold - predicted:
        if (start, end) in predicted_places:
            errors["type"] += 1
        elif predicted_text.touches(start, end):
            errors["boundary"] += 1
        else:
            errors["miss"] += 1
    for start, end, _ in predicted:
        if not gold_text.touches(start, end):
            errors["spurious"] += 1
    return errors


def _token_accuracy(text: str, predicted: set[_Mention], golds: list[set[_Mention]]) -> Score:
    word_starts = [word.start() for word in WORD.finditer(text)]
    predicted_tags = _bio_tags(word_starts, predicted)
    agreed = 0
    for gold in golds:
        pairs = zip(predicted_tags, _bio_tags(word_starts, gold), strict=True)
        agreed += sum(predicted_tag == gold_tag for predicted_tag, gold_tag in pairs)
    return Score(agreed, len(word_starts) * len(golds))


def _bio_tags(word_starts: list[int], mentions: set[_Mention]) -> list[str]:
    tags = ["O"] * len(word_starts)
    for start, end, label in sorted(mentions):
        first = bisect_left(word_starts, start)
        for index in range(first, bisect_left(word_starts, end)):
            tags[index] = f"B-{label}" if index == first else f"I-{label}"
    return tags
