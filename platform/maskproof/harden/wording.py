"""All the words by which hardening reads one language, gathered from its pack."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import regex

from maskproof.core.text import fold, fold_word
from maskproof.detect.rules.patterns import CAPITALISED
from maskproof.lang.packs import DEFAULT_LANGUAGE, load, pack_for
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.dates import Dates
from maskproof.lang.topics.grammar import Grammar
from maskproof.lang.topics.hardening import HardeningWords
from maskproof.lang.topics.kinds import Kinds
from maskproof.lang.topics.lexicon import Lexicon
from maskproof.lang.topics.naming import NameWords
from maskproof.lang.vocabulary import in_dictionary
from maskproof.names import usage

# Of the parts of a compound.
_SHORTEST_PART = 4
_LONGEST_COMPOUND = 60


@dataclass(frozen=True, eq=False)
class Wording:
    """`language` is the code of the pack."""

    language: str
    grammar: Grammar
    name_words: NameWords
    dates: Dates
    listed: HardeningWords
    kinds: Kinds

    @cached_property
    def grammar_words(self) -> frozenset[str]:
        """They point to nobody, and a sentence falls apart without them."""
        return self.grammar.little_words | self.listed.filler_words

    @cached_property
    def general_words(self) -> frozenset[str]:
        """Titles, and the words in a name that only say what kind of thing is named."""
        return (
            self.name_words.public_words
            | self.name_words.roles
            | load(Lexicon, self.language).law_words
            | usage.titles(self.language)
            | self.kinds.general_words
            | {fold(word) for word in (*self.dates.months, *self.listed.weekdays)}
        )

    @cached_property
    def month(self) -> str:
        """A pattern for the name of a month, whole or short."""
        return rf"(?i:{any_of(self.dates.months)}|{any_of(self.dates.short_months)}\b)"

    @cached_property
    def after_a_birth(self) -> regex.Pattern[str]:
        """What follows the date or the place in "am 3. Mai 1970 in Thun geboren"."""
        between = rf"(?: {any_of(self.listed.in_a_place)}(?: {CAPITALISED}){{1,3}})?"
        return regex.compile(rf"{between} {any_of(self.listed.after_a_birth or ['(?!)'])}\b")


@cache
def wording(language: str) -> Wording:
    code = pack_for(language)
    return Wording(
        code,
        load(Grammar, code),
        load(NameWords, code),
        load(Dates, code),
        load(HardeningWords, code),
        load(Kinds, code),
    )


@lru_cache(maxsize=65536)
def lemma(written: str, language: str) -> str:
    """A word as a dictionary gives it, folded."""
    from simplemma import lemmatize

    code = pack_for(language)
    # The English dictionary would take a capital for a name's.
    return fold_word(lemmatize(fold_word(written) if code == DEFAULT_LANGUAGE else written, code))


@lru_cache(maxsize=65536)
def is_spared_word(written: str, language: str) -> bool:
    """Whether a word belongs to grammar, or to the language of any judgment."""
    words = wording(language)
    folded, legal = fold_word(written), words.listed.legal_words
    if folded in words.grammar_words or folded in legal or lemma(written, language) in legal:
        return True
    return words.grammar.capitalises_nouns and _is_a_legal_compound(written, language)


def _is_a_legal_compound(written: str, language: str) -> bool:
    """As Schlichtungsgesuch and Beschwerdeantwort are. A town such as Klagenfurt is not."""
    legal = wording(language).listed.legal_words
    for cut in range(_SHORTEST_PART, min(len(written), _LONGEST_COMPOUND) - _SHORTEST_PART + 1):
        opening, head = written[:cut], written[cut:]
        if written[0].isupper():
            head = head.capitalize()
        if fold_word(head) in legal or (
            in_dictionary(head, language) and lemma(head, language) in legal
        ):
            return True
        is_long = len(head) > _SHORTEST_PART
        if (
            is_long
            and fold_word(opening).removesuffix("s") in legal
            and in_dictionary(head, language)
        ):
            return True
    return False
