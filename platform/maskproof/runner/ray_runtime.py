"""Runs stages on Ray Data."""

import os
import pickle
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import Annotated, Any, Literal

from pydantic import Field

from maskproof.core.errors import MaskproofError, SettingError
from maskproof.core.settings import component
from maskproof.runner.pipeline import InlineRuntime
from maskproof.runner.placement import LEAST_CPUS, Node, gpus_for, room_for, size_pool
from maskproof.runner.ray_session import RaySession
from maskproof.runner.stage import Task
from maskproof.store.steps import Shard, StepStore

_CPUS_PER_LANE = 4
# Starting Ray and its workers takes as long as one core needs for about this many of the first shards.
_SHARDS_IN_A_START = 24


class _Actor:
    """Shards travel as the keys of their saved files, so no text enters Ray's object store."""

    def __init__(self, task: Task, store: StepStore, threads: int) -> None:
        os.environ["OMP_NUM_THREADS"] = str(threads)
        self._run = partial(task.run, store=store)

    def __call__(self, batch: dict[str, Any]) -> dict[str, Any]:
        done = [_packed(partial(self._run, pickle.loads(shard))) for shard in batch["shard"]]
        return {"index": batch["index"], "shard": done}


def _packed(work: Callable[[], object]) -> bytes:
    """The result or, since it would reach the user inside several of Ray's tracebacks, the error."""
    try:
        return pickle.dumps(work())
    except (MaskproofError, OSError) as error:
        return pickle.dumps(error)


def _unpacked(blob: bytes) -> Any:
    result = pickle.loads(blob)
    if isinstance(result, Exception):
        raise result
    return result


def _is_small(shards: Sequence[Shard]) -> bool:
    """A shard is never split, and each further core gives the others more to gain."""
    return (len(shards) - 1) * ((os.cpu_count() or 1) - 1) < _SHARDS_IN_A_START


@component
class RayRuntime:
    """Uses the cluster at `address` or `RAY_ADDRESS`, or a Ray already started, or its own.

    Ray starts when the first shard needs work, so a finished run never starts it. With no
    `workers`, a long run gets one for each CPU, and a short one fewer with more threads each,
    since every worker must load the model. Only stages whose models use a GPU are given any: as
    many as the model needs, unless `gpus_per_worker` says. `parallel` is how many conditions of a
    sweep run at once. `device` and `engine` are what the models in `conf/` default to.
    With `small_work_inline`, Ray is not started for work that this process would finish sooner.
    """

    address: str | None = None
    workers: Annotated[int, Field(ge=1)] | None = None
    gpus_per_worker: Annotated[float, Field(ge=0)] | None = None
    parallel: Annotated[int, Field(ge=1)] | None = None
    device: Literal["cpu", "cuda"] = "cpu"
    engine: Literal["onnx", "torch"] = "onnx"
    small_work_inline: bool = False

    def map(
        self, task: Task, shards: Sequence[Shard], store: StepStore
    ) -> Iterator[tuple[int, Shard]]:
        if self._may_stay_inline() and not task.needs.gpu and _is_small(shards):
            return InlineRuntime().map(task, shards, store)
        return self._map_on_ray(task, shards, store)

    def _may_stay_inline(self) -> bool:
        asked_for_ray = self.workers or self.parallel or self._session.has_cluster
        return self.small_work_inline and not asked_for_ray

    def _map_on_ray(
        self, task: Task, shards: Sequence[Shard], store: StepStore
    ) -> Iterator[tuple[int, Shard]]:
        ray = self._session.ray()
        gpus = gpus_for(task.needs, self.gpus_per_worker, self._nodes())
        # Workers may share a CPU, but each GPU that they ask for must be there.
        at_least = self.workers if gpus and self.workers else 1
        self.require(at_least, LEAST_CPUS, gpus)
        pool = size_pool(self._nodes(), shards, gpus, self.workers, self._session.lanes)
        # Each worker's first shard is small, for early word. Then largest first, so all end together.
        order = sorted(range(len(shards)), key=lambda i: (i >= pool.workers, -shards[i].size))
        items = [{"index": index, "shard": pickle.dumps(shards[index])} for index in order]
        done = ray.data.from_items(items, override_num_blocks=len(items)).map_batches(
            _Actor,
            fn_constructor_args=(task, store, max(1, int(pool.cpus))),
            batch_size=1,
            compute=ray.data.ActorPoolStrategy(size=pool.workers, max_tasks_in_flight_per_actor=2),
            num_cpus=pool.cpus,
            num_gpus=gpus,
        )
        for batch in done.iter_batches(batch_size=None, prefetch_batches=0):
            for index, blob in zip(batch["index"], batch["shard"], strict=True):
                yield int(index), _unpacked(blob)

    def call(self, work: Callable[[], None]) -> None:
        if self._may_stay_inline():
            work()
            return
        ray = self._session.ray()
        # The process ends with the call, and so gives its memory back.
        task = ray.remote(num_cpus=LEAST_CPUS, max_calls=1)(_packed)
        _unpacked(ray.get(task.remote(work)))

    def close(self) -> None:
        self._session.close()

    def lanes(self, conditions: int) -> int:
        if conditions > 1 and (self.parallel or self._session.address):
            gpus = self.gpus_per_worker or 0
            cpus = 0 if gpus else _CPUS_PER_LANE
            room = room_for(self._nodes(), cpus, gpus) // (self.workers or 1)
            self._session.lanes = max(1, min(self.parallel or room, conditions))
        return self._session.lanes

    def require(self, count: int, cpus: float, gpus: float) -> None:
        """Refuses a request that the cluster's nodes could never hold."""
        room = room_for(self._nodes(), cpus, gpus)
        if room < count:
            raise SettingError(
                f"The cluster has room for {room} workers with {cpus:g} CPUs and {gpus:g} GPUs each, and "
                f"{count} are wanted. Ask for less, or add nodes."
            )

    def _nodes(self) -> list[Node]:
        alive = [node["Resources"] for node in self._session.ray().nodes() if node["Alive"]]
        return [Node(resources.get("CPU", 0), resources.get("GPU", 0)) for resources in alive]

    @cached_property
    def _session(self) -> RaySession:
        return RaySession(self.address)
