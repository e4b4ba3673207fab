"""Strict span scores, and what kind of error each of the others is."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from maskproof.core.spans import Coverage
from maskproof.core.text import WORD
from maskproof.core.types import Document, Score, Span

Triple = tuple[int, int, str]
ERRORS = ("miss", "boundary", "type", "spurious")


def _triples(text: str, spans: Sequence[Span]) -> set[Triple]:
    """Spaces at a span's edge are a slip of the labelling tool, and no part of the entity."""
    found = set()
    for span in spans:
        written = text[span.start : span.end]
        if stripped := written.strip():
            start = span.start + len(written) - len(written.lstrip())
            found.add((start, start + len(stripped), span.label))
    return found


def _golds(document: Document) -> list[set[Triple]]:
    return [
        _triples(document.text, [span for span in document.spans or () if span.annotator == name])
        for name in document.annotators
    ]


def _rates(right: int, predicted: int, gold: int) -> dict[str, Score]:
    return {
        "precision": Score(right, predicted),
        "recall": Score(right, gold),
        "f1": Score(2 * right, predicted + gold),
    }


def strict_scores(document: Document, spans: Sequence[Span]) -> dict[str, Score]:
    """Summed over annotators. A span is right only if its start, end and type all are."""
    ours, golds = _triples(document.text, spans), _golds(document)
    return _rates(
        sum(len(ours & gold) for gold in golds), len(ours) * len(golds), sum(map(len, golds))
    )


def ner_scores(document: Document, spans: Sequence[Span]) -> dict[str, Score]:
    ours, golds = _triples(document.text, spans), _golds(document)
    scores = strict_scores(document, spans)
    for kind in {label for triples in (ours, *golds) for *_, label in triples}:
        mine, *theirs = ({t for t in triples if t[2] == kind} for triples in (ours, *golds))
        own = _rates(
            sum(len(mine & gold) for gold in theirs), len(mine) * len(golds), sum(map(len, theirs))
        )
        scores |= {f"type/{kind}/{name}": score for name, score in own.items()}
    errors = sum((_errors(ours, gold) for gold in golds), Counter[str]())
    scores |= {f"error/{kind}": Score(errors[kind], errors.total()) for kind in ERRORS}
    starts = [word.start() for word in WORD.finditer(document.text)]
    tags = _tags(starts, ours)
    agreed = sum(a == b for gold in golds for a, b in zip(tags, _tags(starts, gold), strict=True))
    scores["token_accuracy"] = Score(agreed, len(starts) * len(golds))
    return {f"ner/{key}": score for key, score in scores.items()}


def _errors(ours: set[Triple], gold: set[Triple]) -> Counter[str]:
    """Each gold span that we got wrong is one error, and so is each of ours that touches none."""
    places, mine, theirs = (
        {t[:2] for t in ours},
        Coverage(t[:2] for t in ours),
        Coverage(t[:2] for t in gold),
    )
    errors = Counter(
        "type" if (start, end) in places else "boundary" if mine.touches(start, end) else "miss"
        for start, end, _ in gold - ours
    )
    errors["spurious"] = sum(not theirs.touches(start, end) for start, end, _ in ours)
    return errors


def _tags(starts: list[int], triples: set[Triple]) -> list[str]:
    tags = ["O"] * len(starts)
    for start, end, label in sorted(triples):
        inside = range(bisect_left(starts, start), bisect_left(starts, end))
        for index in inside:
            tags[index] = f"{'I' if index > inside.start else 'B'}-{label}"
    return tags
