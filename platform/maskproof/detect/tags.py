"""Reads spans out of a trained tagger's probabilities.

Its labels are BIO tags over types. A type ending in `_KEEP` is one that needs no mask.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from maskproof.core.labels import KEEP
from maskproof.core.types import Identifier, Span
from maskproof.models.tagger import Tagged

OUTSIDE = "O"
# Masking many words wrongly costs more, so it must be surer. Chosen on training folds.
_LENGTH_COST = 0.5
# These keep a logarithm and a ratio finite.
_LEAST_CHANCE = 1e-9
_LEAST_DOUBT = 1e-6

# The indices of some words that follow one another.
_Run = NDArray[np.intp]


class _Chances(NamedTuple):
    """A row for each word. `states` has a column for O, then each type's B, then each type's I."""

    states: NDArray[np.float32]
    needs_mask: NDArray[np.float32]

    @property
    def outside(self) -> NDArray[np.float32]:
        return self.states[:, 0]


@dataclass(frozen=True)
class TagReader:
    """Reads the output of a tagger that has these labels, in this order."""

    labels: tuple[str, ...]

    def entities(self, tagged: Tagged) -> list[Span]:
        """The likeliest valid tagging, for strict scoring."""
        chances = self._chances(tagged)
        path = _viterbi(np.log(chances.states + _LEAST_CHANCE))
        type_count = len(self._types)
        spans = []
        for first in np.flatnonzero((path > 0) & (path <= type_count)).tolist():
            inside_state = path[first] + type_count
            end = first + 1
            while end < len(path) and path[end] == inside_state:
                end += 1
            in_entity = (1 - chances.outside[first:end]).sum()
            masked = chances.needs_mask[first:end].sum() >= in_entity / 2
            label = self._types[path[first] - 1]
            spans.append(_span(tagged, first, end - 1, label, masked=masked))
        return spans

    def maskable(self, text: str, tagged: Tagged, threshold: float) -> list[Span]:
        """Every run of words that may be an entity, each marked as needing a mask or not.

        Runs that read alike are judged together and whole, since an entity with one mention or
        one word showing is not hidden.
        """
        chances = self._chances(tagged)
        begins, insides = np.hsplit(chances.states[:, 1:], 2)
        taken = (chances.outside < 0.5) | (chances.needs_mask >= threshold)
        runs_by_spelling: dict[str, list[_Run]] = defaultdict(list)
        for run in _runs(taken, begins.sum(axis=1) > insides.sum(axis=1)):
            start = tagged.offsets[run[0], 0]
            end = tagged.offsets[run[-1], 1]
            runs_by_spelling[text[start:end].lower()].append(run)

        spans = []
        for runs in runs_by_spelling.values():
            words = np.concatenate(runs)
            label = self._types[(begins[words] + insides[words]).sum(axis=0).argmax()]
            chance = float(chances.needs_mask[words].mean())
            masked = _is_worth_masking(chance, len(words), threshold)
            for run in runs:
                spans.append(_span(tagged, run[0], run[-1], label, masked=masked))
        return sorted(spans, key=lambda span: span.start)

    def _chances(self, tagged: Tagged) -> _Chances:
        summed = tagged.probabilities @ self._columns
        return _Chances(states=summed[:, :-1], needs_mask=summed[:, -1])

    @cached_property
    def _types(self) -> list[str]:
        inside_entities = [label for label in self.labels if label != OUTSIDE]
        return sorted({label[len("B-") :].removesuffix(KEEP) for label in inside_entities})

    @cached_property
    def _columns(self) -> NDArray[np.float32]:
        """Sums the labels into: outside, each type's B, each type's I, and needing a mask."""
        states = [OUTSIDE]
        states += [f"B-{name}" for name in self._types]
        states += [f"I-{name}" for name in self._types]
        rows = []
        for label in self.labels:
            is_state = [label.removesuffix(KEEP) == state for state in states]
            needs_mask = label != OUTSIDE and not label.endswith(KEEP)
            rows.append([*is_state, needs_mask])
        return np.array(rows, np.float32)


def _runs(taken: NDArray[np.bool_], begins: NDArray[np.bool_]) -> list[_Run]:
    """Cuts the taken words into runs, at each gap and at each word that begins an entity."""
    indices = np.flatnonzero(taken)
    if len(indices) == 0:
        return []
    follows_taken = np.append(False, taken[:-1])
    opens_run = begins | ~follows_taken
    return np.split(indices, np.flatnonzero(opens_run[indices])[1:])


def _is_worth_masking(chance: float, word_count: int, threshold: float) -> bool:
    odds = chance / (1 - chance + _LEAST_DOUBT)
    cost: float = word_count**_LENGTH_COST
    return odds / cost >= threshold / (1 - threshold)


def _span(tagged: Tagged, first: int, last: int, label: str, *, masked: bool) -> Span:
    start = int(tagged.offsets[first, 0])
    end = int(tagged.offsets[last, 1])
    identifier: Identifier = "quasi" if masked else "none"
    return Span(start, end, label, identifier=identifier, found_by="detector")


def _viterbi(scores: NDArray[np.float32]) -> NDArray[np.intp]:
    """The best state for each word. An I may only follow the B or I of its own type."""
    type_count = scores.shape[1] // 2
    begin_states = np.arange(1, type_count + 1)
    inside_states = begin_states + type_count
    # Before the first word, only O is possible.
    best = np.append(0, np.full(2 * type_count, -np.inf))
    came_from = np.zeros(scores.shape, np.intp)
    for word_scores, previous in zip(scores, came_from, strict=True):
        previous[:] = best.argmax()
        stays_inside = best[inside_states] > best[begin_states]
        previous[inside_states] = np.where(stays_inside, inside_states, begin_states)
        best = best[previous] + word_scores

    path = np.zeros(len(scores), np.intp)
    state = int(best.argmax())
    for index in reversed(range(len(scores))):
        path[index] = state
        state = came_from[index, state]
    return path
