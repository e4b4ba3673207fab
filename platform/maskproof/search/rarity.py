"""How many texts hold each word and word pair. The table stays on the disk."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from maskproof.models.onnx import Floats
from maskproof.search.terms import Bag, Hashes

_TERMS = "terms.u32"
_HOLDERS = "holders.u32"
_TERMS_AT_ONCE = 4_000_000


def save(folder: Path, parts: Iterable[Bag]) -> None:
    """Writes a table, from its parts in order."""
    with (folder / _TERMS).open("wb") as terms, (folder / _HOLDERS).open("wb") as holders:
        for part in parts:
            terms.write(part.terms.astype("<u4").tobytes())
            holders.write(part.values.astype("<u4").tobytes())


def load(folder: Path) -> Bag:
    if (folder / _TERMS).stat().st_size == 0:
        # An empty file cannot be mapped.
        return Bag.counting(np.zeros(0, np.uint32))
    terms, holders = (np.memmap(folder / name, "<u4", "r") for name in (_TERMS, _HOLDERS))
    return Bag(np.asarray(terms), np.asarray(holders))


def summed(folders: Sequence[Path]) -> Iterator[Bag]:
    """The sum of some tables, a range of hashes at a time."""
    ranges = 1 + sum(len(load(folder).terms) for folder in folders) // _TERMS_AT_ONCE
    for low, high in pairwise(np.linspace(0, 2**32, ranges + 1, dtype=np.int64)):
        parts = [_between(load(folder), low, high - 1) for folder in folders]
        terms, places = np.unique(np.concatenate([p.terms for p in parts]), return_inverse=True)
        yield Bag(terms, np.bincount(places, np.concatenate([p.values for p in parts])))


def _between(table: Bag, first: int, last: int) -> Bag:
    start = np.searchsorted(table.terms, np.uint32(first))
    end = np.searchsorted(table.terms, np.uint32(last), side="right")
    return Bag(table.terms[start:end], table.values[start:end])


def idf(holders: NDArray[np.number], texts: int) -> Floats:
    """The inverse document frequency of terms that so many of some texts hold."""
    return np.asarray(np.log((texts + 1) / (holders + 0.5)), np.float32)


class Rarity:
    """The table of a whole index, which has so many `texts`."""

    def __init__(self, folder: Path, texts: int) -> None:
        self._table = load(folder)
        self.texts = texts

    def holders(self, hashes: Hashes) -> Floats:
        return self._table.of(hashes)

    def idf(self, hashes: Hashes) -> Floats:
        """It is 0 for a term that no text holds."""
        holders = self.holders(hashes)
        return np.where(holders > 0, idf(holders, self.texts), np.float32(0))
