"""A file or folder that is either on a disk or in an S3-compatible store.

Only `locate` tells the two apart. Everything else is written once, against `Location`.
"""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Protocol, runtime_checkable

from maskproof.store.files import filled_once, private_dir, write
from maskproof.store.s3 import SCHEME, S3Location


@runtime_checkable
class Location(Protocol):
    def __truediv__(self, name: str) -> "Location": ...

    def exists(self) -> bool:
        """Whether a file is here."""

    def open(self) -> BinaryIO:
        """Opens the file for reading, or raises `FileNotFoundError`."""

    def write(self, content: bytes) -> None:
        """Writes a file for its owner alone. It appears whole or not at all."""

    def remove(self) -> None:
        """Removes the file, if there is one."""

    def absolute(self) -> "Location":
        """The same place, named so that a worker which starts in another folder finds it."""

    def private_folder(self) -> "Location":
        """This place, absolute, and ready to take files that only their owner may read."""

    def local(self, skip: tuple[str, ...] = ()) -> Path:
        """The file or folder on this machine: itself, or a copy that lasts as long as the process.

        A copy leaves out the names that start with one of `skip`.
        """

    def working_folder(self, default: Path) -> Path:
        """Where on this machine to write what is meant for here: here, or else `default`."""

    def upload(self, folder: Path, *, last: str, skip: tuple[str, ...] = ()) -> None:
        """Makes this place hold a folder's files. The file named `last` marks them as whole."""

    def fill_once(self, fill: Callable[[Path], None], *, last: str) -> None:
        """Has `fill` write this folder, which appears whole or not at all."""

    def scratch(self) -> AbstractContextManager["Location"]:
        """A new private folder on the same disk or store as this place. It lasts for the block."""


@dataclass(frozen=True)
class DiskLocation:
    path: Path

    def __str__(self) -> str:
        return str(self.path)

    def __truediv__(self, name: str) -> "DiskLocation":
        return DiskLocation(self.path / name)

    def exists(self) -> bool:
        return self.path.is_file()

    def open(self) -> BinaryIO:
        return self.path.open("rb")

    def write(self, content: bytes) -> None:
        write(self.path, content, private=True)

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)

    def absolute(self) -> "DiskLocation":
        return DiskLocation(self.path.resolve())

    def private_folder(self) -> "DiskLocation":
        return DiskLocation(private_dir(self.path.resolve()))

    def local(self, skip: tuple[str, ...] = ()) -> Path:
        return self.path

    def working_folder(self, default: Path) -> Path:
        return self.path

    def upload(self, folder: Path, *, last: str, skip: tuple[str, ...] = ()) -> None:
        if folder.resolve() != self.path.resolve():
            shutil.copytree(folder, self.path, dirs_exist_ok=True)

    def fill_once(self, fill: Callable[[Path], None], *, last: str) -> None:
        filled_once(self.path, fill)

    @contextmanager
    def scratch(self) -> Iterator["DiskLocation"]:
        path = self.path.resolve()
        nearest = next(folder for folder in (path, *path.parents) if folder.exists())
        with tempfile.TemporaryDirectory(prefix=".scratch-", dir=nearest) as folder:
            yield DiskLocation(Path(folder))


def locate(address: str | Path) -> Location:
    """The place that a user's path or `s3://bucket/key` address names."""
    if isinstance(address, str) and address.startswith(SCHEME):
        return S3Location(address)
    return DiskLocation(Path(address).expanduser())
