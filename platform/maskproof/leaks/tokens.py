"""A released text as its words, numbers and stand-ins, each with its neighbours."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex

from maskproof.core.spans import Coverage
from maskproof.core.text import fold_word
from maskproof.names.usage import without_elision

_WORD = regex.compile(r"\p{Latin}[\p{Latin}\p{M}]*(?:['’](?!(?i:ll|ve|re)\b)\p{Latin}{2,})?|\d+")
# What is taken to stand before the first token and after the last.
_EDGE = "\n\n"


class Masked(NamedTuple):
    """Where a stand-in is in the released text, and what is known of the words that it hides."""

    start: int
    end: int
    label: str = ""
    abbreviation: bool = False


class Token(NamedTuple):
    """A word or a number, or a stand-in if it has a `mask`."""

    start: int
    end: int
    written: str = ""
    folded: str = ""
    mask: Masked | None = None


class InContext(NamedTuple):
    """A token, the tokens on each side, and the text between them."""

    before: Token
    gap_before: str
    token: Token
    gap_after: str
    after: Token


def tokens_of(text: str, masks: Sequence[Masked], languages: Sequence[str]) -> list[InContext]:
    """Each word and number that no stand-in covers. An elided word, as in l'avocat, is one too."""
    tokens = [Token(mask.start, mask.end, mask=mask) for mask in masks]
    for start, end in Coverage((mask.start, mask.end) for mask in masks).gaps(0, len(text)):
        for match in _WORD.finditer(text, start, end):
            tokens += _words_in(match, languages)
    tokens.sort(key=lambda token: token.start)
    return [each for each in _in_context(text, tokens) if each.token.mask is None]


def _words_in(match: regex.Match[str], languages: Sequence[str]) -> Iterator[Token]:
    word = match[0]
    if not word.isalnum():
        for language in languages:
            word = without_elision(word, language)
    elided = match[0].removesuffix(word)[:-1]
    if elided:
        yield Token(match.start(), match.start() + len(elided), elided, fold_word(elided))
    yield Token(match.end() - len(word), match.end(), word, fold_word(word).replace("'", ""))


def _in_context(text: str, tokens: list[Token]) -> Iterator[InContext]:
    nothing = Token(0, 0)
    for index, token in enumerate(tokens):
        before = after = nothing
        gap_before = gap_after = _EDGE
        if index > 0:
            before = tokens[index - 1]
            gap_before = text[before.end : token.start]
        if index + 1 < len(tokens):
            after = tokens[index + 1]
            gap_after = text[token.end : after.start]
        yield InContext(before, gap_before, token, gap_after, after)
