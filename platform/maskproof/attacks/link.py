"""The linking attack: finds the background text that best matches what the masks left."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from maskproof.attacks.attacker import MOST_GUESSES, Scene
from maskproof.attacks.passage_names import PassageNames
from maskproof.core.errors import SettingError
from maskproof.core.needs import Needs, needs_of
from maskproof.core.settings import component
from maskproof.core.types import Attempt, Evidence
from maskproof.detect.detector import Detector
from maskproof.models.embedder import Embedder
from maskproof.models.reranker import Reranker
from maskproof.search.retriever import SIGNALS, Candidates, Retriever, Scores
from maskproof.search.terms import without_stand_ins

_SHORT_CHARACTERS = 2000
_LISTED_CANDIDATES = 40
# A profile this far behind the best is not reranked, since it could not catch up.
_SAFE_LEAD = 4.0
# Of a profile with no name: how many names are read from it, and how many ranks apart they fall.
_NAMES_PER_PROFILE = 3
_RANKS_BETWEEN_NAMES = 1.5
_SHARED_WORDS = 8


def is_short(text: str) -> bool:
    return len(without_stand_ins(text)) <= _SHORT_CHARACTERS


def best_first(scores: Scores) -> NDArray[np.intp]:
    """The positions of some scores, from the highest down. Equal ones keep their order."""
    return np.argsort(-scores, kind="stable")


@component
class Link:
    """Ranks the background's profiles by a weighted sum of the retriever's signals.

    The weights are `short` or `long`, by the length of the text. `detector` reads names from text
    that has no `about`. With an `embedder`, the attack gets an index of its own. A `reranker`
    reads the best `reranked` profiles again.
    """

    short: dict[str, float]
    long: dict[str, float]
    detector: Detector
    embedder: Embedder | None = None
    reranker: Reranker | None = None
    reranked: Annotated[int, Field(ge=1)] = 8
    rerank_weight: float = 0.3

    def __post_init__(self) -> None:
        if not {*self.short, *self.long} <= set(SIGNALS):
            raise SettingError(f"The link attack's weights must be among: {', '.join(SIGNALS)}.")

    @property
    def needs(self) -> Needs:
        return Needs(background=True) | needs_of(self.detector, self.embedder, self.reranker)

    def attack(self, texts: Sequence[str], scene: Scene) -> list[Attempt]:
        background = scene.require_background()
        return [self._attempt(text, background) for text in texts]

    def fuse(self, candidates: Candidates, *, short: bool) -> Scores:
        """Each candidate's weighted sum of signals."""
        weights = self.short if short else self.long
        weighted = [weight * candidates.signals[name] for name, weight in weights.items()]
        return np.asarray(np.sum(weighted, axis=0))

    def _attempt(self, text: str, background: Retriever) -> Attempt:
        ranking = self._rank(text, background)
        sources = self._guesses(text, list(ranking)[:MOST_GUESSES], background)
        shared = background.shared_words(text, list(sources.values()), _SHARED_WORDS)
        evidence = [
            Evidence(guess, passage, words)
            for (guess, passage), words in zip(sources.items(), shared, strict=True)
        ]

        lowest = min(ranking.values())
        listed = []
        for profile, score in ranking.items():
            name = background.name_of(profile)
            if name:
                listed.append((name, round(score - lowest, 3)))
        return Attempt(
            guesses=tuple(sources),
            evidence=tuple(evidence),
            candidates=tuple(listed),
            retrieved=tuple(ranking),
            pool=background.profile_count,
        )

    def _rank(self, text: str, background: Retriever) -> dict[int, float]:
        """The best profiles with their scores, best first."""
        short = is_short(text)
        candidates = background.candidates(text)
        scores = self.fuse(candidates, short=short)
        # The cross-encoder reads a text's opening, which stands for the whole only if it is short.
        if self.reranker and short:
            best = best_first(scores)[: self.reranked]
            close = best[scores[best] > scores[best[0]] - _SAFE_LEAD]
            if len(close) > 1:
                openings = background.openings(candidates.profiles[close].tolist())
                relevance = self.reranker(without_stand_ins(text), openings)
                scores[close] += self.rerank_weight * (relevance - relevance.min())
        listed = best_first(scores)[:_LISTED_CANDIDATES]
        return dict(zip(candidates.profiles[listed].tolist(), scores[listed].tolist(), strict=True))

    def _guesses(self, text: str, profiles: list[int], background: Retriever) -> dict[str, str]:
        """The names in some ranked profiles, best first, each with the passage that led to it."""
        options = []
        for rank, passage in enumerate(background.best_passages(text, profiles)):
            for place, name in enumerate(self._names(profiles[rank], passage, background)):
                options.append((rank + _RANKS_BETWEEN_NAMES * place, name, passage))
        sources: dict[str, str] = {}
        for _, name, passage in sorted(options):
            if name not in sources and len(sources) < MOST_GUESSES:
                sources[name] = passage
        return sources

    def _names(self, profile: int, best_passage: str, background: Retriever) -> list[str]:
        """A profile's name, or else the people most named in its opening and its best passage."""
        name = background.name_of(profile)
        if name:
            return [name]
        passages = [*background.openings([profile]), best_passage]
        return self._passage_names.most_named(passages, _NAMES_PER_PROFILE)

    @cached_property
    def _passage_names(self) -> PassageNames:
        return PassageNames(self.detector)
