"""What an attacker is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from maskproof.core.errors import SettingError
from maskproof.core.types import Attempt, Failure
from maskproof.models.language import Model
from maskproof.search.retriever import Retriever

# These end an attacker's name: for its control on the original, and its try before hardening.
UNMASKED = "/unmasked"
BEFORE = "/before"
# These end the names of the steps that say whom it could know, attack each person, and judge it.
KNOWN = "/known"
CLOSE_UPS = "/close_ups"
JUDGE = "/judge"
# The name for guesses that were made elsewhere.
GIVEN = "given"
MOST_GUESSES = 5


@dataclass(frozen=True)
class Scene:
    """All that an attacker has besides the texts.

    Only one that needs `background` is given it. `masked` is false in the control.
    """

    background: Retriever | None = None
    masked: bool = True

    def require_background(self) -> Retriever:
        if self.background is None:
            raise SettingError(
                "This attacker searches background text. Give it with knowledge.path=."
            )
        return self.background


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
    """An attacker whose prompt a dry run can print."""

    def prompt(self, text: str) -> str:
        """What its model would be sent for this text."""
