"""`maskproof serve`: what to serve, where, and within what limits."""

import logging
import math
import os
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
from maskproof.core.settings import component, digest, fingerprint
from maskproof.core.trust import is_loopback, require_clearance
from maskproof.models.language import Model
from maskproof.runner.pipeline import InlineRuntime
from maskproof.runner.ray_runtime import RayRuntime
from maskproof.service.backends import Anonymizing, Generating, Retrieving
from maskproof.studies.indexing import Indexing, Knowledge

log = logging.getLogger("maskproof")
Count = Annotated[int, Field(ge=1)]


@component
class Replicas:
    """With `most` above `least`, Serve adds replicas as requests queue. With no `cpus`, a replica uses every core."""

    least: Count = 1
    most: Count = 1
    cpus: Annotated[float, Field(ge=0)] = 0
    gpus: Annotated[float, Field(ge=0)] = 0

    def options(self) -> tuple[int, dict[str, Any]]:
        scaling = {
            "min_replicas": self.least,
            "max_replicas": max(self.least, self.most),
            "target_ongoing_requests": 16,
        }
        resources = {"num_cpus": self.cpus, "num_gpus": self.gpus}
        return math.ceil(self.cpus), {
            "autoscaling_config": scaling,
            "ray_actor_options": resources,
        }


@component
class Service:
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
        if not is_loopback(self.host) and not os.environ.get("MASKPROOF_TOKEN"):
            raise SettingError(
                "Beyond loopback the service needs a bearer token. Set MASKPROOF_TOKEN."
            )

    def application(self, scratch: Path) -> Any:
        """`scratch` takes the index, unless `knowledge.index` names a place for it."""
        from maskproof.service import deployments

        backends: dict[str, Any] = {"anonymizer": Anonymizing(self.anonymizer)}
        if self.model:
            backends["model"] = Generating(self.model)
        if self.knowledge.path:
            backends["retriever"] = Retrieving(
                self.link, Indexing(self.knowledge, InlineRuntime()).build(scratch)
            )
        placed = {
            name: (backend, *self.replicas[name].options()) for name, backend in backends.items()
        }
        name = getattr(self.model, "name", "model")
        shown = Path(name).name if Path(name).is_dir() else name
        return deployments.bind(
            placed, shown, digest(fingerprint(backends)), self.max_bytes, self.max_in_flight
        )

    def run(self) -> None:
        """Serves until interrupted."""
        stopped = threading.Event()
        with closing(self.runtime), tempfile.TemporaryDirectory(prefix="maskproof-") as scratch:
            for replicas in self.replicas.values():
                self.runtime.require(replicas.least, replicas.cpus, replicas.gpus)
            from maskproof.service import deployments

            deployments.start(self.application(Path(scratch)), self.host, self.port)
            for sign in (signal.SIGINT, signal.SIGTERM):
                signal.signal(sign, lambda *_: stopped.set())
            log.info(f"Serving at http://{self.host}:{self.port}; the routes are listed at /docs")
            stopped.wait()
            deployments.stop()
