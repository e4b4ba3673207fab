"""Puts a run's documents in order, worst first, and says why a person should read each."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from maskproof.core.types import Record, Score

_REASONS = (
    "unscored",
    "a direct identifier is left",
    "the person was found",
    "it could not be made safe",
    "its subject is not in the background",
)
_NONE = Score(0, 0)


class Triage:
    """Keeps a few bytes for each document, which is known by its record's offset."""

    def __init__(self, attackers: Sequence[str]) -> None:
        self._hits = [
            [f"reid/{name}/{key}" for name in attackers] for key in ("top1", "top5", "pnms")
        ]
        self._offsets, self._concerns, self._severity = array("q"), array("B"), array("f")

    def __len__(self) -> int:
        return len(self._offsets)

    def add(self, offset: int, record: Record, scores: dict[str, Score]) -> None:
        leaks, direct, quasi = [
            (score := scores.get(key, _NONE)).denominator - score.numerator
            for key in ("leak/clean_documents", "leak/direct_recall", "leak/quasi_recall")
        ]
        top1, top5, partly = [
            any(scores.get(key, _NONE).numerator for key in keys) for keys in self._hits
        ]
        failed, hardening = bool(record.failures), record.hardening
        concerns = (failed, leaks > 0, top1, hardening == "exposed", hardening == "unknown")
        self._offsets.append(offset)
        self._concerns.extend(concerns)
        self._severity.extend((failed, sum(concerns), direct, top5, partly, quasi))

    def worst_first(self) -> NDArray[np.int64]:
        return np.array(self._offsets)[self._order()]

    def to_review(self) -> Iterator[tuple[int, list[str]]]:
        concerns, order = np.reshape(self._concerns, (len(self), -1)), self._order()
        for index in order[concerns[order].any(axis=1)]:
            yield self._offsets[index], list(compress(_REASONS, concerns[index]))

    def _order(self) -> NDArray[np.intp]:
        return np.lexsort(-np.reshape(self._severity, (len(self), -1)).T[::-1])
