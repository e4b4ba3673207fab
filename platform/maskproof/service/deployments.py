"""Puts the routes and back ends on Ray Serve."""

import asyncio
import copy
import math
import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ray import serve

from maskproof.core.errors import ModelError
from maskproof.models.hub import cores
from maskproof.service.backends import Backend
from maskproof.service.guard import protect
from maskproof.service.identity import Identity
from maskproof.service.limits import Limits, Replicas, bearer_token
from maskproof.service.requests import Answer, AnyRequest
from maskproof.service.routes import application

_APPLICATION = "maskproof"
_BATCH_SIZE = 16
_BATCH_WAIT_SECONDS = 0.01


class Batched:
    """A replica of one back end.

    It gathers requests for a moment, and runs them in a thread so that health checks are answered.
    """

    def __init__(self, backend: Backend, threads: int) -> None:
        os.environ["OMP_NUM_THREADS"] = str(threads or cores())
        # Serve pickles a replica's arguments again later, so the models load into a copy.
        self._backend = copy.deepcopy(backend)
        self._backend.warm()

    async def __call__(self, request: AnyRequest) -> Answer:
        answer: Answer = await self._batch(request)
        return answer

    async def ping(self) -> None:
        """Serve calls a replica only once it has been made, and so has loaded its models."""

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
        name: _bind_backend(name, backend, replicas[name]) for name, backend in backends.items()
    }
    # One replica, so that the limit and the counters are the whole service's. It only waits.
    gateway = serve.deployment(
        serve.ingress()(Gateway),
        name="gateway",
        # Far above the guard's limit, so that the guard refuses a request before Serve queues it.
        max_ongoing_requests=10 * limits.max_in_flight + 100,
        ray_actor_options={"num_cpus": 0},
    )
    return gateway.bind(handles, identity, limits)


def _bind_backend(name: str, backend: Backend, replicas: Replicas) -> Any:
    deployment = serve.deployment(
        Batched,
        name=name,
        # The next batch fills while one runs.
        max_ongoing_requests=2 * _BATCH_SIZE,
        autoscaling_config={
            "min_replicas": replicas.least,
            "max_replicas": max(replicas.least, replicas.most),
            "target_ongoing_requests": _BATCH_SIZE,
        },
        ray_actor_options={"num_cpus": replicas.cpus, "num_gpus": replicas.gpus},
    )
    return deployment.bind(backend, math.ceil(replicas.cpus))


def start(app: Any, host: str, port: int) -> None:
    quiet = {"enable_access_log": False, "log_level": "WARNING"}
    try:
        serve.start(http_options={"host": host, "port": port}, logging_config=quiet)
        serve.run(app, name=_APPLICATION, logging_config=quiet)
    except RuntimeError as error:
        raise ModelError(
            f"The service did not start: {error} Check the port, and Ray Serve's logs."
        ) from None


def stop() -> None:
    serve.delete(_APPLICATION)
