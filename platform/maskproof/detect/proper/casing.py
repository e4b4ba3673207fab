"""Gives names their capitals, and takes them from other words. No offset changes."""

import re
from collections.abc import Iterator, Sequence

import regex

from maskproof.core.offsets import Edit, splice
from maskproof.core.spans import Coverage
from maskproof.detect.proper.runs import Before, Run, Token, word_before
from maskproof.detect.proper.words import Kind, Word, Words

_LETTERS = re.compile(r"[^\W\d_]{3,}")
_NEXT_WORD = regex.compile(
    r" (?P<initial>\p{Ll}\.? )?(?:(?:de|van|von|der|di|da|al|el|bin)[ -])*(?P<it>\p{Ll}+)\b"
)
# In an address, a path or a file's name, a word is for other rules.
_IN_A_CODE = regex.compile(r"(?<=[\w@/\\]|\w[.'’-])|\p{L}+(?:[\d@_/\\]|\.\w)")
_PARAGRAPH_END = regex.compile(r"(?<=[.!?:] ?)\n|\n\s*\n")
_VOWEL = re.compile("[aeiou]")
_CAPITAL_WITHIN = regex.compile(r"\p{Lu}\p{Ll}")
# Lengths, in letters. Shorter words are too often abbreviations.
_SHORTEST_LONE_NAME = 4
_LONGEST_ACRONYM = 5


def with_capitals(text: str, words: Words, settled: Coverage) -> str:
    """A text in which each name that was typed in lower case has its capitals."""
    rare = {
        written
        for written in set(_LETTERS.findall(text))
        if written.islower() and words.of(written).rare
    }
    uncased = Coverage(_uncased_paragraphs(text))
    places = set()
    for match in _LETTERS.finditer(text):
        written = match[0]
        is_uncased = uncased.covers(*match.span()) if uncased.starts else False
        if written not in rare and not (is_uncased and written.islower()):
            continue
        if not settled.touches(*match.span()) and not _IN_A_CODE.match(text, match.start()):
            places.update(_name_at(text, *match.span(), words, uncased=is_uncased))
    return splice(text, [(at, at + 1, _same_length(text[at].upper())) for at in sorted(places)])


def _uncased_paragraphs(text: str) -> Iterator[tuple[int, int]]:
    """Those of a writer who uses no capitals, except perhaps to begin with."""
    start = 0
    for end in [*(gap.end() for gap in _PARAGRAPH_END.finditer(text)), len(text)]:
        if not _CAPITAL_WITHIN.search(text, start + 1, end):
            yield start, end
        start = end


def _name_at(text: str, start: int, end: int, words: Words, *, uncased: bool) -> list[int]:
    """Where the words of a name begin, if the word in lower case at some place is one of them."""
    word = words.of(text[start:end])
    before = word_before(text, start)
    is_addressed = uncased and len(before.word) > 1 and before.word in words.naming.honorifics
    if (
        is_addressed
        and (word.proper or not word.plain)
        and before.word not in words.grammar.little_words
    ):
        return [start]
    if not word.may_be_a_name:
        return []
    following = _NEXT_WORD.match(text, end)
    if following and _is_a_full_name(word, words.of(following["it"]), uncased=uncased):
        initial = [end + 1] if following["initial"] else []
        return [start, *initial, following.start("it")]
    if before.word and text[before.start].islower():
        if not before.dotted and _is_a_full_name(words.of(before.word), word, uncased=uncased):
            return [before.start, start]
    elif word.kind is Kind.NAME and word.surname and _ends_a_name(before, words):
        return [start]
    if word.kind is Kind.NAME and word.familiar:
        return [start] if uncased or end - start >= _SHORTEST_LONE_NAME else []
    is_lone_name = word.kind is Kind.NAME or (_may_be_foreign(word) and _is_a_note(text, start))
    return [start] if uncased and is_lone_name and end - start >= _SHORTEST_LONE_NAME else []


def _ends_a_name(before: Before, words: Words) -> bool:
    """Whether a typist may have left just the last capital off: Gajraj Singh yadav."""
    return bool(before.word) and not before.dotted and words.of(before.word).kind is Kind.NAME


def _is_a_note(text: str, position: int) -> bool:
    """Whether even the first word of a line has no capital."""
    return text[text.rfind("\n", 0, position) + 1].islower()


def _may_be_foreign(word: Word) -> bool:
    """A word that only this language has is its slang, and one with few vowels is shorthand."""
    is_foreign = word.rare and (word.travels or not word.known)
    return is_foreign and len(_VOWEL.findall(word.folded)) > 1


def _is_a_full_name(given: Word, surname: Word, *, uncased: bool) -> bool:
    if not given.given or not given.may_be_a_name:
        return False
    if given.rare:
        return surname.rare or (surname.surname and surname.kind is Kind.EITHER)
    if surname.kind is Kind.NAME:
        return given.familiar or (given.travels and not surname.given)
    return uncased and given.travels and surname.surname and surname.travels


def as_prose(text: str, runs: Sequence[Run], words: Words, *, keep_nouns: bool) -> str:
    """A text as a model that learnt from English news expects it.

    Such a model takes a word in capitals, and any German noun, for the name of an organisation.
    """
    all_words = words.grammar.capitalises_nouns and not keep_nouns
    edits = (edit for run in runs for edit in _recased(run, words, all_words=all_words))
    return splice(text, edits)


def _recased(run: Run, words: Words, *, all_words: bool) -> Iterator[Edit]:
    in_capitals = sum(token.in_capitals for token in run.tokens)
    previous = None
    for token in run.tokens:
        if token.in_capitals:
            is_recased = in_capitals > 1 or not _is_an_acronym(token, len(run.tokens))
        else:
            is_recased = all_words and not token.is_initial
        if is_recased:
            lower = "".join(_same_length(letter.lower()) for letter in token.written)
            follows_a_name = previous is not None and previous.word.given
            is_a_title = token.word.folded in words.naming.titles
            keeps_capital = token.word.may_be_a_name or follows_a_name or is_a_title
            yield token.start, token.end, token.written[0] + lower[1:] if keeps_capital else lower
        previous = token


def _is_an_acronym(token: Token, run_length: int) -> bool:
    is_a_name = token.word.surname or token.word.given
    if is_a_name and (run_length > 1 or len(token.written) >= _SHORTEST_LONE_NAME):
        return False
    return len(token.written) <= _LONGEST_ACRONYM


def _same_length(letter: str) -> str:
    """A letter such as İ or ß is two characters in the other case."""
    return letter[0]
