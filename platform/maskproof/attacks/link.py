"""The linking attack: finds the background text that best matches what the masks left."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from maskproof.attacks.attacker import Scene
from maskproof.attacks.passage_names import PassageNames
from maskproof.attacks.ranked import Ranking, attempt_from
from maskproof.core.errors import SettingError
from maskproof.core.needs import Needs, needs_of
from maskproof.core.settings import component
from maskproof.core.types import Attempt, Failure
from maskproof.detect.detector import Detector
from maskproof.models.embedder import Embedder
from maskproof.models.reranker import Reranker
from maskproof.search.retriever import SIGNALS, Candidates, Retriever, Scores
from maskproof.search.terms import without_stand_ins

_SHORT_CHARACTERS = 2000
_LISTED_CANDIDATES = 40
# A profile this far behind the best is not reranked, since it could not catch up.
_SAFE_LEAD = 4.0


def is_short(text: str) -> bool:
    return len(without_stand_ins(text)) <= _SHORT_CHARACTERS


def best_first(scores: Scores) -> NDArray[np.intp]:
    """The positions of some scores, from the highest down. Equal ones keep their order."""
    return np.argsort(-scores, kind="stable")


def ranking_of(candidates: Candidates, scores: Scores) -> Ranking:
    listed = best_first(scores)[:_LISTED_CANDIDATES]
    return dict(zip(candidates.profiles[listed].tolist(), scores[listed].tolist(), strict=True))


@component
class Link:
    """Ranks the background's profiles by a weighted sum of the retriever's signals.

    The weights are `short` or `long`, by the length of the text. `detector` reads names from text
    that has no `about`. With an `embedder`, the attack gets embeddings of its own. A `reranker`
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

    def attack(self, texts: Sequence[str], scene: Scene) -> list[Attempt | Failure]:
        background = scene.require_background()
        return [
            attempt_from(self.rank(text, background), text, background, self._passage_names)
            for text in texts
        ]

    def fuse(self, candidates: Candidates, *, short: bool) -> Scores:
        """Each candidate's weighted sum of signals."""
        weights = self.short if short else self.long
        weighted = [weight * candidates.signals[name] for name, weight in weights.items()]
        return np.asarray(np.sum(weighted, axis=0))

    def rank(self, text: str, background: Retriever) -> Ranking:
        """The best profiles with their scores, best first."""
        short = is_short(text)
        candidates = background.candidates(text, signals=list(self.short if short else self.long))
        scores = self.fuse(candidates, short=short)
        # The cross-encoder reads a text's opening, which stands for the whole only if it is short.
        if self.reranker and short and len(scores) > 1:
            best = best_first(scores)[: self.reranked]
            close = best[scores[best] > scores[best[0]] - _SAFE_LEAD]
            if len(close) > 1:
                openings = background.openings(candidates.profiles[close].tolist())
                relevance = self.reranker(without_stand_ins(text), openings)
                scores[close] += self.rerank_weight * (relevance - relevance.min())
        return ranking_of(candidates, scores)

    @cached_property
    def _passage_names(self) -> PassageNames:
        return PassageNames(self.detector)
