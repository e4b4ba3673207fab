"""The retriever. It searches in two stages: an index shortlists profiles, and only those are read."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from maskproof.core.errors import SettingError
from maskproof.core.needs import Needs, needs_of
from maskproof.models.embedder import Embedder
from maskproof.names.parts import name_ends, same_person
from maskproof.search import leads
from maskproof.search.counted import Counted
from maskproof.search.index import Index, Profile
from maskproof.search.meaning import Meaning
from maskproof.search.passages import Half, passages
from maskproof.search.rare_words import rare_words_in_common
from maskproof.search.retriever import DENSE_SIGNALS, SIGNALS, Candidates, Phrase, Scores
from maskproof.search.seal import is_built, open_sealed
from maskproof.search.signals import Match
from maskproof.search.terms import Terms, stems_of
from maskproof.search.vectors import VectorCache
from maskproof.store.location import Location

_SHORTLISTED = 50
# Where everything is embedded, the profiles of so many nearest passages join the shortlist.
_NEAREST_PASSAGES = 40
# Where it is not, so many candidates are embedded: the best by these signals.
_EMBEDDED = 8
_PROMISING = ("words", "pieces", "distinct")


@dataclass(frozen=True)
class Background:
    """A `Retriever` over the catalogue `key` under `root`. It opens on first use, and only reads.

    `space` is the folder of the `embedder`'s vectors; a search by words alone has neither. Both
    keys are part of the fingerprint of every step that searches, so a new index redoes them.
    `cache` takes the vectors that searches make. A view of one `half` shares the `whole`'s files.
    """

    key: str
    embedder: Embedder | None
    root: Location = field(compare=False)
    space: str = ""
    embedded_whole: bool = False
    cache: Location | None = field(default=None, compare=False)
    half: Half = Half.BOTH
    whole: "Background | None" = field(default=None, compare=False, repr=False)

    def exists(self) -> bool:
        return all(is_built(self.root / key) for key in (self.key, self.space) if key)

    @property
    def needs(self) -> Needs:
        return needs_of(self.embedder)

    @property
    def profile_count(self) -> int:
        return self._index.catalogue.profile_count

    def part(self, held_out: bool) -> "Background":
        return replace(self, half=Half.SECOND if held_out else Half.FIRST, whole=self.whole or self)

    def search(self, text: str, count: int) -> list[str]:
        meaning = self._meaning
        vector = meaning.query(text)
        if meaning.dense and self.half is Half.BOTH:
            found = []
            for number, place in meaning.dense.nearest(vector, count):
                article = self._index.catalogue.text(number)
                found.append(_headed(article.about, passages(article.body)[place]))
            return found

        query = self._index.query(text)
        scored = []
        profiles = self._shortlist(text, query, by_meaning=True, count=max(count, 2 * _EMBEDDED))
        for number, profile in profiles.items():
            for place, passage in meaning.passages(profile, query).items():
                headed = _headed(self.name_of(number), profile.pieces[place])
                scored.append((-float(passage @ vector), headed))
        return [passage for _, passage in sorted(scored)[:count]]

    def candidates(
        self, text: str, including: Sequence[int] = (), signals: Collection[str] = SIGNALS
    ) -> Candidates:
        query = self._index.query(text)
        by_meaning = any(name in DENSE_SIGNALS for name in signals)
        shortlist = self._shortlist(text, query, by_meaning=by_meaning, count=_SHORTLISTED)
        for profile in including:
            if profile not in shortlist:
                shortlist[profile] = self._index.read(profile, self.half)
        numbers = np.array(sorted(shortlist), np.intp)
        if not shortlist:
            return Candidates(numbers, {name: np.zeros(0) for name in signals})

        profiles = [shortlist[number] for number in numbers]
        match = Match(text, query, profiles)
        scores = {name: match.signal(name) for name in signals if name not in DENSE_SIGNALS}
        if by_meaning:
            chosen = np.arange(len(profiles))
            # A search by meaning alone must not be steered by words any more than it has to be.
            if self._meaning.dense is None and any(name in signals for name in _PROMISING):
                promise = np.sum([match.signal(name) for name in _PROMISING], axis=0)
                best = np.argsort(-promise, kind="stable")[:_EMBEDDED]
                chosen = np.union1d(best, chosen[np.isin(numbers, including)])
            scores |= self._meaning.signals(text, query, profiles, chosen.tolist())
        return Candidates(numbers, scores)

    def name_of(self, profile: int) -> str:
        return self._index.catalogue.name_of(profile)

    def profiles_of(self, name: str) -> list[int]:
        found = []
        for profile in self.profiles_holding(sorted(name_ends(name)), self.profile_count):
            about = self.name_of(profile)
            if not about or same_person(about, name):
                found.append(profile)
        return found

    def profiles_holding(self, words: Sequence[str], most: int) -> list[int]:
        wanted = most
        while True:
            texts = self._index.lexical.holding(stems_of(words), self.half, wanted)
            profiles = np.unique(self._index.catalogue.owners[texts])
            if len(profiles) >= most or len(texts) < wanted:
                return [int(profile) for profile in profiles[:most]]
            # Some profiles have many texts.
            wanted *= 4

    def text_of(self, profile: int) -> str:
        catalogue = self._index.catalogue
        bodies = (catalogue.text(number).body for number in catalogue.texts_of(profile).tolist())
        text = " ".join(passage for body in bodies for passage in passages(body, self.half))
        return _headed(self.name_of(profile), text) if text else ""

    def openings(self, profiles: Sequence[int]) -> list[str]:
        return [next(iter(profile.pieces), "") for profile in self._read(profiles)]

    def best_passages(self, text: str, profiles: Sequence[int]) -> list[str]:
        query = self._index.query(text)
        best = []
        for profile in self._read(profiles, query):
            best.append(profile.pieces[profile.best_piece(query)] if profile.pieces else "")
        return best

    def shared_words(self, text: str, passages: Sequence[str], count: int) -> list[tuple[str, ...]]:
        terms = Terms(text)
        rarity = self._index.catalogue.rarity
        return [tuple(rare_words_in_common(terms, Terms(one), rarity)[:count]) for one in passages]

    def lexical_leads(
        self, text: str, phrases: Sequence[Phrase], profile: int, rivals: Sequence[int]
    ) -> Scores:
        return leads.lexical(text, phrases, self._read([profile, *rivals], self._index.query(text)))

    def semantic_leads(
        self, phrases: Sequence[Phrase], profile: int, rivals: Sequence[int]
    ) -> Scores:
        return leads.semantic(self._meaning, phrases, self._read([profile, *rivals]))

    def _shortlist(
        self, text: str, query: Counted, *, by_meaning: bool, count: int
    ) -> dict[int, Profile]:
        matched = self._index.shortlist(query, self.half, count)
        if by_meaning and self._meaning.dense:
            vector = self._meaning.query(text)
            for number, _ in self._meaning.dense.nearest(vector, _NEAREST_PASSAGES):
                matched.setdefault(int(self._index.catalogue.owners[number]), []).append(number)
        read = {n: self._index.read(n, self.half, texts) for n, texts in matched.items()}
        return {number: profile for number, profile in read.items() if profile.pieces}

    def _read(self, profiles: Sequence[int], query: Counted | None = None) -> list[Profile]:
        """`query` says which texts to read of a profile that is too long to read whole."""
        matched = {}
        if query and any(map(self._index.is_long, profiles)):
            matched = self._index.shortlist(query, self.half, self.profile_count)
        return [self._index.read(n, self.half, matched.get(n, ())) for n in profiles]

    @cached_property
    def _index(self) -> Index:
        return self.whole._index if self.whole else Index(self.root, self.key)

    @cached_property
    def _meaning(self) -> Meaning:
        if self.whole:
            return self.whole._meaning
        if self.embedder is None:
            raise SettingError("This attacker has an index of words alone, with no embeddings.")
        cache = VectorCache(self.embedder, self.cache)
        return Meaning(
            open_sealed(self.root, self.space), self.embedder, cache, self.embedded_whole
        )

    def __getstate__(self) -> dict[str, object]:
        """A copy opens the files for itself."""
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}


def _headed(about: str, text: str) -> str:
    """For those who read it. Scores are made without the heading."""
    return f"{about}: {text}" if about else text
