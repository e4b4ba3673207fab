"""Tells which documents only repeat earlier ones. A copy is no new evidence for an interval."""

import hashlib
from collections.abc import Sequence

from maskproof.core.types import Record


class Copies:
    """`rows` are the copies met so far. It keeps a few bytes for each distinct document."""

    def __init__(self) -> None:
        self.rows: list[int] = []
        self._seen: set[bytes] = set()

    def add(self, matter: Sequence[Record]) -> None:
        repeated = []
        for record in matter:
            content = _content(record)
            if content in self._seen:
                repeated.append(record.origin.row)
            self._seen.add(content)
        # A matter's own scores go with its first document, which counts while any of it is new.
        if len(repeated) < len(matter):
            repeated = [row for row in repeated if row != matter[0].origin.row]
        self.rows += repeated


def _content(record: Record) -> bytes:
    """Two documents are one if they differ only in case and spacing, and were released alike."""
    released = record.release.text if record.release else ""
    found = [finding.quote for finding in record.findings or ()]
    text = "\0".join([record.document.text, released, *record.document.subjects, *found])
    return hashlib.blake2b(" ".join(text.lower().split()).encode(), digest_size=12).digest()
