"""The attacker's background text: how it is embedded, indexed and opened again."""

import json
import random
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import regex
from msgspec.structs import replace
from numpy.typing import NDArray

from maskproof.core.errors import SettingError
from maskproof.core.standins import STAND_IN
from maskproof.core.text import chunks, words
from maskproof.core.types import Passage, Record
from maskproof.models.embedder import Embedder
from maskproof.models.onnx import Floats
from maskproof.store.files import filled_once
from maskproof.store.remote import Remote, fetched

if TYPE_CHECKING:
    from maskproof.attacks.dense import Dense
    from maskproof.attacks.lexical import Lexical

CHUNK = 1000
_PROFILES = "profiles.json"
_QUERY_CHUNKS = 12
_DETAIL = regex.compile(r"(?<=[\p{Ll},] )\p{Lu}\w+|\d+")


@dataclass(frozen=True)
class Embed:
    """Cuts background text into passages, each headed by the person it is about, and embeds them."""

    embedder: Embedder
    name: str = "embed"
    needs: tuple[str, ...] = ()

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return [replace(record, passages=self._passages(record)) for record in records]

    def _passages(self, record: Record) -> tuple[Passage, ...]:
        text, about = record.document.text, record.document.about
        pieces = [f"{about}: {piece}" if about else piece for piece in chunks(text, CHUNK)]
        draw = random.Random(text)
        sample = draw.choice(chunks(text, 400))
        masked = _DETAIL.sub(lambda detail: "" if draw.random() < 0.7 else detail[0], sample)
        probe = self.embedder.queries([masked])[0].tobytes()
        return tuple(
            Passage(piece, vector.tobytes(), b"" if number else probe)
            for number, (piece, vector) in enumerate(
                zip(pieces, self.embedder.passages(pieces), strict=True)
            )
        )


@dataclass(frozen=True)
class Profiles:
    """Who the passages are about. A text with no `about` is a profile of its own, with no name."""

    names: list[str]
    sizes: NDArray[np.int64]
    owners: NDArray[np.int64]


@dataclass(frozen=True)
class Background:
    """An index, known by the digest of its text and embedder. It opens on first use."""

    key: str
    embedder: Embedder
    root: Path | Remote = field(compare=False)

    @cached_property
    def folder(self) -> Path:
        place = self.root / self.key
        if isinstance(place, Path) and not place.exists():
            raise SettingError(
                "A worker cannot see the index. Put knowledge.index= on a shared mount, or on s3://."
            )
        return fetched(place.url) if isinstance(place, Remote) else place

    def exists(self) -> bool:
        return (self.root / self.key / _PROFILES).exists()

    def build(self, records: Iterable[Record]) -> None:
        place = self.root / self.key
        if isinstance(place, Path):
            filled_once(place, lambda draft: _build(draft, records))
            return
        with tempfile.TemporaryDirectory() as scratch:
            _build(Path(scratch), records)
            place.push(Path(scratch), last=_PROFILES)

    @cached_property
    def profiles(self) -> Profiles:
        saved = json.loads((self.folder / _PROFILES).read_bytes())
        return Profiles(saved["names"], np.array(saved["sizes"]), np.array(saved["owners"]))

    @cached_property
    def dense(self) -> "Dense":
        from maskproof.attacks.dense import Dense

        return Dense(self.folder)

    @cached_property
    def lexical(self) -> "Lexical":
        from maskproof.attacks.lexical import Lexical

        return Lexical(self.folder)

    def query(self, text: str) -> Floats:
        """A text's place in the dense index. A long one is sampled evenly, as it would overflow."""
        pieces = chunks(unmasked_words(text), CHUNK) or [""]
        return self.dense.query(self.embedder.queries(pieces[:: -(-len(pieces) // _QUERY_CHUNKS)]))

    def search(self, text: str, count: int) -> list[str]:
        return self.dense.texts(self.dense.nearest(self.query(text), count)[0].tolist())


def unmasked_words(text: str) -> str:
    return " ".join(STAND_IN.sub(" ", text).split())


def _build(folder: Path, records: Iterable[Record]) -> None:
    from maskproof.attacks import dense, lexical

    numbers: dict[tuple[str, ...] | int, int] = {}
    names: list[str] = []
    passages: list[Passage] = []
    owners: list[int] = []
    for index, record in enumerate(records):
        if record.passages:
            number = numbers.setdefault(tuple(words(record.document.about)) or index, len(names))
            if number == len(names):
                names.append(record.document.about)
            passages += record.passages
            owners += [number] * len(record.passages)
    texts, owned = [passage.text for passage in passages], np.array(owners)
    vectors = np.stack([np.frombuffer(passage.vector, np.float32) for passage in passages])
    probes = np.stack([np.frombuffer(p.probe, np.float32) for p in passages if p.probe])
    dense.build(folder, texts, vectors, probes, owned)
    lexical.build(folder, texts, owned)
    sizes = np.bincount(owned, [len(text) for text in texts]).astype(int).tolist()
    (folder / _PROFILES).write_text(json.dumps({"names": names, "sizes": sizes, "owners": owners}))
