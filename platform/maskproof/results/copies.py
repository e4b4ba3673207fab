"""Tells which documents only repeat earlier ones. A copy is no new evidence for an interval."""

from collections.abc import Sequence


class Copies:
    """`rows` are the copies met so far. It keeps a few bytes for each distinct document."""

    def __init__(self) -> None:
        self.rows: list[int] = []
        self._seen: set[bytes] = set()

    def add(self, matter: Sequence[tuple[int, bytes]]) -> None:
        """Takes the row of each document of a matter, with a hash of its content."""
        repeated = []
        for row, content in matter:
            if content in self._seen:
                repeated.append(row)
            self._seen.add(content)
        # A matter's own scores go with its first document, which counts while any of it is new.
        if len(repeated) < len(matter):
            repeated = [row for row in repeated if row != matter[0][0]]
        self.rows += repeated
