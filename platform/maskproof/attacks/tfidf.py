"""The baseline search, which any outsider could write in an afternoon."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from maskproof.attacks.attacker import Scene
from maskproof.attacks.link import ranking_of
from maskproof.attacks.passage_names import PassageNames
from maskproof.attacks.ranked import attempt_from
from maskproof.core.needs import Needs, needs_of
from maskproof.core.settings import component
from maskproof.core.types import Attempt, Failure
from maskproof.detect.detector import Detector


@component
class Tfidf:
    """Ranks profiles by the TF-IDF cosine of their words and word pairs with the text's.

    `detector` reads names from text that has no `about`.
    """

    words_only: ClassVar[bool] = True

    detector: Detector

    @property
    def needs(self) -> Needs:
        return Needs(background=True) | needs_of(self.detector)

    def attack(self, texts: Sequence[str], scene: Scene) -> list[Attempt | Failure]:
        background = scene.require_background()
        attempts = []
        for text in texts:
            candidates = background.candidates(text, signals=["words"])
            ranking = ranking_of(candidates, candidates.signals["words"])
            attempts.append(attempt_from(ranking, text, background, self._passage_names))
        return attempts

    @cached_property
    def _passage_names(self) -> PassageNames:
        return PassageNames(self.detector)
