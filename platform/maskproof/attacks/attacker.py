"""What an attacker is, and the step that shows one the released text and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from msgspec.structs import replace

from maskproof.anonymize.steps import RELEASE
from maskproof.core.step import SUPPLIED
from maskproof.core.types import Attempt, Failure, Record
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
    """Guesses whom each text is about. One that searches sets `uses_background = True`."""

    def attack(self, texts: Sequence[str], scene: Scene) -> Sequence[Attempt | Failure]: ...


@dataclass(frozen=True)
class Attack:
    """Runs an attacker on the release or, as the control, on the original."""

    name: str
    attacker: Attacker
    scene: Scene
    release: str = RELEASE

    @property
    def needs(self) -> tuple[str, ...]:
        return (self.release,) if self.scene.masked else ()

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        texts = [r.release.text if r.release else r.document.text for r in records]
        return [
            replace(record, failures={self.name: result})
            if isinstance(result, Failure)
            else replace(record, attempts={self.name: result})
            for record, result in zip(records, self.attacker.attack(texts, self.scene), strict=True)
        ]


@dataclass(frozen=True)
class TakeGuesses:
    """Takes guesses made elsewhere, as they are."""

    name: str = GIVEN
    needs: tuple[str, ...] = (SUPPLIED,)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return [
            replace(r, attempts={self.name: Attempt((r.supplied.guesses or ())[:5])})
            if r.supplied
            else r
            for r in records
        ]
