"""Reads whom some passages are about, where the background text does not say."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.detector import Detector, spread_with
from maskproof.names.linking import link_mentions
from maskproof.names.parts import fullest

_PASSAGES_KEPT = 20_000


class PassageNames:
    """Finds people with a detector, and remembers those of the latest passages."""

    def __init__(self, detector: Detector) -> None:
        self._detector = detector
        self._people_in = lru_cache(maxsize=_PASSAGES_KEPT)(self._detect)

    def most_named(self, passages: Sequence[str], count: int) -> list[str]:
        """The fullest spellings of the people who are named most often, in that order."""
        distinct = list(dict.fromkeys(passages))
        detected = [self._people_in(passage) for passage in distinct]
        linked = link_mentions(distinct, spread_with(self._detector, distinct, detected))
        spellings: dict[str, list[str]] = defaultdict(list)
        for passage, spans in zip(distinct, linked, strict=True):
            for span in spans:
                spellings[span.entity].append(passage[span.start : span.end])
        commonest = sorted(spellings.values(), key=len, reverse=True)[:count]
        return [fullest(written) for written in commonest]

    def _detect(self, passage: str) -> list[Span]:
        (spans,) = self._detector.detect([passage])
        return [span for span in spans if span.label == labels.PERSON]
