"""Runs stages on Ray Data. Beside the service, this is the only module that knows Ray."""

import logging
import os
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import cached_property, partial
from typing import Annotated, Any, Literal

from pydantic import Field

from maskproof.core.errors import MaskproofError, SettingError
from maskproof.core.settings import component
from maskproof.runner.embedded import environment, ray_home
from maskproof.runner.stage import Stage
from maskproof.store.steps import Shard, StepStore

log = logging.getLogger("maskproof")
_DOCUMENTS_PER_WORKER = 64
_CPUS_PER_LANE = 4


class _Actor:
    """Shards travel as the keys of their saved files, so no text enters Ray's object store."""

    def __init__(self, stage: Stage, store: StepStore, threads: int) -> None:
        os.environ["OMP_NUM_THREADS"] = str(threads)
        self._run = partial(stage.run, store=store)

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
    if isinstance(result := pickle.loads(blob), Exception):
        raise result
    return result


@component
class RayRuntime:
    """Uses the cluster at `address` or `RAY_ADDRESS`, or a Ray already started, or its own.

    Ray starts when the first shard needs work, so a finished run never starts it. With no
    `workers`, a long run gets one for each CPU, and a short one fewer with more threads each,
    since every worker must load the model. Only stages whose models use a GPU are given one.
    `parallel` is how many conditions of a sweep run at once. `device` and `engine` are what the
    models in `conf/` default to.
    """

    address: str | None = None
    workers: Annotated[int, Field(ge=1)] | None = None
    gpus_per_worker: Annotated[float, Field(ge=0)] = 0
    parallel: Annotated[int, Field(ge=1)] | None = None
    device: Literal["cpu", "cuda"] = "cpu"
    engine: Literal["onnx", "torch"] = "onnx"

    def map(
        self, stage: Stage, shards: Sequence[Shard], store: StepStore
    ) -> Iterator[tuple[int, Shard]]:
        ray = self._ray
        gpus = self.gpus_per_worker if stage.needs.gpu else 0
        workers, cpus = self._pool(shards, gpus)
        # Each worker's first shard is small, for early word. Then largest first, so all end together.
        order = sorted(range(len(shards)), key=lambda i: (i >= workers, -shards[i].size))
        items = [{"index": index, "shard": pickle.dumps(shards[index])} for index in order]
        done = ray.data.from_items(items, override_num_blocks=len(items)).map_batches(
            _Actor,
            fn_constructor_args=(stage, store, max(1, int(cpus))),
            batch_size=1,
            compute=ray.data.ActorPoolStrategy(size=workers, max_tasks_in_flight_per_actor=2),
            num_cpus=cpus,
            num_gpus=gpus,
        )
        for batch in done.iter_batches(batch_size=None, prefetch_batches=0):
            for index, blob in zip(batch["index"], batch["shard"], strict=True):
                yield int(index), _unpacked(blob)

    def call(self, work: Callable[[], None]) -> None:
        # The process ends with the call, and so gives its memory back.
        task = self._ray.remote(num_cpus=0.01, max_calls=1)(_packed)
        _unpacked(self._ray.get(task.remote(work)))

    def close(self) -> None:
        self._opened.close()
        self.__dict__.pop("_ray", None)

    def lanes(self, conditions: int) -> int:
        if conditions > 1 and (self.parallel or self._address):
            gpus = self.gpus_per_worker
            room = sum(self._slots(0 if gpus else _CPUS_PER_LANE, gpus).values()) // (
                self.workers or 1
            )
            vars(self)["_lanes"] = max(1, min(self.parallel or room, conditions))
        return self._lanes

    def require(self, count: int, cpus: float, gpus: float) -> None:
        """Refuses a request that the cluster's nodes could never hold."""
        if (room := sum(self._slots(cpus, gpus).values())) < count:
            raise SettingError(
                f"The cluster has room for {room} workers with {cpus:g} CPUs and {gpus:g} GPUs each, and "
                f"{count} are wanted. Ask for less, or add nodes."
            )

    def _slots(self, cpus: float, gpus: float) -> dict[tuple[str, float], int]:
        """How many such workers each node can hold, by its id and its CPUs."""
        nodes = [(node["NodeID"], node["Resources"]) for node in self._ray.nodes() if node["Alive"]]
        return {
            (name, has.get("CPU", 0)): int(
                min(
                    has.get(k, 0) / need if need else 1e6
                    for k, need in (("CPU", cpus), ("GPU", gpus))
                )
            )
            for name, has in nodes
        }

    def _pool(self, shards: Sequence[Shard], gpus: float) -> tuple[int, float]:
        """How many workers, and each one's CPUs."""
        self.require(self.workers or 1 if gpus else 1, 0.01, gpus)
        slots = {node: n for node, n in self._slots(0.01 if gpus else 1, gpus).items() if n}
        room = max(1, sum(slots.values()) // self._lanes)
        enough = room if gpus else -(-sum(shard.size for shard in shards) // _DOCUMENTS_PER_WORKER)
        workers = min(self.workers or min(room, max(enough, room // 2)), len(shards))
        # Should a node die, its workers must find room on the others, or Ray would wait for ever.
        nodes = max(1, len(slots) - 1)
        crowd = -(-workers * self._lanes // nodes)
        share = min(8, min((cpus for _, cpus in slots), default=0) / crowd)
        return workers, int(share) or int(share * 100) / 100

    @cached_property
    def _lanes(self) -> int:
        return 1

    @property
    def _address(self) -> str | None:
        address = self.address or os.environ.get("RAY_ADDRESS")
        return None if address == "local" else address

    @cached_property
    def _opened(self) -> ExitStack:
        return ExitStack()

    @cached_property
    def _ray(self) -> Any:
        running = "ray" in sys.modules and sys.modules["ray"].is_initialized()
        if running or self._address:
            import ray

            if not running:
                self._connect(ray, address=self._address)
        else:
            log.info("Starting Ray")
            with environment(self._opened.enter_context(ray_home())):
                import ray

                # The loopback switch is read on import, which the caller may have done already.
                ray._private.ray_constants.ENABLE_RAY_CLUSTER = False
                self._connect(
                    ray, address="local", include_dashboard=False, object_store_memory=2**27
                )
        import ray.data

        context = ray.data.DataContext.get_current()
        context.enable_progress_bars = context.print_on_execution_start = False
        # One shard may take a large model a long time.
        context.execution_no_progress_timeout_s = -1
        logging.getLogger("ray.data").setLevel(logging.ERROR)
        return ray

    def _connect(self, ray: Any, **options: Any) -> None:
        try:
            ray.init(logging_level=logging.ERROR, log_to_driver=False, **options)
        except ConnectionError:
            raise SettingError(
                "No Ray cluster answers at that address. Check runtime.address and RAY_ADDRESS."
            ) from None
        self._opened.callback(ray.shutdown)
