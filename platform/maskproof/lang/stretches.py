"""Cuts a text into stretches, each to be handled with one pack. It counts words and needs no model."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from maskproof.lang.commonest import COMMONEST_WORDS, IN_NAMES
from maskproof.lang.packs import DEFAULT_LANGUAGE, LANGUAGES, pack_for

# How many more of its commonest words a clause must have than of the document's language.
_LEAST_LEAD = 2
# The end of a sentence or a paragraph, or a quotation mark. A stop after a short word may be a
# title's or a date's, and a cut there would part it from what follows.
_CLAUSE_END = re.compile(r"(?<=[^\W\d]{5}[.!?])\s+|(?<=[.!?:])[ \t\r]*\n|\n\s*\n|[\"“”„«»]")


class Stretch(NamedTuple):
    """Characters `start` to `end` of a text, and the code of the pack to read them with."""

    start: int
    end: int
    language: str


@lru_cache(maxsize=32)
def stretches(text: str, stated: str = "") -> tuple[Stretch, ...]:
    """Stretches that cover a text, in order. Neighbours differ in language.

    A clause that is too short or bare to tell takes the language of its document, unless it lies
    between two clauses of one other language. A bare document takes the `stated` one, or English.
    """
    clauses = list(_clauses(text))
    votes = [common_words(text[start:end]) for start, end in clauses]
    main = _leader(sum(votes, Counter()), pack_for(stated))
    languages = _fill_gaps([_language_of_clause(vote, main) for vote in votes], main)
    found: list[Stretch] = []
    for (start, end), language in zip(clauses, languages, strict=True):
        if found and found[-1].language == language:
            start = found.pop().start
        found.append(Stretch(start, end, language))
    return tuple(found)


def main_language(text: str, stated: str = "") -> str:
    """The code of the pack for most of a text."""
    characters: Counter[str] = Counter()
    for start, end, language in stretches(text, stated):
        characters[language] += end - start
    return characters.most_common(1)[0][0]


def languages_in(text: str, stated: str = "") -> tuple[str, ...]:
    """The codes of all the packs that a text needs, with the main one first."""
    others = (stretch.language for stretch in stretches(text, stated))
    return tuple(dict.fromkeys([main_language(text, stated), *others]))


def language_at(text: str, position: int, stated: str = "") -> str:
    """The code of the pack for the stretch that holds a character."""
    found = stretches(text, stated)
    return found[bisect_right(found, position, key=lambda stretch: stretch.start) - 1].language


def leading_language(text: str) -> str:
    """The code of the pack whose commonest words a short text has most of. It is not cached."""
    return _leader(common_words(text), DEFAULT_LANGUAGE)


def common_words(text: str) -> Counter[str]:
    """How many of a text's words are among the commonest of each language."""
    speakers = _languages_by_word()
    tokens = text.replace("’", "'").replace("'", "' ").split()
    votes: list[str] = []
    for word, following in pairwise([*tokens, ""]):
        if word in speakers and not _in_a_name(word, following):
            votes += speakers[word]
    return Counter(votes)


def _in_a_name(word: str, following: str) -> bool:
    return word.lower() in IN_NAMES and (following[:1].isupper() or following in IN_NAMES)


def _clauses(text: str) -> Iterator[tuple[int, int]]:
    cuts = [gap.end() for gap in _CLAUSE_END.finditer(text) if gap.end() < len(text)]
    return pairwise([0, *cuts, len(text)])


def _leader(votes: Counter[str], favourite: str) -> str:
    """The language with most votes. The favourite wins a tie."""
    return max((favourite, *LANGUAGES), key=lambda language: votes[language])


def _language_of_clause(votes: Counter[str], main: str) -> str | None:
    leader = _leader(votes, main)
    if votes[leader] - votes[main] >= _LEAST_LEAD:
        return leader
    return main if leader == main and votes[main] >= _LEAST_LEAD else None


def _fill_gaps(languages: list[str | None], main: str) -> list[str]:
    filled: list[str] = []
    before = main
    for at, language in enumerate(languages):
        if language is not None:
            filled += [language if language == before else main] * (at - len(filled))
            filled.append(language)
            before = language
    return filled + [main] * (len(languages) - len(filled))


@cache
def _languages_by_word() -> dict[str, list[str]]:
    """Each common word as it may be written. A lone capital is an initial, and "DE" may be a code."""
    languages: dict[str, list[str]] = {}
    for language, listed in COMMONEST_WORDS.items():
        for word in listed.split():
            spellings = {word}
            if len(word) > 1:
                spellings.add(word.capitalize())
            if len(word) > 2:
                spellings.add(word.upper())
            for spelling in spellings:
                languages.setdefault(spelling, []).append(language)
    return languages
