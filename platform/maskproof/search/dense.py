"""Dense search over background passages. This is the only module that knows Chroma."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from maskproof.core.errors import StorageError
from maskproof.models.onnx import Floats
from maskproof.search.seal import damaged

# Chroma writes to this file even when it only searches, so no checksum of the whole can hold.
# It keeps the passages' texts, and each is checked as it is read.
DATABASE = "chroma/chroma.sqlite3"

_ARRAYS = "dense.npz"
_COLLECTION = "background"
_HNSW = {
    "space": "ip",
    # High enough that search is exact on a background of some thousands of passages.
    "ef_construction": 200,
    "ef_search": 600,
    "max_neighbors": 32,
    "num_threads": 1,
    # Every vector goes into the graph's own files at once, and they never change afterwards.
    "sync_threshold": 1,
}
# Passages worked on at once. Chroma takes at most 5,461.
_BLOCK = 4096
# Added to each direction's variance, so that none is stretched without limit: a multiple of the
# mean variance, and a floor.
_SHRINKAGE = 2
_VARIANCE_FLOOR = 0.02
_NEVER_ZERO = 1e-6


def build(
    folder: Path, passages: list[str], vectors: Floats, centre: Floats, owners: NDArray[np.int64]
) -> None:
    """Learns, from the background alone, a space in which people differ, and indexes it.

    What all passages share, and what all masked queries share, is subtracted: it is what makes
    some texts match everyone. `centre` is the mean of such queries.
    """
    blocks = [slice(start, start + _BLOCK) for start in range(0, len(passages), _BLOCK)]
    whitening = _whitening(vectors, owners, blocks)
    mean = vectors.mean(axis=0)
    profile_sums = _zeros_by_profile(vectors, owners)
    with _writing(folder) as collection:
        for block in blocks:
            mapped = _unit((vectors[block] - mean) @ whitening)
            np.add.at(profile_sums, owners[block], mapped)
            ids = [str(number) for number in range(len(passages))[block]]
            collection.add(ids=ids, embeddings=mapped, documents=passages[block])
    np.savez(
        folder / _ARRAYS,
        whitening=whitening,
        centre=centre,
        profiles=_unit(profile_sums),
        checksums=np.array([_checksum(passage) for passage in passages], np.uint32),
    )


def _whitening(vectors: Floats, owners: NDArray[np.int64], blocks: list[slice]) -> Floats:
    """Damps the directions along which one person's passages vary: they say little of who it is."""
    profile_means = _zeros_by_profile(vectors, owners)
    np.add.at(profile_means, owners, vectors)
    profile_means /= np.bincount(owners)[:, None].astype(np.float32)

    scatter = np.zeros((vectors.shape[1], vectors.shape[1]), np.float64)
    for block in blocks:
        deviations = vectors[block] - profile_means[owners[block]].astype(np.float64)
        scatter += deviations.T @ deviations
    variances, axes = np.linalg.eigh(scatter)
    damped = np.maximum(variances, 0) + _SHRINKAGE * variances.mean() + _VARIANCE_FLOOR
    return np.asarray(axes / np.sqrt(damped), np.float32)


def _zeros_by_profile(vectors: Floats, owners: NDArray[np.int64]) -> Floats:
    return np.zeros((int(owners.max()) + 1, vectors.shape[1]), np.float32)


def _unit(vectors: Floats) -> Floats:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, _NEVER_ZERO))


def _checksum(passage: str) -> int:
    return crc32(passage.encode())


def _client(folder: Path) -> Any:
    import chromadb

    settings = chromadb.Settings(anonymized_telemetry=False)
    return chromadb.PersistentClient(str((folder / DATABASE).parent), settings=settings)


@contextmanager
def _writing(folder: Path) -> Iterator[Any]:
    """A new collection."""
    from chromadb.errors import InternalError

    try:
        with _client(folder) as client:
            yield client.create_collection(
                _COLLECTION, embedding_function=None, configuration={"hnsw": _HNSW}
            )
    except InternalError:
        raise StorageError(
            "The index could not be written. Check that its disk has room, and run again to resume."
        ) from None


class Dense:
    """The dense part of an opened index. `key` names the index in messages."""

    def __init__(self, folder: Path, key: str) -> None:
        self._key = key
        with np.load(folder / _ARRAYS) as arrays:
            self._whitening: Floats = arrays["whitening"]
            self._centre: Floats = arrays["centre"]
            self._profiles: Floats = arrays["profiles"]
            self._checksums: NDArray[np.uint32] = arrays["checksums"]
        with self._reading():
            self._collection = _client(folder).get_collection(_COLLECTION, embedding_function=None)

    def query_vector(self, vectors: Floats) -> Floats:
        """One query from the embeddings of a text's pieces."""
        pieces = _unit((vectors - self._centre) @ self._whitening)
        return _unit(pieces.sum(axis=0))

    def profile_scores(self, query: Floats) -> Floats:
        return self._profiles @ query

    def leads(self, vectors: Floats, profile: int, rivals: Sequence[int]) -> Floats:
        """How far each vector leans towards one profile and away from some others."""
        mean_rival = self._profiles[list(rivals)].sum(axis=0) / max(1, len(rivals))
        return np.asarray(vectors @ self._whitening @ (self._profiles[profile] - mean_rival))

    def nearest(self, query: Floats, count: int) -> tuple[NDArray[np.int64], Floats]:
        """Passage numbers and their similarities, best first."""
        with self._reading():
            reply = self._collection.query(
                query_embeddings=query[None], n_results=count, include=["distances"]
            )
        passages = np.array(reply["ids"][0], np.int64)
        if len(passages) == 0:
            raise damaged(self._key)
        return passages, 1 - np.array(reply["distances"][0], np.float32)

    def texts(self, passages: list[int]) -> list[str]:
        ids = [str(number) for number in set(passages)]
        with self._reading():
            reply = self._collection.get(ids=ids, include=["documents"])
        by_id = dict(zip(reply["ids"], reply["documents"], strict=True))
        texts = []
        for number in passages:
            text = by_id.get(str(number))
            if text is None or _checksum(text) != self._checksums[number]:
                raise damaged(self._key)
            texts.append(text)
        return texts

    @contextmanager
    def _reading(self) -> Iterator[None]:
        from chromadb.errors import ChromaError

        try:
            yield
        except BaseException as error:
            # Some damage makes Chroma's Rust core panic, with a class that cannot be imported.
            if isinstance(error, ChromaError) or type(error).__name__ == "PanicException":
                raise damaged(self._key, "its database is damaged, or read-only") from None
            raise
