"""What the words around each name say of its bearer's part in the case."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import regex

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.lang.packs import load
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.roles import Office, Roles

# How many characters on each side of a name are read, and how many are kept once gaps are closed.
_RAW_REACH = 500
_REACH = 160
_LINE_END = re.compile(r"[^\S\n]*\n\s*")
_SPACES = re.compile(r"[^\S\n]+")
_LEADERS = re.compile(r"([.…_=*-])(?: ?\1){2,}")
_FILLER = r"[\s.,:;…_=*/!^–—-]"
_NOT_IN_A_WORD = r"(?:(?<!\w)|(?!\w))"
_FLAGS = regex.IGNORECASE | regex.MULTILINE


@dataclass
class Mention:
    """A name, and what its surroundings say.

    `start` and `end` take in its titles, and `name` has none. `titled` holds the roles whose title
    it bears, `acting` those whose work it is said to do, and `sure` those that it surely has here.
    """

    span: Span
    start: int
    end: int
    name: str
    before: str
    after: str
    titled: set[str] = field(default_factory=set)
    acting: set[str] = field(default_factory=set)
    sure: set[str] = field(default_factory=set)
    is_party: bool = False


class _OfficeCues(NamedTuple):
    title_before: regex.Pattern[str]
    title_after: regex.Pattern[str]
    surely_before: regex.Pattern[str]
    surely_after: regex.Pattern[str]
    acting_before: regex.Pattern[str]
    acting_after: regex.Pattern[str]


def is_a_party(text: str, span: Span, language: str) -> bool:
    """Whether the words next to a name show a party, a witness or the like."""
    before_a_party, after_a_party = _party_cues(language)
    before, after = _surroundings(text, span.start, span.end)
    return bool(before_a_party.match(before) or after_a_party.match(after))


def read_mentions(text: str, names: Sequence[Span], language: str) -> list[Mention]:
    """Reads the cues of some sorted, disjoint names. A span that is only a title has no `name`."""
    cues = _cues(language)
    mentions = [cues.mention(text, span) for span in names]
    named = [mention for mention in mentions if mention.name]
    for listed in _lists(text, named, cues):
        cues.read_list(listed)
    return mentions


def _lists(text: str, mentions: list[Mention], cues: "_Cues") -> Iterator[list[Mention]]:
    """Runs of names with only titles and joining words between them. They share their cues."""
    listed = mentions[:1]
    for earlier, later in pairwise(mentions):
        between = text[earlier.span.end : later.span.start]
        if len(between) > _RAW_REACH or not cues.joins(earlier, _closed_up(between), later):
            yield listed
            listed = []
        listed.append(later)
    if listed:
        yield listed


def _closed_up(text: str) -> str:
    return _LEADERS.sub("…", _SPACES.sub(" ", _LINE_END.sub("\n", text)))


def _surroundings(text: str, start: int, end: int) -> tuple[str, str]:
    before = _closed_up(text[max(0, start - _RAW_REACH) : start])
    after = _closed_up(text[end : end + _RAW_REACH])
    # A cut must not pass for the start or the end of a line.
    if len(before) > _REACH or start > _RAW_REACH:
        before = f"x{before[-_REACH:]}"
    if len(after) > _REACH or end + _RAW_REACH < len(text):
        after = f"{after[:_REACH]}x"
    return before, after


def _word(alternatives: Sequence[str]) -> str:
    """One of a pack's cues, as whole words. A line may be wrapped at any of its spaces."""
    either = any_of(alternatives or ["(?!)"])
    wrapped = regex.sub(r"(\[(?:\\.|[^\]])*\]|\\.)| ", lambda m: m[1] or r"\s", either)
    return f"{_NOT_IN_A_WORD}{wrapped}{_NOT_IN_A_WORD}"


def _titles_before(words: Roles) -> str:
    return _word([*words.honorifics, *words.judge.titles_before, *words.counsel.titles_before])


def _titles_after(words: Roles) -> str:
    return _word([*words.judge.titles_after, *words.counsel.titles_after])


def _ending_in(cue: str, between: str) -> regex.Pattern[str]:
    """Matches backwards from the end of the text before a name."""
    return regex.compile(rf"(?r){cue}{between}", _FLAGS)


def _opening_with(between: str, cue: str) -> regex.Pattern[str]:
    return regex.compile(rf"{between}{cue}", _FLAGS)


@cache
def _party_cues(language: str) -> tuple[regex.Pattern[str], regex.Pattern[str]]:
    words = load(Roles, language)
    # "Appellant." ends a line of a caption, and says nothing of a name on the next.
    titles = rf"(?:(?<=:)\n|[ ,.]{{0,2}}(?<!\p{{L}}{{4}}\. ?))(?:{_titles_before(words)}[ .]{{0,2}}){{0,4}}"
    leaders = rf"(?:[ ,.]{{0,2}}{_titles_after(words)}){{0,2}}[\s,.…(“\"–-]{{0,8}}"
    return (
        _ending_in(_word(words.before_a_party), titles),
        _opening_with(leaders, _word(words.after_a_party)),
    )


class _Cues:
    """One language's patterns."""

    def __init__(self, language: str) -> None:
        words = load(Roles, language)
        self._language = language
        before, after = _titles_before(words), _titles_after(words)
        suffixes = _word(words.judge.surely_after[:1])
        self._before = rf"{_FILLER}*(?:{before}{_FILLER}*){{0,8}}"
        self._after = rf"(?:[\s.,(–-]{{0,4}}{after}\)?){{0,3}}[\s.,)–-]{{0,4}}?"
        self._offices = {
            labels.JUDGE: self._office(words.judge, _word(words.honorifics)),
            labels.LAWYER: self._office(words.counsel, _word(words.honorifics)),
        }
        self._leading = regex.compile(rf"(?:{before}[\s.:]*)+", _FLAGS)
        self._trailing = regex.compile(rf"(?r)(?:(?:^|[\s,]+)(?:{after}|{suffixes})\.?)+", _FLAGS)
        self._own_titles = regex.compile(rf"(?r)(?:{before}[ .]{{0,2}})*", _FLAGS)
        self._for_a_side = _opening_with(self._after, _word(words.for_a_side))
        self._opens_a_line = _ending_in(r"^[\W\d]{0,6}", rf"(?:{before}[ .:]{{0,3}}){{0,8}}")
        self._ends_a_line = regex.compile(rf"(?:[ .,(–-]{{0,4}}{after}){{0,3}}[ .,)]*$", _FLAGS)
        glue = rf"(?:[\s.,&()/–-]|{before}|{after}|{suffixes}|{_word(words.joiners)})*+"
        self._glue = regex.compile(glue, _FLAGS)
        self._joiner = regex.compile(rf"[,&]|{_word(words.joiners)}", _FLAGS)

    def _office(self, office: Office, honorific: str) -> _OfficeCues:
        honorifics = rf"[\s.:,]{{0,3}}(?:{honorific}[\s.]{{0,2}}){{0,4}}"
        return _OfficeCues(
            title_before=_ending_in(_word(office.titles_before), honorifics),
            title_after=_opening_with(r"[\s.,(–-]{0,4}", _word(office.titles_after)),
            surely_before=_ending_in(_word(office.surely_before), rf"\)?{self._before}"),
            surely_after=_opening_with(self._after, _word(office.surely_after)),
            acting_before=_ending_in(_word(office.acting_before), self._before),
            acting_after=_opening_with(self._after, _word(office.acting_after)),
        )

    def mention(self, text: str, span: Span) -> Mention:
        start, end = span.start, span.end
        if leading := self._leading.match(text, start, end):
            start = leading.end()
        if trailing := self._trailing.match(text[start:end]):
            end = start + trailing.start()
        titles = self._own_titles.match(text, max(0, span.start - _REACH), span.start)
        assert titles is not None
        name = Span(start, max(start, end), span.label)
        before, after = _surroundings(text, name.start, name.end)
        mention = Mention(name, titles.start(), span.end, text[start:end], before, after)
        mention.is_party = bool(mention.name) and is_a_party(text, name, self._language)
        for role, office in self._offices.items():
            if office.title_before.match(before) or office.title_after.match(after):
                mention.titled.add(role)
        return mention

    def joins(self, earlier: Mention, between: str, later: Mention) -> bool:
        """A new line with no "and" or comma goes on with a list only if it bears a title too."""
        if not self._glue.fullmatch(between) or earlier.is_party or later.is_party:
            return False
        if earlier.titled and later.titled and earlier.titled != later.titled:
            return False
        if "\n" not in between or self._joiner.search(between):
            return True
        return bool(later.titled) or (not earlier.titled and later.start < later.span.start)

    def read_list(self, listed: list[Mention]) -> None:
        before, after = listed[0].before, listed[-1].after
        opens_a_line = bool(self._opens_a_line.match(before))
        for role, office in self._offices.items():
            titled = any(role in mention.titled for mention in listed)
            acting = bool(office.acting_before.match(before) or office.acting_after.match(after))
            sure = bool(office.surely_before.match(before) or office.surely_after.match(after))
            if role == labels.JUDGE:
                sure |= titled and opens_a_line and bool(self._ends_a_line.match(after))
            elif self._for_a_side.match(after):
                sure |= titled or opens_a_line
            for mention in listed:
                if acting:
                    mention.acting.add(role)
                has_other_title = mention.titled and role not in mention.titled
                if (sure or (titled and acting)) and not has_other_title:
                    mention.sure.add(role)


_cues = cache(_Cues)
