"""How many workers a stage gets on a cluster's nodes, and how many CPUs each."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from maskproof.core.needs import Needs
from maskproof.store.steps import Shard

LEAST_CPUS = 0.01
_MOST_CPUS = 8
_UNLIMITED = 1_000_000
# Fewer documents than this do not repay the loading of another copy of a model.
_DOCUMENTS_PER_WORKER = 64


@dataclass(frozen=True)
class Node:
    cpus: float
    gpus: float

    def room_for(self, cpus: float, gpus: float) -> int:
        """How many workers that each need this much the node can hold."""
        by_cpus = self.cpus / cpus if cpus else _UNLIMITED
        by_gpus = self.gpus / gpus if gpus else _UNLIMITED
        return int(min(by_cpus, by_gpus))


@dataclass(frozen=True)
class Pool:
    workers: int
    cpus: float


def room_for(nodes: Sequence[Node], cpus: float, gpus: float) -> int:
    return sum(node.room_for(cpus, gpus) for node in nodes)


def gpus_for(needs: Needs, wanted: float | None, nodes: Sequence[Node]) -> float:
    """How many GPUs each worker of a stage reserves. `wanted` is the user's figure, if any.

    A worker that reserved none would still use one, and every worker the same one.
    """
    if not needs.gpu:
        return 0
    if needs.least_gpus > 1:
        return max(needs.least_gpus, wanted or 0)
    if wanted is not None:
        return wanted
    # The torch engines, and a CPU build of vLLM, run where there is no GPU too.
    return 1 if any(node.gpus for node in nodes) else 0


def size_pool(
    nodes: Sequence[Node], shards: Sequence[Shard], gpus: float, wanted: int | None, lanes: int
) -> Pool:
    """The pool for one of `lanes` conditions that run at once. `gpus` is what each worker needs."""
    least_cpus = LEAST_CPUS if gpus else 1
    usable = [node for node in nodes if node.room_for(least_cpus, gpus)]
    room = max(1, room_for(usable, least_cpus, gpus) // lanes)
    if wanted:
        workers = wanted
    elif gpus:
        workers = room
    else:
        worthwhile = math.ceil(sum(shard.size for shard in shards) / _DOCUMENTS_PER_WORKER)
        workers = min(room, max(worthwhile, room // 2))
    workers = min(workers, len(shards))

    # Should a node die, its workers must find room on the others, or Ray would wait for ever.
    surviving_nodes = max(1, len(usable) - 1)
    workers_on_a_node = math.ceil(workers * lanes / surviving_nodes)
    smallest_node = min((node.cpus for node in usable), default=0)
    return Pool(workers, _reservable(min(_MOST_CPUS, smallest_node / workers_on_a_node)))


def _reservable(cpus: float) -> float:
    """Rounds down to what Ray reserves: whole CPUs, or hundredths of a single one."""
    return math.floor(cpus) if cpus >= 1 else math.floor(cpus * 100) / 100
