"""Files in an S3-compatible store, named by `s3://bucket/key`. The usual AWS_ variables configure it."""

import atexit
import io
import os
import shutil
import tempfile
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO

from maskproof.core.errors import InputError

SCHEME = "s3://"


@cache
def _file_system(endpoint: str | None) -> Any:
    # Unless told that it is on EC2, the SDK would look for credentials at a metadata address.
    os.environ.setdefault("AWS_EC2_METADATA_DISABLED", "true")
    # Many compatible stores refuse the chunked checksums that it would otherwise send.
    os.environ.setdefault("AWS_REQUEST_CHECKSUM_CALCULATION", "when_required")
    from pyarrow import fs

    return fs.S3FileSystem(
        endpoint_override=endpoint,
        allow_delayed_open=True,
        # With none, the SDK takes AWS_DEFAULT_REGION or the profile's. It would put the former first.
        region=os.environ.get("AWS_REGION") or None,
    )


@dataclass(frozen=True)
class S3Location:
    url: str

    def __str__(self) -> str:
        return self.url

    def __truediv__(self, name: str) -> "S3Location":
        return S3Location(f"{self.url.rstrip('/')}/{name}")

    @contextmanager
    def _store(self) -> Iterator[tuple[Any, str]]:
        """The file system, and this place's `bucket/key` in it."""
        key = self.url.removeprefix(SCHEME).rstrip("/")
        try:
            yield _file_system(os.environ.get("AWS_ENDPOINT_URL")), key
        except FileNotFoundError:
            raise
        except OSError:
            raise InputError(
                f"{self.url} cannot be reached. Check the bucket, AWS_ENDPOINT_URL and your keys."
            ) from None

    def open(self) -> BinaryIO:
        with self._store() as (store, key), store.open_input_stream(key, compression=None) as file:
            return io.BytesIO(file.read())

    def write(self, content: bytes) -> None:
        """An object appears whole or not at all."""
        with self._store() as (store, key), store.open_output_stream(key, compression=None) as file:
            file.write(content)

    def exists(self) -> bool:
        with self._store() as (store, key):
            return bool(store.get_file_info(key).is_file)

    def remove(self) -> None:
        with self._store() as (store, key):
            try:
                store.delete_file(key)
            except OSError:
                # After deleting, Arrow writes a marker for the parent folder, which some stores refuse.
                if self.exists():
                    raise

    def absolute(self) -> "S3Location":
        return self

    def private_folder(self) -> "S3Location":
        """A store has no folders, and the bucket's own policy says who may read."""
        return self

    def local(self, skip: tuple[str, ...] = ()) -> Path:
        return _local_copy(self, skip)

    def working_folder(self, default: Path) -> Path:
        return default

    def upload(self, folder: Path, *, last: str, skip: tuple[str, ...] = ()) -> None:
        from pyarrow import fs

        files = [path for path in folder.rglob("*") if path.is_file()]
        names = [path.relative_to(folder).as_posix() for path in files]
        if last in names:
            names.remove(last)
            names.append(last)
        for name in names:
            if not name.startswith(skip):
                with (self / name)._store() as (store, key):
                    fs.copy_files(str(folder / name), key, destination_filesystem=store)

    def fill_once(self, fill: Callable[[Path], None], *, last: str) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            fill(Path(scratch))
            self.upload(Path(scratch), last=last)

    @contextmanager
    def scratch(self) -> Iterator["S3Location"]:
        place = self / f"scratch-{uuid.uuid4().hex}"
        try:
            yield place
        finally:
            # If the store cannot be reached, the block's own error says so.
            with suppress(InputError):
                for key in place._keys():
                    S3Location(SCHEME + key).remove()

    def _keys(self) -> list[str]:
        """The `bucket/key` of each object under this prefix."""
        from pyarrow import fs

        with self._store() as (store, key):
            listed = store.get_file_info(fs.FileSelector(key, recursive=True, allow_not_found=True))
        return [info.path for info in listed if info.is_file]

    def download(self, target: Path, skip: tuple[str, ...]) -> Path:
        """Copies the object, or all that lies under this prefix, into a folder. Gives the copy."""
        from pyarrow import fs

        with self._store() as (store, key):
            if store.get_file_info(key).is_file:
                copy = target / Path(key).name
                fs.copy_files(key, str(copy), source_filesystem=store)
                return copy
            keys = self._keys()
            if not keys:
                raise InputError(f"{self.url}: no such file or folder. Check the path.")
            for file_key in keys:
                name = file_key.removeprefix(f"{key}/")
                if name.startswith(skip) or ".." in Path(name).parts:
                    continue
                (target / name).parent.mkdir(parents=True, exist_ok=True)
                fs.copy_files(file_key, str(target / name), source_filesystem=store)
        return target


@cache
def _local_copy(location: S3Location, skip: tuple[str, ...]) -> Path:
    """An owner-only copy that lasts as long as this process."""
    folder = tempfile.mkdtemp(prefix="maskproof-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return location.download(Path(folder), skip)
