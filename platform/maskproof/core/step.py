"""The contract between a study and the runner."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Protocol

from msgspec.structs import replace

from maskproof.core.errors import TransientError, UnscorableError
from maskproof.core.types import Failure, Record

SOURCE = "source"
SUPPLIED = "supplied"


class Step(Protocol):
    """A batch of records in, the same records with more fields out.

    A batch holds whole groups. A step sees the source and the output of the steps that it
    `needs`, and nothing else. A record that has failed in one of those is not passed to it.
    """

    @property
    def name(self) -> str: ...

    @property
    def needs(self) -> tuple[str, ...]: ...

    def __call__(self, records: Sequence[Record]) -> list[Record]: ...


@dataclass(frozen=True)
class Stage:
    """Steps that share a model, and so one pool of workers."""

    title: str
    steps: tuple[Step, ...]


def groups(records: Sequence[Record]) -> list[list[Record]]:
    """Splits a batch into its matters. A document with no group is a matter by itself."""
    return [
        list(members) for _, members in groupby(records, key=lambda r: r.document.group or id(r))
    ]


def refusal(error: UnscorableError) -> Failure:
    return Failure(str(error), retry=isinstance(error, TransientError))


def each(step: str, work: Callable[[Record], Record], records: Sequence[Record]) -> list[Record]:
    """Works on records one by one, so that an unscorable one does not take its matter with it."""
    done = []
    for record in records:
        try:
            done.append(work(record))
        except UnscorableError as error:
            done.append(replace(record, failures={step: refusal(error)}))
    return done
