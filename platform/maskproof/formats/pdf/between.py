"""Finds what lies between a PDF file's objects: comments, and the ends of earlier revisions."""

from collections.abc import Iterator

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats.limits import MAX_REVISIONS

_STREAM_EDGE = rb"(?P<opens>>>\s*stream\s)|(?P<closes>endstream)"
_END = regex.compile(_STREAM_EDGE + rb"|startxref\s+\d+\s+%%EOF")
_COMMENT = regex.compile(
    _STREAM_EDGE + rb"|(?<=[\r\n])%(?!%EOF)[\t -~]{4}[^\r\n]*?(?=[\r\n]|endstream|$)"
)


def comments(data: bytes) -> list[str]:
    return [token[0][1:].decode(errors="replace") for token in _outside_streams(_COMMENT, data)]


def earlier_ends(data: bytes) -> list[int]:
    """The offsets at which the file once ended, oldest first. Editors save by adding to the end."""
    ends = [token.end() for token in _outside_streams(_END, data)]
    # A file arranged for the web has an end mark after the index of its first page.
    if b"/Linearized" in data[:1024]:
        ends = ends[1:]
    earlier = [end for end in ends if data.find(b"obj", end) >= 0 or data.find(b"xref", end) >= 0]
    if len(earlier) > MAX_REVISIONS:
        raise UnscorableError(
            f"the file keeps more than {MAX_REVISIONS} earlier revisions. Save a fresh copy."
        )
    return earlier


def _outside_streams(pattern: regex.Pattern[bytes], data: bytes) -> Iterator[regex.Match[bytes]]:
    in_stream = False
    for token in pattern.finditer(data):
        if token["opens"]:
            in_stream = True
        elif token["closes"]:
            in_stream = False
        elif not in_stream:
            yield token
