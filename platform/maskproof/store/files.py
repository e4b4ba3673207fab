"""Writes that are either whole or absent."""

import os
import shutil
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


def private_dir(path: Path) -> Path:
    """Makes a folder that only its owner can enter."""
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.chmod(0o700)
    return path


@contextmanager
def atomic(path: Path, *, private: bool = False, durable: bool = False) -> Iterator[BinaryIO]:
    """A file that replaces `path` when the block ends, and vanishes if the block fails.

    Only its owner may read a `private` file. A `durable` one is on the disk when the block ends.
    """
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    mode = 0o600 if private else 0o666
    try:
        handle = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode)
        with os.fdopen(handle, "wb") as file:
            yield file
            if durable:
                file.flush()
                os.fsync(handle)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write(
    path: Path, content: str | bytes, *, private: bool = False, durable: bool = False
) -> None:
    with atomic(path, private=private, durable=durable) as file:
        file.write(content.encode() if isinstance(content, str) else content)


def filled_once(folder: Path, fill: Callable[[Path], None]) -> Path:
    """Has `fill` write a folder unless it exists. Of several processes, one fills and the rest wait."""
    if not folder.exists():
        from filelock import FileLock

        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.exists():
                draft = folder.with_name(f"{folder.name}.draft")
                shutil.rmtree(draft, ignore_errors=True)
                fill(private_dir(draft))
                draft.rename(folder)
    return folder


def cache_root() -> Path:
    """Where converted models and public data are kept. It holds no user text."""
    base = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(os.environ.get("MASKPROOF_CACHE") or Path(base, "maskproof"))
