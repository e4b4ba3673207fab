"""Saved steps: one file for each step of each shard, named by a hash of all that went into it."""

import hashlib
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from operator import is_not
from typing import Any, TypedDict, cast

import msgspec
from msgspec.structs import astuple

from maskproof.core.errors import SettingError
from maskproof.core.types import Record
from maskproof.store.location import Location

Patch = dict[str, Any]
# Reads back only the fields that were saved, each as its type in a record.
_TYPED: Any = cast(Any, TypedDict)("Patch", Record.__annotations__, total=False)
_PATCHES: msgspec.json.Decoder[list[Patch]] = msgspec.json.Decoder(list[_TYPED])


@dataclass(frozen=True, slots=True)
class Saved:
    """One saved output. `digest` hashes its content; `retry` marks failures worth another try."""

    key: str
    digest: str
    retry: bool = False


@dataclass(frozen=True)
class Shard:
    """A few whole groups of documents, known by the outputs saved for them so far."""

    size: int
    outputs: dict[str, Saved]


def changes(before: Record, after: Record) -> Patch:
    """The fields that a step filled. Failures are always kept, so that later steps see them."""
    changed = map(is_not, astuple(before), astuple(after))
    patch = {name: getattr(after, name) for name in compress(Record.__struct_fields__, changed)}
    return patch | {"failures": after.failures} if after.failures else patch


def merge(patches: Iterable[Patch]) -> Record:
    """Joins the saved pieces of one record. What several steps put in one dictionary is all kept."""
    fields: Patch = {}
    for patch in patches:
        for name, value in patch.items():
            fields[name] = fields[name] | value if name in fields and type(value) is dict else value
    return Record(**fields)


@dataclass(frozen=True)
class StepStore:
    root: Location

    @classmethod
    def under(cls, private: Location) -> "StepStore":
        return cls((private.private_folder() / "steps").private_folder())

    def find(self, key: str) -> Saved | None:
        """The output saved under a key, unless a crash of the machine cut the file short."""
        try:
            with (self.root / key).open() as file:
                saved, size = msgspec.json.decode(file.readline(), type=tuple[Saved, int])
                return saved if file.tell() + size == file.seek(0, io.SEEK_END) else None
        except (FileNotFoundError, msgspec.DecodeError):
            return None

    def save(self, patches: Sequence[Mapping[str, Any]], key: str | None = None) -> Saved:
        """Saves one patch for each record of a shard. With no key, the content's hash is the key."""
        body = msgspec.json.encode(patches)
        digest = hashlib.sha256(body).hexdigest()[:32]
        retry = any(f.retry for patch in patches for f in patch.get("failures", {}).values())
        saved = Saved(key or digest, digest, retry)
        if self.find(saved.key) != saved:
            header = msgspec.json.encode((saved, len(body)))
            (self.root / saved.key).write(header + b"\n" + body)
        return saved

    def read(self, saved: Saved) -> list[Patch]:
        try:
            with (self.root / saved.key).open() as file:
                return _PATCHES.decode(file.read().partition(b"\n")[2])
        except FileNotFoundError:
            raise SettingError(
                "A worker cannot see the run folder. Put out= on a shared mount, or on s3://."
            ) from None

    def records(self, outputs: Iterable[Saved]) -> list[Record]:
        """A shard's records, with the fields of the given outputs filled."""
        return [merge(parts) for parts in zip(*map(self.read, outputs), strict=True)]
