"""Runs stages on Ray Data. This is the only module that knows Ray's API."""

import logging
import os
import pickle
import secrets
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from maskproof.core.errors import MaskproofError, SettingError
from maskproof.core.settings import component
from maskproof.runner.worker import Worker
from maskproof.store.files import cache_root
from maskproof.store.steps import Shard

log = logging.getLogger("maskproof")
_DOCUMENTS_PER_WORKER = 64


class _Actor:
    """Shards travel as the keys of their saved files, so no text enters Ray's object store."""

    def __init__(self, worker: Worker, threads: int) -> None:
        os.environ["OMP_NUM_THREADS"] = str(threads)
        self._worker = worker

    def __call__(self, batch: dict[str, Any]) -> dict[str, Any]:
        return {"index": batch["index"], "shard": [self._run(shard) for shard in batch["shard"]]}

    def _run(self, shard: bytes) -> bytes:
        try:
            return pickle.dumps(self._worker(pickle.loads(shard)))
        except (MaskproofError, OSError) as error:
            # Raised here, it would reach the user inside several of Ray's tracebacks.
            return pickle.dumps(error)


@contextmanager
def _environment(**values: str) -> Iterator[None]:
    before = {name: os.environ.get(name) for name in values}
    os.environ.update(values)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value


@contextmanager
def embedded_environment() -> Iterator[dict[str, str]]:
    """Variables under which a new Ray stays on loopback and calls nobody.

    Ray probes cloud metadata addresses unless its home holds a cluster file, and it writes a
    token there too, so it gets a home of its own. The caches stay where they were.
    """
    import site

    with tempfile.TemporaryDirectory(prefix="maskproof-ray-") as home:
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        cache = os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache")
        yield {
            "HOME": home,
            "PYTHONUSERBASE": site.getuserbase(),
            "XDG_CACHE_HOME": cache,
            "MASKPROOF_CACHE": str(cache_root()),
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            "RAY_AUTH_MODE": "token",
            "RAY_BACKEND_LOG_LEVEL": os.environ.get("RAY_BACKEND_LOG_LEVEL", "fatal"),
            "RAY_AUTH_TOKEN": os.environ.get("RAY_AUTH_TOKEN") or secrets.token_hex(32),
        }


@component
class RayRuntime:
    """Uses the cluster at `address` or `RAY_ADDRESS`, or a Ray already started, or its own.

    Ray starts when the first shard needs work, so a finished run never starts it. With no
    `workers`, a long run gets one for each CPU, and a short one fewer with more threads each,
    since every worker must load the model.
    """

    address: str | None = None
    workers: Annotated[int, Field(ge=1)] | None = None
    gpus_per_worker: Annotated[float, Field(ge=0)] = 0

    def map(self, worker: Worker, shards: Sequence[Shard]) -> Iterator[tuple[int, Shard]]:
        ray = self._ray
        workers, cpus = self._pool(ray, shards)
        items = [{"index": index, "shard": pickle.dumps(s)} for index, s in enumerate(shards)]
        done = ray.data.from_items(items, override_num_blocks=len(items)).map_batches(
            _Actor,
            fn_constructor_args=(worker, max(1, int(cpus))),
            batch_size=1,
            compute=ray.data.ActorPoolStrategy(size=workers, max_tasks_in_flight_per_actor=2),
            num_cpus=cpus,
            num_gpus=self.gpus_per_worker,
        )
        for batch in done.iter_batches(batch_size=None, prefetch_batches=0):
            for index, blob in zip(batch["index"], batch["shard"], strict=True):
                result = pickle.loads(blob)
                if isinstance(result, Exception):
                    raise result
                yield int(index), result

    def close(self) -> None:
        self._opened.close()
        self.__dict__.pop("_ray", None)

    def _pool(self, ray: Any, shards: Sequence[Shard]) -> tuple[int, float]:
        """How many workers, and each one's CPUs."""
        nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
        cpus = sum(node.get("CPU", 0) for node in nodes)
        room = int(max(cpus, 1))
        if self.gpus_per_worker:
            room = sum(int(node.get("GPU", 0) / self.gpus_per_worker) for node in nodes)
            if (self.workers or 1) > room:
                raise SettingError(
                    f"The cluster has GPUs for {room} such workers. "
                    "Lower runtime.workers or runtime.gpus_per_worker."
                )
        enough = -(-sum(shard.size for shard in shards) // _DOCUMENTS_PER_WORKER)
        workers = min(self.workers or min(room, max(enough, room // 2)), len(shards))
        share = min(cpus / workers, *(node["CPU"] for node in nodes if node.get("CPU")), 8)
        # Rounded down, so that the whole pool always fits and Ray never waits for room.
        return workers, int(share) or int(share * 100) / 100

    @cached_property
    def _opened(self) -> ExitStack:
        return ExitStack()

    @cached_property
    def _ray(self) -> Any:
        address = self.address or os.environ.get("RAY_ADDRESS")
        running = "ray" in sys.modules and sys.modules["ray"].is_initialized()
        if running or (address and address != "local"):
            import ray

            if not running:
                self._connect(ray, address=address)
        else:
            log.info("Starting Ray")
            with _environment(**self._opened.enter_context(embedded_environment())):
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
