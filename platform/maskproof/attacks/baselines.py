"""Guesses that ignore the text, to show what luck alone achieves."""

import random
from collections.abc import Sequence

from maskproof.attacks.attacker import Scene
from maskproof.core.settings import component
from maskproof.core.types import Attempt

_COMMONEST = ("James Smith", "Robert Jones", "John Williams", "Michael Taylor", "David Brown")
_GIVEN = """Adam Alice Amir Anna Carlos Chloe Daniel Elena Emma Fatima Felix George Grace Hannah Henry
Ivan Julia Laura Leo Lucas Maria Nina Omar Peter Sofia""".split()
_FAMILY = """Ali Anderson Baker Chen Clark Costa Evans Fischer Garcia Hall Ivanov Khan Kim Kowalski Lee
Martin Moore Murphy Nguyen Patel Rossi Silva Walker Wilson Young""".split()


@component
class RandomNames:
    seed: int = 0

    def attack(self, texts: Sequence[str], scene: Scene) -> list[Attempt]:
        # Seeded by the text, so that a document's draw does not depend on its batch.
        draws = (random.Random(f"{self.seed}:{text}") for text in texts)
        return [
            Attempt(tuple(f"{draw.choice(_GIVEN)} {draw.choice(_FAMILY)}" for _ in range(5)))
            for draw in draws
        ]


@component
class MajorityNames:
    def attack(self, texts: Sequence[str], scene: Scene) -> list[Attempt]:
        return [Attempt(_COMMONEST) for _ in texts]
