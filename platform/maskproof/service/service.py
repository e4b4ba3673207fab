"""`maskproof serve`: what to serve, where, and within what limits."""

import logging
import signal
import tempfile
import threading
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from maskproof.anonymize.anonymizer import Anonymizer
from maskproof.attacks.link import Link
from maskproof.core.errors import SettingError
from maskproof.core.settings import component
from maskproof.core.trust import is_loopback, require_clearance
from maskproof.models.language import Model
from maskproof.runner.pipeline import InlineRuntime
from maskproof.runner.ray_runtime import RayRuntime
from maskproof.service.backends import (
    ANONYMIZER,
    MODEL,
    RETRIEVER,
    Anonymizing,
    Backend,
    Generating,
    Retrieving,
)
from maskproof.service.identity import identity_of
from maskproof.service.limits import TOKEN_VARIABLE, Count, Limits, Replicas, bearer_token
from maskproof.studies.indexing import Indexing, Knowledge

log = logging.getLogger("maskproof")


@component
class Service:
    """Serves the anonymiser and, where they are given, a language model and background text."""

    anonymizer: Anonymizer
    link: Link
    knowledge: Knowledge
    replicas: dict[str, Replicas]
    runtime: RayRuntime
    model: Model | None = None
    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=1, le=65535)] = 8000
    max_bytes: Count = 4_000_000
    max_in_flight: Count = 128

    def __post_init__(self) -> None:
        require_clearance(self.anonymizer, self.link, self.model)
        if not is_loopback(self.host) and not bearer_token():
            raise SettingError(
                f"Beyond loopback the service needs a bearer token. Set {TOKEN_VARIABLE}."
            )

    def backends(self, scratch: Path) -> dict[str, Backend]:
        """`scratch` takes the index, unless `knowledge.index` names a place for it."""
        backends: dict[str, Backend] = {ANONYMIZER: Anonymizing(self.anonymizer)}
        if self.model:
            backends[MODEL] = Generating(self.model)
        if self.knowledge.path:
            background = Indexing(self.knowledge, InlineRuntime()).build(scratch)
            backends[RETRIEVER] = Retrieving(self.link, background)
        return backends

    def application(self, scratch: Path) -> Any:
        """The Ray Serve application."""
        from maskproof.service import deployments

        backends = self.backends(scratch)
        limits = Limits(self.max_bytes, self.max_in_flight)
        return deployments.bind(backends, self.replicas, identity_of(backends, self.model), limits)

    def run(self) -> None:
        """Serves until interrupted."""
        stopped = threading.Event()
        with closing(self.runtime), tempfile.TemporaryDirectory(prefix="maskproof-") as scratch:
            for replicas in self.replicas.values():
                self.runtime.require(replicas.least, replicas.cpus, replicas.gpus)
            # Only now: Ray reads its switches on import, and the runtime has set them.
            from maskproof.service import deployments

            deployments.start(self.application(Path(scratch)), self.host, self.port)
            for stop_signal in (signal.SIGINT, signal.SIGTERM):
                signal.signal(stop_signal, lambda *_: stopped.set())
            log.info(f"Serving at http://{self.host}:{self.port}; the routes are listed at /docs")
            stopped.wait()
            deployments.stop()
