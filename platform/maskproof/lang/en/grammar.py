"""The little words of English, and how it inflects."""

from maskproof.lang.en.lexicon import FUNCTION_WORDS
from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.grammar import Grammar

WORDS = Grammar(
    function_words=FUNCTION_WORDS,
    pronouns_and_verbs=folded_set(
        """is was are were be been being has have had do does did it its he she his her him they
        their who which s also"""
    ),
    determiners=folded_set(
        """a an the this that these those each every any some no another my your his her its our
        their"""
    ),
    conjunction="and",
    stemmer="english",
    locales=("en_US", "en_GB", "en_IE", "en_NZ"),
)
