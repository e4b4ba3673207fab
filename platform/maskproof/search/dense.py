"""Dense search over background passages. This is the only module that knows Chroma."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maskproof.core.errors import StorageError
from maskproof.models.onnx import Floats

# High enough that search is exact on a background of some thousands of passages.
_HNSW = {
    "space": "ip",
    "ef_construction": 200,
    "ef_search": 600,
    "max_neighbors": 32,
    "num_threads": 1,
}
# Passages worked on at once. Chroma takes at most 5,461.
_BLOCK = 4096


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6))


def _client(folder: Path) -> Any:
    import chromadb

    settings = chromadb.Settings(anonymized_telemetry=False)
    return chromadb.PersistentClient(str(folder / "chroma"), settings=settings)


@contextmanager
def _writing(folder: Path) -> Iterator[Any]:
    from chromadb.errors import InternalError

    try:
        with _client(folder) as client:
            yield client
    except InternalError:
        raise StorageError(
            "The index could not be written. Check that its disk has room, and run again to resume."
        ) from None


def build(
    folder: Path, passages: list[str], vectors: Floats, centre: Floats, owners: NDArray[np.int64]
) -> None:
    """Learns, from the background alone, a space in which people differ, and indexes it.

    Directions along which one person's own passages vary say little about who it is, so they
    are damped. What all passages share, and what all masked queries share, is subtracted: it is
    what makes some texts match everyone. `centre` is the mean of such queries.
    """
    sums = np.zeros((int(owners.max()) + 1, vectors.shape[1]), np.float32)
    np.add.at(sums, owners, vectors)
    means, mean = sums / np.bincount(owners)[:, None].astype(np.float32), vectors.mean(axis=0)
    blocks = [slice(start, start + _BLOCK) for start in range(0, len(passages), _BLOCK)]
    withins = (vectors[block] - means[owners[block]].astype(np.float64) for block in blocks)
    variances, axes = np.linalg.eigh(sum(within.T @ within for within in withins))
    whitening = (axes / np.sqrt(np.maximum(variances, 0) + 2 * variances.mean() + 0.02)).astype(
        np.float32
    )
    sums[:] = 0
    with _writing(folder) as client:
        collection = client.create_collection(
            "background", embedding_function=None, configuration={"hnsw": _HNSW}
        )
        for block in blocks:
            mapped = unit((vectors[block] - mean) @ whitening)
            np.add.at(sums, owners[block], mapped)
            ids = [str(number) for number in range(len(passages))[block]]
            collection.add(ids=ids, embeddings=mapped, documents=passages[block])
    np.savez(folder / "dense", whitening=whitening, centre=centre, profiles=unit(sums))


class Dense:
    def __init__(self, folder: Path) -> None:
        with np.load(folder / "dense.npz") as arrays:
            self._whitening, self._centre = arrays["whitening"], arrays["centre"]
            self._profiles: Floats = arrays["profiles"]
        self._collection = _client(folder).get_collection("background", embedding_function=None)

    def query(self, vectors: Floats) -> Floats:
        """One query from the embeddings of a text's pieces."""
        return unit(unit((vectors - self._centre) @ self._whitening).sum(axis=0))

    def profiles(self, query: Floats) -> Floats:
        return self._profiles @ query

    def lead(self, vectors: Floats, profile: int, rivals: Sequence[int]) -> Floats:
        """How far each vector leans towards one profile and away from some others."""
        others = self._profiles[list(rivals)].sum(axis=0) / max(1, len(rivals))
        return np.asarray(vectors @ self._whitening @ (self._profiles[profile] - others))

    def nearest(self, query: Floats, count: int) -> tuple[NDArray[np.int64], Floats]:
        """Passage numbers and their similarities, best first."""
        found = self._collection.query(
            query_embeddings=query[None], n_results=count, include=["distances"]
        )
        return np.array(found["ids"][0], np.int64), 1 - np.array(found["distances"][0], np.float32)

    def texts(self, numbers: list[int]) -> list[str]:
        found = self._collection.get(ids=[str(n) for n in set(numbers)], include=["documents"])
        by_id = dict(zip(found["ids"], found["documents"], strict=True))
        return [by_id[str(number)] for number in numbers]
