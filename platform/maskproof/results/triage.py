"""Puts a run's documents in order, worst first, and says why a person should read each."""

from array import array
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray


class Triage:
    """Keeps a few bytes for each document. `offsets` are those of all the records, in order."""

    def __init__(self, offsets: Iterable[int]) -> None:
        self._offsets = array("q", offsets)
        self._severities = array("f")
        self._reasons: list[tuple[str, ...]] = []
        # There are few different lists of reasons, so documents share them.
        self._shared_reasons: dict[tuple[str, ...], tuple[str, ...]] = {}

    def __len__(self) -> int:
        return len(self._offsets)

    def add(self, severities: Iterable[float], reasons: Iterable[tuple[str, ...]]) -> None:
        """Takes the next documents, as a `Sheet` has them."""
        self._severities.extend(severities)
        self._reasons += (self._shared_reasons.setdefault(each, each) for each in reasons)

    def worst_first(self) -> NDArray[np.int64]:
        """The offset of every document."""
        return np.array(self._offsets)[self._order()]

    def to_review(self) -> Iterator[tuple[int, tuple[str, ...]]]:
        """The offset of each document that a person should read, with the reasons. Worst first."""
        for index in self._order():
            if self._reasons[index]:
                yield self._offsets[index], self._reasons[index]

    def _order(self) -> NDArray[np.intp]:
        criteria = np.reshape(self._severities, (len(self), -1)).T
        # lexsort puts the least first, and takes its most significant key last.
        return np.lexsort(-criteria[::-1])
