"""Configurable parts: validated when built, cheap until first used, and keyed by what they do."""

import dataclasses
import hashlib
import inspect
import json
import os
from functools import cache
from pathlib import Path
from typing import Any, Protocol, TypeVar, dataclass_transform, runtime_checkable

import pydantic

T = TypeVar("T")
_CONFIG = pydantic.ConfigDict(extra="forbid", arbitrary_types_allowed=True, defer_build=True)
# Code in these folders only reads what steps have saved, so a change to it redoes none of them.
_AFTER_THE_STEPS = ("report", "results", "tracking")


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
def component(cls: type[T]) -> type[T]:
    """A frozen dataclass that checks its settings.

    A field declared with `compare=False` does not change the output (a batch size, a key), so it
    stays out of the fingerprint.
    """
    return pydantic.dataclasses.dataclass(cls, frozen=True, config=_CONFIG)  # type: ignore[return-value]


@runtime_checkable
class Revised(Protocol):
    """A part whose output depends on something outside its settings, such as a model's weights."""

    @property
    def revision(self) -> Any: ...


def digest(*parts: object) -> str:
    """A stable hash of JSON-like values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


def fingerprint(part: object) -> Any:
    """Everything that decides a part's output: its code, settings and `revision`, recursively."""
    if part is None or isinstance(part, str | int | float):
        return part
    if isinstance(part, os.PathLike):
        return os.fspath(part)
    if isinstance(part, dict):
        return {str(key): fingerprint(value) for key, value in part.items()}
    if isinstance(part, set | frozenset):
        return sorted(map(fingerprint, part))
    if isinstance(part, list | tuple):
        return [fingerprint(item) for item in part]
    kind: type = type(part)
    revision = part.revision if isinstance(part, Revised) else None
    return [kind.__qualname__, _code(kind), fingerprint(_settings_of(part)), revision]


def _settings_of(part: object) -> dict[str, Any]:
    if dataclasses.is_dataclass(part):
        names = [field.name for field in dataclasses.fields(part) if field.compare]
        return {name: getattr(part, name) for name in names}
    attributes: dict[str, Any] = getattr(part, "__dict__", {})
    return {name: value for name, value in attributes.items() if not name.startswith("_")}


@cache
def _code(kind: type) -> str:
    """A hash of the source behind a class, so that edited code never reuses saved work."""
    if kind.__module__.startswith("maskproof."):
        return _package_code()
    source = getattr(inspect.getmodule(kind), "__file__", None)
    return hashlib.sha256(Path(source).read_bytes()).hexdigest() if source else kind.__module__


@cache
def _package_code() -> str:
    root = Path(__file__).parents[1]
    sources = [
        path
        for path in sorted(root.rglob("*.py"))
        if path.relative_to(root).parts[0] not in _AFTER_THE_STEPS
    ]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
