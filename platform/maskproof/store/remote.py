"""Files in an S3-compatible store, named by `s3://bucket/key`. The usual AWS_ variables configure it."""

import atexit
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from maskproof.core.errors import InputError

_SCHEME = "s3://"


def is_remote(location: object) -> bool:
    return isinstance(location, str) and location.startswith(_SCHEME)


@cache
def _s3(endpoint: str | None) -> Any:
    # Unless told that it is on EC2, the SDK would look for credentials at a metadata address.
    os.environ.setdefault("AWS_EC2_METADATA_DISABLED", "true")
    # Many compatible stores refuse the chunked checksums that it would otherwise send.
    os.environ.setdefault("AWS_REQUEST_CHECKSUM_CALCULATION", "when_required")
    from pyarrow import fs

    return fs.S3FileSystem(
        endpoint_override=endpoint,
        allow_delayed_open=True,
        region=os.environ.get("AWS_REGION", "us-east-1"),
    )


@dataclass(frozen=True)
class Remote:
    url: str

    def __truediv__(self, name: str) -> "Remote":
        return Remote(f"{self.url.rstrip('/')}/{name}")

    @contextmanager
    def _store(self) -> Iterator[tuple[Any, str]]:
        try:
            yield (
                _s3(os.environ.get("AWS_ENDPOINT_URL")),
                self.url.removeprefix(_SCHEME).rstrip("/"),
            )
        except FileNotFoundError:
            raise
        except OSError:
            raise InputError(
                f"{self.url} cannot be reached. Check the bucket, AWS_ENDPOINT_URL and your keys."
            ) from None

    def read(self) -> bytes:
        with self._store() as (store, key), store.open_input_stream(key, compression=None) as file:
            return bytes(file.read())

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

    def push(self, folder: Path, *, last: str, skip: tuple[str, ...] = ()) -> None:
        """Uploads a folder. The file named `last` marks it as whole."""
        from pyarrow import fs

        names = (
            path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()
        )
        for name in sorted(
            (name for name in names if not name.startswith(skip)), key=lambda name: name == last
        ):
            with (self / name)._store() as (store, key):
                fs.copy_files(str(folder / name), key, destination_filesystem=store)

    def pull(self, target: Path, *, skip: tuple[str, ...] = ()) -> Path:
        """Downloads an object, or all that lies under this prefix, into a folder."""
        from pyarrow import fs

        with self._store() as (store, key):
            whole = store.get_file_info(key).is_file
            listed = (
                []
                if whole
                else store.get_file_info(fs.FileSelector(key, recursive=True, allow_not_found=True))
            )
            keys = (
                {Path(key).name: key}
                if whole
                else {i.path[len(key) + 1 :]: i.path for i in listed if i.is_file}
            )
            if not keys:
                raise InputError(f"{self.url}: no such file or folder. Check the path.")
            for name in (
                name for name in keys if not name.startswith(skip) and ".." not in Path(name).parts
            ):
                (target / name).parent.mkdir(parents=True, exist_ok=True)
                fs.copy_files(keys[name], str(target / name), source_filesystem=store)
        return target / Path(key).name if whole else target


@cache
def fetched(url: str, skip: tuple[str, ...] = ()) -> Path:
    """An owner-only local copy that lasts as long as this process."""
    folder = tempfile.mkdtemp(prefix="maskproof-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Remote(url).pull(Path(folder), skip=skip)
