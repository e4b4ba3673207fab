"""Where documents come from. A named corpus is one class here and one file in `conf/data`."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from maskproof.core.errors import InputError
from maskproof.core.settings import component
from maskproof.data import readers
from maskproof.data.rows import Row
from maskproof.store.location import locate


@runtime_checkable
class Source(Protocol):
    """A corpus, row by row.

    `name` is all that shareable output knows of it. A `public` one may be quoted there.
    """

    @property
    def name(self) -> str: ...

    @property
    def public(self) -> bool: ...

    def rows(self) -> Iterator[Row]: ...


@runtime_checkable
class OnDisk(Protocol):
    """A source that reads from a path, which a run must not write into."""

    @property
    def path(self) -> str | None: ...


@runtime_checkable
class HasBackground(Protocol):
    """A source that comes with background text of its own."""

    @property
    def background(self) -> Source: ...


def existing(path: str | Path) -> Path:
    """A user's file or folder on this machine, fetched if it lies elsewhere."""
    local = locate(path).local()
    if not local.exists():
        raise InputError(f"{path}: no such file or folder. Check the path.")
    return local


@component
class Files:
    """The user's own file or folder."""

    path: str
    name: str = "corpus"
    public: bool = False

    def __post_init__(self) -> None:
        existing(self.path)

    def rows(self) -> Iterator[Row]:
        return readers.read(existing(self.path))


@dataclass(frozen=True)
class InMemory:
    """Documents that a Python caller holds, as strings or as rows."""

    items: tuple[Any, ...]
    name: str
    public: bool

    def rows(self) -> Iterator[Row]:
        for number, item in enumerate(self.items, 1):
            fields = {"text": item} if isinstance(item, str) else item
            yield readers.record(f"item {number}", fields)
