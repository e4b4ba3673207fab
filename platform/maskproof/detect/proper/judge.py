"""Judges a run by its words, by what stands around it, and by what a model made of it."""

from collections.abc import Iterator, Sequence

import regex

from maskproof.core import labels
from maskproof.core.spans import Coverage, touching
from maskproof.core.text import words as folded_words
from maskproof.core.types import Finder, Span
from maskproof.detect.proper.context import Context, Cue
from maskproof.detect.proper.extent import Extent
from maskproof.detect.proper.runs import Run, Token
from maskproof.detect.proper.words import LONGEST_SURNAME, Kind
from maskproof.lang.name_lists import countries

# Lengths, in letters.
_LONGEST_ABBREVIATION = 3
_LONGEST_ACRONYM = 5
_SENTENCE_GOES_ON = regex.compile(r"\.(?: ?\d| \p{Ll}|-)")
_PLURAL = regex.compile(r"(?:en?|s)$")
_MIXED_CASE_ACRONYM = regex.compile(r".+\p{Lu}(?:\p{Ll}?$|\p{Lu})")


class Judge:
    """Finds the names in the runs of one text.

    `tagged` are a model's findings, sorted. A `fluent` model has had the last word on whether an
    everyday word is a name, so that only what it may have missed is left to judge. What other
    rules have `settled` is a name only after a form of address.
    """

    def __init__(
        self, context: Context, tagged: Sequence[Span], settled: Coverage, *, fluent: bool
    ) -> None:
        self._context = context
        self._text = context.text
        self._words = context.words
        self._tagged = tagged
        self._settled = settled
        self._fluent = fluent
        self._among_nouns = context.words.grammar.capitalises_nouns
        self._extent = Extent(self._text, self._words, fluent)

    def names(self) -> Iterator[Span]:
        for run in self._context.runs:
            if len(run.tokens) > 1 and self._phrase(run.tokens) in countries(self._words.language):
                continue
            taken = 0
            for index in range(len(run.tokens)):
                if index >= taken and self._is_a_name(run, index):
                    first = self._extent.first(run, index, taken)
                    taken = self._extent.last(run, index) + 1
                    yield self._span(run.tokens[first:taken])

    def _span(self, name: list[Token]) -> Span:
        finder: Finder = "detector" if self._fluent and self._tag(name[0]) else "rule"
        return Span(self._extent.start(name[0]), name[-1].end, self._label(name), found_by=finder)

    def _is_a_name(self, run: Run, index: int) -> bool:
        token = run.tokens[index]
        following = run.tokens[index + 1] if index + 1 < len(run.tokens) else None
        word = token.word
        if token.is_initial:
            return False
        cue = self._context.cue(token)
        if self._settled.touches(token.start, token.end):
            return cue == "surely" and word.may_be_a_name
        if word.given and following and self._is_a_full_name(token, following):
            return True
        if word.kind in (Kind.LITTLE, Kind.FORMAL):
            if following:
                return cue == "surely" and word.folded in self._words.naming.particles
            return cue == "surely" and word.folded in self._words.lexicon.surnames_too
        if cue == "surely":
            return True
        if _is_an_acronym(run, index):
            return False
        if cue and (word.may_be_a_name or (word.surname and not self._fluent)):
            return True
        if word.rare:
            return self._is_a_rare_name(token)
        if word.kind is Kind.EITHER and not following and self._follows_an_initial(run, index):
            return True
        opens = index == 0 and run.opens_sentence
        if self._fluent:
            is_given = word.given and word.travels and not token.in_capitals
            return is_given and not opens and not self._context.has_determiner(token)
        if self._among_nouns:
            return self._is_a_name_among_nouns(token, opens=opens)
        return self._is_a_name_by_its_capital(run, index, cue)

    def _is_a_full_name(self, given: Token, surname: Token) -> bool:
        is_a_month = given.word.folded in self._words.lexicon.calendar
        if not given.word.may_be_a_name and not is_a_month:
            return False
        if given.word.rare:
            return surname.word.may_be_a_name
        is_a_word = surname.word.kind in (Kind.LITTLE, Kind.FORMAL)
        if is_a_word or not surname.word.surname or self._context.has_determiner(given):
            return False
        return surname.word.may_be_a_name or given.word.familiar

    def _is_a_rare_name(self, token: Token) -> bool:
        if (
            self._fluent
            and token.word.kind is Kind.UNKNOWN
            and self._words.is_a_demonym(token.written)
        ):
            return False
        if len(token.written) > _LONGEST_ABBREVIATION:
            return True
        if _SENTENCE_GOES_ON.match(self._text, token.end):
            return False
        return token.word.kind is Kind.NAME or self._tag(token) == labels.PERSON

    def _follows_an_initial(self, run: Run, index: int) -> bool:
        previous = run.tokens[index - 1]
        return index > 0 and previous.is_initial and self._text[previous.end] == "."

    def _is_a_name_among_nouns(self, token: Token, *, opens: bool) -> bool:
        """A noun has an article far more often than a name has."""
        word, context = token.word, self._context
        if len(word.folded) > LONGEST_SURNAME or self._words.has_a_noun_ending(word.folded):
            return word.kind is Kind.EITHER and word.surname
        if context.has_own_line(token) or context.follows_an_office(token):
            return True
        if context.has_determiner(token):
            return word.kind is Kind.EITHER and word.travels and (word.given or word.surname)
        if word.kind is Kind.EITHER:
            is_listed = word.given or word.surname or word.town
            is_tagged = self._tag(token) in (labels.PERSON, labels.LOCATION)
            return is_listed or is_tagged or not _PLURAL.search(word.folded)
        if word.surname and (not opens or context.comes_before_a_verb(token)):
            return True
        return context.is_given_a_role(token) or context.is_always_bare(token)

    def _is_a_name_by_its_capital(self, run: Run, index: int, cue: Cue) -> bool:
        """Within a sentence of a Romance language, little but a name or a body has a capital."""
        token = run.tokens[index]
        word = token.word
        is_tagged = self._tag(token) == labels.PERSON
        if word.kind is Kind.COMMON and self._words.has_a_noun_ending(word.folded):
            return False
        if cue and (not token.in_capitals or self._context.follows_an_office(token)):
            return True
        if token.in_capitals:
            return word.kind is Kind.EITHER and (is_tagged or word.travels)
        if index == 0 and run.opens_sentence:
            is_a_field = self._text.startswith(":", token.end)
            is_listed = word.kind is Kind.EITHER and not is_a_field
            return is_listed or self._context.is_given_a_role(token)
        if word.kind is Kind.EITHER:
            return True
        if self._context.has_determiner(run.tokens[0]):
            return False
        if any(map(self._context.has_lower_case_twin, run.tokens)):
            return False
        if len(run.tokens) > 1:
            # More everyday words than a given name and a surname are a title, or a term of the law.
            return is_tagged or self._is_a_pair(run)
        return self._context.is_within_a_sentence(token)

    def _is_a_pair(self, run: Run) -> bool:
        words = [token.word for token in run.tokens]
        if len(words) != 2 or run.tokens[1].start - run.tokens[0].end != 1:
            return False
        first = words[0]
        is_everyday = first.kind is Kind.COMMON and not self._words.has_a_noun_ending(first.folded)
        return is_everyday and not self._context.ends_line(run.tokens[1])

    def _label(self, name: list[Token]) -> str:
        cue = self._context.cue(name[0])
        phrase = self._phrase(name)
        tags = [self._tag(token) for token in name]
        if not cue and phrase in countries(self._words.language):
            is_a_person = name[0].word.given and tags[0] == labels.PERSON
            return labels.PERSON if is_a_person else labels.COUNTRY
        if self._fluent and tags[0] and cue != "surely":
            return labels.PERSON if self._is_a_mistaken_person(name) else tags[0]
        is_full_name = len(name) > 1 and (name[0].word.given or name[0].is_initial)
        is_listed = any(token.word.given or token.word.surname for token in name)
        is_a_town = name[0].word.town and len(name) == 1
        if not cue and (is_a_town or self._context.follows_a_kind_of_place(name[0])):
            return labels.LOCATION
        if cue or is_full_name or is_listed or labels.PERSON in tags:
            return labels.PERSON
        if tags[0] == labels.LOCATION:
            return labels.LOCATION
        if self._fluent or self._context.has_determiner(name[0]):
            return labels.MISC
        if len(name) > 1:
            return labels.ORGANIZATION if tags[0] == labels.ORGANIZATION else labels.PERSON
        return labels.PERSON if len(phrase) <= LONGEST_SURNAME else labels.MISC

    def _is_a_mistaken_person(self, name: list[Token]) -> bool:
        """Whether the model took a person's whole name, and no more, for a firm, a place or the like.

        It would be masked all the same, but nobody would test whether that person can be found.
        """
        first, last = name[0], name[-1]
        if len(name) < 2 or last.word.town or not last.word.may_be_a_name:
            return False
        has_initial = any(token.is_initial for token in name)
        is_given = first.word.given and first.word.travels and (len(name) == 2 or has_initial)
        if not (
            is_given or (first.is_initial and last.word.surname) or self._context.is_kin(first)
        ):
            return False
        start, end = name[0].start, name[-1].end
        spans = touching(self._tagged, start, end)
        is_within = bool(spans) and spans[0].start >= start and spans[-1].end <= end
        return is_within and spans[0].label in labels.NOT_PEOPLE

    def _phrase(self, tokens: list[Token]) -> str:
        return " ".join(folded_words(self._text[tokens[0].start : tokens[-1].end]))

    def _tag(self, token: Token) -> str:
        spans = touching(self._tagged, token.start, token.end)
        return spans[0].label if spans else ""


def _is_an_acronym(run: Run, index: int) -> bool:
    token = run.tokens[index]
    if not token.in_capitals:
        return _MIXED_CASE_ACRONYM.match(token.written) is not None
    neighbours = [other for other in run.tokens[max(0, index - 2) : index + 3] if other != token]
    is_likely = token.word.given or token.word.surname or any(map(_is_part_of_a_name, neighbours))
    return len(token.written) <= (_LONGEST_ABBREVIATION if is_likely else _LONGEST_ACRONYM)


def _is_part_of_a_name(token: Token) -> bool:
    is_long = len(token.written) > _LONGEST_ABBREVIATION
    return token.is_initial or (token.word.rare and is_long)
