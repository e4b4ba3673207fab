"""Runs of words with a capital: the only places where a name is looked for at first."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import regex

from maskproof.core.text import fold_word
from maskproof.detect.proper.words import Word, Words
from maskproof.lang.en.titles import FOREIGN_PARTICLES
from maskproof.lang.patterns import any_of

_CAPITALISED = regex.compile(r"(?<![\p{L}\p{M}])\p{Lu}[\p{L}\p{M}]*")
# The stops in "sig.ra" are part of the word.
_WORD_BEFORE = regex.compile(r"(?r)(?P<word>\p{L}+(?:\.\p{Ll}{2,3})?|D\.ª)(?P<gap>\.?\s{0,3}|['’])")
_OPENING = regex.compile(r"""(?r)(?:^|[.!?:;\n\t"“„«|•*)\]>–—-])[\s"“„«'‘(\[]{0,80}""")
_FIELD = regex.compile(r"[\w-]{1,25}:")
# As in "Th. Gans" and "Ph. Roy".
_LONG_INITIALS = ("Th", "Ph", "Ch", "Chr")
# How many characters before a word are searched for the word before it.
_REACH = 40
_LONGEST_JOINT = 16
_SHORTEST_WRAPPED_LINE = 20


class Token(NamedTuple):
    start: int
    end: int
    written: str
    word: Word

    @property
    def is_initial(self) -> bool:
        return len(self.written) == 1 or self.written in _LONG_INITIALS

    @property
    def in_capitals(self) -> bool:
        return len(self.written) > 1 and self.written.isupper()


class Run(NamedTuple):
    """Some capitalised words with only spaces, hyphens or particles between them."""

    tokens: list[Token]
    opens_sentence: bool

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end


class Before(NamedTuple):
    """The folded word before another, where it starts, and whether a full stop follows it."""

    word: str = ""
    start: int = 0
    dotted: bool = False


def runs_in(text: str, words: Words) -> Iterator[Run]:
    tokens: list[Token] = []
    for match in _CAPITALISED.finditer(text):
        start, end = match.span()
        if tokens and not _joins(text, tokens, start, words):
            yield Run(tokens, opens_sentence(text, tokens[0].start))
            tokens = []
        tokens.append(Token(start, end, match[0], words.of(match[0])))
    if tokens:
        yield Run(tokens, opens_sentence(text, tokens[0].start))


def word_before(text: str, position: int) -> Before:
    match = _WORD_BEFORE.match(text, max(0, position - _REACH), position)
    if not match or match["gap"].count("\n") > 1:
        return Before()
    return Before(fold_word(match["word"]).replace(".", ""), match.start(), "." in match["gap"])


def _joins(text: str, tokens: list[Token], start: int, words: Words) -> bool:
    last = tokens[-1]
    if start - last.end > _LONGEST_JOINT:
        return False
    gap = text[last.end : start]
    if gap in (".", ". ", ".-"):
        return last.is_initial
    if gap.strip(" ") == "\n":
        # A wrapped line may end with a given name, but a line that is only a name ends there.
        is_long = "\n" not in text[max(0, last.end - _SHORTEST_WRAPPED_LINE) : last.end]
        is_whole = opens_sentence(text, tokens[0].start) or opens_a_field(text, start)
        is_wrapped = is_long and not is_whole
        return last.word.given and is_wrapped
    return _joint(words.naming.particles).fullmatch(gap) is not None


@cache
def _joint(particles: frozenset[str]) -> regex.Pattern[str]:
    """A particle of one letter may as well be the "and" between two names."""
    listed = any_of(sorted(word for word in particles | FOREIGN_PARTICLES | {"of"} if word[1:]))
    return regex.compile(rf"[-'’]| {{1,2}}(?:{listed}[ -])*(?:[dl]['’])?")


def opens_sentence(text: str, position: int) -> bool:
    return _OPENING.match(text, 0, position) is not None


def opens_a_field(text: str, position: int) -> bool:
    """Whether a line starts with a label, such as `X-To:` or a speaker's name."""
    return _FIELD.match(text, position) is not None
