"""Tells a whole index from a damaged one, which could miss people without any error."""

import hashlib
from collections.abc import Collection
from pathlib import Path

import msgspec

from maskproof.core.errors import SettingError

# Written last, so it also marks the index as finished.
SEAL = "checksums.json"


def damaged(key: str, fault: str = "some of its files are missing or changed") -> SettingError:
    """The error that stops a run, since none of its documents could be attacked."""
    return SettingError(
        f"The index of the background text cannot be used: {fault}. Delete its folder, {key}, "
        "from knowledge.index= or from the run's private/index, and run again to rebuild it."
    )


def seal(folder: Path, changing: Collection[Path]) -> None:
    """Records a checksum of each file. The `changing` ones need only exist."""
    checksums: dict[str, str | None] = {}
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            name = path.relative_to(folder).as_posix()
            checksums[name] = None if path in changing else _checksum(path)
    (folder / SEAL).write_bytes(msgspec.json.encode(checksums))


def is_whole(folder: Path) -> bool:
    try:
        checksums = msgspec.json.decode((folder / SEAL).read_bytes(), type=dict[str, str | None])
    except (FileNotFoundError, UnicodeDecodeError, msgspec.DecodeError):
        return False
    for name, checksum in checksums.items():
        if not (folder / name).is_file():
            return False
        if checksum is not None and _checksum(folder / name) != checksum:
            return False
    return bool(checksums)


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
