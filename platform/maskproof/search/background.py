"""The retriever over an index of embeddings and terms, which scores every profile."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING

import numpy as np

from maskproof.core.errors import SettingError
from maskproof.core.needs import Needs, needs_of
from maskproof.core.types import Record
from maskproof.models.embedder import Embedder
from maskproof.names.parts import name_ends
from maskproof.search.leads import Leads
from maskproof.search.retriever import Candidates, Phrase, Scores
from maskproof.search.seal import SEAL, damaged
from maskproof.search.signals import signals
from maskproof.search.terms import Terms
from maskproof.store.location import Location

if TYPE_CHECKING:
    from maskproof.search.index import Index


@dataclass(frozen=True)
class Background:
    """A `Retriever` whose index is the folder `key` under `root`. It opens on first use.

    The key is part of the fingerprint of every step that searches, so a new index redoes them.
    """

    key: str
    embedder: Embedder
    root: Location = field(compare=False)

    def exists(self) -> bool:
        return (self.root / self.key / SEAL).exists()

    def build(self, records: Iterable[Record]) -> None:
        from maskproof.search.index import build

        (self.root / self.key).fill_once(partial(build, records=records), last=SEAL)
        if not self.exists():
            # A folder was there already, and has lost its seal.
            raise damaged(self.key)

    @property
    def needs(self) -> Needs:
        return needs_of(self.embedder)

    @property
    def profile_count(self) -> int:
        return len(self._index.profiles)

    def search(self, text: str, count: int) -> list[str]:
        passages, _ = self._index.dense.nearest(self._index.query_vector(text), count)
        return self._index.dense.texts(passages.tolist())

    def candidates(self, text: str, including: Sequence[int] = ()) -> Candidates:
        return Candidates(np.arange(self.profile_count), signals(self._index, text))

    def name_of(self, profile: int) -> str:
        return self._index.profiles.names[profile]

    def profiles_of(self, name: str) -> list[int]:
        ends = name_ends(name)
        if not ends:
            return []
        mentioning = self._index.lexical.profiles_holding(ends)
        unnamed = [profile for profile in mentioning if not self.name_of(profile)]
        return sorted([*self._index.profiles.about(name), *unnamed])

    def profiles_holding(self, words: Sequence[str], most: int) -> list[int]:
        return self._index.lexical.profiles_holding(words)[:most]

    def text_of(self, profile: int) -> str:
        return " ".join(self._index.dense.texts(self._index.profiles.passages_of(profile).tolist()))

    def openings(self, profiles: Sequence[int]) -> list[str]:
        first = [int(self._index.profiles.passages_of(profile)[0]) for profile in profiles]
        return self._index.dense.texts(first)

    def best_passages(self, text: str, profiles: Sequence[int]) -> list[str]:
        scores = self._index.lexical.passage_scores(Terms(text))
        best = []
        for profile in profiles:
            passages = self._index.profiles.passages_of(profile)
            best.append(int(passages[scores[passages].argmax()]))
        return self._index.dense.texts(best)

    def shared_words(self, text: str, passages: Sequence[str], count: int) -> list[tuple[str, ...]]:
        terms = Terms(text)
        lexical = self._index.lexical
        return [lexical.shared_words(terms, Terms(passage), count) for passage in passages]

    def lexical_leads(
        self, text: str, phrases: Sequence[Phrase], profile: int, rivals: Sequence[int]
    ) -> Scores:
        return self._leads.lexical(text, phrases, profile, rivals)

    def semantic_leads(
        self, phrases: Sequence[Phrase], profile: int, rivals: Sequence[int]
    ) -> Scores:
        return self._leads.semantic(phrases, profile, rivals)

    @cached_property
    def _index(self) -> "Index":
        from maskproof.search.index import Index

        if not self.exists():
            raise SettingError(
                "A worker cannot see the index. Put knowledge.index= on a shared mount, or on s3://."
            )
        return Index((self.root / self.key).local(), self.key, self.embedder)

    @cached_property
    def _leads(self) -> Leads:
        return Leads(self._index)
