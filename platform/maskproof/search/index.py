"""The opened lexical part of an index: it shortlists profiles for a text, and reads them."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from cachetools import LRUCache

from maskproof.core.text import chunks
from maskproof.search.catalogue import Catalogue
from maskproof.search.counted import Counted
from maskproof.search.dense import Address
from maskproof.search.lexical import Lexical
from maskproof.search.passages import Half, passages
from maskproof.search.terms import Hashes
from maskproof.store.location import Location

_PIECE_CHARACTERS = 180
_MOST_PIECES = 300
# The first stage asks with a text's rarest terms, and stops at so many, or so many postings.
_MOST_TERMS = 600
_MOST_POSTINGS = 300_000
_PASSAGES_FOUND = 400
# Each further passage that matches adds this share of what the one before did.
_LATER_PASSAGE = 0.5
# In characters. Of a longer profile, only the texts that matched best are read.
_LONGEST_READ = 200_000
# In characters of text, each of which takes about 12 bytes.
_KEPT_IN_MEMORY = 16_000_000
_LEAST_COST = 1000

# The numbers of some texts, for each of some profiles.
Shortlist = dict[int, list[int]]


class Profile(Counted):
    """A profile's passages, counted. One that is only half of a passage has no address."""

    def __init__(self, catalogue: Catalogue, texts: Sequence[int], half: Half) -> None:
        pieces: list[str] = []
        self.addresses: list[Address | None] = []
        for number in texts:
            body = catalogue.text(number).body
            whole = passages(body)
            places = {passage: place for place, passage in enumerate(whole)}
            for passage in whole if half is Half.BOTH else passages(body, half):
                pieces.append(passage)
                self.addresses.append((number, places[passage]) if passage in places else None)
        heading = "" if half is Half.SECOND else catalogue.text(texts[0]).unsaid
        super().__init__(pieces, catalogue.rarity, heading=heading)


class Index:
    def __init__(self, root: Location, key: str) -> None:
        self.catalogue = Catalogue(root, key)
        folders = [shard.folder for shard in self.catalogue.shards]
        self.lexical = Lexical(folders, self.catalogue.starts)
        self._read: LRUCache[tuple[Half, tuple[int, ...]], Profile] = LRUCache(
            _KEPT_IN_MEMORY, getsizeof=lambda profile: profile.size + _LEAST_COST
        )

    def query(self, text: str) -> Counted:
        size = max(_PIECE_CHARACTERS, len(text) // _MOST_PIECES)
        return Counted(chunks(text, size), self.catalogue.rarity, whole=text)

    def shortlist(self, query: Counted, half: Half, count: int) -> Shortlist:
        """The profiles whose passages best match a query, each with the texts that did, best first."""
        texts, scores = self.lexical.best(self._rarest(query), half, _PASSAGES_FOUND)
        matched: Shortlist = defaultdict(list)
        totals: dict[int, float] = defaultdict(float)
        owners = self.catalogue.owners[texts].tolist()
        for text, profile, score in zip(texts.tolist(), owners, scores, strict=True):
            totals[profile] += score * _LATER_PASSAGE ** len(matched[profile])
            matched[profile].append(text)
        best = sorted(totals, key=lambda profile: (-totals[profile], profile))[:count]
        return {profile: matched[profile] for profile in best}

    def is_long(self, profile: int) -> bool:
        texts = self.catalogue.texts_of(profile)
        return len(texts) > 1 and bool(self.catalogue.sizes[texts].sum() > _LONGEST_READ)

    def read(self, profile: int, half: Half, matched: Sequence[int] = ()) -> Profile:
        """A profile or, if it is very long, as much as fits: the `matched` texts, then its first."""
        texts = self.catalogue.texts_of(profile)
        if self.is_long(profile):
            texts = np.array(list(dict.fromkeys([*matched, *texts.tolist()])))
            sizes = self.catalogue.sizes[texts]
            texts = np.sort(texts[sizes.cumsum() - sizes < _LONGEST_READ])
        key = (half, tuple(texts.tolist()))
        if key not in self._read:
            self._read[key] = Profile(self.catalogue, texts.tolist(), half)
        return self._read[key]

    def _rarest(self, query: Counted) -> Hashes:
        terms = query.idf.terms[query.idf.values > 0]
        holders = self.catalogue.rarity.holders(terms)
        rarest = np.argsort(holders, kind="stable")[:_MOST_TERMS]
        postings_before = holders[rarest].cumsum() - holders[rarest]
        return np.asarray(terms[rarest[postings_before < _MOST_POSTINGS]])
