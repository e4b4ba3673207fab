"""The opened dense part of an index: how near a text is in meaning to some profiles."""

import math
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from cachetools import LRUCache

from maskproof.core.text import chunks
from maskproof.models.embedder import Embedder
from maskproof.models.onnx import Floats
from maskproof.search.counted import Counted
from maskproof.search.dense import Address, Dense
from maskproof.search.index import Profile
from maskproof.search.passages import PASSAGE_CHARACTERS
from maskproof.search.retriever import Scores
from maskproof.search.space import Space, unit
from maskproof.search.terms import without_stand_ins
from maskproof.search.vectors import VectorCache

_MOST_QUERY_PIECES = 8
_QUERIES_KEPT = 20_000
_PASSAGES_KEPT = 50_000


class Meaning:
    """`dense` is None unless the background was embedded whole."""

    def __init__(
        self, folder: Path, embedder: Embedder, cache: VectorCache, embedded_whole: bool
    ) -> None:
        self.space = Space.load(folder)
        self.dense = Dense(folder) if embedded_whole else None
        self._cache = cache
        self._fetched: LRUCache[Address, Floats] = LRUCache(_PASSAGES_KEPT)
        # Hardening asks again and again with texts that are mostly the same.
        self.embed_query = lru_cache(_QUERIES_KEPT)(lambda text: embedder.queries([text])[0])

    def query(self, text: str) -> Floats:
        """A text's place in the space. A long one is sampled evenly, as it would overflow."""
        pieces = chunks(without_stand_ins(text), PASSAGE_CHARACTERS) or [""]
        stride = math.ceil(len(pieces) / _MOST_QUERY_PIECES)
        return self.space.query(np.stack([self.embed_query(piece) for piece in pieces[::stride]]))

    def passages(self, profile: Profile, query: Counted | None = None) -> dict[int, Floats]:
        """The vectors of a profile's passages, by their places in it.

        Where they must be embedded first, that is only its opening and its best match for `query`.
        """
        if not profile.pieces:
            return {}
        if self.dense is None:
            places = {0, profile.best_piece(query)} if query else {0}
            return {place: self._embedded(profile.pieces[place]) for place in sorted(places)}
        stored = self._stored(self.dense, [address for address in profile.addresses if address])
        return {
            place: stored[address] if address else self._embedded(profile.pieces[place])
            for place, address in enumerate(profile.addresses)
        }

    def centre(self, profile: Profile) -> Floats:
        """A profile's place in the space, which is the origin if it has no text."""
        origin = np.zeros_like(self.space.passage_centre)
        return unit(sum(self.passages(profile).values(), origin))

    def signals(
        self, text: str, query: Counted, profiles: Sequence[Profile], chosen: Sequence[int]
    ) -> dict[str, Scores]:
        """In standard deviations of the background's texts.

        Only the profiles at the `chosen` places are measured. The others get the least of those.
        """
        vector = self.query(text)
        measured = {}
        for place in chosen:
            if by_place := self.passages(profiles[place], query):
                passages = np.stack(list(by_place.values()))
                measured[place] = (unit(passages.sum(axis=0)) @ vector, (passages @ vector).max())
        least = np.min(list(measured.values()), axis=0) if measured else np.zeros(2)
        scores = np.array([measured.get(place, least) for place in range(len(profiles))], float)
        meaning, nearest = scores.T / self.space.spread(vector)
        return {"meaning": meaning, "nearest": nearest}

    def _embedded(self, passage: str) -> Floats:
        return self.space.passages(self._cache.vector(passage))

    def _stored(self, source: Dense, addresses: list[Address]) -> dict[Address, Floats]:
        known = {at: self._fetched[at] for at in addresses if at in self._fetched}
        missing = [at for at in addresses if at not in known]
        fetched = dict(zip(missing, source.vectors(missing), strict=True))
        self._fetched.update(fetched)
        return known | fetched
