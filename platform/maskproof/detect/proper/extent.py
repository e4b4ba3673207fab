"""Grows one word that is surely a name to the whole name."""

from dataclasses import dataclass

import regex

from maskproof.detect.proper.runs import Run, Token
from maskproof.detect.proper.words import Kind, Words
from maskproof.lang.en.titles import FOREIGN_PARTICLES

_PARTICLES_BEFORE = regex.compile(
    r"(?r)\b(?P<first>v[ao]n|de[lr]?|d[aiu]|al|el|bin|ibn)[ -](?:de[nr]? |la )?"
)
_NUMBER_NEXT = regex.compile(r"\.? ?\d")


@dataclass(frozen=True)
class Extent:
    """Where the names in one text's runs begin and end.

    A `fluent` model has already taken in the everyday words that belong to a name.
    """

    text: str
    words: Words
    fluent: bool

    @property
    def _is_loose(self) -> bool:
        """Whether any word with a capital beside a name is more of it."""
        return not self.fluent and not self.words.grammar.capitalises_nouns

    def first(self, run: Run, index: int, floor: int) -> int:
        """The index of a name's first token, which is no lower than `floor`."""
        first = index
        while first > floor and self._leads(run, first - 1, run.tokens[index]):
            first -= 1
        return first

    def last(self, run: Run, index: int) -> int:
        last = index
        for at in range(index + 1, len(run.tokens)):
            token, previous = run.tokens[at], run.tokens[at - 1]
            if self._are_apart(previous, token):
                break
            if token.is_initial:
                last = at if self.text.startswith(".", token.end) else last
            elif token.word.may_be_a_name or self._is_a_surname(token, previous, run):
                last = at
            elif not self._is_a_particle(token):
                break
        return last

    def start(self, token: Token) -> int:
        """Takes in the "van der" before a name, unless it is a word of the text's own language."""
        particles = _PARTICLES_BEFORE.match(self.text, 0, token.start)
        if not particles or particles["first"] in self.words.grammar.little_words:
            return token.start
        return particles.start()

    def _leads(self, run: Run, index: int, name: Token) -> bool:
        token = run.tokens[index]
        word = token.word
        opens = index == 0 and run.opens_sentence
        if self._are_apart(token, run.tokens[index + 1]):
            return False
        if token.is_initial:
            if index == 0 and word.folded in self.words.naming.honorifics:
                return False
            return self.text.startswith(".", token.end) or word.kind is not Kind.LITTLE
        if self._is_a_particle(token):
            return not (opens and word.folded in self.words.grammar.determiners)
        if word.kind in (Kind.LITTLE, Kind.FORMAL):
            return False
        if token.in_capitals and name.word.given and not name.in_capitals and not self.fluent:
            return True
        if opens:
            is_a_surname = word.surname and not word.plain
            is_a_pair = self._is_loose and (not word.plain or name.word.kind is Kind.COMMON)
            return word.given or word.rare or is_a_surname or is_a_pair
        if self._is_loose and run.tokens[index + 1].is_initial:
            return not self.words.has_a_noun_ending(word.folded)
        return word.may_be_a_name or self._goes_with(token, run.tokens[index + 1])

    def _is_a_surname(self, token: Token, previous: Token, run: Run) -> bool:
        """Whether an everyday word is the surname of the name before it."""
        word = token.word
        if word.kind is Kind.COMMON:
            if self.words.has_a_noun_ending(word.folded):
                return False
            if previous.word.given or previous.is_initial:
                return not self.fluent or word.surname or not word.plain
            return self._goes_with(token, previous)
        if token is not run.tokens[-1] or _NUMBER_NEXT.match(self.text, token.end):
            return False
        if word.folded in self.words.lexicon.surnames_too:
            return previous.word.given if word.kind is Kind.FORMAL else not token.in_capitals
        return word.kind is Kind.FORMAL and word.surname and previous.word.given

    def _goes_with(self, token: Token, name: Token) -> bool:
        """A surname may be in capitals beside its given name, but a heading's words are not."""
        if not self._is_loose or self.words.has_a_noun_ending(token.word.folded):
            return False
        if token.in_capitals:
            return name.word.given or (name.in_capitals and name.word.surname)
        return name.word.may_be_a_name and not name.in_capitals

    def _is_a_particle(self, token: Token) -> bool:
        folded = token.word.folded
        if folded in self.words.grammar.little_words:
            return folded in self.words.naming.particles
        return folded in FOREIGN_PARTICLES

    def _are_apart(self, earlier: Token, later: Token) -> bool:
        return self.text[earlier.end : later.start] == " of "
