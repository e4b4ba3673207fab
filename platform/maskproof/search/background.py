"""The attacker's background text: how it is indexed, and opened again."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from maskproof.core.errors import SettingError
from maskproof.core.standins import STAND_IN
from maskproof.core.text import chunks, words
from maskproof.core.types import Record
from maskproof.models.embedder import Embedder
from maskproof.models.onnx import Floats
from maskproof.names.parts import name_parts, name_words, same_person
from maskproof.store.location import Location

if TYPE_CHECKING:
    from maskproof.search.dense import Dense
    from maskproof.search.lexical import Lexical

CHUNK = 1000
_PROFILES = "profiles.json"
_QUERY_CHUNKS = 12


@dataclass(frozen=True)
class Profiles:
    """Who the passages are about. A text with no `about` is a profile of its own, with no name."""

    names: list[str]
    sizes: NDArray[np.int64]
    owners: NDArray[np.int64]

    def named_in(self, said: set[str]) -> list[int]:
        """The profiles whose first and last names are both among some `name_words`."""
        return [p for word in said for first, p in self._by_last.get(word, ()) if first in said]

    def about(self, name: str) -> list[int]:
        last = name_parts(name)[-1:]
        near = (profile for word in last for profile in self._by_word.get(word, ()))
        return [profile for profile in near if same_person(self.names[profile], name)]

    @cached_property
    def _by_last(self) -> dict[str, list[tuple[str, int]]]:
        filed = defaultdict(list)
        for profile, parts in enumerate(map(name_parts, self.names)):
            if parts:
                filed[parts[-1]].append((parts[0], profile))
        return filed

    @cached_property
    def _by_word(self) -> dict[str, list[int]]:
        filed = defaultdict(list)
        for profile, name in enumerate(self.names):
            for word in set(name_words(name)):
                filed[word].append(profile)
        return filed


@dataclass(frozen=True)
class Background:
    """An index, known by the digest of its text and embedder. It opens on first use."""

    key: str
    embedder: Embedder
    root: Location = field(compare=False)

    @cached_property
    def folder(self) -> Path:
        place = self.root / self.key
        if not self.exists():
            raise SettingError(
                "A worker cannot see the index. Put knowledge.index= on a shared mount, or on s3://."
            )
        return place.local()

    def exists(self) -> bool:
        return (self.root / self.key / _PROFILES).exists()

    def build(self, records: Iterable[Record]) -> None:
        (self.root / self.key).fill_once(lambda draft: _build(draft, records), last=_PROFILES)

    @cached_property
    def profiles(self) -> Profiles:
        saved = json.loads((self.folder / _PROFILES).read_bytes())
        return Profiles(saved["names"], np.array(saved["sizes"]), np.array(saved["owners"]))

    @cached_property
    def dense(self) -> "Dense":
        from maskproof.search.dense import Dense

        return Dense(self.folder)

    @cached_property
    def lexical(self) -> "Lexical":
        from maskproof.search.lexical import Lexical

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
    from maskproof.search import dense, lexical

    numbers: dict[tuple[str, ...] | int, int] = {}
    names: list[str] = []
    texts: list[str] = []
    owners: list[int] = []
    vectors, probes = bytearray(), bytearray()
    for index, record in enumerate(records):
        if record.passages:
            number = numbers.setdefault(tuple(words(record.document.about)) or index, len(names))
            if number == len(names):
                names.append(record.document.about)
            for passage in record.passages:
                texts.append(passage.text)
                owners.append(number)
                vectors += passage.vector
                probes += passage.probe
    owned, rows = np.array(owners), np.frombuffer(vectors, np.float32).reshape(len(texts), -1)
    centre = np.frombuffer(probes, np.float32).reshape(-1, rows.shape[1]).mean(axis=0)
    dense.build(folder, texts, rows, centre, owned)
    del rows, vectors, probes
    lexical.build(folder, texts, owned)
    sizes = np.bincount(owned, [len(text) for text in texts]).astype(int).tolist()
    (folder / _PROFILES).write_text(json.dumps({"names": names, "sizes": sizes, "owners": owners}))
