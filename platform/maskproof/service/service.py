"""`maskproof serve`: what to serve, where, and within what limits."""

import dataclasses
import logging
import math
import signal
import tempfile
import threading
from collections.abc import Mapping, Sequence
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
from maskproof.runner.placement import LEAST_CPUS, Node, gpus_for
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
            background = Indexing(self.knowledge, InlineRuntime()).build(scratch, self.link)
            backends[RETRIEVER] = Retrieving(self.link, background)
        return backends

    def placed(self, backends: Mapping[str, Backend], nodes: Sequence[Node]) -> dict[str, Replicas]:
        """Each back end's replicas. Those that run on a GPU reserve one, and no others do."""
        on_gpu = sum(backend.needs.gpu for backend in backends.values())
        placed = {}
        for name, backend in backends.items():
            asked = self.replicas[name].gpus
            gpus = gpus_for(backend.needs, asked or self.runtime.gpus_per_worker, nodes)
            if asked and not gpus:
                log.warning(f"The {name} does not run on a GPU here, so it reserves none.")
            if gpus == 1 and not asked:
                gpus = math.floor(100 / on_gpu) / 100
            placed[name] = dataclasses.replace(self.replicas[name], gpus=gpus)
        return placed

    def application(self, scratch: Path, *, on_nodes_present: bool = False) -> Any:
        """The Ray Serve application. A cluster that Serve deploys it to may yet gain nodes."""
        from maskproof.service import deployments

        if self.knowledge.path and not self.knowledge.index and deployments.has_other_machines():
            raise SettingError(
                "Replicas on other nodes could not read the index. "
                "Set knowledge.index to a shared folder."
            )
        backends = self.backends(scratch)
        placed = self.placed(backends, deployments.resources())
        if on_nodes_present:
            for replicas in placed.values():
                self.runtime.require(replicas.least, replicas.cpus, replicas.gpus)
        limits = Limits(self.max_bytes, self.max_in_flight)
        return deployments.bind(backends, placed, identity_of(backends, self.model), limits)

    def run(self) -> None:
        """Serves until interrupted."""
        stopped = threading.Event()
        with closing(self.runtime), tempfile.TemporaryDirectory(prefix="maskproof-") as scratch:
            self.runtime.require(1, LEAST_CPUS, 0)
            # Only now: Ray reads its switches on import, and the runtime has set them.
            from maskproof.service import deployments

            application = self.application(Path(scratch), on_nodes_present=True)
            deployments.start(application, self.host, self.port)
            for stop_signal in (signal.SIGINT, signal.SIGTERM):
                signal.signal(stop_signal, lambda *_: stopped.set())
            log.info(f"Serving at http://{self.host}:{self.port}; the routes are listed at /docs")
            stopped.wait()
            deployments.stop()
