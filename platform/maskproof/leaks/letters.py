"""A text as its bare letters and digits, in which a name looks the same however it was written.

Case, accents, spacing, punctuation, escapes and the script all drop out. `Orla%20Venn`,
`ORLA_VENN`, `O r l a  V e n n` and `Орла Венн` each hold `orlavenn`.
"""

import html
import unicodedata
from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import accumulate
from urllib.parse import unquote

import regex

from maskproof.core.offsets import Edit, Offsets, splice
from maskproof.core.text import fold

_ESCAPE = regex.compile(
    r"(?P<percent>(?:[%=][0-9A-Fa-f]{2})+)"
    r"|(?P<entity>&(?:#\d{1,7}|#[xX][0-9A-Fa-f]{1,6}|[A-Za-z]{2,8});)"
    r"|\\(?:u(?P<code>[0-9A-Fa-f]{4})|x(?P<code>[0-9A-Fa-f]{2})|'(?P<code>[0-9A-Fa-f]{2}))"
    r"|(?P<nothing>=\r?\n|\p{Cf}+)"
)
# A word, cut where its case changes or its digits begin: OrlaVenn2 has three pieces.
_PIECE = regex.compile(
    r"(?:\p{Lu}\p{M}*)+(?![\p{Ll}\p{M}])|(?:\p{Lu}\p{M}*)?[\p{Ll}\p{M}]+|[\p{Lo}\p{Lm}\p{Lt}\p{M}]+|\p{N}+"
)
_MIXED_SCRIPTS = regex.compile(r"\b(?=\w{0,40}\p{Latin})(?=\w{0,40}[\p{Cyrillic}\p{Greek}])\w+")
_LOOK_ALIKES = str.maketrans(
    "аеорсухіјѕАВЕКМНОРСТХІЈЅοανΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "aeopcyxijsABEKMHOPCTXIJSoavABEZHIKMNOPTYX"
)
_NOT_BARE = regex.compile(r"[^a-z0-9]")


def bare(text: str) -> str:
    """The letters and digits of a short text, such as a name."""
    return Letters(text).letters


class Letters:
    """`letters` is the bare text. It is made of pieces, each a word or a part of one.

    `text` is the source with its escapes undone. Pieces are known by their number.
    """

    def __init__(self, source: str) -> None:
        escapes = [edit for match in _ESCAPE.finditer(source) if (edit := _unescaped(match))]
        self._offsets = Offsets(escapes)
        self.text = splice(source, escapes)
        if not self.text.isascii():
            self.text = _MIXED_SCRIPTS.sub(lambda word: word[0].translate(_LOOK_ALIKES), self.text)
        matches = list(_PIECE.finditer(self.text))
        self.written = [match[0] for match in matches]
        self.places = [match.span() for match in matches]
        self.pieces = [_bare_piece(piece) for piece in self.written]
        self.letters = "".join(self.pieces)
        self._starts = [0, *accumulate(map(len, self.pieces))]

    def pieces_under(self, start: int, end: int) -> tuple[int, int]:
        """The first and last piece that a stretch of `letters` touches."""
        return bisect_right(self._starts, start) - 1, bisect_left(self._starts, end) - 1

    def are_whole(self, start: int, end: int) -> bool:
        """Whether a stretch of `letters` begins and ends where pieces do."""
        first, last = self.pieces_under(start, end)
        return self._starts[first] == start and self._starts[last + 1] == end

    def gap_after(self, piece: int) -> str:
        """What stands between a piece and the next. Piece -1 is the start of the text."""
        start = self.places[piece][1] if piece >= 0 else 0
        end = self.places[piece + 1][0] if piece + 1 < len(self.places) else len(self.text)
        return self.text[start:end]

    def in_source(self, first: int, last: int) -> tuple[int, int]:
        """Where a run of pieces stands in the source."""
        back = self._offsets.in_original
        return back(self.places[first][0]), back(self.places[last][1])


def _unescaped(match: regex.Match[str]) -> Edit | None:
    """An escape from a URL, an e-mail, HTML, JSON or RTF, as what it stands for."""
    if match["percent"]:
        plain = unquote(match[0].replace("=", "%"))
        # In "id=4471" or "owner=edda" the sign is no escape. Mail escapes only spaces and accents.
        if match[0].startswith("=") and (
            (plain.strip().isascii() and plain != " ") or "\ufffd" in plain
        ):
            return None
    elif match["entity"]:
        plain = html.unescape(match[0])
    elif match["code"]:
        plain = chr(int(match["code"], 16))
    else:
        plain = ""
    return match.start(), match.end(), plain


@lru_cache(maxsize=65536)
def _bare_piece(piece: str) -> str:
    if piece.isascii():
        return piece.lower()
    from anyascii import anyascii

    return _NOT_BARE.sub("", fold(anyascii(unicodedata.normalize("NFKC", piece))))
