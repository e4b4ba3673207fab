"""Reads spans out of a trained tagger's probabilities.

Its labels are BIO tags over types. A type ending in `_KEEP` is one that needs no mask.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from maskproof.core.labels import KEEP
from maskproof.core.types import Span
from maskproof.models.tagger import Tagged

# Masking many words wrongly costs more, so it must be surer. Chosen on training folds.
_LENGTH_COST = 0.5


@dataclass(frozen=True)
class TagReader:
    labels: tuple[str, ...]

    @cached_property
    def _types(self) -> list[str]:
        return sorted({label[2:].removesuffix(KEEP) for label in self.labels if label != "O"})

    @cached_property
    def _columns(self) -> NDArray[np.float32]:
        """Sums the labels into: outside, each type's B, each type's I, and needing a mask."""
        wanted = ["O", *(f"{role}-{kind}" for role in "BI" for kind in self._types)]
        rows = [
            [
                *(label.removesuffix(KEEP) == one for one in wanted),
                label != "O" and not label.endswith(KEEP),
            ]
            for label in self.labels
        ]
        return np.array(rows, np.float32)

    def entities(self, tagged: Tagged) -> list[Span]:
        """The likeliest valid tagging, for strict scoring."""
        summed = tagged.probabilities @ self._columns
        path, count = _viterbi(np.log(summed[:, :-1] + 1e-9)), len(self._types)
        spans = []
        for first in np.flatnonzero((path > 0) & (path <= count)).tolist():
            last = first
            while last + 1 < len(path) and path[last + 1] == path[first] + count:
                last += 1
            masked = (
                summed[first : last + 1, -1].sum() >= (1 - summed[first : last + 1, 0]).sum() / 2
            )
            spans.append(self._span(tagged, first, last, path[first] - 1, masked=masked))
        return spans

    def maskable(self, text: str, tagged: Tagged, threshold: float) -> list[Span]:
        """Every run of words that may be an entity, each marked as needing a mask or not.

        Runs that read alike are judged together and whole, since an entity with one mention or
        one word showing is not hidden.
        """
        summed, count = tagged.probabilities @ self._columns, len(self._types)
        begins, insides, need = summed[:, 1 : count + 1], summed[:, count + 1 : -1], summed[:, -1]
        taken = (summed[:, 0] < 0.5) | (need >= threshold)
        fresh = (begins.sum(axis=1) > insides.sum(axis=1)) | ~np.append(False, taken[:-1])
        indices = np.flatnonzero(taken)
        alike: dict[str, list[NDArray[np.intp]]] = defaultdict(list)
        for run in np.split(indices, np.flatnonzero(fresh[indices])[1:]) if len(indices) else ():
            alike[text[tagged.offsets[run[0], 0] : tagged.offsets[run[-1], 1]].lower()].append(run)
        spans: list[Span] = []
        for runs in alike.values():
            words = np.concatenate(runs)
            kind, chance = (
                (begins[words] + insides[words]).sum(axis=0).argmax(),
                float(need[words].mean()),
            )
            masked = chance / (1 - chance + 1e-6) / len(words) ** _LENGTH_COST >= threshold / (
                1 - threshold
            )
            spans += (self._span(tagged, run[0], run[-1], kind, masked=masked) for run in runs)
        return sorted(spans, key=lambda span: span.start)

    def _span(self, tagged: Tagged, first: int, last: int, kind: int, *, masked: bool) -> Span:
        start, end = int(tagged.offsets[first, 0]), int(tagged.offsets[last, 1])
        return Span(start, end, self._types[kind], identifier="quasi" if masked else "none")


def _viterbi(scores: NDArray[np.float32]) -> NDArray[np.intp]:
    """Columns are O, the Bs, then the Is. An I may only follow the B or I of its own type."""
    count = scores.shape[1] // 2
    back = np.zeros(scores.shape, np.intp)
    best = np.append(0, np.full(2 * count, -np.inf))
    inside = np.arange(count + 1, 2 * count + 1)
    for row, pointers in zip(scores, back, strict=True):
        pointers[:] = best.argmax()
        pointers[inside] = np.where(best[inside] > best[inside - count], inside, inside - count)
        best = best[pointers] + row
    path, state = np.zeros(len(scores), np.intp), int(best.argmax())
    for index in reversed(range(len(scores))):
        path[index], state = state, back[index, state]
    return path
