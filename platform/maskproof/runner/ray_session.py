"""A connection to Ray, opened on first use. Beside the service, only this module imports Ray."""

import logging
import os
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import urlsplit

from maskproof.core.errors import SettingError
from maskproof.runner.embedded import environment, quiet, ray_home

T = TypeVar("T")
log = logging.getLogger("maskproof")

# Only the keys of saved files pass through the object store, so it can be small.
_OBJECT_STORE_BYTES = 2**27
_CONNECT_SECONDS = 10
_NO_CLUSTER = "No Ray cluster answers at that address. Check runtime.address and RAY_ADDRESS."


@dataclass(frozen=True)
class Member:
    """A live node of the cluster, and the resources that it offers."""

    id: str
    host: str
    cpus: float
    gpus: float

    def __str__(self) -> str:
        # Several nodes may share a host.
        return f"{self.host} (node {self.id[:8]})"


class RaySession:
    """Uses a Ray already started, or the cluster at `address` or `RAY_ADDRESS`, or else its own.

    `lanes` is how many conditions of a sweep share it.
    """

    def __init__(self, address: str | None) -> None:
        if address in (None, "auto"):
            address = os.environ.get("RAY_ADDRESS") or address
        self.address = None if address == "local" else address
        self.lanes = 1
        self._ray: Any = None
        self._opened = ExitStack()

    @property
    def has_cluster(self) -> bool:
        """Whether there is a Ray to use without starting one."""
        return bool(self.address) or _is_connected()

    def ray(self) -> Any:
        """The `ray` module, connected."""
        if self._ray is None:
            self._connect()
            self._ray = _with_quiet_datasets()
        return self._ray

    def members(self) -> list[Member]:
        return [
            Member(
                node["NodeID"],
                node["NodeManagerHostname"],
                node["Resources"].get("CPU", 0),
                node["Resources"].get("GPU", 0),
            )
            for node in self.ray().nodes()
            if node["Alive"]
        ]

    def free(self, resource: str) -> float:
        """How much of "CPU" or "GPU" no job holds just now."""
        return float(self.ray().available_resources().get(resource, 0))

    def on_each(
        self, members: list[Member], work: Callable[[], T], seconds: float
    ) -> dict[Member, T | Exception]:
        """Does the work on each node at once, however busy. A node that fails gives its error."""
        ray = self.ray()
        task = ray.remote(num_cpus=0, max_retries=0)(lambda: work())
        pinned = ray.util.scheduling_strategies.NodeAffinitySchedulingStrategy
        calls = {
            member: task.options(scheduling_strategy=pinned(member.id, soft=False)).remote()
            for member in members
        }
        ray.wait(list(calls.values()), num_returns=len(calls), timeout=seconds)
        results: dict[Member, T | Exception] = {}
        for member, call in calls.items():
            try:
                results[member] = ray.get(call, timeout=1)
            except ray.exceptions.RayError as error:
                ray.cancel(call, force=True)
                results[member] = error
        return results

    def close(self) -> None:
        self._opened.close()
        self._ray = None

    def _connect(self) -> None:
        if _is_connected():
            return
        if self.address:
            _require_a_head(self.address)
            self._join(self.address)
            return
        log.info("Starting Ray")
        with environment(self._opened.enter_context(ray_home())):
            import ray

            # The loopback switch is read on import, which the caller may have done already.
            ray._private.ray_constants.ENABLE_RAY_CLUSTER = False
            self._init(
                address="local", include_dashboard=False, object_store_memory=_OBJECT_STORE_BYTES
            )

    def _join(self, address: str) -> None:
        from ray.exceptions import AuthenticationError

        try:
            with environment(quiet()):
                self._init(address=address)
        except AuthenticationError:
            raise SettingError(
                "The Ray cluster wants its token. Set RAY_AUTH_MODE=token and RAY_AUTH_TOKEN."
            ) from None
        except (ConnectionError, RuntimeError) as error:
            if address == "auto" and isinstance(error, ConnectionError):
                raise SettingError(_NO_CLUSTER) from None
            reason = " ".join(str(error).split())
            raise SettingError(
                f"The Ray cluster could not be joined: {reason} Submit the command as a job, or "
                "run it on one of the cluster's nodes."
            ) from None

    def _init(self, **options: Any) -> None:
        import ray

        ray.init(logging_level=logging.ERROR, log_to_driver=False, **options)
        self._opened.callback(ray.shutdown)


def _is_connected() -> bool:
    return "ray" in sys.modules and bool(sys.modules["ray"].is_initialized())


def _require_a_head(address: str) -> None:
    """Ray takes minutes to give up on an address where nothing listens."""
    if "://" in address:
        raise SettingError(
            "RAY_ADDRESS or runtime.address is a URL, such as the dashboard's, which a study cannot "
            "join. Send the command there with `ray job submit`, give the head's HOST:6379 on one "
            "of its nodes, or add runtime.address=local to run on this machine."
        )
    if address == "auto":
        return
    try:
        head = urlsplit(f"//{address}")
        socket.create_connection((head.hostname, head.port or 0), _CONNECT_SECONDS).close()
    except (OSError, ValueError):
        raise SettingError(_NO_CLUSTER) from None


def _with_quiet_datasets() -> Any:
    import ray.data

    context = ray.data.DataContext.get_current()
    context.enable_progress_bars = False
    context.print_on_execution_start = False
    # One shard may take a large model a long time.
    context.execution_no_progress_timeout_s = -1
    logging.getLogger("ray.data").setLevel(logging.ERROR)
    return ray
