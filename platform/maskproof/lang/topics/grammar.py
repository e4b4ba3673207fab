"""A language's little words, and how its words are inflected."""

from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Grammar:
    """`function_words` are the articles, prepositions and conjunctions, and `pronouns_and_verbs`
    the pronouns and the auxiliary verbs. After one of the `determiners` stands a noun.

    `elided` are the words that lose their vowel before an apostrophe, as in d'Anne. A name takes
    the `name_endings` in the genitive or the plural. `stemmer` is the Snowball stemmer's name.
    `locales` are those of Faker whose names are common in the language.
    """

    function_words: frozenset[str]
    pronouns_and_verbs: frozenset[str]
    determiners: frozenset[str]
    conjunction: str
    stemmer: str
    locales: tuple[str, ...]
    elided: frozenset[str] = frozenset()
    name_endings: tuple[str, ...] = ()
    capitalises_nouns: bool = False

    @cached_property
    def little_words(self) -> frozenset[str]:
        """The words that point to nobody."""
        return self.function_words | self.pronouns_and_verbs | self.determiners | self.elided
