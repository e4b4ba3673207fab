"""Checks that keep a detector's silence from being read as a clean document."""

from collections.abc import Sequence

import regex

from maskproof.core.errors import UnscorableError
from maskproof.core.types import Span
from maskproof.lang.en import lexicon, titles
from maskproof.lang.identify import UNKNOWN, characters_by_language
from maskproof.lang.patterns import any_of

_NAME_LIKE = regex.compile(
    rf"\b(?:{any_of(titles.COMMON)}\.? |\p{{Lu}}\p{{Ll}}+ )\p{{Lu}}\p{{Ll}}+\b"
)
_NOT_NAMES = lexicon.FUNCTION_WORDS | lexicon.ROLES | lexicon.PUBLIC_WORDS | lexicon.LAW_WORDS
_SUSPICIOUSLY_MANY_NAMES = 2
_MOST_UNSUPPORTED_SHARE = 0.25


def require_findings(text: str, found: Sequence[Span]) -> None:
    """Refuses text in which nothing was found, though it looks full of names."""
    if found:
        return
    likely_names = {
        pair for pair in _NAME_LIKE.findall(text) if _NOT_NAMES.isdisjoint(pair.lower().split())
    }
    if len(likely_names) >= _SUSPICIOUSLY_MANY_NAMES:
        raise UnscorableError(
            "the detector found nothing in text that looks full of names. Try another detector."
        )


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
