"""Configurable parts: validated when built, cheap until first used, and keyed by what they do."""

import dataclasses
import hashlib
import inspect
import json
import os
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, dataclass_transform

import pydantic

T = TypeVar("T")
_CONFIG = pydantic.ConfigDict(extra="forbid", arbitrary_types_allowed=True, defer_build=True)


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
def component(cls: type[T]) -> type[T]:
    """A frozen dataclass that checks its settings.

    A field declared with `compare=False` does not change the output (a batch size, a key), so it
    stays out of the fingerprint.
    """
    return pydantic.dataclasses.dataclass(cls, frozen=True, config=_CONFIG)  # type: ignore[return-value]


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
    if dataclasses.is_dataclass(part):
        settings = {f.name: getattr(part, f.name) for f in dataclasses.fields(part) if f.compare}
    else:
        settings = {k: v for k, v in getattr(part, "__dict__", {}).items() if k[0] != "_"}
    kind: type = type(part)
    return [kind.__qualname__, _code(kind), fingerprint(settings), getattr(part, "revision", None)]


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
    sources = (
        path for path in sorted(root.rglob("*.py")) if not path.is_relative_to(root / "report")
    )
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
