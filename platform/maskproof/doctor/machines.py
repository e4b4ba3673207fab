"""The machines that a job's workers would run on."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from maskproof.core.errors import MaskproofError
from maskproof.core.settings import digest, fingerprint
from maskproof.doctor.check import Check, attempt, fault, note, ok
from maskproof.runner.pipeline import InlineRuntime
from maskproof.runner.ray_session import Member, RaySession

T = TypeVar("T")
# Enough to import torch from a slow mount, or to hash a large model's folder.
_PATIENCE_SECONDS = 600


@dataclass
class Machines:
    """The cluster's nodes that take work. With no `session`, all work is done in this process."""

    session: RaySession | None = None
    members: list[Member] = field(default_factory=list)

    @property
    def checked(self) -> str:
        """Where a check that passed was made."""
        return "this machine and each working node" if self.members else "this machine"

    def each(
        self, work: Callable[[], T], members: list[Member] | None = None
    ) -> dict[Member, T | MaskproofError]:
        """What the work gave on each node, or on some of them."""
        if self.session is None:
            return {}
        members = self.members if members is None else members
        results = self.session.on_each(members, partial(attempt, work), _PATIENCE_SECONDS)
        return {member: _worded(result) for member, result in results.items()}


def _worded(result: T | Exception) -> T | MaskproofError:
    if isinstance(result, MaskproofError) or not isinstance(result, Exception):
        return result
    # The lines before the last are the worker's traceback.
    cause = str(result).strip().rpartition("\n")[2]
    return MaskproofError(
        f"The check did not run there ({cause}). See that the node is up, and has maskproof, its "
        "dependencies and your plug-ins installed."
    )


def join(machines: Machines, session: RaySession) -> Iterator[Check]:
    """Checks the cluster, and gives `machines` the nodes that can do the job's work."""
    members = attempt(session.members)
    if isinstance(members, MaskproofError):
        yield fault("cluster", str(members))
        return
    working = [member for member in members if member.cpus]
    if not working:
        yield fault("cluster", "No node offers a CPU. Start the workers, or give them a minimum.")
        return
    machines.session = session
    for member, code in machines.each(_code, working).items():
        if isinstance(code, MaskproofError):
            yield fault("cluster", f"On {member}: {code}")
        elif code != _code():
            remedy = "Install the same on every node, or submit with jobs/runtime_env.yaml."
            yield fault("cluster", f"On {member}: maskproof is not this machine's. {remedy}")
        else:
            machines.members.append(member)

    cpus = sum(member.cpus for member in working)
    if machines.members == working:
        where = "The cluster" if session.address else "A Ray on this machine alone"
        yield ok("cluster", f"{where}. Working nodes: {len(working)}. CPUs: {cpus:g}.")
    yield from in_use("cluster", "CPU", session.free("CPU"), cpus)


def in_use(topic: str, resource: str, free: float, total: float) -> Iterator[Check]:
    if not free:
        yield fault(topic, f"Other work holds every {resource}. Wait for it, or add nodes.")
    elif free < total:
        yield note(topic, f"Only {free:g} of {total:g} {resource}s are free, so the job may wait.")


def _code() -> str:
    """The fingerprint of any part of ours covers the whole package's source."""
    return digest(fingerprint(InlineRuntime()))
