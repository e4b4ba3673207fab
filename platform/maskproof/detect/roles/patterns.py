"""A language's cues to roles, as patterns for the text before a name and the text after it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import regex

from maskproof.core import labels
from maskproof.lang.packs import load
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.roles import Office, Roles

Pattern = regex.Pattern[str]

_FILLER = r"[\s.,:;…=*/!^–—-]"
_WORD_EDGE = r"(?:(?<!\w)|(?!\w))"
_FLAGS = regex.IGNORECASE | regex.MULTILINE
# "For the respondent:" on the next line heads what follows it.
_HEADS_WHAT_FOLLOWS = r"(?![^\n]{0,40}\n[^\n:]{0,45}:)"
# "The claimant was a nurse", after a full stop or on the next line, is not about the name before.
_NO_NEW_SENTENCE = r"(?!(?<=[.\n] ?)(?-i:\p{Lu}\p{Ll}{0,2}[ '’]\p{Ll})[^\n]{20})"


class OfficePatterns(NamedTuple):
    title_before: Pattern
    title_after: Pattern
    surely_before: Pattern
    surely_after: Pattern
    acting_before: Pattern
    acting_after: Pattern


class PartyPatterns(NamedTuple):
    before: Pattern
    after: Pattern


class RolePatterns(NamedTuple):
    """`leading` and `trailing` are titles within a span, and `glue` is what lies within a list."""

    offices: dict[str, OfficePatterns]
    for_a_side: Pattern
    leading: Pattern
    trailing: Pattern
    own_titles: Pattern
    opens_a_line: Pattern
    ends_a_line: Pattern
    opens_a_clause: Pattern
    glue: Pattern
    joiner: Pattern
    discipline: Pattern


@cache
def party_patterns(language: str) -> PartyPatterns:
    words = load(Roles, language)
    # "Appellant." ends a line of a caption, and says nothing of a name on the next.
    gap = r"(?:(?<=\b(?:vs?|versus))\.?\s| ?:[\s…-]{0,4}|[ ,.]{0,2}(?<!\p{L}{4}\. ?))"
    titles = rf"{gap}(?:{_titles_before(words)}[ .]{{0,2}}){{0,4}}"
    past_a_title = rf"(?:[ ,.]{{0,2}}(?:{_titles_after(words)}|\p{{L}}\b)){{1,2}}[ ,.…(–-]{{0,8}}"
    leaders = rf"(?:{past_a_title}|[ ,.…(“\"–-]{{0,8}}|{_HEADS_WHAT_FOLLOWS}[\s,.…(“\"–-]{{0,8}})"
    return PartyPatterns(
        before=_ending_in(_cue(words.before_a_party), titles),
        after=_compile(leaders + _NO_NEW_SENTENCE + _cue(words.after_a_party)),
    )


@cache
def role_patterns(language: str) -> RolePatterns:
    words = load(Roles, language)
    before, joiner = _titles_before(words), _cue(words.joiners)
    after = rf"(?:{_titles_after(words)}|{_cue(words.qualifications)})"
    suffix = rf"(?:{after}|{_cue(words.judge.abbreviations)})"
    lead = rf"{_FILLER}*(?:{before}{_FILLER}*){{0,8}}"
    # After a bare name a cue is read only on the same line, or on the next if it heads nothing.
    tail = (
        rf"(?:(?:[\s.,(–-]{{0,4}}{after}\)?){{1,6}}[\s.,:…)–-]{{0,4}}?"
        rf"|[ .,:…)–-]{{0,4}}?|{_HEADS_WHAT_FOLLOWS}[ ,)]{{0,2}}\n)"
    )
    return RolePatterns(
        offices={
            labels.JUDGE: _office(words.judge, words, lead, tail),
            labels.LAWYER: _office(words.counsel, words, lead, tail),
        },
        for_a_side=_compile(tail + _cue(words.for_a_side)),
        leading=_compile(rf"(?:{before}[\s.:]*)+"),
        trailing=_compile(rf"(?r)(?:(?:^|[\s,]+){suffix}\.?)+"),
        own_titles=_compile(rf"(?r)(?:{before}[ .]{{0,2}})*"),
        opens_a_line=_ending_in(r"^\W{0,6}", rf"(?:{before}[ .:]{{0,3}}){{0,8}}"),
        ends_a_line=_compile(rf"(?:[ .,(–-]{{0,4}}{suffix}){{0,3}}[ .,)]*$"),
        opens_a_clause=_compile(
            rf",? (?!{after}|{_cue(words.after_a_title)}|{joiner})(?-i:\p{{Ll}})"
        ),
        glue=_compile(rf"(?:[\s.,&()/–-]|{suffix}|{before}|{joiner})*+"),
        joiner=_compile(rf"[,&]|{joiner}"),
        discipline=_compile(rf"\b{any_of(words.discipline)}\b"),
    )


def _office(office: Office, words: Roles, lead: str, tail: str) -> OfficePatterns:
    honorifics = rf"[\s.:,]{{0,3}}(?:{_cue(words.honorifics)}[\s.]{{0,2}}){{0,4}}"
    qualified = rf"(?:[\s.,(]{{0,4}}{_cue(words.qualifications)}\)?){{0,5}}"
    # In "Ms Venn, Judge Ashworth held" and "Ms Venn, counsel said, lied", the title is not hers.
    next_word = rf"{_cue(words.after_a_title)}|{_cue(words.joiners)}|{_titles_after(words)}"
    is_her_own = rf"(?! (?!{next_word})\p{{L}}{{2}})"
    title = rf"{_cue([*office.titles_after, *office.abbreviations])}"
    return OfficePatterns(
        title_before=_ending_in(_cue(office.titles_before), rf"(?<!\n){honorifics}"),
        title_after=_compile(rf"{qualified}(?!\. \p{{L}})[\s.,:()–-]{{0,4}}{title}{is_her_own}"),
        surely_before=_ending_in(_cue(office.surely_before), rf"\)?{lead}"),
        surely_after=_compile(tail + _cue([*office.abbreviations, *office.surely_after])),
        acting_before=_ending_in(_cue(office.acting_before), lead),
        acting_after=_compile(tail + _cue(office.acting_after)),
    )


def _cue(alternatives: Sequence[str]) -> str:
    """One of a pack's cues, as whole words. A line may be wrapped at any of its spaces."""
    either = any_of(alternatives or ["(?!)"])
    wrapped = regex.sub(r"(\[(?:\\.|[^\]])*\]|\\.)| ", lambda kept: kept[1] or r"\s", either)
    return f"{_WORD_EDGE}{wrapped}{_WORD_EDGE}"


def _titles_before(words: Roles) -> str:
    return _cue([*words.honorifics, *words.judge.titles_before, *words.counsel.titles_before])


def _titles_after(words: Roles) -> str:
    return _cue([*words.judge.titles_after, *words.counsel.titles_after])


def _ending_in(cue: str, between: str) -> Pattern:
    """Matches backwards from the end of the text before a name."""
    return _compile(f"(?r){cue}{between}")


def _compile(pattern: str) -> Pattern:
    return regex.compile(pattern, _FLAGS)
