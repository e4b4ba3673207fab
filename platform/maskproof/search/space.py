"""A space for embeddings in which people differ, learnt from the background alone.

What all passages share, and what all masked queries share, is subtracted: it is what makes some
texts match everyone.
"""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from maskproof.core.types import Passage
from maskproof.models.onnx import Floats

_FILE = "space.npz"
_REFERENCE_TEXTS = 1000
# Added to each direction's variance, so that none is stretched without limit: a multiple of the
# mean variance, and a floor.
_SHRINKAGE = 2
_VARIANCE_FLOOR = 0.02
# A handful of texts may have no spread at all.
_LEAST_SPREAD = 0.02
_NEVER_ZERO = 1e-6


def unit(vectors: Floats) -> Floats:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, _NEVER_ZERO))


def vectors_of(passages: Sequence[Passage]) -> Floats:
    return np.stack([np.frombuffer(passage.vector, np.float32) for passage in passages])


@dataclass(frozen=True)
class Space:
    """`reference` holds the mean embeddings of some texts, to tell how near is near."""

    whitening: Floats
    passage_centre: Floats
    query_centre: Floats
    reference: Floats

    @classmethod
    def learn(cls, texts: Iterable[Sequence[Passage]]) -> "Space":
        """Damps the directions along which one text's passages vary: they say little of who it is."""
        scatter, passage_sum, probe_sum = np.zeros((1, 1)), np.zeros(1), np.zeros(1)
        passage_count = text_count = 0
        reference: list[Floats] = []
        for passages in texts:
            vectors = vectors_of(passages)
            mean = vectors.mean(axis=0)
            scatter = scatter + (vectors - mean).T @ (vectors - mean)
            passage_sum = passage_sum + vectors.sum(axis=0)
            probe_sum = probe_sum + np.frombuffer(passages[0].probe, np.float32)
            passage_count += len(passages)
            text_count += 1
            if len(reference) < _REFERENCE_TEXTS:
                reference.append(mean)
        variances, axes = np.linalg.eigh(scatter)
        damped = np.maximum(variances, 0) + _SHRINKAGE * variances.mean() + _VARIANCE_FLOOR
        return cls(
            (axes / np.sqrt(damped)).astype(np.float32),
            (passage_sum / passage_count).astype(np.float32),
            (probe_sum / text_count).astype(np.float32),
            np.stack(reference),
        )

    @classmethod
    def load(cls, folder: Path) -> "Space":
        with np.load(folder / _FILE) as arrays:
            return cls(**arrays)

    def save(self, folder: Path) -> None:
        np.savez(folder / _FILE, **asdict(self))

    def passages(self, vectors: Floats) -> Floats:
        return unit((vectors - self.passage_centre) @ self.whitening)

    def query(self, vectors: Floats) -> Floats:
        """One query from the embeddings of a text's pieces."""
        return unit(unit((vectors - self.query_centre) @ self.whitening).sum(axis=0))

    def spread(self, query: Floats) -> float:
        """The standard deviation of a query's similarity to the background's texts."""
        return max(float((self._placed_reference @ query).std()), _LEAST_SPREAD)

    @cached_property
    def _placed_reference(self) -> Floats:
        return self.passages(self.reference)
