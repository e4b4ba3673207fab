"""What a background text does for a person: whether it names them, and tells anything more."""

from itertools import islice

import regex

from maskproof.core.text import WORD, fold_word, words
from maskproof.lang.packs import load
from maskproof.lang.stretches import leading_language
from maskproof.lang.topics.grammar import Grammar
from maskproof.lang.topics.naming import NameWords
from maskproof.lang.vocabulary import in_dictionary
from maskproof.names import usage
from maskproof.names.naming import Naming, names_person
from maskproof.names.parts import NEVER_ALONE

# A text is more than a list of names if it has this many other words, and they are this share.
_LEAST_WORDS = 2
_LEAST_SHARE = 0.15
_WORDS_READ = 3000
_OPENING = 2000
_CAPITALISED_WORDS = regex.compile(r"\p{Lu}[\p{L}\p{M}'’-]*\.?(?: \p{Lu}[\p{L}\p{M}'’-]*)+")


def tells_about(name: str, text: str, about: str = "") -> Naming:
    """How a text names somebody, unless it is only a list of names. `about` is whom it is about."""
    naming = names_person(f"{about}.\n{text}" if about else text, name)
    return naming if naming and tells_something(text) else Naming.NONE


def tells_something(text: str) -> bool:
    written = [match[0] for match in islice(WORD.finditer(text), _WORDS_READ)]
    has_both_cases = not text.islower() and not text.isupper()
    language = leading_language(" ".join(written))
    beside_names = load(Grammar, language).function_words | usage.particles(language)
    telling = 0
    for word in written:
        folded = fold_word(word)
        if folded in NEVER_ALONE or folded in beside_names or not word[0].isalpha():
            continue
        if has_both_cases:
            telling += not word[0].isupper()
        else:
            telling += folded not in usage.given_names(language) and in_dictionary(word, language)
    return telling >= max(_LEAST_WORDS, _LEAST_SHARE * len(written))


def is_about(name: str, text: str, about: str = "") -> bool:
    """Whether a text says that it is about somebody, or else names them first, and in no office."""
    if about:
        return bool(names_person(about, name))
    language = leading_language(text[:_OPENING])
    runs = (run[0] for run in _CAPITALISED_WORDS.finditer(text))
    first = next((run for run in runs if not _is_only_nouns(run, language)), None)
    if first is None or load(NameWords, language).roles & set(words(first)):
        return False
    return bool(names_person(first, name))


def _is_only_nouns(run: str, language: str) -> bool:
    """As "Am Montag" is, where capitals mark no name."""
    if not load(Grammar, language).capitalises_nouns:
        return False
    return all(in_dictionary(word, language) for word in WORD.findall(run))
