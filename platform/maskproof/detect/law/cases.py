"""Finds the cases that a text names, and says which of them are written as cited ones.

In doubt a case is the document's own.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import regex

from maskproof.core.spans import Coverage
from maskproof.core.text import words
from maskproof.detect.law.parties import TITLES, party_after, party_before
from maskproof.detect.law.references import EU_NUMBER, References, bare_references
from maskproof.detect.law.unwrapped import Place, Unwrapped
from maskproof.lang.name_lists import countries
from maskproof.lang.packs import load
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.citations import DATE, Citations

# How far into a document its title may lie, and how far back each cue is sought, in characters.
_HEADING_REACH = 3000
_CUE_REACH = 90
_HISTORY_REACH = 160
_LINE_REACH = 80
_MOST_WORDS_IN_A_SHORT_NAME = 3
_PROSE = regex.compile(r"(?:\b\p{Ll}{2,}\b.*){2}")
_NEXT_IN_A_LIST = regex.compile(r"\)?(?: \([^()]{0,200}\))?[;,]? (?:\p{Ll}{1,3} )?")
_SENTENCE_END = regex.compile(r"(?<=\p{Ll}{5}|\d{4})[.?][\"”]?\s(?=\p{Lu}.{12})")
_AFTER_A_DATE = regex.compile(rf"(?r){DATE}, ")
_EU_NUMBER = regex.compile(rf"{EU_NUMBER}|(?<=Cases? )\d")


@dataclass(frozen=True)
class Case:
    """A case as it stands in one place of the original text.

    `parties` are the places of its one or two names. `references` and `numbers` are as in
    `References`.
    """

    start: int
    end: int
    parties: tuple[Place, ...]
    references: tuple[Place, ...]
    numbers: tuple[str, ...]
    cited: bool


class _Found(NamedTuple):
    """The same in the unwrapped text, before it is judged."""

    start: int
    end: int
    parties: tuple[Place, ...]
    references: References


class _Cues(NamedTuple):
    between_parties: regex.Pattern[str]
    citing: regex.Pattern[str]
    citing_in_the_clause: regex.Pattern[str]
    opens_a_title: regex.Pattern[str]
    own_history: regex.Pattern[str]
    authorities: regex.Pattern[str]


def find_cases(view: Unwrapped, language: str) -> list[Case]:
    text, cues = view.text, _cues(language)
    named = list(_named(text, language))
    taken = Coverage((case.start, case.end) for case in named)
    unnamed = [
        _with_its_name(text, references, language)
        for references in bare_references(text, language)
        if not taken.touches(*references.places[0])
    ]
    # An American report with no name is the court below's, unless a named case is in that volume.
    volumes = {found.references.volume for found in [*named, *unnamed] if found.parties} | {""}
    cases = []
    cited_numbers: set[str] = set()
    previous_end, previous_is_cited = 0, False
    for found in sorted([*named, *unnamed], key=lambda found: found.start):
        place = view.in_original((found.start, found.end))
        in_a_list = previous_is_cited and _NEXT_IN_A_LIST.fullmatch(text, previous_end, found.start)
        # A case's own history is told before its law, so a number that was first cited stays so.
        cited_before = not found.parties and cited_numbers.intersection(found.references.numbers)
        cited = (
            (bool(in_a_list or cited_before) or _is_written_as_cited(text, found, language))
            and found.references.volume in volumes
            and not cues.own_history.search(_introduction(text, previous_end, found.start))
            and not _is_a_title(view.original, place, cues)
        )
        previous_end, previous_is_cited = found.end, cited
        if cited:
            cited_numbers.update(found.references.numbers)
        parties = tuple(map(view.in_original, found.parties))
        references = tuple(map(view.in_original, found.references.places))
        cases.append(Case(*place, parties, references, _numbers(found), cited))
    return cases


def _numbers(found: _Found) -> tuple[str, ...]:
    """A bare "539 U.S. at 317" is the document's own if any case in that volume is."""
    references = found.references
    if references.short_form and references.volume and not found.parties:
        return (f"{references.volume} ",)
    return tuple(references.numbers)


def _named(text: str, language: str) -> Iterator[_Found]:
    """Each "X v Y" and "In re X"."""
    for match in _cues(language).between_parties.finditer(text):
        after = party_after(text, match.end(), language)
        if after is None:
            continue
        second, references = after
        if match["in_re"]:
            if references.places or references.reported:
                yield _Found(match.start(), references.end, (second,), references)
            continue
        first = party_before(text, match.start(), language)
        if first is None:
            continue
        if not match["unsure"] or references.places or text[first[0] : second[1]].isupper():
            yield _Found(first[0], references.end, (first, second), references)


def _with_its_name(text: str, references: References, language: str) -> _Found:
    """Takes in the name of "Iqbal, 556 U.S. at 678", and the names beside an EU case's number."""
    start, end = references.start, references.end
    is_european = _EU_NUMBER.match(text, start) is not None
    if is_european and (after := party_after(text, end, language)) and after[1].reported:
        name, more = after
        references.places += more.places
        references.reported = True
        return _Found(start, more.end, (name,), references)
    if is_european or references.short_form or references.volume:
        bracket = text.endswith("(", 0, start)
        before = party_before(text, start - bracket, language)
        if before and _is_its_name(text, before, references):
            return _Found(before[0], end, (before,), references)
    return _Found(start, end, (), references)


def _is_its_name(text: str, name: Place, references: References) -> bool:
    if references.short_form:
        return len(text[slice(*name)].split()) <= _MOST_WORDS_IN_A_SHORT_NAME
    if references.volume:
        return text[slice(*name)].isalpha() and text.startswith(",", name[1])
    return _AFTER_A_DATE.match(text, max(0, name[0] - _CUE_REACH), name[0]) is not None


def _is_written_as_cited(text: str, found: _Found, language: str) -> bool:
    references, cues = found.references, _cues(language)
    if references.reported:
        return True
    before = text[max(0, found.start - _CUE_REACH) : found.start].rpartition("\n")[2]
    if references.places:
        against_a_state = len(found.parties) == 2 and _is_a_state(
            text[slice(*found.parties[1])], language
        )
        return (
            references.pointed or against_a_state or bool(cues.citing_in_the_clause.search(before))
        )
    # Reports seldom give parties titles, so with one the words are more likely a living sentence.
    if TITLES.intersection(words(text[found.start : found.end])):
        return False
    return references.pointed or bool(cues.citing.search(before))


def _introduction(text: str, previous_end: int, start: int) -> str:
    """The sentence that leads to a case, or the one before if the case is a sentence by itself."""
    before = text[max(previous_end, start - _HISTORY_REACH) : start]
    return _SENTENCE_END.split(before)[-1]


def _is_a_state(party: str, language: str) -> bool:
    return " ".join(words(party)).removeprefix("the ") in countries(language)


def _is_a_title(text: str, place: Place, cues: _Cues) -> bool:
    """Whether a case has a line to itself, near the start of the document."""
    start, end = place
    if start > _HEADING_REACH or cues.authorities.search(text, 0, start):
        return False
    lines_before = text[max(0, start - _HISTORY_REACH) : start]
    if not cues.opens_a_title.fullmatch(lines_before.rpartition("\n")[2]):
        return False
    if cues.citing.search(" ".join(lines_before.split()) + " "):
        return False
    return not _PROSE.search(text[end : end + _LINE_REACH].partition("\n")[0])


@cache
def _cues(language: str) -> _Cues:
    pack = load(Citations, language)
    citing = rf"(?<!\w){any_of(pack.citing)}"
    versus = rf"(?<= )(?:{any_of(pack.versus)}|(?P<unsure>{any_of(pack.unsure_versus)}))"
    return _Cues(
        between_parties=regex.compile(
            rf"(?:{versus}|\b(?P<in_re>{any_of(pack.in_re or ['(?!)'])}))(?=\s)"
        ),
        citing=regex.compile(rf"(?i){citing}[,:]? (?:the case of )?$"),
        citing_in_the_clause=regex.compile(rf"(?i){citing}(?!\w)[^()]*$"),
        opens_a_title=regex.compile(rf"(?i)[\W\d]*(?:{any_of(pack.before_own_title)}\W*)?"),
        own_history=regex.compile(rf"(?i)\b{any_of(pack.own_history)}(?!\w)"),
        authorities=regex.compile(rf"(?im)\b{any_of(pack.authorities or ['(?!)'])}:? *$"),
    )
