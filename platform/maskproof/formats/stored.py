"""Opens a file as it is stored: plain, or compressed as its last suffix says."""

import bz2
import gzip
import io
import lzma
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from maskproof.core.errors import InputError
from maskproof.formats.limits import MAX_FILE

_BLOCK = 1 << 20


def _zstandard(file: BinaryIO) -> Any:
    import pyarrow as pa

    return io.BufferedReader(pa.CompressedInputStream(file, "zstd"))


_UNPACKERS: dict[str, Callable[[BinaryIO], Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
    ".zst": _zstandard,
}


def unpacked_name(path: Path) -> Path:
    """`a.jsonl` for `a.jsonl.xz`, and for itself."""
    return path.with_suffix("") if path.suffix.lower() in _UNPACKERS else path


def suffix_of(path: Path) -> str:
    """The suffix that gives the file's format, in lower case."""
    return unpacked_name(path).suffix.lower()


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    unpack = _UNPACKERS.get(path.suffix.lower())
    with path.open("rb") as file:
        if unpack is None:
            yield file
            return
        try:
            with unpack(file) as unpacked:
                yield unpacked
        except (OSError, EOFError, lzma.LZMAError, zlib.error):
            raise InputError(
                f"{path}: this is not a whole {path.suffix} file. Copy or compress it again."
            ) from None


def content(path: Path, limit: int = MAX_FILE) -> bytes:
    """All the file's bytes, unpacked. Reading stops at the limit."""
    too_large = InputError(
        f"{path}: the file is over the limit of {limit:,} bytes for its format. Split it."
    )
    if path.stat().st_size > limit:
        raise too_large
    whole = io.BytesIO()
    with opened(path) as file:
        while block := file.read(_BLOCK):
            whole.write(block)
            if whole.tell() > limit:
                raise too_large
    return whole.getvalue()


def name_in_header(path: Path) -> str:
    """The name that a gzip file had when it was packed. Renaming the file does not change it."""
    if path.suffix.lower() != ".gz":
        return ""
    with path.open("rb") as file:
        flags = int.from_bytes(file.read(10)[3:4])
        if flags & gzip.FEXTRA:
            file.read(int.from_bytes(file.read(2), "little"))
        if not flags & gzip.FNAME:
            return ""
        return file.read(_BLOCK).partition(b"\0")[0].decode(errors="replace")
