"""Saved steps: one file for each step of each shard, named by a hash of all that went into it.

A file has three lines: a checksum of the other two, its `Saved`, and a patch for each record.
"""

import hashlib
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress
from operator import is_not
from typing import Any, TypedDict, cast

import msgspec
from msgspec.structs import astuple

from maskproof.core.errors import SettingError, StorageError
from maskproof.core.types import Record
from maskproof.store.location import Location

# The fields that a step filled in one record.
Patch = dict[str, Any]
# Reads back only the fields that were saved, each as its type in a record.
_TYPED: Any = cast(Any, TypedDict)("Patch", Record.__annotations__, total=False)
_PATCHES: msgspec.json.Decoder[list[Patch]] = msgspec.json.Decoder(list[_TYPED])
_DIGEST_LENGTH = 32
DAMAGED = "A saved step was damaged during the run. Check the disk, and run again to redo it."


@dataclass(frozen=True, slots=True)
class Saved:
    """One saved output.

    `digest` hashes its content, and `retry` says that it holds failures worth another try.
    """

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
    new = astuple(after)
    changed = map(is_not, astuple(before), new)
    patch = dict(compress(zip(Record.__struct_fields__, new, strict=True), changed))
    if after.failures:
        patch["failures"] = after.failures
    return patch


def merge(patches: Iterable[Patch]) -> Record:
    """Joins the saved pieces of one record. What several steps put in one dictionary is all kept."""
    fields: Patch = {}
    for patch in patches:
        for name, value in patch.items():
            if name in fields and isinstance(value, dict):
                fields[name] = fields[name] | value
            else:
                fields[name] = value
    return Record(**fields)


@dataclass(frozen=True)
class StepStore:
    """The folder of saved outputs, which the driver and every worker share."""

    root: Location
    _remembered: dict[Saved, list[Patch]] | None = field(default=None, compare=False)

    @classmethod
    def under(cls, private: Location) -> "StepStore":
        return cls((private.private_folder() / "steps").private_folder())

    def for_one_shard(self) -> "StepStore":
        """The same store, but it decodes each output once, however many steps read it."""
        return self if self._remembered is not None else StepStore(self.root, {})

    def find(self, key: str) -> Saved | None:
        """The output saved under a key. One that is cut or changed counts as never saved."""
        try:
            content = self._intact(key)
        except FileNotFoundError:
            return None
        if content is None:
            return None
        header, _ = content
        saved = msgspec.json.decode(header, type=Saved)
        return saved if saved.key == key else None

    def save(self, patches: Sequence[Mapping[str, Any]], key: str | None = None) -> Saved:
        """Saves one patch for each record of a shard. With no key, the content's hash is the key."""
        body = msgspec.json.encode(patches)
        digest = hashlib.sha256(body).hexdigest()[:_DIGEST_LENGTH]
        saved = Saved(key or digest, digest, retry=any(map(_is_worth_retrying, patches)))
        if self.find(saved.key) != saved:
            self._write(saved.key, msgspec.json.encode(saved), body)
        return saved

    def read(self, saved: Saved) -> list[Patch]:
        if self._remembered is None:
            return self._decode(saved)
        if saved not in self._remembered:
            self._remembered[saved] = self._decode(saved)
        return self._remembered[saved]

    def _decode(self, saved: Saved) -> list[Patch]:
        try:
            content = self._intact(saved.key)
        except FileNotFoundError:
            raise SettingError(
                "A worker cannot see the run folder. Put out= on a shared mount, or on s3://."
            ) from None
        if content is None:
            raise StorageError(DAMAGED)
        _, body = content
        return _PATCHES.decode(body)

    def records(self, outputs: Iterable[Saved]) -> list[Record]:
        """A shard's records, with the fields of the given outputs filled."""
        by_output = [self.read(saved) for saved in outputs]
        return [merge(patches) for patches in zip(*by_output, strict=True)]

    def save_bytes(self, key: str, body: bytes) -> None:
        """Keeps work that adds nothing to the records."""
        self._write(key, key.encode(), body)

    def read_bytes(self, key: str) -> bytes | None:
        """What `save_bytes` kept, unless it is missing, cut or changed."""
        try:
            content = self._intact(key)
        except FileNotFoundError:
            return None
        if content is None:
            return None
        header, body = content
        return body if header.strip() == key.encode() else None

    def _write(self, key: str, header: bytes, body: bytes) -> None:
        header += b"\n"
        (self.root / key).write(_checksum_line(header, body) + header + body)

    def _intact(self, key: str) -> tuple[bytes, bytes] | None:
        """A file's header and body, if they are as they were written."""
        with (self.root / key).open() as file:
            checksum = file.readline()
            header = file.readline()
            body = file.read()
        return (header, body) if checksum == _checksum_line(header, body) else None


def _is_worth_retrying(patch: Mapping[str, Any]) -> bool:
    return "failures" in patch and any(failure.retry for failure in patch["failures"].values())


def _checksum_line(header: bytes, body: bytes) -> bytes:
    """A CRC finds accidents as a hash would, and costs a resumed run far less."""
    return b"%08x\n" % zlib.crc32(body, zlib.crc32(header))
