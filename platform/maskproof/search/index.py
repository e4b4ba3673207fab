"""An index in a folder on this machine: how its files are written, and opened again."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from maskproof.core.errors import ModelError
from maskproof.core.step import SOURCE
from maskproof.core.text import chunks, words
from maskproof.core.types import Record
from maskproof.models.embedder import Embedder
from maskproof.models.onnx import Floats
from maskproof.search import dense, lexical
from maskproof.search.embed import PASSAGE_CHARACTERS
from maskproof.search.profiles import Profiles
from maskproof.search.seal import damaged, is_whole, seal
from maskproof.search.terms import without_stand_ins

_MOST_QUERY_PIECES = 12


class Index:
    """An opened index. Its files are checked first."""

    def __init__(self, folder: Path, key: str, embedder: Embedder) -> None:
        if not is_whole(folder):
            raise damaged(key)
        self.embedder = embedder
        self.profiles = Profiles.load(folder)
        self.dense = dense.Dense(folder, key)
        self.lexical = lexical.Lexical(folder)

    def query_vector(self, text: str) -> Floats:
        """A text's place in the dense index. A long one is sampled evenly, as it would overflow."""
        pieces = chunks(without_stand_ins(text), PASSAGE_CHARACTERS) or [""]
        stride = math.ceil(len(pieces) / _MOST_QUERY_PIECES)
        return self.dense.query_vector(self.embedder.queries(pieces[::stride]))


@dataclass
class _Gathered:
    """Every passage's text, profile and vector, each text's probe, and each profile's name."""

    texts: list[str] = field(default_factory=list)
    owners: list[int] = field(default_factory=list)
    vectors: bytearray = field(default_factory=bytearray)
    probes: bytearray = field(default_factory=bytearray)
    names: list[str] = field(default_factory=list)


def build(folder: Path, records: Iterable[Record]) -> None:
    """Writes the index of records that `Embed` has filled."""
    gathered = _gather(records)
    owners = np.array(gathered.owners)
    vectors = np.frombuffer(gathered.vectors, np.float32).reshape(len(owners), -1)
    probes = np.frombuffer(gathered.probes, np.float32).reshape(-1, vectors.shape[1])
    dense.build(folder, gathered.texts, vectors, probes.mean(axis=0), owners)

    # The lexical index needs the memory that the vectors held.
    del vectors, probes, gathered.vectors, gathered.probes
    lexical.build(folder, gathered.texts, owners)

    sizes = np.bincount(owners, weights=[len(text) for text in gathered.texts])
    Profiles(gathered.names, sizes.astype(np.int64), owners).save(folder)
    seal(folder, changing=[folder / dense.DATABASE])


def _gather(records: Iterable[Record]) -> _Gathered:
    gathered = _Gathered()
    profile_by_name: dict[tuple[str, ...], int] = {}
    for record in records:
        if SOURCE in record.failures:
            # An empty text. Any other that cannot be read has stopped the run already.
            continue
        if not record.passages:
            # It might be the one that identifies somebody, and the index would be kept without it.
            raise ModelError(f"Some background text was not embedded: {record.failure_cause}")
        name = tuple(words(record.document.about))
        profile = profile_by_name.get(name)
        if profile is None:
            profile = len(gathered.names)
            gathered.names.append(record.document.about)
            if name:
                profile_by_name[name] = profile
        for passage in record.passages:
            gathered.texts.append(passage.text)
            gathered.owners.append(profile)
            gathered.vectors += passage.vector
            gathered.probes += passage.probe
    return gathered
