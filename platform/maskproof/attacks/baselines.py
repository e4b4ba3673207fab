"""Guesses that ignore the text, to show what luck alone achieves."""

import hashlib
import struct
from collections.abc import Sequence

from maskproof.attacks.attacker import MOST_GUESSES, Scene
from maskproof.core.needs import Needs
from maskproof.core.settings import component
from maskproof.core.types import Attempt
from maskproof.lang.en.baselines import COMMONEST_NAMES, FAMILY_NAMES, GIVEN_NAMES

_NAMES = [f"{given} {family}" for given in GIVEN_NAMES for family in FAMILY_NAMES]
# Reads one 32-bit number for each guess from the start of a hash.
_DRAWS = struct.Struct(f"<{MOST_GUESSES}I")


@component
class RandomNames:
    """Guesses ordinary names at random."""

    seed: int = 0

    @property
    def needs(self) -> Needs:
        return Needs()

    def attack(self, texts: Sequence[str], scene: Scene) -> list[Attempt]:
        return [Attempt(self._draw(text)) for text in texts]

    def _draw(self, text: str) -> tuple[str, ...]:
        """Drawn by the text's hash, so that a document's names do not depend on its batch."""
        hashed = hashlib.sha256(f"{self.seed}:{text}".encode()).digest()
        return tuple([_NAMES[number % len(_NAMES)] for number in _DRAWS.unpack_from(hashed)])


@component
class MajorityNames:
    """Always guesses the commonest names."""

    @property
    def needs(self) -> Needs:
        return Needs()

    def attack(self, texts: Sequence[str], scene: Scene) -> list[Attempt]:
        return [Attempt(COMMONEST_NAMES) for _ in texts]
