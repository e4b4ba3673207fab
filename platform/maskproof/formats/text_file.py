"""Opens a user's text file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from maskproof.core.errors import InputError

NOT_UTF8 = "the file is not UTF-8 text. Save it as UTF-8."


@contextmanager
def utf8(path: Path) -> Iterator[TextIO]:
    """Line ends stay as they are, and a byte-order mark is dropped."""
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            yield file
    except UnicodeDecodeError:
        raise InputError(f"{path}: {NOT_UTF8}") from None
