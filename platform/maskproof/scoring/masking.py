"""TAB's measures of masking, and the share of words masked."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import regex

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.standins import STAND_IN
from maskproof.core.text import words
from maskproof.core.types import Record, Score, Span
from maskproof.lang.en.lexicon import FUNCTION_WORDS
from maskproof.names.parts import name_parts

_TOKEN = regex.compile(r"\w+")
_WORD_BEFORE, _WORD_AFTER = regex.compile(r"(?rs)\w+|."), regex.compile(r"(?s)\w+|.")
_EXEMPT = FUNCTION_WORDS | {"mr", "mrs", "ms", "no", "nr", "about"}
_POSSESSIVE = regex.compile(r"(?<=\w['’])s\b")


@dataclass(frozen=True)
class Entity:
    """One annotator's mentions of one thing, and those of them that are still readable."""

    mentions: list[Span]
    leaks: list[Span]
    direct: bool


class Masking:
    """A document's masks against its gold spans, or against the estimate that stands in for them."""

    def __init__(self, record: Record) -> None:
        assert record.release is not None
        self.text, self.masks = record.document.text, record.release.masks
        self.estimated = record.document.spans is None
        self.spans = (record.estimate if self.estimated else record.document.spans) or ()
        self.annotators = record.document.annotators
        self.covered = Coverage((mask.start, mask.end) for mask in self.masks)
        written = (words(STAND_IN.sub(" ", mask.replacement or "")) for mask in self.masks)
        self._written = f" {' | '.join(' '.join(w) for w in written if w)} "

    def entities(self) -> Iterator[Entity]:
        """The entities that need masking."""
        grouped: dict[tuple[str, str], list[Span]] = defaultdict(list)
        for span in self.spans:
            grouped[span.annotator, entity_of(self.text, span)].append(span)
        for mentions in grouped.values():
            needed = [span for span in mentions if span.identifier != "none"]
            if needed:
                leaks = [span for span in needed if not self._hidden(span)]
                yield Entity(mentions, leaks, mentions[0].identifier == "direct")

    def scores(self) -> dict[str, Score]:
        entities = list(self.entities())
        direct = [not entity.leaks for entity in entities if entity.direct]
        quasi = [not entity.leaks for entity in entities if not entity.direct]
        tokens = [
            self._covered(*token.span()) and not reappears
            for entity in entities
            for span in entity.mentions
            for reappears in [self._reappears(span)]
            for token in _TOKEN.finditer(self.text, span.start, span.end)
        ]
        # An entity whose first mention is only quasi may still have a direct one left standing.
        clean = all(direct) and not any(s.identifier == "direct" for e in entities for s in e.leaks)
        rates = {
            "leak/direct_recall": direct,
            "leak/quasi_recall": quasi,
            "leak/token_recall": tokens,
            "leak/clean_documents": [clean],
        }
        scores = {key: Score(sum(hits), len(hits), self.estimated) for key, hits in rates.items()}
        mentions = [
            (s, e) for e in entities if e.direct for s in e.mentions if s.identifier != "none"
        ]
        missed = sum(span in entity.leaks for span, entity in mentions)
        scores["leak/missed_mentions"] = Score(missed, len(mentions), self.estimated)
        if not self.estimated:
            scores["leak/token_precision"] = self._precision()
        return scores

    def _hidden(self, span: Span) -> bool:
        return self._covered(span.start, span.end) and not self._reappears(span)

    def _covered(self, start: int, end: int) -> bool:
        return self.covered.covers(start, end) or all(
            self.covered.covers(*token.span()) or self._exempt(token)
            for token in _TOKEN.finditer(self.text, start, end)
        )

    def _exempt(self, token: regex.Match[str]) -> bool:
        word = token.group()
        # "A." is somebody's initial, not an article.
        initial = word == "A" and self.text.startswith(".", token.end())
        return (word.lower() in _EXEMPT and not initial) or bool(
            _POSSESSIVE.match(self.text, token.start())
        )

    def _reappears(self, span: Span) -> bool:
        """Whether a replacement gives the mention away, as when a tool only moves a name."""
        if not self._written.strip() or span.identifier == "none":
            return False
        written = self.text[span.start : span.end]
        forms = name_parts(written) if span.label == labels.PERSON else [" ".join(words(written))]
        return any(len(form) > 2 and f" {form} " in self._written for form in forms)

    def _precision(self) -> Score:
        by_annotator = [
            Coverage(
                (s.start, s.end)
                for s in self.spans
                if s.annotator == name and s.identifier != "none"
            )
            for name in self.annotators
        ]
        masked = [
            token.span()
            for start, end in self.covered
            for token in _TOKEN.finditer(self.text, start, end)
        ]
        agreed = sum(theirs.covers(*token) for token in masked for theirs in by_annotator)
        return Score(agreed, len(masked) * len(by_annotator))


def entity_of(text: str, span: Span) -> str:
    """A span's entity. With no id, mentions are one entity if they are spelt alike."""
    return span.entity or f"{span.label}:{' '.join(words(text[span.start : span.end]))}"


def masked_share(record: Record) -> Score:
    """The share of a document's words that are masked, wholly or in part."""
    assert record.release is not None
    text = record.document.text
    # Each mask is widened to whole words, so that a word which two masks share counts once.
    touched = Coverage(
        (_WORD_BEFORE.match(text, 0, m.start + 1).start(), _WORD_AFTER.match(text, m.end - 1).end())  # type: ignore[union-attr]
        for m in record.release.masks
        if m.end > m.start
    )
    masked = sum(len(_TOKEN.findall(text, *place)) for place in touched)
    return Score(masked, len(_TOKEN.findall(text)))
