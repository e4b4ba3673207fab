"""Background texts, and the batches in which they are indexed."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from zlib import crc32

import msgspec

from maskproof.core.text import words

_CHECKSUMS = 2**32


class Text(msgspec.Struct, frozen=True, array_like=True):
    """One article, and whom it is about if it says so."""

    about: str
    body: str

    @property
    def unsaid(self) -> str:
        """The words of `about` that the body lacks.

        News about somebody gives their name, so a search counts these as said once, at the start.
        """
        name = words(self.about)
        said = set(words(self.body)) if name else set()
        return " ".join(word for word in name if word not in said)

    @property
    def lot(self) -> int:
        """A number that is drawn by the content alone, evenly from those of 32 bits."""
        return crc32(self.body.encode())


def texts_digest(texts: Sequence[Text]) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(texts)).hexdigest()


@dataclass(frozen=True)
class Batching:
    """Cuts texts into batches of `least` to `most` characters, on average about `usual`.

    A text's own content decides whether a batch ends with it. So adding or removing one changes
    its own batch and seldom the next, and what was saved for all the others still holds.
    """

    least: int
    usual: int
    most: int

    def __call__(self, texts: Iterable[Text]) -> Iterator[list[Text]]:
        batch: list[Text] = []
        characters = 0
        for text in texts:
            batch.append(text)
            characters += len(text.body)
            if characters >= self.most or (characters >= self.least and self._ends_batch(text)):
                yield batch
                batch = []
                characters = 0
        if batch:
            yield batch

    def _ends_batch(self, text: Text) -> bool:
        return text.lot / _CHECKSUMS < len(text.body) / (self.usual - self.least)
