"""Saved steps: one file for each step of each shard, named by a hash of all that went into it."""

import dataclasses
import hashlib
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from maskproof.core.errors import SettingError
from maskproof.core.types import Record
from maskproof.store.files import private_dir, write
from maskproof.store.remote import Remote

Patch = dict[str, Any]
_FIELDS = [field.name for field in dataclasses.fields(Record)]
_values = attrgetter(*_FIELDS)
_BLANK = _values(Record())
_RECORDS = msgspec.json.Decoder(list[Record])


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
    return {
        name: value
        for name in _FIELDS
        if (value := getattr(after, name)) is not getattr(before, name)
        or (name == "failures" and value)
    }


def merge(parts: Iterable[Record]) -> Record:
    """Joins the saved pieces of one record."""
    fields = list(_BLANK)
    for part in parts:
        for index, value in enumerate(_values(part)):
            if value != _BLANK[index]:
                fields[index] = fields[index] | value if isinstance(value, dict) else value
    return Record(*fields)


@dataclass(frozen=True)
class StepStore:
    root: Path | Remote

    @classmethod
    def under(cls, private: Path | Remote) -> "StepStore":
        return cls(
            private / "steps"
            if isinstance(private, Remote)
            else private_dir(private_dir(private.resolve()) / "steps")
        )

    def _open(self, key: str) -> BinaryIO:
        place = self.root / key
        return io.BytesIO(place.read()) if isinstance(place, Remote) else place.open("rb")

    def find(self, key: str) -> Saved | None:
        """The output saved under a key, unless a crash of the machine cut the file short."""
        try:
            with self._open(key) as file:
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
            content, place = (
                msgspec.json.encode((saved, len(body))) + b"\n" + body,
                self.root / saved.key,
            )
            if isinstance(place, Remote):
                place.write(content)
            else:
                write(place, content, private=True)
        return saved

    def read(self, saved: Saved) -> list[Record]:
        try:
            with self._open(saved.key) as file:
                return _RECORDS.decode(file.read().partition(b"\n")[2])
        except FileNotFoundError:
            raise SettingError(
                "A worker cannot see the run folder. Put out= on a shared mount, or on s3://."
            ) from None

    def records(self, outputs: Iterable[Saved]) -> list[Record]:
        """A shard's records, with the fields of the given outputs filled."""
        return [merge(parts) for parts in zip(*map(self.read, outputs), strict=True)]
