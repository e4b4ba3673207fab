"""Keeps a long request from holding up the others, and drops the work of a client that has left."""

import asyncio
import copy
import pickle
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import lru_cache

import anyio
import anyio.from_thread
import anyio.to_process

from maskproof.service.backends import Backend
from maskproof.service.errors import BackendError
from maskproof.service.requests import Answer, Body

# A body of so many characters takes a few seconds of one CPU to anonymise.
LONG_BODY = 50_000


class Lanes:
    """Two queues to one back end, each served in order. A cancelled request leaves its queue.

    Short requests share a thread. Long ones share a process with its own copy of the models,
    started when first needed: unlike a thread, it can be ended in the middle of a document.
    """

    def __init__(self, backend: Backend) -> None:
        self._pickled = pickle.dumps(backend)
        self._backend = copy.deepcopy(backend)
        self._backend.warm()
        self._short = ThreadPoolExecutor(1)
        self._long = anyio.CapacityLimiter(1)
        # AnyIO ends its processes with a loop's first task, which under Serve is a single request.
        # So they belong to a loop of our own, which lasts as long as this object.
        self._opened = ExitStack()
        self._loop = self._opened.enter_context(anyio.from_thread.start_blocking_portal())

    async def answer(self, request: Body) -> Answer:
        if len(request.model_dump_json()) > LONG_BODY:
            work = self._loop.start_task_soon(_answer_long, self._pickled, request, self._long)
            return await asyncio.wrap_future(work)
        (answer,) = await asyncio.wrap_future(self._short.submit(self._backend.answer, [request]))
        return answer


async def _answer_long(pickled: bytes, request: Body, limiter: anyio.CapacityLimiter) -> Answer:
    try:
        return await anyio.to_process.run_sync(
            _answer, pickled, request, cancellable=True, limiter=limiter
        )
    except anyio.BrokenWorkerProcess:
        return Answer(error=BackendError("the loss of its process, perhaps for lack of memory"))


def _answer(pickled: bytes, request: Body) -> Answer:
    (answer,) = _unpickled(pickled).answer([request])
    return answer


@lru_cache(maxsize=1)
def _unpickled(pickled: bytes) -> Backend:
    """Kept between requests, so that its models load once."""
    backend: Backend = pickle.loads(pickled)
    return backend
