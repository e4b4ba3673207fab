"""What leaked: TAB's measures of masking, and the leak check's verdict on each document."""

from collections.abc import Sequence

import regex

from maskproof.core.shown import Version, shown
from maskproof.core.spans import Coverage
from maskproof.core.step import CHECK, DETECT, ESTIMATE
from maskproof.core.types import Record, Score
from maskproof.leaks.cover import TOKEN, Cover, Entity
from maskproof.scoring import catalogue

_WORD_BEFORE = regex.compile(r"(?rs)\w+|.")
_WORD_AFTER = regex.compile(r"(?s)\w+|.")
_CAUGHT = {"put_back": catalogue.PUT_BACK_CAUGHT, "planted": catalogue.PLANTED_CAUGHT}


def leak_scores(record: Record, *, has_original: bool = True) -> dict[str, Score]:
    """With no original, nothing can be said of what was masked, but only of what is left."""
    cover = Cover(record)
    entities = list(cover.entities()) if has_original else []
    scores = _verdict(record, entities, cover.estimated)
    if has_original:
        scores |= _recall(cover, entities)
        if not cover.estimated:
            scores[catalogue.TOKEN_PRECISION.key] = _precision(cover, record.document.annotators)
    for kind, family in _CAUGHT.items():
        if caught := [trial.caught for trial in record.trials if trial.kind == kind]:
            scores[family.key] = Score(sum(caught), len(caught))
    return scores


def _verdict(record: Record, entities: list[Entity], estimated: bool) -> dict[str, Score]:
    findings = record.findings or ()
    leaks = any(entity.direct_leaks for entity in entities)
    leaks = leaks or any(finding.level == "leak" for finding in findings)
    check_failed = any(step in record.failures for step in (DETECT, ESTIMATE, CHECK))
    if check_failed and not leaks:
        return {}
    scores = {catalogue.CLEAN_DOCUMENTS.key: Score(not leaks, 1, estimated)}
    if record.findings is not None or check_failed:
        scores[catalogue.FLAGGED_DOCUMENTS.key] = Score(leaks or bool(findings))
    return scores


def _recall(cover: Cover, entities: list[Entity]) -> dict[str, Score]:
    direct = [entity for entity in entities if entity.direct]
    mentions = [span for entity in entities for span in entity.mentions]
    outcomes = {
        catalogue.DIRECT_RECALL: [not entity.leaks for entity in direct],
        catalogue.QUASI_RECALL: [not entity.leaks for entity in entities if not entity.direct],
        catalogue.TOKEN_RECALL: [
            hidden for span in mentions for hidden in cover.tokens_hidden(span)
        ],
        catalogue.MISSED_MENTIONS: [
            span in entity.leaks
            for entity in direct
            for span in entity.mentions
            if span.identifier != "none"
        ],
    }
    return {
        family.key: Score(sum(each), len(each), cover.estimated)
        for family, each in outcomes.items()
    }


def _precision(cover: Cover, annotators: Sequence[str]) -> Score:
    """Each masked word earns the share of annotators who masked it."""
    needed = [span for span in cover.spans if span.identifier != "none"]
    by_annotator = [
        Coverage((span.start, span.end) for span in needed if span.annotator == name)
        for name in annotators
    ]
    masked = [
        token.span()
        for start, end in cover.masked
        for token in TOKEN.finditer(cover.text, start, end)
    ]
    agreed = sum(theirs.covers(*token) for token in masked for theirs in by_annotator)
    return Score(agreed, len(masked) * len(by_annotator))


def masked_share(record: Record) -> Score:
    """The share of a document's words that are masked, wholly or in part."""
    text = record.document.text
    masks = [mask for mask in shown(record, Version.RELEASE).masks if mask.end > mask.start]
    # Each mask is widened to whole words, so that a word which two masks share counts once.
    touched = Coverage(_whole_words(text, mask.start, mask.end) for mask in masks)
    masked = sum(len(TOKEN.findall(text, start, end)) for start, end in touched)
    return Score(masked, len(TOKEN.findall(text)))


def _whole_words(text: str, start: int, end: int) -> tuple[int, int]:
    first = _WORD_BEFORE.match(text, 0, start + 1)
    last = _WORD_AFTER.match(text, end - 1)
    assert first and last
    return first.start(), last.end()
