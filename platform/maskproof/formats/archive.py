"""Packs a zip file, and unpacks one within the limit on its size."""

import io
import zipfile
import zlib
from collections.abc import Iterable

from maskproof.core.errors import UnscorableError
from maskproof.formats.part import ELSEWHERE, Collector

_NOT_WHOLE = "an archive in the file is damaged, or it has a password. Remove it, or save it again."
# Python inflates the other methods without any bound.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def packed(files: Iterable[tuple[str, bytes]]) -> bytes:
    """A zip file of these names and contents. It holds no date, so the same files give the same bytes."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in files:
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def members(data: bytes, found: Collector, fault: str = _NOT_WHOLE) -> list[tuple[str, bytes]]:
    """Each member's name and content. A name may occur twice. `fault` is said of a bad archive."""
    unpacked = []
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            found.allowance.spend(sum(entry.file_size for entry in archive.infolist()))
            found.add(ELSEWHERE, "prose", archive.comment.decode(errors="replace"))
            for entry in archive.infolist():
                if entry.compress_type not in _METHODS:
                    raise UnscorableError(fault)
                found.add(ELSEWHERE, "prose", entry.comment.decode(errors="replace"))
                with archive.open(entry) as member:
                    # Asking for the stated size bounds the work where that size is a lie.
                    unpacked.append((entry.filename, member.read(entry.file_size + 1)))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise UnscorableError(fault) from None
    return unpacked
