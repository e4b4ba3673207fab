"""What a service says of itself, so that clients know when their saved work is out of date."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, runtime_checkable

from maskproof.core.settings import digest, fingerprint
from maskproof.models.language import Model
from maskproof.service.backends import Backend


@dataclass(frozen=True)
class ServedModel:
    """The language model as clients know it. `revision` changes with its weights and its settings."""

    name: str
    revision: str


@dataclass(frozen=True)
class Identity:
    """A service as clients know it. `revision` changes with any of its models, and with its index."""

    revision: str
    model: ServedModel | None


@runtime_checkable
class Named(Protocol):
    @property
    def name(self) -> str: ...


def identity_of(backends: Mapping[str, Backend], model: Model | None) -> Identity:
    served = None
    if model is not None:
        served = ServedModel(_public_name(model), digest(fingerprint(model)))
    return Identity(digest(fingerprint(dict(backends))), served)


def _public_name(model: Model) -> str:
    """A folder goes by its last part, so that clients learn no path."""
    if not isinstance(model, Named):
        return "model"
    folder = Path(model.name)
    return folder.name if folder.is_dir() else model.name
