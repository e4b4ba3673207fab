"""All the words by which the leak check reads one language, gathered from its pack."""

from dataclasses import dataclass
from functools import cache, cached_property

from maskproof.core.text import fold, fold_word
from maskproof.lang import name_lists
from maskproof.lang.en import lexicon
from maskproof.lang.packs import DEFAULT_LANGUAGE, load
from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.clues import Clues
from maskproof.lang.topics.dates import Dates
from maskproof.lang.topics.grammar import Grammar
from maskproof.lang.topics.naming import NameWords
from maskproof.lang.vocabulary import accented, in_dictionary, zipf
from maskproof.names import usage

# What a tool writes for a masked thing, and so no name of anybody's.
STAND_IN_WORDS = folded_set(
    """person persons name redacted removed withheld omitted deleted masked mask anonymised
    anonymized anon organization organisation org company location place city country
    address date time datetime duration amount quantity number case id code email phone
    url handle misc thing term detail law citation nationality public body proper spelling
    work verb occupation health sport instrument offence achievement religion relative
    geschwärzt anonymisiert personne nom caviardé persona pessoa nome nombre omissis"""
)
# In letters, and on the Zipf scale.
_LONG_WORD, _USUAL_WORD = 8, 3.0


@dataclass(frozen=True)
class Wording:
    """Names count in every language. A word that excuses what stands beside it counts in its own."""

    language: str
    grammar: Grammar
    name_words: NameWords
    clues: Clues

    @property
    def given_names(self) -> dict[str, str]:
        return usage.given_names(self.language)

    @cached_property
    def surnames(self) -> frozenset[str]:
        return name_lists.surnames(self.language) | name_lists.surnames(DEFAULT_LANGUAGE)

    @property
    def countries(self) -> frozenset[str]:
        return name_lists.countries(self.language)

    @property
    def titles(self) -> frozenset[str]:
        return usage.titles(self.language)

    @cached_property
    def months(self) -> tuple[str, ...]:
        """Folded, January first."""
        return tuple(map(fold, load(Dates, self.language).months))

    @cached_property
    def beside_names(self) -> frozenset[str]:
        """What a mask may take in with a name, and is no secret by itself."""
        public = self.name_words.public_words - lexicon.SURNAMES_TOO
        return self.name_words.roles | public | self.clues.beside_names | self.titles

    @cached_property
    def not_names(self) -> frozenset[str]:
        """What is never listed as left over."""
        return (
            self.beside_names
            | self.grammar.function_words
            | self.grammar.determiners
            | self.name_words.public_words
            | lexicon.COMPANY_FORMS
            | self.clues.numbered_things
            | self.clues.not_names
            | STAND_IN_WORDS
            | {*self.months} - self.given_names.keys()
        )

    def is_only_a_given_name(self, written: str, folded: str) -> bool:
        """Whether a word is a given name, and no everyday word as well."""
        if folded not in self.given_names:
            return False
        if self.clues.names_and_words is not None:
            return folded not in self.clues.names_and_words
        is_a_word = folded in self.grammar.little_words or folded in self.months
        return not is_a_word and not self.in_dictionary(written)

    def zipf(self, written: str) -> float:
        return zipf(written, self.language)

    def in_dictionary(self, written: str) -> bool:
        """The dictionaries of other languages than English have gaps, which frequency fills."""
        if in_dictionary(written, self.language):
            return True
        folded = fold_word(written)
        if self.language == DEFAULT_LANGUAGE or self.is_listed(folded):
            return False
        if folded in self.grammar.little_words or self.has_a_words_ending(written):
            return True
        if written.islower():
            return self.zipf(written) >= _USUAL_WORD
        # Capitals often go without accents: PROCEDURE, Etat.
        spelt = accented(self.language).get(folded)
        may_lack_accents = spelt is not None and (written.isupper() or not spelt[0].isascii())
        return may_lack_accents and in_dictionary(spelt or "", self.language)

    def has_a_words_ending(self, written: str) -> bool:
        return len(written) >= _LONG_WORD and written.lower().endswith(self.clues.word_endings)

    def is_listed(self, folded: str) -> bool:
        return folded in self.given_names or folded in self.surnames


@cache
def wording(language: str) -> Wording:
    return Wording(
        language, load(Grammar, language), load(NameWords, language), load(Clues, language)
    )
