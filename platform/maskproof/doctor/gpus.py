"""Whether the GPUs that a job would reserve are there, and work."""

from collections.abc import Iterator
from functools import partial

from maskproof.core.errors import MaskproofError
from maskproof.core.needs import Needs
from maskproof.doctor.check import Check, attempt, fault, note, ok
from maskproof.doctor.machines import Machines, in_use
from maskproof.runner.placement import LEAST_CPUS, Node, gpus_for
from maskproof.runner.ray_runtime import RayRuntime
from maskproof.runner.ray_session import RaySession

_TOPIC = "GPUs"
_NONE_USED = ok(_TOPIC, "The job uses none.")
_NONE_HERE = note(
    _TOPIC, "The job can use one, but there is none. It would run on CPUs, if at all."
)


def check_here(needs: Needs) -> Check:
    """For a job that runs in one process."""
    if not needs.gpu:
        return _NONE_USED
    seen = _seen_by_torch()
    return ok(_TOPIC, f"torch sees {seen}.") if seen else _NONE_HERE


def check_cluster(
    needs: Needs, runtime: RayRuntime, session: RaySession, machines: Machines
) -> Iterator[Check]:
    members = session.members()
    gpus = gpus_for(needs, runtime.gpus_per_worker, [Node(m.cpus, m.gpus) for m in members])
    if not gpus:
        yield _NONE_HERE if needs.gpu else _NONE_USED
        return

    faults = []
    refusal = attempt(partial(runtime.require, runtime.workers or 1, LEAST_CPUS, gpus))
    if isinstance(refusal, MaskproofError):
        faults.append(str(refusal))
    with_gpus = [member for member in machines.members if member.gpus]
    for member, seen in machines.each(_seen_by_torch, with_gpus).items():
        if isinstance(seen, MaskproofError):
            faults.append(f"On {member}: {seen}")
        elif seen < member.gpus:
            faults.append(
                f"On {member}: Ray offers {member.gpus:g}, and torch sees {seen}. Install "
                "requirements-gpu.txt there or use the GPU image, and check the driver with nvidia-smi."
            )
    yield from (fault(_TOPIC, message) for message in faults)
    if not faults:
        total = sum(member.gpus for member in members)
        yield ok(_TOPIC, f"The cluster has {total:g}, and each worker takes {gpus:g}.")
        yield from in_use(_TOPIC, "GPU", session.free("GPU"), total)


def _seen_by_torch() -> int:
    import torch

    # The count alone would include GPUs whose driver is too old to use.
    return int(torch.cuda.device_count()) if torch.cuda.is_available() else 0
