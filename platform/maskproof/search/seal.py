"""Tells a whole index from a damaged one, which could miss people without any error."""

from collections.abc import Callable
from pathlib import Path
from zlib import crc32

import msgspec

from maskproof.core.errors import SettingError, StorageError
from maskproof.store.location import Location

# Written last, so it also marks the index as finished.
SEAL = "checksums.json"
_BLOCK_BYTES = 1 << 20


def damaged(key: str, fault: str = "some of its files are missing or changed") -> SettingError:
    """The error that stops a run, since none of its documents could be attacked."""
    return SettingError(
        f"The index of the background text cannot be used: {fault}. Delete its folder, {key}, "
        "from knowledge.index= or from the run's private/index, and run again to rebuild it."
    )


def unwritable() -> StorageError:
    return StorageError(
        "The index could not be written. Check that its disk has room, and run again to resume."
    )


def is_built(folder: Location) -> bool:
    return (folder / SEAL).exists()


def build_sealed(root: Location, key: str, fill: Callable[[Path], None]) -> None:
    """Has `fill` write the folder `key`, unless it is there, and records each file's checksum."""

    def fill_and_seal(folder: Path) -> None:
        fill(folder)
        files = sorted(path for path in folder.rglob("*") if path.is_file())
        checksums = {path.relative_to(folder).as_posix(): _checksum(path) for path in files}
        (folder / SEAL).write_bytes(msgspec.json.encode(checksums))

    if not is_built(root / key):
        (root / key).fill_once(fill_and_seal, last=SEAL)
    if not is_built(root / key):
        # A folder was there already, and has lost its seal.
        raise damaged(key)


def open_sealed(root: Location, key: str) -> Path:
    """The folder `key` on this machine, once its files are checked."""
    if not is_built(root / key):
        raise SettingError(
            "A worker cannot see the index. Put knowledge.index= on a shared mount, or on s3://."
        )
    folder = (root / key).local()
    if not _is_whole(folder):
        raise damaged(key)
    return folder


def _is_whole(folder: Path) -> bool:
    try:
        checksums = msgspec.json.decode((folder / SEAL).read_bytes(), type=dict[str, int])
        matches = all(_checksum(folder / name) == value for name, value in checksums.items())
    except (FileNotFoundError, UnicodeDecodeError, msgspec.DecodeError):
        return False
    return matches and bool(checksums)


def _checksum(path: Path) -> int:
    """A CRC finds accidents as a hash would, and each worker checks gigabytes."""
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(_BLOCK_BYTES):
            checksum = crc32(block, checksum)
    return checksum
