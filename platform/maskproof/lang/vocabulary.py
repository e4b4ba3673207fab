"""Which words a language has, and how common each is."""

import math
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

import regex

from maskproof.core.text import fold_word
from maskproof.lang.name_lists import given_names, is_listed_name, surnames
from maskproof.lang.packs import load
from maskproof.lang.topics.grammar import Grammar

# Used for a language with no list. Nearly all its words then count as rare, which errs on the safe side.
_FALLBACK = "en"
# On the Zipf scale. Two texts share commoner words than this whatever they are about.
_RARE = 5.0
_USUAL = 3.3

# For a language that capitalises its nouns, and joins them. A name takes none of these endings.
_NOUN_ENDINGS = ("e", "n", "en", "es", "er", "nen")
_ABSTRACT_NOUN = regex.compile(r"..(?:ung|heit|keit|schaft|tion|ität|ismus|nis|tum)$")
_LAST_VOWEL = regex.compile(r"(?r)au|[aou]")
_UMLAUTS = {"a": "ä", "o": "ö", "u": "ü", "au": "äu"}
_LINKS = ("", "s", "es", "n", "en", "-")
# Rosenberg and Steinbach are compounds too, but few surnames are this long.
_SHORTEST_COMPOUND, _LONGEST_COMPOUND = 11, 60
_LONGEST_SURNAME = 14
_SHORTEST_PART = 3


def zipf(word: str, language: str) -> float:
    """The word's frequency on the Zipf scale: 7 for "the", 3 for once in a million words, 0 if unknown.

    Names are counted like any other word, so "Gupta" is as common as "affidavit".
    """
    frequency = _frequencies(language).get(word.casefold().replace("’", "'"))
    return math.log10(frequency) + 9 if frequency else 0.0


def rare_words(words: Iterable[str], language: str) -> tuple[str, ...]:
    """Those of some folded words that are rare in a language."""
    return tuple(word for word in words if word not in _common_words(language))


@cache
def _common_words(language: str) -> frozenset[str]:
    least = 10 ** (_RARE - 9)
    common = (word for word, frequency in _frequencies(language).items() if frequency >= least)
    return frozenset(map(fold_word, common))


@lru_cache(maxsize=65536)
def in_dictionary(word: str, language: str) -> bool:
    """Whether the word is an everyday one too, as "Baker" and "Keller" are and "Gupta" is not."""
    lemma = _dictionary(language).get(word.lower())
    if language == _FALLBACK:
        return lemma is not None
    # The other dictionaries hold many names in lower case, under the name itself: garcía.
    if lemma and (lemma.islower() or not is_listed_name(fold_word(word), language)):
        return True
    if not load(Grammar, language).capitalises_nouns:
        return False
    return _is_noun(word, language) or _is_compound(word.lower(), language)


def has_an_entry(word: str, language: str) -> bool:
    """Whether the dictionary has a word at all, be it as a name."""
    return word.capitalize() in _dictionary(language)


@cache
def accented(language: str) -> dict[str, str]:
    """Common words by their folded forms, since capitals are often written without accents."""
    least = 10 ** (_USUAL - 9)
    usual = [word for word, frequency in _frequencies(language).items() if frequency >= least]
    return {fold_word(word): word for word in reversed(usual) if not word.isascii()}


def _is_noun(word: str, language: str) -> bool:
    """The dictionary holds names too. A noun is told from one by being declined."""
    dictionary = _dictionary(language)
    # The Swiss write no ß.
    for spelling in {word.capitalize(), word.capitalize().replace("ss", "ß")}:
        lemma = dictionary.get(spelling)
        if lemma is None or given_names(language).keys() & {fold_word(lemma), fold_word(word)}:
            continue
        if _ABSTRACT_NOUN.search(lemma) or spelling not in (lemma, f"{lemma}s"):
            return True
        # A verb that is used as a noun: des Verfahrens.
        if lemma.endswith("en") and lemma.lower() in dictionary:
            return True
        # A borrowed noun, such as Hotel, takes only an s.
        english = _dictionary(_FALLBACK)
        if lemma.lower() in english and lemma not in english:
            return True
        plural = _LAST_VOWEL.sub(lambda vowel: _UMLAUTS[vowel[0]], lemma.lower(), count=1)
        # Thema and Zentrum lose their endings in the plural.
        stems = (lemma, plural.capitalize(), lemma.removesuffix("a"), lemma.removesuffix("um"))
        forms = {stem + ending for stem in stems for ending in ("", *_NOUN_ENDINGS)} - {lemma}
        if any(dictionary.get(form) == lemma for form in forms):
            return True
    return False


def _is_compound(word: str, language: str) -> bool:
    if not _SHORTEST_COMPOUND <= len(word) <= _LONGEST_COMPOUND:
        return False
    for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
        opening, head = word[:cut], word[cut:]
        is_a_head = _is_noun(head, language) or head in _dictionary(language)
        may_be_a_name = len(word) <= _LONGEST_SURNAME and fold_word(head) in surnames(language)
        if not is_a_head or may_be_a_name:
            continue
        stems = {opening.removesuffix(link) for link in _LINKS} | {f"{opening}e", f"{opening}en"}
        if any(len(stem) >= _SHORTEST_PART and in_dictionary(stem, language) for stem in stems):
            return True
    return False


@cache
def _frequencies(language: str) -> dict[str, float]:
    import wordfreq

    listed = language in wordfreq.available_languages()
    frequencies: dict[str, float] = wordfreq.get_frequency_dict(language if listed else _FALLBACK)
    return frequencies


@cache
def _dictionary(language: str) -> Mapping[str, str]:
    from simplemma.strategies import DefaultDictionaryFactory
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    listed = language in SUPPORTED_LANGUAGES
    return DefaultDictionaryFactory().get_dictionary(language if listed else _FALLBACK)
