"""Puts the routes and back ends on Ray Serve."""

import asyncio
import copy
import os
from collections.abc import Mapping
from typing import Any

from ray import serve

from maskproof.core.errors import ModelError
from maskproof.models.hub import cores
from maskproof.service.guard import Guard
from maskproof.service.routes import application

TOKEN = "MASKPROOF_TOKEN"


class Batched:
    """Gathers requests for a moment, and runs them in a thread so that health checks are answered."""

    def __init__(self, backend: Any, threads: int) -> None:
        os.environ["OMP_NUM_THREADS"] = str(threads or cores())
        # Serve pickles a replica's arguments again later, so the models load into a copy.
        self._backend = copy.deepcopy(backend)
        self._backend.warm()

    async def __call__(self, request: Any) -> Any:
        return None if request is None else await self._batch(request)

    @serve.batch(max_batch_size=16, batch_wait_timeout_s=0.01)  # type: ignore[untyped-decorator]
    async def _batch(self, requests: list[Any]) -> list[Any]:
        answers: list[Any] = await asyncio.to_thread(self._backend, requests)
        # Serve would raise an exception that it found among the answers, so each is wrapped.
        return [(answer,) for answer in answers]


class Gateway:
    def __init__(
        self,
        handles: Mapping[str, Any],
        model: str,
        revision: str,
        max_bytes: int,
        max_in_flight: int,
    ) -> None:
        def backend(handle: Any) -> Any:
            async def call(request: Any) -> Any:
                answer = await handle.remote(request)
                return answer and answer[0]

            return call

        self._app = application(
            {name: backend(handle) for name, handle in handles.items()}, model, revision
        )
        routes = [getattr(route, "path", "") for route in self._app.routes]
        self._app.add_middleware(Guard, routes, os.environ.get(TOKEN), max_bytes, max_in_flight)

    def __serve_build_asgi_app__(self) -> Any:
        return self._app


def bind(
    backends: Mapping[str, tuple[Any, int, dict[str, Any]]],
    model: str,
    revision: str,
    max_bytes: int,
    max_in_flight: int,
) -> Any:
    """`backends` gives each one's object, threads and deployment options."""
    handles = {
        name: serve.deployment(Batched, name=name, max_ongoing_requests=32, **options).bind(
            backend, threads
        )
        for name, (backend, threads, options) in backends.items()
    }
    # One replica, so that the limit and the counters are the whole service's. It only waits.
    options = {
        "name": "gateway",
        "max_ongoing_requests": 10 * max_in_flight + 100,
        "ray_actor_options": {"num_cpus": 0},
    }
    return serve.deployment(serve.ingress()(Gateway), **options).bind(
        handles, model, revision, max_bytes, max_in_flight
    )


def start(app: Any, host: str, port: int) -> None:
    quiet = {"enable_access_log": False, "log_level": "WARNING"}
    try:
        serve.start(http_options={"host": host, "port": port}, logging_config=quiet)
        serve.run(app, name="maskproof", logging_config=quiet)
    except RuntimeError as error:
        raise ModelError(
            f"The service did not start: {error} Check the port, and Ray Serve's logs."
        ) from None


def stop() -> None:
    serve.delete("maskproof")
