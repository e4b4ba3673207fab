"""Finds a pack's words in a text, and reads the words beside a number.

Rules start from such a word or from a digit, and try their patterns only there. That is several
times quicker than a pattern that tries a list of words at every position.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar

import regex

from maskproof.core.text import fold_word
from maskproof.detect.rules.patterns import laid_out
from maskproof.lang.packs import LANGUAGES, load

Topic = TypeVar("Topic")

REACH = 160
_LETTERS = re.compile(r"[^\W\d_]+")
# What may part the words of a phrase: "sort code", "P.O. Box", "a/c", "carte d'identité".
_NEXT_WORD = re.compile(r"(?:\.?\s{0,2}|[-/'’])([^\W\d_]+)")
_LONGEST_PHRASE = 4
# `functools.cache` would lose the type of each topic.
_JOINED: dict[type, Any] = {}


class Word(NamedTuple):
    """A word or a phrase of a text, and its folded form."""

    start: int
    end: int
    folded: str


def words_where(text: str, wanted: Callable[[str], object]) -> list[Word]:
    """The words whose folded form is wanted, in order. Each distinct form is asked about once."""
    return sorted(
        Word(start, end, folded)
        for folded, places in _index(text).items()
        if wanted(folded)
        for start, end in places
    )


def phrases_in(text: str, phrases: frozenset[str]) -> Iterator[Word]:
    """The longest of some folded phrases at each place where one begins."""
    for word in words_where(text, _first_words(phrases).__contains__):
        if phrase := phrase_at(text, word.start, phrases):
            yield phrase


def phrase_at(text: str, position: int, phrases: frozenset[str]) -> Word | None:
    """The longest of some folded phrases that follows a position."""
    first = _NEXT_WORD.match(text, position)
    if not first or fold_word(first[1]) not in _first_words(phrases):
        return None
    longest = None
    so_far: list[str] = []
    word: re.Match[str] | None = first
    while word and len(so_far) < _LONGEST_PHRASE:
        so_far.append(fold_word(word[1]))
        if (folded := " ".join(so_far)) in phrases:
            longest = Word(first.start(1), word.end(), folded)
        word = _NEXT_WORD.match(text, word.end())
    return longest


def before(pattern: str, text: str, position: int) -> regex.Match[str] | None:
    """A match that ends at a position, and begins within `REACH` of it."""
    return laid_out(f"(?r){pattern}").match(text, max(0, position - REACH), position)


def has_any(written: str, listed: Container[str]) -> bool:
    return any(fold_word(word) in listed for word in _LETTERS.findall(written))


def all_packs(topic: type[Topic]) -> Topic:
    """A topic with each of its lists joined over all languages. Longer alternatives come first."""
    if topic not in _JOINED:
        _JOINED[topic] = _joined(topic)
    words: Topic = _JOINED[topic]
    return words


def _joined(topic: type[Topic]) -> Topic:
    joined: dict[str, Iterable[str]] = {}
    packs = [vars(load(topic, language)) for language in LANGUAGES]
    for name, listed in packs[0].items():
        entries = frozenset(entry for pack in packs for entry in pack[name])
        ordered = tuple(sorted(entries, key=lambda entry: (-len(entry), entry)))
        joined[name] = ordered if isinstance(listed, tuple) else entries
    return topic(**joined)


@lru_cache(maxsize=2)
def _index(text: str) -> dict[str, list[tuple[int, int]]]:
    places = defaultdict(list)
    for word in _LETTERS.finditer(text):
        places[fold_word(word[0])].append(word.span())
    return places


@cache
def _first_words(phrases: frozenset[str]) -> frozenset[str]:
    return frozenset(phrase.partition(" ")[0] for phrase in phrases)
