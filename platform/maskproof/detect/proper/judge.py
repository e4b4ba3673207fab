"""Judges a run by its words, by what stands before it, and by what a model made of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import regex

from maskproof.core import labels
from maskproof.core.spans import Coverage, touching
from maskproof.core.text import words as folded_words
from maskproof.core.types import Finder, Span
from maskproof.detect.proper.runs import Run, Token, word_before
from maskproof.detect.proper.words import Kind, Words
from maskproof.lang.en.titles import FOREIGN_PARTICLES
from maskproof.lang.name_lists import countries

# Whether the word before says that a name surely follows (Mme), or that one may (Zeuge).
_Cue = Literal["surely", "maybe", ""]

# Lengths, in letters.
_LONGEST_ABBREVIATION = 3
_LONGEST_ACRONYM = 5
_LONGEST_SIGNATURE = 12
# How many adjectives may stand between a determiner and its noun.
_MOST_ADJECTIVES = 2
_PARTICLES = FOREIGN_PARTICLES - {"der", "den", "des", "la", "le", "les", "el", "zu", "zur"}
_MIXED_CASE_ACRONYM = regex.compile(r".+\p{Lu}(?:\p{Ll}?$|\p{Lu})")
_OWN_LINE = regex.compile(r"(?m)(?<=^[ \t]{0,80})\p{L}+[ \t]*$")
_ADJECTIVE = regex.compile(r"..e[mnrs]?$")


@dataclass(frozen=True)
class Judge:
    """Finds the names in the runs of one text.

    `tagged` are a model's findings, sorted. A `fluent` model has had the last word on whether an
    everyday word is a name, so that only what it may have missed is left to judge. What other
    rules have `settled` is a name only after a form of address.
    """

    text: str
    words: Words
    tagged: Sequence[Span]
    fluent: bool
    settled: Coverage

    def names(self, run: Run) -> Iterator[Span]:
        tokens = run.tokens
        index = 0
        taken = 0
        while index < len(tokens):
            if not self._is_a_name(run, index):
                index += 1
                continue
            first, last = self._grown_left(run, index, taken), self._grown_right(run, index)
            name = tokens[first : last + 1]
            finder: Finder = "detector" if self.fluent and self._tag(name[0]) else "rule"
            yield Span(name[0].start, name[-1].end, self._label(name), found_by=finder)
            index = taken = last + 1

    def _is_a_name(self, run: Run, index: int) -> bool:
        token = run.tokens[index]
        following = run.tokens[index + 1] if index + 1 < len(run.tokens) else None
        word = token.word
        if token.is_initial:
            return False
        if self.settled.touches(token.start, token.end):
            return self._cue(token) == "surely" and word.may_be_a_name
        if word.given and following and self._is_a_full_name(token, following):
            return True
        if word.kind in (Kind.LITTLE, Kind.FORMAL):
            is_alone = following is None and word.folded in self.words.lexicon.surnames_too
            return is_alone and self._cue(token) == "surely"
        cue = self._cue(token)
        if cue == "surely":
            return True
        if _is_an_acronym(run, index):
            return False
        if cue and (word.may_be_a_name or (word.surname and not self.fluent)):
            return True
        if word.rare:
            return self._is_a_rare_name(token)
        if index and run.tokens[index - 1].is_initial and self._follows_an_initial(run, index):
            return True
        if self.words.grammar.capitalises_nouns:
            return self._is_a_name_among_nouns(token, cue)
        return self._is_an_everyday_name(run, token, cue)

    def _is_a_full_name(self, given: Token, surname: Token) -> bool:
        if not given.word.may_be_a_name and given.word.folded not in self.words.lexicon.calendar:
            return False
        if given.word.rare:
            return surname.word.may_be_a_name
        is_a_surname = surname.word.surname and surname.word.may_be_a_name
        return is_a_surname and not self._has_determiner(given)

    def _is_a_rare_name(self, token: Token) -> bool:
        if token.word.kind is Kind.NAME:
            return True
        if len(token.written) <= _LONGEST_ABBREVIATION:
            return self._tag(token) == labels.PERSON and self.text[token.end :][:1] != "."
        return True

    def _follows_an_initial(self, run: Run, index: int) -> bool:
        """The "A." of a list of headings is no initial."""
        token = run.tokens[index]
        is_last = index == len(run.tokens) - 1
        return token.word.kind is Kind.EITHER and is_last and self.text[token.start - 2] == "."

    def _is_a_name_among_nouns(self, token: Token, cue: _Cue) -> bool:
        """A noun has an article far more often than a name has."""
        word = token.word
        if _OWN_LINE.match(self.text, token.start) and len(word.folded) <= _LONGEST_SIGNATURE:
            return not self.words.has_a_noun_ending(word.folded)
        if cue and word_before(self.text, token.start).word in self.words.naming.offices:
            return not self.words.has_a_noun_ending(word.folded)
        if word.kind is not Kind.EITHER or self._has_determiner(token):
            return False
        if word.given or word.surname:
            return True
        return self._tag(token) in (labels.PERSON, labels.LOCATION)

    def _is_an_everyday_name(self, run: Run, token: Token, cue: _Cue) -> bool:
        word = token.word
        opens = run.opens_sentence and token.start == run.start
        if self.fluent:
            is_given = word.given and word.travels and not token.in_capitals
            return is_given and not opens and not self._has_determiner(token)
        is_tagged = self._tag(token) == labels.PERSON
        if word.kind is Kind.COMMON:
            if opens or token.in_capitals:
                return False
            stands_alone = len(run.tokens) == 1 and self._tag(token) != ""
            return bool(cue) or ((is_tagged or stands_alone) and not self._has_determiner(token))
        if opens or token.in_capitals:
            return is_tagged or word.travels
        return is_tagged or word.travels or not self._has_determiner(token)

    def _grown_left(self, run: Run, index: int, taken: int) -> int:
        first = index
        while first > taken and self._leads_a_name(run, first - 1, run.tokens[index]):
            first -= 1
        return first

    def _leads_a_name(self, run: Run, index: int, name: Token) -> bool:
        token = run.tokens[index]
        word = token.word
        if self.text[token.end : run.tokens[index + 1].start] == " of ":
            return False
        if token.is_initial:
            is_a_title = index == 0 and word.folded in self.words.naming.honorifics
            return not is_a_title and (self.text[token.end] == "." or index > 0)
        if word.folded in _PARTICLES:
            return not (index == 0 and run.opens_sentence and name.word.given and word.plain)
        if word.kind in (Kind.LITTLE, Kind.FORMAL):
            return False
        if index == 0 and run.opens_sentence:
            is_tagged = self._tag(token) == labels.PERSON and not self.fluent
            return word.given or word.rare or is_tagged or (word.surname and not word.plain)
        return word.may_be_a_name or self._takes_everyday_words(token, name)

    def _grown_right(self, run: Run, index: int) -> int:
        last = index
        for at in range(index + 1, len(run.tokens)):
            token, previous = run.tokens[at], run.tokens[at - 1]
            if self.text[previous.end : token.start] == " of ":
                break
            if token.is_initial or token.word.folded in _PARTICLES:
                last = at if token.is_initial and self.text[token.end :][:1] == "." else last
            elif token.word.may_be_a_name or self._is_an_everyday_surname(token, previous, run):
                last = at
            else:
                break
        return last

    def _is_an_everyday_surname(self, token: Token, previous: Token, run: Run) -> bool:
        word = token.word
        after_given = previous.word.given or previous.is_initial
        if word.kind is not Kind.COMMON:
            is_listed = word.surname or word.folded in self.words.lexicon.surnames_too
            return after_given and is_listed and word.kind is Kind.FORMAL
        if after_given and token.in_capitals >= previous.in_capitals:
            return not self.fluent or word.surname or not word.plain
        return self._takes_everyday_words(token, previous)

    def _takes_everyday_words(self, token: Token, neighbour: Token) -> bool:
        """Where only names have capitals, any word beside one is more of it."""
        if self.fluent or self.words.grammar.capitalises_nouns:
            return False
        return token.in_capitals == neighbour.in_capitals

    def _label(self, name: list[Token]) -> str:
        phrase = " ".join(folded_words(self.text[name[0].start : name[-1].end]))
        cue = self._cue(name[0])
        if phrase in countries(self.words.language) and not cue:
            return labels.COUNTRY
        tags = [self._tag(token) for token in name]
        is_full_name = len(name) > 1 and (name[0].word.given or name[0].is_initial)
        is_given_and_surname = len(name) == 2 and name[0].word.given and name[0].word.travels
        if self.fluent and tags[0] and cue != "surely":
            is_mistaken = is_given_and_surname and self._tagged_as_a_whole(name)
            return labels.PERSON if is_mistaken else tags[0]
        if cue or is_full_name or labels.PERSON in tags:
            return labels.PERSON
        is_listed = any(token.word.given or token.word.surname for token in name)
        if tags[0] in (labels.LOCATION, labels.ORGANIZATION) and not is_listed:
            return tags[0]
        return labels.PERSON if is_listed or not self.fluent else labels.MISC

    def _tagged_as_a_whole(self, name: list[Token]) -> bool:
        """Whether the model took just these words for a firm or the like, and no longer phrase."""
        start, end = name[0].start, name[-1].end
        spans = touching(self.tagged, start, end)
        is_within = spans[0].start >= start and spans[-1].end <= end
        return is_within and spans[0].label in (labels.ORGANIZATION, labels.MISC)

    def _tag(self, token: Token) -> str:
        spans = touching(self.tagged, token.start, token.end)
        return spans[0].label if spans else ""

    def _cue(self, token: Token) -> _Cue:
        naming = self.words.naming
        before = word_before(self.text, token.start)
        if "\n" in self.text[before.start : token.start] and before.word not in naming.honorifics:
            return ""
        if before.word in naming.honorifics:
            # "Seine Frau" is a wife, and a stop after a long word may end a sentence.
            is_a_noun = self.words.grammar.capitalises_nouns and self._is_determined(before.start)
            is_stopped = before.dotted and len(before.word) > _LONGEST_ABBREVIATION
            return "maybe" if is_a_noun or is_stopped else "surely"
        if before.dotted and len(before.word) > _LONGEST_ABBREVIATION:
            return ""
        if before.word in self.words.grammar.little_words:
            return ""
        return "maybe" if before.word in naming.offices or before.word in naming.roles else ""

    def _is_determined(self, position: int) -> bool:
        before = word_before(self.text, position)
        return before.word in self.words.grammar.determiners and not before.dotted

    def _has_determiner(self, token: Token) -> bool:
        position = token.start
        adjectives = _MOST_ADJECTIVES if self.words.grammar.capitalises_nouns else 0
        for _ in range(adjectives + 1):
            if self._is_determined(position):
                return True
            before = word_before(self.text, position)
            if not _ADJECTIVE.search(before.word) or not self.text[before.start].islower():
                break
            position = before.start
        return False


def _is_an_acronym(run: Run, index: int) -> bool:
    token = run.tokens[index]
    if not token.in_capitals:
        return _MIXED_CASE_ACRONYM.match(token.written) is not None
    others = [other for other in run.tokens[max(0, index - 2) : index + 3] if other != token]
    has_company = any(
        other.in_capitals and other.word.rare and len(other.written) > _LONGEST_ABBREVIATION
        for other in others
    )
    is_likely = token.word.given or token.word.surname or has_company
    return len(token.written) <= (_LONGEST_ABBREVIATION if is_likely else _LONGEST_ACRONYM)
