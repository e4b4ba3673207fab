"""Joins shards into one background: it numbers their texts, and gathers those into profiles."""

import json
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from maskproof.search import rarity
from maskproof.search.lexical import Numbers
from maskproof.search.seal import open_sealed
from maskproof.search.shard import IndexShard
from maskproof.search.texts import Text
from maskproof.store.location import Location

_SHARDS = "shards.json"
# Each text's profile; the texts in order of their profiles; and where each profile's begin there.
_OWNERS = "owners.npy"
_MEMBERS = "members.npy"
_BOUNDS = "bounds.npy"


def write(folder: Path, root: Location, shard_keys: Sequence[str]) -> None:
    shards = [IndexShard(open_sealed(root, key)) for key in shard_keys]
    owners = _owners(np.concatenate([shard.rows["person"] for shard in shards]))
    np.save(folder / _OWNERS, owners)
    np.save(folder / _MEMBERS, np.argsort(owners, kind="stable"))
    np.save(folder / _BOUNDS, np.cumsum(np.append(0, np.bincount(owners))))
    rarity.save(folder, rarity.summed([shard.folder for shard in shards]))
    (folder / _SHARDS).write_text(json.dumps(shard_keys))


def _owners(people: NDArray[np.uint64]) -> Numbers:
    """Numbers profiles in the order of their first texts. A text about nobody is one by itself."""
    _, first_places, person_of = np.unique(people, return_index=True, return_inverse=True)
    first_texts = np.where(people == 0, np.arange(len(people)), first_places[person_of])
    _, owners = np.unique(first_texts, return_inverse=True)
    return owners


class Catalogue:
    """An opened catalogue. Its files and its shards' are checked first."""

    def __init__(self, root: Location, key: str) -> None:
        folder = open_sealed(root, key)
        shard_keys = json.loads((folder / _SHARDS).read_bytes())
        self.shards = [IndexShard(open_sealed(root, shard)) for shard in shard_keys]
        self.starts = list(accumulate((len(shard.rows) for shard in self.shards[:-1]), initial=0))
        self.owners: Numbers = np.asarray(np.load(folder / _OWNERS, mmap_mode="r"))
        self._members: Numbers = np.asarray(np.load(folder / _MEMBERS, mmap_mode="r"))
        self._bounds: Numbers = np.asarray(np.load(folder / _BOUNDS, mmap_mode="r"))
        self.sizes = self._column("size")
        self.rarity = rarity.Rarity(folder, len(self.owners))

    @property
    def profile_count(self) -> int:
        return len(self._bounds) - 1

    def text(self, number: int) -> Text:
        shard = bisect_right(self.starts, number) - 1
        return self.shards[shard].text(number - self.starts[shard])

    def texts_of(self, profile: int) -> Numbers:
        return self._members[self._bounds[profile] : self._bounds[profile + 1]]

    def name_of(self, profile: int) -> str:
        return self.text(int(self.texts_of(profile)[0])).about

    def sample(self, count: int) -> Numbers:
        """Some texts drawn by their content, so that a few more articles hardly change the draw."""
        return np.argsort(self._column("lot"), kind="stable")[:count]

    def _column(self, name: str) -> Numbers:
        return np.concatenate([shard.rows[name] for shard in self.shards], dtype=np.int64)
