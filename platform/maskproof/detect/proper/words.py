"""What a word is likely to be, whatever stands around it."""

from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from maskproof.core.text import fold_word
from maskproof.detect.proper.wordbook import Entry, Listed, Wordbook
from maskproof.lang.packs import load
from maskproof.lang.topics.grammar import Grammar
from maskproof.lang.topics.lexicon import Lexicon
from maskproof.lang.topics.naming import NameWords

# How much commoner a word is at home than abroad, on the Zipf scale. Up to the first figure it is
# mostly a name (Wells), up to the second it may be one (Price), and from the third hardly (Reason).
_MOSTLY_A_NAME = 1.0
_MAYBE_A_NAME = 1.6
_HARDLY_A_NAME = 1.9
# A dictionary lacks some common forms of verbs. They are this much commoner at home.
_COMMON = 4.0
_NEVER_A_NAME = 2.8
# Even a listed surname is far more often a word if it is this common: Good, Mann.
_VERY_COMMON = 5.7
# A given name that is this common is known to every reader.
_FAMILIAR = 3.5
# Lengths, in letters. Rosenberg and Steinbach are compounds too, but few surnames are very long.
_SHORTEST_DERIVED_WORD = 8
_SHORTEST_COMPOUND = 8
LONGEST_SURNAME = 12
_LONGEST_WORD = 60
_SHORTEST_PART = 3
_LINKS = ("", "s", "es", "n", "en")
_REMEMBERED_WORDS = 65536
_ANY_NAME = Listed.GIVEN_NAME | Listed.SURNAME
_NAME_AT_HOME = Listed.GIVEN_NAME_AT_HOME | Listed.SURNAME_AT_HOME


class Kind(Enum):
    """`LITTLE`: the, und. `FORMAL`: Judge, Court, March. `COMMON`: table. `EITHER`: Rose, Koch.

    A `NAME` is on a list of names and in no dictionary, and an `UNKNOWN` word is on neither.
    """

    LITTLE = auto()
    FORMAL = auto()
    COMMON = auto()
    EITHER = auto()
    NAME = auto()
    UNKNOWN = auto()


class Word(NamedTuple):
    """A folded word. One that `travels` is about as common in other languages, as names are.

    A `plain` word is everyday, and no likely name even with a capital. A `known` one has been
    seen in the language, and a `proper` one is in its dictionary with a capital, as Italian is.
    A `familiar` one is a given name that everybody knows, and a `town` is a place that is no
    common name.
    """

    folded: str
    kind: Kind
    given: bool
    surname: bool
    travels: bool
    plain: bool
    known: bool
    proper: bool
    familiar: bool
    town: bool

    @property
    def rare(self) -> bool:
        return self.kind in (Kind.NAME, Kind.UNKNOWN)

    @property
    def may_be_a_name(self) -> bool:
        return self.rare or self.kind is Kind.EITHER


class Words:
    """One language's words. `of` takes a word as it is written."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.grammar = load(Grammar, language)
        self.lexicon = load(Lexicon, language)
        self.naming = load(NameWords, language)
        self._formal = (
            self.naming.titles
            | self.naming.roles
            | self.naming.public_words
            | self.lexicon.headings
            | self.lexicon.calendar
            | self.lexicon.law_words
        )
        self._entry = Wordbook(language).entry
        self.of = lru_cache(maxsize=_REMEMBERED_WORDS)(self._look_up)

    def everyday(self, word: str) -> bool:
        """Whether a word in lower case is more likely to be just a word than somebody's name."""
        found = self.of(word)
        return not found.rare and not (found.kind is Kind.EITHER and found.travels)

    def has_a_noun_ending(self, folded: str) -> bool:
        return len(folded) >= _SHORTEST_DERIVED_WORD and folded.endswith(self.lexicon.noun_endings)

    def _look_up(self, written: str) -> Word:
        folded = fold_word(written)
        entry = self._entry(folded)
        kind = self._kind(folded, entry)
        is_a_word = kind not in (Kind.NAME, Kind.UNKNOWN)
        travels = _is_within(entry, _MOSTLY_A_NAME)
        could_be_listed = not is_a_word or _is_within(entry, _MAYBE_A_NAME)
        given = Listed.GIVEN_NAME_AT_HOME in entry.listed or (
            Listed.GIVEN_NAME in entry.listed
            and (travels or not is_a_word or folded in self.lexicon.calendar)
        )
        surname = Listed.SURNAME_AT_HOME in entry.listed or (
            Listed.SURNAME in entry.listed and could_be_listed
        )
        plain = is_a_word and kind is not Kind.EITHER and not _is_within(entry, _HARDLY_A_NAME)
        proper = Listed.WITH_A_CAPITAL in entry.listed and not (given and travels)
        is_common = _FAMILIAR <= entry.at_home < _VERY_COMMON
        familiar = Listed.GIVEN_NAME_AT_HOME in entry.listed and is_common
        known = entry.at_home > 0
        town = Listed.PLACE in entry.listed and not entry.listed & _NAME_AT_HOME
        return Word(folded, kind, given, surname, travels, plain, known, proper, familiar, town)

    def _kind(self, folded: str, entry: Entry) -> Kind:
        if folded in self.grammar.little_words:
            return Kind.LITTLE
        if folded in self._formal:
            return Kind.FORMAL
        is_listed = bool(entry.listed & _ANY_NAME)
        if not self._in_dictionary(entry):
            return Kind.NAME if is_listed else self._unlisted_kind(folded, entry)
        if Listed.GIVEN_NAME_AT_HOME in entry.listed:
            return Kind.EITHER
        if entry.listed & _NAME_AT_HOME and entry.at_home < _VERY_COMMON:
            return Kind.EITHER
        return Kind.EITHER if is_listed and _is_within(entry, _MAYBE_A_NAME) else Kind.COMMON

    def _in_dictionary(self, entry: Entry) -> bool:
        if Listed.IN_LOWER_CASE in entry.listed:
            return True
        is_a_noun = (
            Listed.DECLINED in entry.listed and Listed.GIVEN_NAME_AT_HOME not in entry.listed
        )
        return self.grammar.capitalises_nouns and is_a_noun

    def _unlisted_kind(self, folded: str, entry: Entry) -> Kind:
        is_local = entry.at_home >= _COMMON and entry.at_home - entry.abroad >= _NEVER_A_NAME
        if self.has_a_noun_ending(folded) or (is_local and Listed.PLACE not in entry.listed):
            return Kind.COMMON
        for ending in self.grammar.name_endings:
            stem = self._entry(folded.removesuffix(ending))
            if stem.listed & _ANY_NAME and not self._in_dictionary(stem):
                return Kind.NAME
        if not self.grammar.capitalises_nouns:
            return Kind.UNKNOWN
        if self._is_compound(folded):
            return Kind.COMMON if len(folded) > LONGEST_SURNAME else Kind.EITHER
        # The dictionary does not tell a noun with no plural from a town or a famous person.
        return Kind.EITHER if Listed.WITH_A_CAPITAL in entry.listed else Kind.UNKNOWN

    def _is_compound(self, folded: str) -> bool:
        if not _SHORTEST_COMPOUND <= len(folded) <= _LONGEST_WORD:
            return False
        for cut in range(_SHORTEST_PART, len(folded) - _SHORTEST_PART):
            if not self._in_dictionary(self._entry(folded[cut:])):
                continue
            opening = folded[:cut]
            if len(opening) > LONGEST_SURNAME:
                return True
            stems = {opening.removesuffix(link) for link in _LINKS} | {f"{opening}e"}
            long_enough = (stem for stem in stems if len(stem) >= _SHORTEST_PART)
            if any(self._in_dictionary(self._entry(stem)) for stem in long_enough):
                return True
        return False


def _is_within(entry: Entry, steps: float) -> bool:
    return entry.abroad > 0 and entry.at_home - entry.abroad <= steps


@cache
def words_of(language: str) -> Words:
    return Words(language)
