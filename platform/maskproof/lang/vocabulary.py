"""Which words a language has, and how common each is."""

import math
from collections.abc import Container, Iterable
from functools import cache

# Used for a language with no list. Nearly all its words then count as rare, which errs on the safe side.
_FALLBACK = "en"
# On the Zipf scale. Two texts share commoner words than this whatever they are about.
_RARE = 5.0


def zipf(word: str, language: str) -> float:
    """The word's frequency on the Zipf scale: 7 for "the", 3 for once in a million words, 0 if unknown.

    Names are counted like any other word, so "Gupta" is as common as "affidavit".
    """
    frequency = _frequencies(language).get(word.casefold().replace("’", "'"))
    return math.log10(frequency) + 9 if frequency else 0.0


def rare_words(words: Iterable[str], language: str) -> tuple[str, ...]:
    return tuple(word for word in words if zipf(word, language) < _RARE)


def in_dictionary(word: str, language: str) -> bool:
    """Whether the word is one in lower case too, as "Baker" is and "Gupta" is not."""
    return word.lower() in _dictionary(language)


@cache
def _frequencies(language: str) -> dict[str, float]:
    import wordfreq

    listed = language in wordfreq.available_languages()
    frequencies: dict[str, float] = wordfreq.get_frequency_dict(language if listed else _FALLBACK)
    return frequencies


@cache
def _dictionary(language: str) -> Container[str]:
    from simplemma.strategies import DefaultDictionaryFactory
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    listed = language in SUPPORTED_LANGUAGES
    return DefaultDictionaryFactory().get_dictionary(language if listed else _FALLBACK)
