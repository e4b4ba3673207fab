"""A file's text as it is read: what it shows, and what it holds without showing."""

from maskproof.core.errors import UnscorableError
from maskproof.formats.limits import MAX_CHARACTERS, TOO_LONG


class Gathered:
    """Refuses a document as soon as it passes the limit, so the rest is never read."""

    def __init__(self) -> None:
        self.shown: list[str] = []
        self._hidden: dict[str, None] = {}
        self._size = 0

    def show(self, text: str) -> None:
        self.shown.append(text)
        self._count(text.strip())

    def hide(self, text: str | None) -> None:
        if text and (text := text.strip()) and text not in self._hidden:
            self._hidden[text] = None
            self._count(text)

    def credit(self, author: str | None) -> None:
        """Says what the name is, since a user name alone would not be recognised as one."""
        if author and author.strip():
            self.hide(f"Author: {author.strip()}")

    def after(self, body: str) -> str:
        """Hidden text follows the body, once each. It is dropped where there is no body: that is a scan."""
        return "\n\n".join([body.strip(), *self._hidden]) if body.strip() else ""

    def _count(self, text: str) -> None:
        self._size += len(text)
        if self._size > MAX_CHARACTERS:
            raise UnscorableError(TOO_LONG)
