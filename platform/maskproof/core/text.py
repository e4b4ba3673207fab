"""Words, and the folding under which two spellings are one."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

import regex
from msgspec.structs import replace

from maskproof.core.offsets import Edit, Offsets, splice
from maskproof.core.types import Span

BYTE_ORDER_MARK = "\ufeff"
WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}\p{Cf}]*")
_ASCII_WORD = re.compile(r"[A-Za-z0-9]+")
_MARKS = regex.compile(r"[\p{M}\p{Cf}]")
# Letters with a stroke or ligature have no decomposition, yet people type them without it.
_STROKES = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}
)
_SAME_WIDTH = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u2009\u202f\u2002\u2003", " ") | dict.fromkeys("\u2010\u2011", "-")
)
_RESPELT = regex.compile(r"\P{M}\p{M}+|\p{Cf}+|\r\n")
_ANY_CHANGE = regex.compile(rf"{_RESPELT.pattern}|[{''.join(map(chr, _SAME_WIDTH))}]")
_INVISIBLE = regex.compile(r"\p{Cf}")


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

    Accents are composed, invisible characters dropped, and odd spaces, hyphens and line ends
    made ordinary, so that rules and models need know only one spelling.
    """

    def __init__(self, original: str) -> None:
        respellings = [_edit(match) for match in _RESPELT.finditer(original)]
        self._offsets = Offsets(respellings)
        self.text = splice(original, respellings).translate(_SAME_WIDTH)

    @staticmethod
    def edits(original: str) -> Iterator[Edit]:
        """The same changes, for `splice`."""
        return map(_edit, _ANY_CHANGE.finditer(original))

    def restore(self, spans: Iterable[Span]) -> list[Span]:
        """Spans of `text`, in the original's offsets."""
        back = self._offsets.in_original
        return [replace(span, start=back(span.start), end=back(span.end)) for span in spans]


def _edit(match: regex.Match[str]) -> Edit:
    """The plain spelling of a line end, an accented letter, or an odd or invisible character."""
    if match[0] == "\r\n":
        return match.start(), match.end(), "\n"
    composed = _INVISIBLE.sub("", unicodedata.normalize("NFC", match[0]))
    return match.start(), match.end(), composed.translate(_SAME_WIDTH)
