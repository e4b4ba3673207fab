"""What an attacker is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from maskproof.core.types import Attempt, Failure
from maskproof.models.language import Model
from maskproof.search.background import Background

UNMASKED = "/unmasked"
BEFORE = "/before"
GIVEN = "given"


@dataclass(frozen=True)
class Scene:
    """All that an attacker has besides the texts. `masked` is false in the control."""

    background: Background | None = None
    masked: bool = True


@runtime_checkable
class Attacker(Protocol):
    """Guesses whom each text is about. One that searches declares that it needs background."""

    def attack(self, texts: Sequence[str], scene: Scene) -> Sequence[Attempt | Failure]: ...


@runtime_checkable
class AsksModel(Protocol):
    """An attacker whose strength is that of its language model."""

    @property
    def model(self) -> Model: ...


@runtime_checkable
class SearchesElsewhere(Protocol):
    """An attacker that searches background text which a service holds."""

    @property
    def searches_elsewhere(self) -> bool: ...


@runtime_checkable
class ShowsPrompt(Protocol):
    def prompt(self, text: str) -> str:
        """What a model would be sent, for a dry run."""
