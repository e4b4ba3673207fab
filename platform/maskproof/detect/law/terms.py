"""Terms of everyday words that a document defines, as in `"Good Reason" means`."""

from collections.abc import Iterator, Sequence
from functools import cache

import regex

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.text import words
from maskproof.core.types import Span
from maskproof.detect.law.unwrapped import Place
from maskproof.detect.proper.words import words_of
from maskproof.lang.packs import load
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.law import LegalWords

_WORD = r"\p{Lu}\p{Ll}+"
_BEFORE_ITS_DEFINITION = regex.compile(
    rf"(?r)(?<!\w)(?P<term>{_WORD}(?:\s{{1,2}}(?:of\s)?{_WORD}){{0,3}})(?P<quote> ?[\"”»“’])?\s{{1,2}}"
)
_REACH = 80


def everyday_terms(text: str, mentions: Sequence[Span], language: str) -> list[Place]:
    """Each use of such a term, unless a person or a firm of the text has a word of it."""
    places: list[Place] = []
    for term in set(_defined(text, language)):
        if not _is_everyday(term, language):
            continue
        uses = [use.span() for use in regex.finditer(r"\s+".join(term.split()) + r"\b", text)]
        used = Coverage(uses)
        names = (
            text[span.start : span.end]
            for span in mentions
            if span.label in (labels.PERSON, labels.ORGANIZATION)
            and not used.covers(span.start, span.end)
        )
        if not any(set(words(name)) & set(words(term)) for name in names):
            places += uses
    return places


def _defined(text: str, language: str) -> Iterator[str]:
    for cue in _defining(language).finditer(text):
        before = _BEFORE_ITS_DEFINITION.match(text, max(0, cue.start() - _REACH), cue.start())
        if before and (before["quote"] or cue[0].startswith("(")):
            yield " ".join(before["term"].split())


def _is_everyday(term: str, language: str) -> bool:
    """Its last word is no likely name, and no word is a rare one or a given name."""
    said = [words_of(language).of(word) for word in term.split()]
    return said[-1].plain and not any(word.rare or word.given for word in said)


@cache
def _defining(language: str) -> regex.Pattern[str]:
    return regex.compile(rf"{any_of(load(LegalWords, language).defining)}\b")
