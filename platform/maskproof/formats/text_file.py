"""Turns the bytes of a user's file into text."""

import re
from collections.abc import Iterator
from pathlib import Path

from maskproof.formats import stored

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


def decode(data: bytes, declared: str | None = None) -> str:
    """Text in its declared encoding, or in UTF-16 with a byte-order mark, UTF-8 or Windows-1252.

    Line ends stay as they are, and the mark is dropped.
    """
    from bs4 import UnicodeDammit

    known = [declared] if declared else []
    return UnicodeDammit(data, known, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""


def lines(path: Path) -> Iterator[str]:
    """The lines of a text file, each with its line end."""
    return lines_in(decode(stored.content(path)))


def lines_in(text: str) -> Iterator[str]:
    # `splitlines` would also break at a form feed, and would copy the whole text at once.
    return (line[0] for line in _LINE.finditer(text))
