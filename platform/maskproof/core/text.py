"""Words, folding and offsets."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache

import regex
from msgspec.structs import replace

from maskproof.core.types import Span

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
_SENTENCE_END = regex.compile(
    r"(?<=[.!?][\"'”’)]*)(?<!\b(?:\p{L}|Mrs?|Ms|Dr|Prof|Jr|Sr|St|[Nn]os?|[Aa]rt|vs|Abs)\.)"
    r"\s+(?=[\p{Lu}\[<“\"(])|\s*\n\s*\n\s*"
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


def sentences(text: str) -> Iterator[tuple[int, int]]:
    """The offsets of each sentence."""
    start = 0
    for gap in _SENTENCE_END.finditer(text):
        if gap.start() > start:
            yield start, gap.start()
        start = gap.end()
    if text[start:].strip():
        yield start, len(text)


def chunks(text: str, size: int) -> list[str]:
    """Pieces of at most `size` characters, broken between words."""
    pieces = regex.findall(rf"(?s)\S.{{0,{size - 1}}}(?=\s|\Z)|\S{{{size}}}", text)
    return [piece.rstrip() for piece in pieces]


def splice(text: str, edits: Iterable[tuple[int, int, str]]) -> str:
    """Applies sorted, disjoint (start, end, replacement) edits in one pass."""
    pieces, position = [], 0
    for start, end, replacement in edits:
        pieces += [text[position:start], replacement]
        position = end
    return "".join([*pieces, text[position:]])


class Plain:
    """A text as a reader sees it, with a way back to the original's offsets.

    Accents are composed, invisible characters dropped, and odd spaces, hyphens and line ends
    made ordinary, so that rules and models need know only one spelling.
    """

    def __init__(self, original: str) -> None:
        self._starts, self._shifts = [0], [0]
        self.text = _RESPELT.sub(self._respell, original).translate(_SAME_WIDTH)

    @staticmethod
    def edits(original: str) -> Iterator[tuple[int, int, str]]:
        """The same changes, for `splice`."""
        for match in regex.finditer(
            rf"{_RESPELT.pattern}|[{''.join(map(chr, _SAME_WIDTH))}]", original
        ):
            yield *match.span(), Plain(match.group()).text

    def _respell(self, match: regex.Match[str]) -> str:
        old = match.group()
        new = "\n" if old == "\r\n" else regex.sub(r"\p{Cf}", "", unicodedata.normalize("NFC", old))
        self._shifts.append(self._shifts[-1] + len(old) - len(new))
        self._starts.append(match.end() - self._shifts[-1])
        return new

    def restore(self, spans: Iterable[Span]) -> list[Span]:
        """Spans of `text`, in the original's offsets."""
        return [replace(s, start=self._offset(s.start), end=self._offset(s.end)) for s in spans]

    def _offset(self, position: int) -> int:
        return position + self._shifts[bisect_right(self._starts, position) - 1]
