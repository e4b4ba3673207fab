"""The contract between a study and the runner."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from msgspec.structs import replace

from maskproof.core.errors import TransientError, UnscorableError
from maskproof.core.needs import Needs
from maskproof.core.types import Failure, Record

# The names of the outputs that other steps take as their inputs.
SOURCE = "source"
SUPPLIED = "supplied"
DETECT = "detect"
BASE = "base"
RELEASE = "release"
ESTIMATE = "estimate"
PEOPLE = "people"
CHECK = "check"


class Step(Protocol):
    """A batch of records in, the same records with more fields out.

    A batch holds whole matters. A step sees the source and the output of the steps named in its
    `inputs`, and nothing else. A record that has failed in one of those is not passed to it.
    """

    @property
    def name(self) -> str: ...

    @property
    def inputs(self) -> tuple[str, ...]: ...

    @property
    def needs(self) -> Needs: ...

    def __call__(self, records: Sequence[Record]) -> list[Record]: ...


def matters(records: Sequence[Record]) -> list[list[Record]]:
    """Splits a batch into its matters. A document with no group is a matter by itself."""
    found: list[list[Record]] = []
    for record in records:
        group = record.document.group
        if group and found and found[-1][0].document.group == group:
            found[-1].append(record)
        else:
            found.append([record])
    return found


def each_matter(
    work: Callable[[list[Record]], list[Record]], records: Sequence[Record]
) -> list[Record]:
    """Works on a batch one matter at a time."""
    return [record for matter in matters(records) for record in work(matter)]


def each_record(
    step: str, work: Callable[[Record], Record], records: Iterable[Record]
) -> list[Record]:
    """Works on records one by one, so that an unscorable one does not take its matter with it.

    One that has failed already is passed over.
    """
    done = []
    for record in records:
        try:
            done.append(record if record.failures else work(record))
        except UnscorableError as error:
            done.append(replace(record, failures={step: refusal(error)}))
    return done


def skipping_failed(
    work: Callable[[list[Record]], list[Record]], records: Sequence[Record]
) -> list[Record]:
    """Works on the records that have not failed, together, and leaves the others in their places."""
    done = list(records)
    places = [index for index, record in enumerate(records) if not record.failures]
    if places:
        for index, record in zip(places, work([records[i] for i in places]), strict=True):
            done[index] = record
    return done


def refusal(error: UnscorableError) -> Failure:
    return Failure(str(error), retry=isinstance(error, TransientError))
