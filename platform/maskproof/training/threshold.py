"""Chooses how readily a trained detector masks, on documents that it did not learn from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from maskproof.anonymize.anonymizer import Anonymizer
from maskproof.anonymize.policy import KeepListed
from maskproof.anonymize.step import Anonymize
from maskproof.anonymize.styles import Placeholders
from maskproof.core.types import Document, Origin, Record, Span
from maskproof.detect.rules import certain
from maskproof.detect.spread import spread
from maskproof.detect.tags import TagReader
from maskproof.detect.trained import with_rules
from maskproof.models.tagger import Tagged
from maskproof.scoring.masking import Masking

_LOWEST, _HIGHEST = 0.001, 0.5


@dataclass(frozen=True)
class HeldOut:
    """Documents, each with the probabilities of a model that never saw it."""

    documents: Sequence[Document]
    tagged: Sequence[Tagged]
    reader: TagReader

    @cached_property
    def _ruled(self) -> list[list[Span]]:
        return [list(certain.find(document.text)) for document in self.documents]

    def records(self, threshold: float) -> list[Record]:
        """What an audit with the default policy would release."""
        records = []
        for row, (document, tagged) in enumerate(zip(self.documents, self.tagged, strict=True)):
            spans = with_rules(
                self.reader.maskable(document.text, tagged, threshold), self._ruled[row]
            )
            mentions = tuple(spread([document.text], [spans])[0])
            records.append(
                Record(replace(document, questions=(), group=""), Origin(row), mentions=mentions)
            )
        return Anonymize(Anonymizer(None, KeepListed(), Placeholders()))(records)

    def recall(self, threshold: float) -> float:
        hidden = [
            not e.leaks for record in self.records(threshold) for e in Masking(record).entities()
        ]
        return sum(hidden) / max(1, len(hidden))

    def choose(self, recall: float) -> float:
        """The highest threshold that hides this share of entities or, failing that, the lowest."""
        low, high = _LOWEST, _HIGHEST
        if self.recall(high) >= recall:
            return high
        for _ in range(7):
            middle = (low * high) ** 0.5
            low, high = (middle, high) if self.recall(middle) >= recall else (low, middle)
        return float(low)
