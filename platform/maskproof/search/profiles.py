"""Whom the passages of an index are about."""

import json
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from maskproof.names.parts import name_ends, name_words, same_person

_FILE = "profiles.json"


@dataclass(frozen=True)
class Profiles:
    """Each profile's name (empty if it has none) and size in characters, and each passage's owner."""

    names: list[str]
    sizes: NDArray[np.int64]
    owners: NDArray[np.int64]

    @classmethod
    def load(cls, folder: Path) -> "Profiles":
        saved = json.loads((folder / _FILE).read_bytes())
        return cls(saved["names"], np.array(saved["sizes"]), np.array(saved["owners"]))

    def save(self, folder: Path) -> None:
        saved = {"names": self.names, "sizes": self.sizes.tolist(), "owners": self.owners.tolist()}
        (folder / _FILE).write_text(json.dumps(saved))

    def __len__(self) -> int:
        return len(self.names)

    def passages_of(self, profile: int) -> NDArray[np.intp]:
        return np.flatnonzero(self.owners == profile)

    def named_in(self, text: str) -> list[int]:
        """The profiles whose names stand in a text."""
        said = set(name_words(text))
        named = []
        for word in said:
            for profile, ends in self._by_one_end.get(word, ()):
                if ends <= said:
                    named.append(profile)
        return named

    def about(self, name: str) -> list[int]:
        """The profiles whose names would count as a right guess at this one."""
        ends = name_ends(name)
        if not ends:
            return []
        # Such a name holds both ends, so either will do to look it up.
        possible = self._by_word.get(min(ends), ())
        return [profile for profile in possible if same_person(self.names[profile], name)]

    @cached_property
    def _by_one_end(self) -> dict[str, list[tuple[int, set[str]]]]:
        """Each named profile with both ends of its name, filed under one of the two."""
        filed = defaultdict(list)
        for profile, name in enumerate(self.names):
            ends = name_ends(name)
            if ends:
                filed[min(ends)].append((profile, ends))
        return filed

    @cached_property
    def _by_word(self) -> dict[str, list[int]]:
        filed = defaultdict(list)
        for profile, name in enumerate(self.names):
            for word in set(name_words(name)):
                filed[word].append(profile)
        return filed
