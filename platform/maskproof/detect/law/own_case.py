"""Tells the cases that a document cites from earlier stages of its own.

A case that shares a party or a number with the text around it is this one, or an earlier round of
it, and would identify the document as surely as its title.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, cached_property

import regex

from maskproof.core import labels
from maskproof.core.spans import Coverage, touching
from maskproof.core.text import WORD, fold_word, words
from maskproof.core.types import Span
from maskproof.detect.law import reporters
from maskproof.detect.law.cases import Case
from maskproof.detect.law.parties import FORMS, TITLES, is_a_lead_in
from maskproof.detect.law.unwrapped import Place
from maskproof.detect.proper.words import words_of
from maskproof.detect.roles.cues import is_a_party
from maskproof.lang.en import lexicon
from maskproof.lang.name_lists import countries
from maskproof.lang.packs import load
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.citations import Citations
from maskproof.lang.topics.law import LegalWords

# The folded words of a name, less those that many parties share.
_Name = tuple[str, ...]

_CAPITALISED_RUN = regex.compile(
    r"\p{Lu}[\p{L}\p{M}]+(?:(?:[-'’]|\s{1,2}(?:v\.?\s{1,2})?)\p{Lu}[\p{L}\p{M}]+)*"
)
_VERSUS_IN_A_CAPTION = regex.compile(
    r"(?im)^\W*(?:vs?|versus)\W*$|(?-i:\p{Lu}{2}\W{0,3} v\. \p{Lu}{2})"
)
_CAPTION_REACH = 3000
_CUE_REACH = 50
_NAMED = (labels.PERSON, labels.ORGANIZATION, labels.LOCATION, labels.MISC)
# Firms are told apart by this many of their first words.
_OPENING = 2


class CitedCases:
    """The `cases` of a text that are other people's, and the places of their `short_names`."""

    def __init__(
        self, text: str, cases: Sequence[Case], mentions: Sequence[Span], language: str
    ) -> None:
        self._text = text
        self._mentions = mentions
        self._language = language
        self.cases = [case for case in cases if case.cited]
        self._written_as_cited = Coverage((case.start, case.end) for case in self.cases)
        self._has_a_title = _VERSUS_IN_A_CAPTION.search(text, 0, _CAPTION_REACH) is not None
        self.short_names: list[Place] = []
        # One case that is the document's own may show that another is, by a party or a number.
        while self.cases and (own := self._own_cases()):
            self.cases = [case for case in self.cases if case not in own]
        if not self.cases:
            self.short_names = []

    def _own_cases(self) -> set[Case]:
        text, language = self._text, self._language
        cited = Coverage((case.start, case.end) for case in self.cases)
        self.short_names = list(self._short_names(cited))
        explained = Coverage([*cited, *self.short_names])
        outside = [
            span
            for span in self._mentions
            if span.label in _NAMED and not explained.touches(span.start, span.end)
        ]
        known = _OwnParties(language)
        for span in outside:
            known.add(text[span.start : span.end], span.label)
        rest = " ".join(" | ".join(text[a:b] for a, b in cited.gaps(0, len(text))).split())
        return {
            case
            for case in self.cases
            if any(known.has(text[a:b]) for a, b in case.parties)
            or any(_holds(rest, number) for number in case.numbers)
        }

    def _short_names(self, cited: Coverage) -> Iterator[Place]:
        """The words of cited parties, where they stand for a case and not for a person.

        With no word to show that, the document must name its own parties otherwise: in a title, or
        elsewhere if the words follow the citation.
        """
        text, language = self._text, self._language
        first_cited: dict[str, int] = {}
        for case in self.cases:
            for start, end in case.parties:
                for word in _name(text[start:end], language):
                    first_cited.setdefault(word, case.start)
        before, after = _cues(language)
        for start, end in self._bare_uses(first_cited, cited) if first_cited else ():
            lead = " ".join(text[max(0, start - _CUE_REACH) : start].split())
            sequel = " ".join(f"|{text[end : end + _CUE_REACH]}".split())[1:]
            if TITLES.intersection(words(lead)[-1:]):
                continue
            is_possessive = sequel.startswith(("'s", "’s"))
            is_cued = after.match(sequel) or (before.search(lead) and not is_possessive)
            follows = start > first_cited[words(text[start:end])[0]]
            parties_are_known = self._has_a_title or (follows and self._names_its_parties)
            name = Span(start, end, labels.PERSON)
            if is_cued or (parties_are_known and not is_a_party(text, name, language)):
                yield start, end

    def _bare_uses(self, known: Collection[str], cited: Coverage) -> Iterator[Place]:
        """The runs of `known` words that lie in no citation, and in no longer name."""
        text = self._text
        for run in _CAPITALISED_RUN.finditer(text):
            tokens = list(WORD.finditer(text, *run.span()))
            while tokens and is_a_lead_in(tokens[0][0], self._language):
                tokens.pop(0)
            if not tokens or fold_word(tokens[0][0]) not in known:
                continue
            start, end = tokens[0].start(), run.end()
            is_known = all(word in known for word in _name(text[start:end], self._language))
            in_longer_name = not all(
                is_a_lead_in(word, self._language)
                for span in self._people_at(start, end)
                for word in words(text[span.start : start])
            )
            if is_known and not in_longer_name and not cited.touches(start, end):
                yield start, end

    @cached_property
    def _names_its_parties(self) -> bool:
        return any(
            span.label in (labels.PERSON, labels.ORGANIZATION)
            and not self._written_as_cited.touches(span.start, span.end)
            and is_a_party(self._text, span, self._language)
            for span in self._mentions
        )

    def _people_at(self, start: int, end: int) -> list[Span]:
        return [s for s in touching(self._mentions, start, end) if s.label == labels.PERSON]


class _OwnParties:
    """The names that a document uses outside its citations."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._surnames: set[str] = set()
        self._whole: set[_Name] = set()
        self._openings: set[_Name] = set()

    def add(self, written: str, label: str) -> None:
        name = _name(written, self._language)
        if label == labels.PERSON:
            # Mr Jordan is a person, though Jordan is a state.
            said = [word for word in words(written) if len(word) > 1 and word not in FORMS]
            self._surnames.update(said[-1:])
            self._openings.update((word,) for word in said)
        is_a_word = len(name) == 1 and not words_of(self._language).of(name[0]).may_be_a_name
        if is_a_word and label != labels.PERSON:
            return
        if label in (labels.PERSON, labels.ORGANIZATION):
            self._whole.add(name[:_OPENING])
            self._openings.add(name[:1])
        elif len(name) == 1:
            # A model may take a surname for a place.
            self._openings.add(name)

    def has(self, party: str) -> bool:
        if self._surnames.intersection(words(party)):
            return True
        name = _name(party, self._language)
        if len(name) == 1 and name in self._openings:
            return True
        return bool(name) and (name[:1] in self._whole or name[:_OPENING] in self._whole)


def _name(written: str, language: str) -> _Name:
    """Nothing is left of a state or a prosecutor, which is a party to many cases."""
    name = [word for word in words(written) if word != "the"]
    whole = " ".join(name)
    prosecutors = load(LegalWords, language).prosecutors
    if whole in prosecutors or whole in countries(language) or whole in reporters.states():
        return ()
    common = (load(Citations, language).within_a_party, FORMS, TITLES, lexicon.COMPANY_FORMS)
    return tuple(w for w in name if len(w) > 1 and not any(w in each for each in common))


def _holds(text: str, number: str) -> bool:
    """Whether a number stands in a text, and not only as a part of a longer one."""
    start = text.find(number)
    while start >= 0:
        end = start + len(number)
        goes_on = number[-1].isdigit() and text[end : end + 1].isdigit()
        if not text[start - 1 : start].isdigit() and not goes_on:
            return True
        start = text.find(number, end)
    return False


@cache
def _cues(language: str) -> tuple[regex.Pattern[str], regex.Pattern[str]]:
    pack = load(Citations, language)
    before = regex.compile(rf"(?i)\b{any_of(pack.before_a_short_name)}$")
    return before, regex.compile(rf"(?i){any_of(pack.after_a_short_name)}")
