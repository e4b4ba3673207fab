"""Puts the routes and back ends on Ray Serve."""

import asyncio
import copy
import math
import os
import socket
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import ray
from ray import serve

from maskproof.core.errors import ModelError
from maskproof.models.hub import cores
from maskproof.runner.placement import Node
from maskproof.service.backends import MODEL, Backend
from maskproof.service.guard import protect
from maskproof.service.identity import Identity
from maskproof.service.lanes import Lanes
from maskproof.service.limits import Limits, Replicas, bearer_token
from maskproof.service.requests import Answer, AnyRequest, Body
from maskproof.service.routes import application

_APPLICATION = "maskproof"
_BATCH_SIZE = 16
_BATCH_WAIT_SECONDS = 0.01


class Replica:
    """One copy of a back end. It works outside the event loop, so that health checks are answered."""

    def __init__(self, cpus: float) -> None:
        os.environ["OMP_NUM_THREADS"] = str(math.ceil(cpus) or _cpus_of_this_node())

    async def ping(self) -> None:
        """Serve calls a replica only once it has been made, and so has loaded its models."""


class OneByOne(Replica):
    """A replica of a back end that gains nothing from batches."""

    def __init__(self, backend: Backend, cpus: float) -> None:
        super().__init__(cpus)
        self._lanes = Lanes(backend)

    async def __call__(self, request: Body) -> Answer:
        return await self._lanes.answer(request)


class Batched(Replica):
    """A replica of the language model. It gathers requests for a moment."""

    def __init__(self, backend: Backend, cpus: float) -> None:
        super().__init__(cpus)
        # Serve pickles a replica's arguments again later, so the models load into a copy.
        self._backend = copy.deepcopy(backend)
        self._backend.warm()

    async def __call__(self, request: AnyRequest) -> Answer:
        answer: Answer = await self._batch(request)
        return answer

    @serve.batch(max_batch_size=_BATCH_SIZE, batch_wait_timeout_s=_BATCH_WAIT_SECONDS)  # type: ignore[untyped-decorator]
    async def _batch(self, requests: list[AnyRequest]) -> list[Answer]:
        return await asyncio.to_thread(self._backend.answer, requests)


@dataclass(frozen=True)
class _ServeConnection:
    """Reaches a back end's replicas by their Serve handle."""

    handle: Any

    async def ask(self, request: AnyRequest) -> Answer:
        answer: Answer = await self.handle.remote(request)
        return answer

    async def ping(self) -> None:
        await self.handle.ping.remote()


class Gateway:
    """The deployment that takes HTTP requests."""

    def __init__(self, handles: Mapping[str, Any], identity: Identity, limits: Limits) -> None:
        connections = {name: _ServeConnection(handle) for name, handle in handles.items()}
        self._app = application(connections, identity)
        protect(self._app, bearer_token(), limits)

    def __serve_build_asgi_app__(self) -> Any:
        return self._app


def bind(
    backends: Mapping[str, Backend],
    replicas: Mapping[str, Replicas],
    identity: Identity,
    limits: Limits,
) -> Any:
    """The Serve application."""
    handles = {
        name: _bind_backend(name, backend, replicas[name], limits)
        for name, backend in backends.items()
    }
    # One replica, so that the limit and the counters are the whole service's. It only waits.
    gateway = serve.deployment(
        serve.ingress()(Gateway),
        name="gateway",
        # Far above the guard's limit, so that the guard refuses a request before Serve queues it.
        max_ongoing_requests=10 * limits.max_in_flight + 100,
        ray_actor_options={"num_cpus": 0, "label_selector": _nodes_that_work()},
    )
    return gateway.bind(handles, identity, limits)


def _bind_backend(name: str, backend: Backend, replicas: Replicas, limits: Limits) -> Any:
    kind: type[Replica]
    if name == MODEL:
        # The next batch fills while one runs.
        kind, ongoing = Batched, 2 * _BATCH_SIZE
    else:
        # Long requests that wait their turn must not take every place.
        kind, ongoing = OneByOne, limits.max_in_flight
    deployment = serve.deployment(
        kind,
        name=name,
        max_ongoing_requests=ongoing,
        autoscaling_config={
            "min_replicas": replicas.least,
            "max_replicas": max(replicas.least, replicas.most),
            "target_ongoing_requests": _BATCH_SIZE,
        },
        ray_actor_options={
            "num_cpus": replicas.cpus,
            "num_gpus": replicas.gpus,
            "label_selector": _nodes_that_work(),
        },
    )
    return deployment.bind(backend, replicas.cpus)


def _nodes() -> list[dict[str, Any]]:
    """None where the application is only being built, as by `serve build`."""
    return [node for node in ray.nodes() if node["Alive"]] if ray.is_initialized() else []


def resources() -> list[Node]:
    held = [node["Resources"] for node in _nodes()]
    return [Node(each.get("CPU", 0), each.get("GPU", 0)) for each in held]


def _nodes_that_work() -> dict[str, str]:
    """A head is given no CPUs to keep work off it, which does not stop a replica that asks for none.

    Asking for a sliver of one instead would starve a study whose workers want whole nodes.
    """
    idle = sorted(node["NodeID"] for node in _nodes() if not node["Resources"].get("CPU"))
    return {"ray.io/node-id": f"!in({','.join(idle)})"} if idle else {}


def _cpus_of_this_node() -> int:
    """In a pod, Ray is told the CPU limit, while the system shows every core of the machine."""
    here = ray.get_runtime_context().get_node_id()
    (node,) = (node for node in _nodes() if node["NodeID"] == here)
    return max(1, min(cores(), int(node["Resources"].get("CPU", 0))))


def has_other_machines() -> bool:
    return any(node["NodeManagerHostname"] != socket.gethostname() for node in _nodes())


def start(app: Any, host: str, port: int) -> None:
    quiet = {"enable_access_log": False, "log_level": "WARNING"}
    try:
        serve.start(http_options={"host": host, "port": port}, logging_config=quiet)
        serve.run(app, name=_APPLICATION, logging_config=quiet)
    except TimeoutError:
        raise ModelError(
            "The service did not start in the time that Ray Serve allows. "
            "Check that the machine has CPU and memory to spare, and start it again."
        ) from None
    except (RuntimeError, ray.exceptions.RayError) as error:
        # The lines before the last are a replica's traceback.
        cause = str(error).strip().rpartition("\n")[2]
        raise ModelError(
            f"The service did not start: {cause} Check the port, and Ray Serve's logs."
        ) from None


def stop() -> None:
    serve.delete(_APPLICATION)
