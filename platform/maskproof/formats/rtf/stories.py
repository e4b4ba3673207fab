"""Parses RTF into stories: the body, and each footnote, comment, property, picture and so on.

The libraries for RTF give the body alone, and a name may be in any of the others.
"""

import codecs
from dataclasses import dataclass, field, replace

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats import binary, concealed

BODY = "rtf"
DELETED = "deleted text"

_NOT_WHOLE = "this is not a whole RTF file. Save it again."
_TOKEN = regex.compile(
    rb"""
    \\(?P<word>[a-zA-Z]+)(?P<number>-?\d{1,10})?\ ? | (?P<escapes>(?:\\'[0-9a-fA-F]{2})+)
    | \\(?P<symbol>.) | (?P<brace>[{}]) | (?P<plain>[^\\{}\r\n]+) | [\r\n]+
    """,
    regex.VERBOSE | regex.DOTALL,
)
# The words that begin a story. So does any word after `\*`.
_DESTINATIONS = frozenset(
    """
    fonttbl colortbl stylesheet info title subject author manager company operator category keywords
    comment doccomm hlinkbase header headerl headerr headerf footer footerl footerr footerf footnote
    annotation fldinst pict objdata shptxt sn sv xe tc txe propname staticval leveltext levelnumbers
    listname dptxbxtext pntxta pntxtb upr nonesttables
    """.split()
)
# These come after `\*`, and only wrap text of the story that they stand in.
_WRAPPERS = ("ud", "nesttableprops")
_CHARACTERS = {
    **dict.fromkeys(("par", "sect", "page", "row", "nestrow", "\n", "\r"), "\n\n"),
    **dict.fromkeys(("tab", "cell", "nestcell"), "\t"),
    **dict.fromkeys(("emspace", "enspace", "qmspace"), " "),
    **dict.fromkeys(("line", "column"), "\n"),
    **{"emdash": "—", "endash": "–", "bullet": "•", "_": "-", "~": "\xa0"},
    **{"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”"},
    **{"\\": "\\", "{": "{", "}": "}"},
}
# The code page for each of Windows' character sets.
_CODE_PAGES = {
    0: 1252, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255,
    178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250,
}  # fmt: skip
_CHARACTER_FORMATS = ("v", "deleted", "f", "fs", "cf", "highlight", "chcbpat", "cb")
_PICTURE_SIZES = ("picwgoal", "pichgoal", "picscalex", "picscaley")
_DEEPEST_GROUP = 1000
_MOST_CODES = 5_000_000


@dataclass(frozen=True)
class Run:
    """Text that starts at this byte of the file. `place` is "" if a reader can see it."""

    text: str
    place: str
    offset: int


@dataclass
class Story:
    """`names` are the control words that began this story and those around it, outermost first."""

    names: tuple[str, ...]
    runs: list[Run] = field(default_factory=list)
    binary: bytes = b""
    sizes: dict[str, int] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return joined(self.runs)


def joined(runs: list[Run]) -> str:
    """RTF writes a character beyond U+FFFF as two, which this puts together."""
    halves = "".join(run.text for run in runs)
    return halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


@dataclass
class _Group:
    """What holds until a closing brace. `fallback` characters follow each Unicode one."""

    story: Story
    formats: dict[str, int]
    fallback: int = 1


def parse(data: bytes) -> list[Story]:
    """The stories in the order of their beginnings, so the body is first."""
    if not data.lstrip().startswith(binary.RTF_SIGNATURE):
        raise UnscorableError(_NOT_WHOLE)
    if data.count(b"{") + data.count(b"\\") > _MOST_CODES:
        raise UnscorableError(f"the file is over the limit of {_MOST_CODES:,} codes. Split it.")
    return _Parser(data).parse()


class _Parser:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._position = 0
        self._token_start = 0
        self._stories = [Story((BODY,))]
        # Text after the last brace joins the body, though no reader would see it.
        self._groups = [_Group(self._stories[0], {"v": 1})]
        self._starred = False
        self._to_skip = 0
        self._code_page = 1252
        self._font_code_pages: dict[int, int] = {}
        self._colours: list[concealed.Colour | None] = []
        self._primaries: dict[str, int] = {}

    def parse(self) -> list[Story]:
        while token := _TOKEN.match(self._data, self._position):
            self._token_start, self._position = token.span()
            if token["word"]:
                self._word(token["word"].decode(), int(token["number"] or 1))
            elif token["brace"]:
                self._brace(token["brace"])
            elif token["symbol"]:
                self._symbol(token["symbol"].decode("latin-1"))
            elif token["escapes"]:
                self._bytes(bytes.fromhex(token["escapes"].replace(b"\\'", b"").decode()))
            elif token["plain"]:
                self._bytes(token["plain"].replace(b"\0", b""))
        if len(self._groups) > 1:
            raise UnscorableError(_NOT_WHOLE)
        return self._stories

    def _brace(self, brace: bytes) -> None:
        self._to_skip = 0
        if brace == b"{":
            group = self._groups[-1]
            formats = dict(group.formats) if len(self._groups) > 1 else {}
            self._groups.append(replace(group, formats=formats))
        elif len(self._groups) > 1:
            # Some programs end the file with a brace too many, and Word opens it.
            self._groups.pop()
        if len(self._groups) > _DEEPEST_GROUP:
            raise UnscorableError(_NOT_WHOLE)

    def _symbol(self, symbol: str) -> None:
        if symbol == "*":
            self._starred = True
        elif self._to_skip:
            self._to_skip -= 1
        else:
            self._add(_CHARACTERS.get(symbol, ""))

    def _word(self, word: str, number: int) -> None:
        group = self._groups[-1]
        starred, self._starred = self._starred, False
        if word == "ud" and len(self._groups) > 2:
            # `\upr` holds one text twice: in the code page, and here in Unicode.
            group.story = self._groups[-3].story
        elif word in _DESTINATIONS or (starred and word not in _WRAPPERS):
            group.story = Story((*group.story.names, word))
            self._stories.append(group.story)
            if len(group.story.names) > _DEEPEST_GROUP:
                raise UnscorableError(_NOT_WHOLE)
        elif word in _CHARACTERS:
            self._symbol(word)
        elif word == "u":
            self._add(chr(number % 0x10000))
            self._to_skip = group.fallback
        elif word == "bin":
            end = self._position + max(number, 0)
            group.story.binary += self._data[self._position : end]
            self._position = end
        else:
            self._set(group, word, number)

    def _set(self, group: _Group, word: str, number: int) -> None:
        if word in _CHARACTER_FORMATS:
            group.formats[word] = number
        elif word == "plain":
            group.formats.clear()
        elif word in _PICTURE_SIZES:
            group.story.sizes[word] = number
        elif word == "uc":
            group.fallback = max(number, 0)
        elif word == "ansicpg":
            self._code_page = number
        elif word == "fcharset" and number in _CODE_PAGES:
            self._font_code_pages[group.formats.get("f", 0)] = _CODE_PAGES[number]
        elif word in ("red", "green", "blue"):
            self._primaries[word] = number

    def _bytes(self, data: bytes) -> None:
        skipped = min(self._to_skip, len(data))
        self._to_skip -= skipped
        group = self._groups[-1]
        if group.story.names[-1] == "colortbl":
            self._end_colours(data.count(b";"))
        page = self._font_code_pages.get(group.formats.get("f", 0), self._code_page)
        try:
            self._add(codecs.decode(data[skipped:], f"cp{page}", "replace"))
        except LookupError:
            raise UnscorableError(
                "the RTF file is in a code page that cannot be read. Save it as DOCX."
            ) from None

    def _end_colours(self, count: int) -> None:
        """An entry with no primaries is the automatic colour."""
        for _ in range(count):
            red, green, blue = (self._primaries.get(name, 0) for name in ("red", "green", "blue"))
            self._colours.append((red, green, blue) if self._primaries else None)
            self._primaries = {}

    def _add(self, text: str) -> None:
        if text:
            group = self._groups[-1]
            group.story.runs.append(Run(text, self._place(group.formats), self._token_start))

    def _place(self, formats: dict[str, int]) -> str:
        if formats.get("deleted"):
            return DELETED
        if formats.get("v") or 0 < formats.get("fs", 0) <= concealed.LARGEST_UNREADABLE_SIZE:
            return concealed.HIDDEN
        marks = (self._colour(formats.get(word, 0)) for word in ("highlight", "chcbpat", "cb"))
        behind = next(filter(None, marks), concealed.WHITE)
        ink = self._colour(formats.get("cf", 0)) or concealed.BLACK
        return concealed.place_by_colour(ink, behind)

    def _colour(self, index: int) -> concealed.Colour | None:
        return self._colours[index] if 0 < index < len(self._colours) else None
