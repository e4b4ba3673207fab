"""Embeds passages as searches ask for them, and each only once."""

import hashlib
from contextlib import suppress
from functools import lru_cache
from zlib import crc32

import numpy as np

from maskproof.models.embedder import Embedder
from maskproof.models.onnx import Floats
from maskproof.store.location import Location

_IN_MEMORY = 20_000
_CHECKSUM_BYTES = 4


class VectorCache:
    """Keeps the latest vectors in memory, and all of them in `folder` if there is one.

    Each has a file of its own, which appears whole or not at all, so workers need no lock.
    """

    def __init__(self, embedder: Embedder, folder: Location | None) -> None:
        self._embedder = embedder
        self._folder = folder.private_folder() if folder else None
        self.vector = lru_cache(maxsize=_IN_MEMORY)(self._saved_or_new)

    def _saved_or_new(self, passage: str) -> Floats:
        if self._folder is None:
            return self._embed(passage)
        file = self._folder / hashlib.sha256(passage.encode()).hexdigest()
        with suppress(FileNotFoundError), file.open() as saved:
            checksum, content = saved.read(_CHECKSUM_BYTES), saved.read()
            if content and checksum == _checksum(content):
                return np.frombuffer(content, np.float32)
        vector = self._embed(passage)
        file.write(_checksum(vector.tobytes()) + vector.tobytes())
        return vector

    def _embed(self, passage: str) -> Floats:
        return np.asarray(self._embedder.passages([passage])[0])


def _checksum(content: bytes) -> bytes:
    return crc32(content).to_bytes(_CHECKSUM_BYTES)
