"""Finds the earlier revisions of a PDF file. An editor often saves by adding to the file's end."""

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats.limits import MAX_REVISIONS

_TOKEN = regex.compile(rb"(?P<opens>>>\s*stream\s)|(?P<closes>endstream)|startxref\s+\d+\s+%%EOF")


def earlier_ends(data: bytes) -> list[int]:
    """The offsets at which the file once ended, oldest first."""
    ends = []
    in_stream = False
    for token in _TOKEN.finditer(data):
        if token["opens"]:
            in_stream = True
        elif token["closes"]:
            in_stream = False
        elif not in_stream:
            ends.append(token.end())
    # A file arranged for the web has an end mark after the index of its first page.
    if b"/Linearized" in data[:1024]:
        ends = ends[1:]
    earlier = [end for end in ends if data.find(b"obj", end) >= 0 or data.find(b"xref", end) >= 0]
    if len(earlier) > MAX_REVISIONS:
        raise UnscorableError(
            f"the file keeps more than {MAX_REVISIONS} earlier revisions. Save a fresh copy."
        )
    return earlier
