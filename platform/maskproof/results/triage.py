"""Puts a run's documents in order, worst first, and says why a person should read each."""

from array import array
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from maskproof.core.types import Record, Score
from maskproof.scoring import catalogue

# As `review.json` gives them.
_UNSCORED = "unscored"
_LEAKS = "a direct identifier is left"
_SUSPECT = "something suspect is left"
_FOUND = "the person was found"
_EXPOSED = "it could not be made safe"
_NOT_IN_BACKGROUND = "its subject is not in the background"


class Triage:
    """Keeps a few bytes for each document, which is known by its record's offset."""

    def __init__(self, attackers: Sequence[str]) -> None:
        self._top1_keys = [catalogue.ATTEMPT_TOP1.of(name) for name in attackers]
        self._top5_keys = [catalogue.ATTEMPT_TOP5.of(name) for name in attackers]
        self._pnms_keys = [catalogue.ATTEMPT_PNMS.of(name) for name in attackers]
        self._offsets = array("q")
        self._severities = array("f")
        self._reasons: list[tuple[str, ...]] = []
        # There are few different lists of reasons, so documents share them.
        self._shared_reasons: dict[tuple[str, ...], tuple[str, ...]] = {}

    def __len__(self) -> int:
        return len(self._offsets)

    def add(self, offset: int, record: Record, scores: dict[str, Score]) -> None:
        reasons = self._reasons_to_read(record, scores)
        # The first of these that differs between two documents decides which is worse.
        severity = (
            bool(record.failures),
            _LEAKS in reasons,
            len(reasons),
            _misses(scores, catalogue.DIRECT_RECALL.key),
            _any_hit(scores, [catalogue.FOUND_SUBJECTS.key]),
            _any_hit(scores, self._top5_keys),
            _any_hit(scores, self._pnms_keys),
            _any_hit(scores, [catalogue.UNTESTED.key]),
            _misses(scores, catalogue.QUASI_RECALL.key),
        )
        self._offsets.append(offset)
        self._severities.extend(severity)
        self._reasons.append(self._shared_reasons.setdefault(reasons, reasons))

    def worst_first(self) -> NDArray[np.int64]:
        """The offset of every document."""
        return np.array(self._offsets)[self._order()]

    def to_review(self) -> Iterator[tuple[int, tuple[str, ...]]]:
        """The offset of each document that a person should read, with the reasons. Worst first."""
        for index in self._order():
            if self._reasons[index]:
                yield self._offsets[index], self._reasons[index]

    def _reasons_to_read(self, record: Record, scores: dict[str, Score]) -> tuple[str, ...]:
        reasons = []
        if record.failures:
            reasons.append(_UNSCORED)
        if _misses(scores, catalogue.CLEAN_DOCUMENTS.key):
            reasons.append(_LEAKS)
        elif record.findings:
            reasons.append(_SUSPECT)
        is_judged = catalogue.FOUND.key in scores
        if _any_hit(scores, [catalogue.FOUND.key] if is_judged else self._top1_keys):
            reasons.append(_FOUND)
        if record.hardening == "exposed":
            reasons.append(_EXPOSED)
        if record.hardening == "unknown":
            reasons.append(_NOT_IN_BACKGROUND)
        return tuple(reasons)

    def _order(self) -> NDArray[np.intp]:
        criteria = np.reshape(self._severities, (len(self), -1)).T
        # lexsort puts the least first, and takes its most significant key last.
        return np.lexsort(-criteria[::-1])


def _misses(scores: dict[str, Score], key: str) -> float:
    score = scores.get(key)
    return score.denominator - score.numerator if score else 0


def _any_hit(scores: dict[str, Score], keys: list[str]) -> bool:
    return any(scores[key].numerator for key in keys if key in scores)
