"""A file's text as it is read: what it shows, and what it holds without showing."""

from typing import Any

from maskproof.core.errors import UnscorableError
from maskproof.formats.limits import MAX_CHARACTERS, TOO_LONG


class GatheredText:
    """The body and the hidden text of one document, collected piece by piece.

    It refuses the document as soon as it passes the limit, so the rest is never read. `places` has
    an entry for each piece of the `body`: where a writer finds it, or None if the reader made it up.
    """

    def __init__(self) -> None:
        self.body: list[str] = []
        self.places: list[Any] = []
        # A dict serves as a set that keeps its order.
        self.hidden: dict[str, None] = {}
        self._size = 0

    def add_body(self, text: str, place: Any = None) -> None:
        self.body.append(text)
        self.places.append(place)
        self._count(text.strip())

    def add_hidden(self, text: str) -> None:
        text = text.strip()
        if text and text not in self.hidden:
            self.hidden[text] = None
            self._count(text)

    def with_hidden_text(self, body: str) -> str:
        """The body, then each hidden text once. A file with no body is a scan, and gives nothing."""
        if not body.strip():
            return ""
        return "\n\n".join([body.strip(), *self.hidden])

    def _count(self, text: str) -> None:
        self._size += len(text)
        if self._size > MAX_CHARACTERS:
            raise UnscorableError(TOO_LONG)
