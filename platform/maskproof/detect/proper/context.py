"""What the words around a word with a capital say about it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import regex

from maskproof.core.text import WORD
from maskproof.detect.proper.runs import Run, Token, word_before
from maskproof.detect.proper.words import Words

# Whether a name surely follows (Mme), or one may (Zeuge).
Cue = Literal["surely", "maybe", ""]

# A full stop after a word with more letters than this may end a sentence.
_LONGEST_ABBREVIATION = 3
# How many adjectives may stand between a determiner and its noun.
_MOST_ADJECTIVES = 2
_ADJECTIVE = regex.compile(r"..e[mnrs]?$")
_OWN_LINE = regex.compile(r"(?m)(?<=^[ \t]{0,80}(?:[F-HJ-UWYZ]h?\. ){0,2})\p{L}+[ \t]*$")
_WITHIN_A_SENTENCE = regex.compile(r"(?<=[\p{L},)]\s|\p{L}['’])")
_LINE_END = regex.compile(r" ?(?::|\n|$)")
_NEXT_WORD = regex.compile(r" (?P<word>\p{Ll}+)")
_IN_BRACKETS = regex.compile(r" \((?P<word>\p{L}+)[),]")
# How many different words a noun must follow, never with an article, to pass for a name.
_LEAST_BARE_USES = 3


@dataclass(frozen=True)
class Context:
    """The surroundings of the `runs` of one text."""

    text: str
    words: Words
    runs: Sequence[Run]

    def cue(self, token: Token) -> Cue:
        naming = self.words.naming
        before = word_before(self.text, token.start)
        if before.word in naming.honorifics:
            # "Seine Frau" is a wife.
            is_a_noun = self.words.grammar.capitalises_nouns and self._is_determined(before.start)
            return "maybe" if is_a_noun else "surely"
        may_end_a_sentence = before.dotted and len(before.word) > _LONGEST_ABBREVIATION
        is_a_person = before.word in naming.offices or before.word in naming.roles
        if not is_a_person or may_end_a_sentence or before.word in self.words.grammar.little_words:
            return ""
        return "" if "\n" in self.text[before.start : token.start] else "maybe"

    def is_kin(self, token: Token) -> bool:
        """As in "her brother, Wren Talbury"."""
        naming = self.words.naming
        has_comma = self.text.endswith(", ", 0, token.start)
        before = word_before(self.text, token.start - 2 if has_comma else token.start)
        return not before.dotted and before.word in naming.male_kin | naming.female_kin

    def follows_an_office(self, token: Token) -> bool:
        before = word_before(self.text, token.start)
        return before.word in self.words.naming.offices and bool(self.cue(token))

    def follows_a_kind_of_place(self, token: Token) -> bool:
        """As in "Kanton Wallis" and "canton de Vaud"."""
        before = word_before(self.text, token.start)
        if before.word in self.words.naming.particles:
            before = word_before(self.text, before.start)
        return before.word in self.words.lexicon.places and not before.dotted

    def is_given_a_role(self, token: Token) -> bool:
        """As in "Hase (Beschwerdeführer)"."""
        brackets = _IN_BRACKETS.match(self.text, token.end)
        return bool(brackets and self.words.of(brackets["word"]).folded in self.words.naming.roles)

    def has_own_line(self, token: Token) -> bool:
        """As a signature has. The letters that number headings are not taken for its initials."""
        return _OWN_LINE.match(self.text, token.start) is not None

    def has_determiner(self, token: Token) -> bool:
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

    def is_within_a_sentence(self, token: Token) -> bool:
        """Whether a word or a comma comes just before, and not the number of a page or a list."""
        return _WITHIN_A_SENTENCE.match(self.text, token.start) is not None

    def ends_line(self, token: Token) -> bool:
        return _LINE_END.match(self.text, token.end) is not None

    def comes_before_a_verb(self, token: Token) -> bool:
        following = _NEXT_WORD.match(self.text, token.end)
        verbs = self.words.grammar.pronouns_and_verbs
        return bool(following and self.words.of(following["word"]).folded in verbs)

    def has_lower_case_twin(self, token: Token) -> bool:
        return token.written.lower() in self._written

    def is_always_bare(self, token: Token) -> bool:
        """Whether a text uses a word again and again as it would a name, and never with an article."""
        return token.word.folded in self._always_bare

    @cached_property
    def _written(self) -> set[str]:
        return set(WORD.findall(self.text))

    @cached_property
    def _always_bare(self) -> set[str]:
        words_before = defaultdict(set)
        determined = set()
        for run in self.runs:
            for token in run.tokens:
                if token.word.folded in determined or self.has_determiner(token):
                    determined.add(token.word.folded)
                elif token.start > run.start or not run.opens_sentence:
                    words_before[token.word.folded].add(word_before(self.text, token.start).word)
        varied = {word for word, before in words_before.items() if len(before) >= _LEAST_BARE_USES}
        return varied - determined

    def _is_determined(self, position: int) -> bool:
        before = word_before(self.text, position)
        return before.word in self.words.grammar.determiners and not before.dotted
