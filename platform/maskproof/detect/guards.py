"""Checks that keep a detector's silence from being read as a clean document."""

from collections.abc import Sequence

import regex

from maskproof.core.errors import UnscorableError
from maskproof.core.text import fold
from maskproof.core.types import Span
from maskproof.lang.en import lexicon, titles
from maskproof.lang.identify import UNKNOWN, characters_by_language
from maskproof.lang.packs import DEFAULT_LANGUAGE, load
from maskproof.lang.patterns import any_of
from maskproof.lang.stretches import stretches
from maskproof.lang.topics.naming import NameWords
from maskproof.lang.vocabulary import in_dictionary
from maskproof.names import usage

_NAME_LIKE = regex.compile(
    rf"\b(?:{any_of(titles.COMMON)}\.? |\p{{Lu}}\p{{Ll}}+ )\p{{Lu}}\p{{Ll}}+\b"
)
_BEFORE_A_CAPITAL = regex.compile(r"\b(\p{L}+)\.? (\p{Lu}\p{Ll}+)\b")
_NOT_NAMES = lexicon.FUNCTION_WORDS | lexicon.ROLES | lexicon.PUBLIC_WORDS | lexicon.LAW_WORDS
_SUSPICIOUSLY_MANY_NAMES = 2
_MOST_UNSUPPORTED_SHARE = 0.25


def require_findings(text: str, found: Sequence[Span]) -> None:
    """Refuses text in which nothing was found, though it looks full of names."""
    if found:
        return
    likely_names = set()
    for start, end, language in stretches(text):
        likely_names |= _likely_names(text[start:end], language)
    if len(likely_names) >= _SUSPICIOUSLY_MANY_NAMES:
        raise UnscorableError(
            "the detector found nothing in text that looks full of names. Try another detector."
        )


def _likely_names(text: str, language: str) -> set[str]:
    if language == DEFAULT_LANGUAGE:
        pairs = _NAME_LIKE.findall(text)
        return {pair for pair in pairs if _NOT_NAMES.isdisjoint(pair.lower().split())}
    # Nouns may have capitals here, so a name needs a title, a given name or two unknown words.
    names = set()
    for first, second in _BEFORE_A_CAPITAL.findall(text, overlapped=True):
        is_a_name = fold(first) in usage.given_names(language) or not (
            in_dictionary(first, language) or in_dictionary(second, language)
        )
        is_titled = fold(first) in load(NameWords, language).honorifics
        if (is_titled or (first.istitle() and is_a_name)) and fold(second) not in usage.not_names(
            language
        ):
            names.add(second)
    return names


def require_language(text: str, supported: Sequence[str], stated: str = "") -> None:
    """Refuses text of which over a quarter is in other languages. No list means any language.

    The language `stated` by the input decides only where the text is too bare to tell.
    """
    if not supported:
        return
    characters = characters_by_language(text, stated)
    unsupported = characters.copy()
    for language in (*supported, UNKNOWN):
        del unsupported[language]
    if unsupported.total() > _MOST_UNSUPPORTED_SHARE * characters.total():
        commonest, _ = unsupported.most_common(1)[0]
        raise UnscorableError(
            f"the detector does not support this language ({commonest}). "
            "Choose a model that does, and list the language in its languages setting."
        )
