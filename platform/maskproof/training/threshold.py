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
from maskproof.leaks.cover import Cover
from maskproof.models.tagger import Tagged

_LOWEST = 0.001
_HIGHEST = 0.5
_BISECTIONS = 7


@dataclass(frozen=True)
class HeldOut:
    """Documents, each with the probabilities of a model that never saw it."""

    documents: Sequence[Document]
    tagged: Sequence[Tagged]
    reader: TagReader

    @cached_property
    def _found_by_rules(self) -> list[list[Span]]:
        return [list(certain.find(document.text)) for document in self.documents]

    def records(self, threshold: float) -> list[Record]:
        """What an audit with the default policy would release."""
        records = []
        for row, (document, tagged) in enumerate(zip(self.documents, self.tagged, strict=True)):
            maskable = self.reader.maskable(document.text, tagged, threshold)
            spans = with_rules(maskable, self._found_by_rules[row])
            (mentions,) = spread([document.text], [spans])
            alone = replace(document, questions=(), group="")
            records.append(Record(alone, Origin(row), mentions=tuple(mentions)))
        return Anonymize(Anonymizer(None, KeepListed(), Placeholders()))(records)

    def recall(self, threshold: float) -> float:
        """The share of the entities needing a mask that this threshold hides."""
        records = self.records(threshold)
        entities = [entity for record in records for entity in Cover(record).entities()]
        hidden = [entity for entity in entities if not entity.leaks]
        return len(hidden) / max(1, len(entities))

    def choose(self, recall: float) -> float:
        """The highest threshold that hides this share of entities or, failing that, the lowest."""
        low = _LOWEST
        high = _HIGHEST
        if self.recall(high) >= recall:
            return high
        for _ in range(_BISECTIONS):
            # Thresholds span orders of magnitude, so the middle is the geometric mean.
            middle = (low * high) ** 0.5
            if self.recall(middle) >= recall:
                low = middle
            else:
                high = middle
        return float(low)
