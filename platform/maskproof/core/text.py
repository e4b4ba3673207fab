"""Words, and the folding under which two spellings are one."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

import regex
from msgspec.structs import replace

from maskproof.core.offsets import Edit, Offsets, splice
from maskproof.core.respelling import respellings
from maskproof.core.types import Span

BYTE_ORDER_MARK = "\ufeff"
WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}\p{Cf}]*")
# A letter of another script than Latin, with its marks. A pattern that uses it needs `regex.VERSION1`.
FOREIGN_LETTER = r"[\p{L}--\p{Latin}--\p{Common}]\p{M}*"
_ASCII_WORD = re.compile(r"[A-Za-z0-9]+")
_MARKS = regex.compile(r"[\p{M}\p{Cf}]")
# Letters with a stroke or ligature have no decomposition, yet people type them without it.
_STROKES = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}
)


def fold(text: str) -> str:
    """Lower case, without accents or invisible characters."""
    if text.isascii():
        return text.lower()
    return _MARKS.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_STROKES)


fold_word = lru_cache(maxsize=65536)(fold)


def printable(text: str) -> str:
    """Escapes what UTF-8 cannot hold, such as the bytes of a file name from another encoding."""
    return text.encode(errors="backslashreplace").decode()


def words(text: str) -> list[str]:
    """The folded words of a text."""
    return split_words(fold(text))


def split_words(folded: str) -> list[str]:
    return (_ASCII_WORD if folded.isascii() else WORD).findall(folded)


def chunks(text: str, size: int) -> list[str]:
    """Pieces of at most `size` characters, broken between words."""
    pieces = regex.findall(rf"(?s)\S.{{0,{size - 1}}}(?=\s|\Z)|\S{{{size}}}", text)
    return [piece.rstrip() for piece in pieces]


class Plain:
    """A text as a reader sees it, with a way back to the original's offsets.

    `respelling` lists the changes. With them, rules and models need know only one spelling.
    """

    def __init__(self, original: str) -> None:
        edits = respellings(original)
        # An edit that keeps its length moves nothing.
        self._offsets = Offsets(edit for edit in edits if edit[1] - edit[0] != len(edit[2]))
        self.text = splice(original, edits)

    @staticmethod
    def edits(original: str) -> list[Edit]:
        """The same changes, for `splice`."""
        return respellings(original)

    def locate(self, spans: Iterable[Span]) -> list[Span]:
        """Spans of the original, in the offsets of `text`."""
        forth = self._offsets.in_edited
        return [replace(span, start=forth(span.start), end=forth(span.end)) for span in spans]

    def restore(self, spans: Iterable[Span]) -> list[Span]:
        """Spans of `text`, in the original's offsets."""
        back = self._offsets.in_original
        return [replace(span, start=back(span.start), end=back(span.end)) for span in spans]
