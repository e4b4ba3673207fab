"""Dense search over a background that is embedded whole. Only this module knows Chroma."""

import shutil
import tempfile
import weakref
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from maskproof.models.onnx import Floats
from maskproof.search.seal import unwritable

# A passage is known by the number of its text, and its place in that.
Address = tuple[int, int]

_FOLDER = "chroma"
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


def write(folder: Path, texts: Iterable[Floats]) -> None:
    """`texts` gives the vectors of every text's passages, in order."""
    from chromadb.errors import InternalError

    entries = (
        (_id((number, place)), vector)
        for number, vectors in enumerate(texts)
        for place, vector in enumerate(vectors)
    )
    try:
        with _client(folder / _FOLDER) as client:
            collection = client.create_collection(
                _COLLECTION, embedding_function=None, configuration={"hnsw": _HNSW}
            )
            while block := dict(islice(entries, _BLOCK)):
                collection.add(ids=list(block), embeddings=np.stack(list(block.values())))
    except InternalError:
        raise unwritable() from None


def _id(address: Address) -> str:
    text, place = address
    return f"{text}:{place}"


def _client(folder: Path) -> Any:
    import chromadb

    settings = chromadb.Settings(anonymized_telemetry=False)
    return chromadb.PersistentClient(str(folder), settings=settings)


class Dense:
    """The vectors of every passage. It works on a copy, since Chroma writes even as it searches."""

    def __init__(self, folder: Path) -> None:
        copy = Path(tempfile.mkdtemp(prefix="maskproof-"))
        weakref.finalize(self, shutil.rmtree, copy, ignore_errors=True)
        # File by file, so that a read-only index gives a copy that is not.
        for file in (folder / _FOLDER).rglob("*"):
            if file.is_file():
                target = copy / file.relative_to(folder / _FOLDER)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, target)
        self._collection = _client(copy).get_collection(_COLLECTION, embedding_function=None)

    def nearest(self, query: Floats, count: int) -> list[Address]:
        """Best first."""
        reply = self._collection.query(query_embeddings=query[None], n_results=count, include=[])
        split = (name.partition(":") for name in reply["ids"][0])
        return [(int(text), int(place)) for text, _, place in split]

    def vectors(self, addresses: Sequence[Address]) -> list[Floats]:
        ids = [_id(address) for address in addresses]
        distinct = list(set(ids))
        by_id: dict[str, Floats] = {}
        for start in range(0, len(distinct), _BLOCK):
            block = distinct[start : start + _BLOCK]
            reply = self._collection.get(ids=block, include=["embeddings"])
            by_id.update(zip(reply["ids"], reply["embeddings"].astype(np.float32), strict=True))
        return [by_id[name] for name in ids]
