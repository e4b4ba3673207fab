"""Whether every node finds a job's models, and at the same revisions. None is loaded."""

from collections.abc import Iterator, Sequence
from functools import partial

from maskproof.core.errors import MaskproofError
from maskproof.core.settings import digest, fingerprint
from maskproof.doctor.check import Check, fault, ok
from maskproof.doctor.machines import Machines
from maskproof.runner.stage import Stage

_TOPIC = "models"


def check(stages: Sequence[Stage], machines: Machines) -> Iterator[Check]:
    """The stages have been made, so this machine has found their models."""
    faults = []
    for stage in stages:
        revisions = partial(_revisions, stage)
        for member, theirs in machines.each(revisions).items():
            if isinstance(theirs, MaskproofError):
                faults.append(f"On {member}: {theirs}")
            elif theirs != revisions():
                faults.append(
                    f"On {member}: a model or plug-in for “{stage.title}” differs from this "
                    "machine's. Give every node the same files, or one model cache."
                )
    yield from (fault(_TOPIC, message) for message in faults)
    if not faults:
        yield ok(_TOPIC, f"They were found from {machines.checked}.")


def _revisions(stage: Stage) -> str:
    return digest(fingerprint(stage.steps))
