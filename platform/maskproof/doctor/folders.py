"""Whether every node shares the folders that a job's workers read and write."""

import uuid
from collections.abc import Iterator
from functools import partial

from maskproof.core.errors import MaskproofError
from maskproof.doctor.check import Check, attempt, fault, ok
from maskproof.doctor.machines import Machines
from maskproof.search.background import Background
from maskproof.store.location import Location

_TOPIC = "folder"
_REMEDY = "Use a mount that every node has at that path, under the same user, or s3://."


def check_writable(setting: str, place: Location, machines: Machines) -> list[Check]:
    """Each node must read a file of this machine's, and write one that this machine can read."""
    faults = attempt(partial(_exchange, place, machines))
    if isinstance(faults, MaskproofError):
        return [fault(_TOPIC, f"{setting}={place} cannot be written. {faults}")]
    if faults:
        return [fault(_TOPIC, f"{setting}={place} {message}") for message in faults]
    return [ok(_TOPIC, f"{setting}={place} can be read and written from {machines.checked}.")]


def _exchange(place: Location, machines: Machines) -> list[str]:
    faults = []
    with place.scratch() as scratch:
        (scratch / "question").write(b"?")
        for member, name in machines.each(partial(_answer, scratch)).items():
            if isinstance(name, MaskproofError):
                faults.append(f"cannot be used on {member}. {name}")
            elif name is None or not (scratch / name).exists():
                faults.append(f"is not shared with {member}. {_REMEDY}")
    return faults


def _answer(scratch: Location) -> str | None:
    """The name of the file that this node wrote, if it found the question."""
    if not (scratch / "question").exists():
        return None
    with (scratch / "question").open() as question:
        name = uuid.uuid4().hex
        (scratch / name).write(question.read())
    return name


def check_built_index(background: Background, machines: Machines) -> Iterator[Check]:
    """An index that is built already may be read-only."""
    seen = machines.each(background.exists)
    missing = [member for member, exists in seen.items() if exists is not True]
    for member in missing:
        yield fault(_TOPIC, f"knowledge.index cannot be read on {member}. {_REMEDY}")
    if not missing:
        yield ok(_TOPIC, f"knowledge.index is built, and seen from {machines.checked}.")
