"""What a part needs from whoever runs it: a GPU, background text, or another host."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable


@dataclass(frozen=True)
class Needs:
    """What a detector, attacker, model, reader or step asks for.

    `gpu`: its workers are given one. `background`: it is given the index of the background text.
    `untrusted_host`: it sends text to a host that nobody has vouched for.
    `least_gpus`: how many GPUs its model is split over, all of which one worker must hold.
    """

    gpu: bool = False
    background: bool = False
    untrusted_host: bool = False
    least_gpus: int = 1

    def __or__(self, other: "Needs") -> "Needs":
        return Needs(
            gpu=self.gpu or other.gpu,
            background=self.background or other.background,
            untrusted_host=self.untrusted_host or other.untrusted_host,
            least_gpus=max(self.least_gpus, other.least_gpus),
        )


@runtime_checkable
class Part(Protocol):
    """Declares its needs. One that holds other parts declares theirs too, by `needs_of`."""

    @property
    def needs(self) -> Needs: ...


@runtime_checkable
class UsesGpu(Protocol):
    uses_gpu: bool


@runtime_checkable
class UsesBackground(Protocol):
    uses_background: bool


@runtime_checkable
class UsesAnotherHost(Protocol):
    untrusted: bool


def needs_of(*parts: object) -> Needs:
    """All that some parts have declared. Nothing inside them is searched.

    A plug-in may declare with one plain attribute for each need, as docs/extending.md shows.
    """
    total = Needs()
    for part in parts:
        if isinstance(part, Part) and isinstance(part.needs, Needs):
            total |= part.needs
        total |= Needs(
            gpu=isinstance(part, UsesGpu) and bool(part.uses_gpu),
            background=isinstance(part, UsesBackground) and bool(part.uses_background),
            untrusted_host=isinstance(part, UsesAnotherHost) and bool(part.untrusted),
        )
    return total
