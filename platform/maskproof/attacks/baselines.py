"""Guesses that ignore the text, to show what luck alone achieves."""

import hashlib
import struct
from collections.abc import Sequence

from maskproof.attacks.attacker import Scene
from maskproof.core.settings import component
from maskproof.core.types import Attempt

_COMMONEST = ("James Smith", "Robert Jones", "John Williams", "Michael Taylor", "David Brown")
_GIVEN = """Adam Alice Amir Anna Carlos Chloe Daniel Elena Emma Fatima Felix George Grace Hannah Henry
Ivan Julia Laura Leo Lucas Maria Nina Omar Peter Sofia""".split()
_FAMILY = """Ali Anderson Baker Chen Clark Costa Evans Fischer Garcia Hall Ivanov Khan Kim Kowalski Lee
Martin Moore Murphy Nguyen Patel Rossi Silva Walker Wilson Young""".split()
_NAMES = [f"{given} {family}" for given in _GIVEN for family in _FAMILY]


@component
class RandomNames:
    seed: int = 0

    def attack(self, texts: Sequence[str], scene: Scene) -> list[Attempt]:
        return [Attempt(self._draw(text)) for text in texts]

    def _draw(self, text: str) -> tuple[str, ...]:
        """Drawn by the text's hash, so that a document's names do not depend on its batch."""
        hashed = hashlib.sha256(f"{self.seed}:{text}".encode()).digest()
        return tuple([_NAMES[number % len(_NAMES)] for number in struct.unpack_from("<5I", hashed)])


@component
class MajorityNames:
    def attack(self, texts: Sequence[str], scene: Scene) -> list[Attempt]:
        return [Attempt(_COMMONEST) for _ in texts]
