"""One shard of an index: some texts, their inverted index and their counts. It never changes."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from maskproof.core.text import words
from maskproof.search import lexical, rarity
from maskproof.search.passages import Half, halves, placed_passages
from maskproof.search.terms import WORDS, Bag, Hashes, Terms, name_stems
from maskproof.search.texts import Text

_TEXTS = "texts.msgpack"
_ROWS = "rows.npy"
# For each text: where it lies in the file, its length in characters and its `lot`, and a hash of
# whom it is about, or 0.
_ROW = np.dtype(
    [("start", "<i8"), ("bytes", "<i8"), ("size", "<i8"), ("lot", "<u4"), ("person", "<u8")]
)
_TEXT = msgspec.msgpack.Decoder(Text)


def write(folder: Path, texts: Sequence[Text]) -> None:
    rows = []
    held = []
    with (folder / _TEXTS).open("wb") as file, lexical.writing(folder) as writer:
        for number, text in enumerate(texts):
            packed = msgspec.msgpack.encode(text)
            rows.append((file.tell(), len(packed), len(text.body), text.lot, _person(text.about)))
            file.write(packed)
            held.append(_index(writer, number, text))
    np.save(folder / _ROWS, np.array(rows, _ROW))
    rarity.save(folder, [Bag.counting(np.concatenate(held))])


def _index(writer: lexical.Writer, number: int, text: Text) -> Hashes:
    """Adds a text to the inverted index, and gives its distinct terms."""
    (half, opening), *later = placed_passages(text.body)
    placed = [(half, Terms(f"{text.unsaid} {opening}"))]
    placed += [(half, Terms(passage)) for half, passage in later]
    stems = np.concatenate([terms.stems for _, terms in placed])
    if len(placed) == 1:
        _, second = halves(text.body)
        in_second = len(Terms(second).words)
    else:
        in_second = sum(len(terms.words) for half, terms in placed if half is Half.SECOND)
    passages = [(half, terms.hashes(WORDS)) for half, terms in placed]
    writer.add(number, passages, np.split(stems, [len(stems) - in_second]), name_stems(text.about))
    return Bag.counting(np.concatenate([terms for _, terms in passages])).terms


def _person(about: str) -> int:
    name = " ".join(words(about))
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:8]) if name else 0


@dataclass(frozen=True)
class IndexShard:
    """An opened shard. Its texts stay on the disk."""

    folder: Path

    @cached_property
    def rows(self) -> NDArray[np.void]:
        return np.asarray(np.load(self.folder / _ROWS, mmap_mode="r"))

    def text(self, number: int) -> Text:
        row = self.rows[number]
        with (self.folder / _TEXTS).open("rb") as file:
            file.seek(row["start"])
            return _TEXT.decode(file.read(row["bytes"]))
