"""What the words around each name say of its bearer's part in the case."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import regex

from maskproof.core import labels
from maskproof.core.text import fold_word
from maskproof.core.types import Span
from maskproof.detect.roles.patterns import RolePatterns, party_patterns, role_patterns
from maskproof.lang.packs import load
from maskproof.lang.topics.naming import NameWords

# How many characters on each side of a name are read, and how many are kept once gaps are closed.
_RAW_REACH = 500
_REACH = 160
# The most that may lie between two lines of counsel's appearances.
_APPEARANCE = 80
_LINE_END = re.compile(r" ?\n\s*")
_SPACES = re.compile(r"[^\S\n]+")
_LEADERS = re.compile(r"([.…_=*-])(?: ?\1){2,}")
# A model often leaves out the initials before a name.
_INITIALS = regex.compile(r"(?r)(?:(?<!\w)\p{Lu}\. ?){0,4}")
_ROLE_OF_AN_ENTRY = regex.compile(r"(?:, \p{L}+)?,\s(\p{L}+)[,.\n]")
_AN_EXPERT = regex.compile(r"(?i)\b(?:dr|prof)\w*\W*\Z")
# "Before: Judge Roe" is a heading, and "before Judge Roe" a part of some sentence.
_FIELD = regex.compile(r"(?m)^[\p{L} ]{1,20}:\s?[^\n:]{0,40}\Z")
_A_VERB_FOLLOWS = regex.compile(r"[^\n.]*, \p{Ll}{4}")


@dataclass
class Mention:
    """A name, and what its surroundings say.

    `span` and `name` have no titles, and `start` and `end` take them in. `titled` holds the roles
    whose title it bears, and `announced` those whose title comes first. `acting` holds those whose
    work it is said to do, and `sure` those that it surely has in this case. It is `inferred` if
    only a title and that work show it.
    """

    span: Span
    start: int
    end: int
    name: str
    before: str
    after: str
    is_party: bool
    titled: set[str]
    announced: set[str]
    acting: set[str] = field(default_factory=set)
    sure: set[str] = field(default_factory=set)
    inferred: bool = False

    @property
    def is_addressed(self) -> bool:
        return self.start < self.span.start


def is_a_party(text: str, span: Span, language: str) -> bool:
    """Whether the words next to a name show a party, a witness or the like."""
    patterns = party_patterns(language)
    before, after = _surroundings(text, span)
    return bool(patterns.before.match(before) or patterns.after.match(after))


def read_mentions(text: str, names: Sequence[Span], language: str) -> list[Mention]:
    """Reads the cues of some sorted, disjoint names. A span that is only a title has no `name`."""
    patterns = role_patterns(language)
    mentions = [_mention(text, span, language) for span in names]
    about_discipline = patterns.discipline.search(text) is not None
    counsel_end = None
    for listed in _lists(text, [mention for mention in mentions if mention.name], patterns):
        lines_between = _closed_up(text[counsel_end : listed[0].start]) if counsel_end else None
        among_appearances = lines_between is not None and len(lines_between) < _APPEARANCE
        _read_list(listed, labels.JUDGE, patterns, alone_suffices=not about_discipline)
        _read_list(listed, labels.LAWYER, patterns, alone_suffices=among_appearances)
        for mention in listed:
            if mention.inferred and about_discipline:
                mention.sure.clear()
        counsel_end = listed[-1].end if labels.LAWYER in listed[-1].sure else None
    return mentions


def _mention(text: str, found: Span, language: str) -> Mention:
    patterns = role_patterns(language)
    initials = _INITIALS.match(text, max(0, found.start - _REACH), found.start)
    assert initials is not None
    start, end = initials.start(), found.end
    titles = patterns.own_titles.match(text, max(0, start - _REACH), start)
    assert titles is not None
    if leading := patterns.leading.match(text, start, end):
        start = leading.end()
    if trailing := patterns.trailing.match(text[start:end]):
        end = start + trailing.start()
    span = Span(start, end, found.label)
    before, after = _surroundings(text, span)
    offices = patterns.offices.items()
    announced = {role for role, office in offices if office.title_before.match(before)}
    titled = announced | {role for role, office in offices if office.title_after.match(after)}
    represents = labels.LAWYER in titled and patterns.offices[labels.LAWYER].acting_before.match(
        before
    )
    if represents and _closes_an_entry(after, language):
        is_party = False
    else:
        is_party = end > start and is_a_party(text, span, language)
    name = text[start:end]
    return Mention(
        span, titles.start(), found.end, name, before, after, is_party, titled, announced
    )


def _closes_an_entry(after: str, language: str) -> bool:
    """In "Orla Venn, represented by counsel Roe, appellant," the last word is the client's."""
    role = _ROLE_OF_AN_ENTRY.match(after)
    return role is not None and fold_word(role[1]) in load(NameWords, language).roles


def _lists(text: str, mentions: list[Mention], patterns: RolePatterns) -> Iterator[list[Mention]]:
    """Runs of names with only titles and joining words between them. They share their cues."""
    listed: list[Mention] = []
    titles: set[str] = set()
    for mention in mentions:
        has_another_title = mention.announced - titles or (titles and mention.titled - titles)
        if listed and (has_another_title or not _joins(text, listed[-1], mention, patterns)):
            yield listed
            listed, titles = [], set()
        listed.append(mention)
        titles |= mention.titled
    if listed:
        yield listed


def _joins(text: str, earlier: Mention, later: Mention, patterns: RolePatterns) -> bool:
    if earlier.is_party or later.is_party or later.span.start - earlier.span.end > _RAW_REACH:
        return False
    between = _closed_up(text[earlier.span.end : later.span.start])
    if not patterns.glue.fullmatch(between):
        return False
    # On a new line, a bare name may be the first of a caption's parties.
    first_line, line_end, rest = between.partition("\n")
    if not line_end:
        return True
    if rest.startswith("("):
        return False
    goes_on = not first_line.endswith(")") and patterns.joiner.search(first_line)
    is_addressed_alike = later.is_addressed and labels.JUDGE not in earlier.announced
    return bool(later.titled or is_addressed_alike or goes_on)


def _read_list(
    listed: list[Mention], role: str, patterns: RolePatterns, *, alone_suffices: bool
) -> None:
    """Gives each name of a list the cues before its first and after its last.

    In "before Judge Roe, Ms Venn said" the last name opens a clause, and in "unlike Ms Venn, Mr Roe,
    counsel for the claimant," the first one closes one. Neither shares the other's cue.

    With `alone_suffices`, a titled name that has a line to itself surely holds the role.
    """
    office = patterns.offices[role]
    first, last = listed[0], listed[-1]
    opens_a_line = bool(patterns.opens_a_line.match(first.before))
    has_a_title = any(role in mention.titled for mention in listed)
    sure_before = bool(office.surely_before.match(first.before))
    acting_before = bool(office.acting_before.match(first.before))
    acting_after = bool(office.acting_after.match(last.after))
    sure_after = office.surely_after.match(last.after)
    if role == labels.LAWYER and not sure_after:
        appears = has_a_title or (opens_a_line and not _AN_EXPERT.search(first.before))
        sure_after = patterns.for_a_side.match(last.after) if appears else None
    alone_on_a_line = opens_a_line and bool(patterns.ends_a_line.match(last.after))

    closed = not patterns.opens_a_clause.match(last.after)
    in_a_sentence = _A_VERB_FOLLOWS.match(last.after, sure_after.end() if sure_after else 0)
    opened = sure_before or acting_before or (opens_a_line and not in_a_sentence)
    for mention in listed:
        if mention.titled and role not in mention.titled:
            continue
        shares_before = mention is first or mention is not last or closed or bool(mention.titled)
        shares_after = mention is last or mention is not first or opened or bool(mention.titled)
        titled = (
            role in mention.titled
            or (shares_before and role in first.announced and not mention.is_addressed)
            or (shares_after and role in last.titled - last.announced)
            or (opened and closed and role == labels.LAWYER and has_a_title)
        )
        acting = (shares_before and acting_before) or (shares_after and acting_after)
        if acting:
            mention.acting.add(role)
        is_sure = (shares_before and sure_before) or (shares_after and sure_after)
        if is_sure or (titled and alone_on_a_line and alone_suffices):
            mention.sure.add(role)
        elif titled and acting:
            mention.sure.add(role)
            mention.inferred = not _FIELD.search(first.before)


def _closed_up(text: str) -> str:
    return _LEADERS.sub("…", _LINE_END.sub("\n", _SPACES.sub(" ", text)))


def _surroundings(text: str, span: Span) -> tuple[str, str]:
    before = _closed_up(text[max(0, span.start - _RAW_REACH) : span.start])
    after = _closed_up(text[span.end : span.end + _RAW_REACH])
    # A cut must not pass for the start or the end of a line.
    if len(before) > _REACH or span.start > _RAW_REACH:
        before = f"x{before[-_REACH:]}"
    if len(after) > _REACH or span.end + _RAW_REACH < len(text):
        after = f"{after[:_REACH]}x"
    return before, after
