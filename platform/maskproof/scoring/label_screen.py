"""Whether a span's label may be shared. A labeller or a plug-in can put a name in one."""

import statistics
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property

import regex

from maskproof.core import labels
from maskproof.core.text import fold, words
from maskproof.core.types import Record, Span
from maskproof.lang.en.label_words import LABEL_WORDS
from maskproof.lang.en.titles import TITLES
from maskproof.lang.name_lists import listed_names
from maskproof.names.parts import name_parts

_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*")
_DIGIT = regex.compile(r"\p{N}")
_WORD_THEN_CAPITAL = regex.compile(r"\b(\p{L}+)\.?\s+(?=(\p{Lu}[\p{L}\p{M}]+))")
# Enough for `PARTY_A` and `ADDRESS_LINE_2`, and too few for initials or a case number.
_MOST_LONE_LETTERS = 1
_MOST_DIGITS = 2
_SHORTEST_HALF = 4

_LANGUAGES = ("en", "de", "fr", "it", "es", "pt")
_NAME_LOCALES = (
    "en en_GB en_IE en_IN en_US de_AT de_CH de_DE fr_CH fr_FR it_IT es_ES es_MX pt_BR pt_PT nl_NL "
    "pl_PL sv_SE tr_TR"
).split()
# On the Zipf scale, 3 is once in a million words, and each step up is ten times as often.
_LEAST_ZIPF = 3.0
_LEAST_LEAD = 1.0


@dataclass
class _CorpusNames:
    """Folded words of a corpus: `certain` ones name a person in it, and `possible` ones may."""

    certain: set[str] = field(default_factory=set)
    possible: set[str] = field(default_factory=set)

    def add(self, record: Record) -> None:
        document = record.document
        for name in (*document.subjects, document.about):
            self.certain.update(name_parts(name))
        for span in document.spans or ():
            parts = name_parts(document.text[span.start : span.end])
            # A lone word may be a role, such as "Victim". The last of several is a surname.
            if span.label == labels.PERSON and len(parts) > 1:
                self.certain.add(parts[-1])

        for spans in (document.spans, record.tagged, record.mentions, record.estimate):
            for span in spans or ():
                written = _WORD.findall(document.text[span.start : span.end])
                self.possible.update(_possible_names(span, written))
                if _is_common_full_name(written):
                    self.certain.add(fold(written[-1]))
        # Nobody may have marked a name, but it still follows a title or a given name.
        for before, capitalised in _WORD_THEN_CAPITAL.findall(document.text):
            if _opens_a_name(before):
                self.possible.add(fold(capitalised))


class LabelScreen:
    """Passes a label only if each of its words is known to be an ordinary one.

    `read_corpus` is called at most once, and not at all while every label is an established one.
    """

    def __init__(self, read_corpus: Callable[[], Iterable[Record]]) -> None:
        self._read_corpus = read_corpus

    def passes(self, label: str) -> bool:
        if label in labels.ESTABLISHED:
            return True
        label_words = _WORD.findall(label)
        longer_words = [word for word in label_words if len(word) > 1]
        lone_letters = len(label_words) - len(longer_words)
        if not label_words or lone_letters > _MOST_LONE_LETTERS:
            return False
        if len(_DIGIT.findall(label)) > _MOST_DIGITS:
            return False
        return all(self._is_ordinary(word) for word in longer_words)

    def _is_ordinary(self, word: str) -> bool:
        folded = fold(word)
        if folded in self._names.certain:
            return False
        if folded in LABEL_WORDS:
            return True
        if folded in self._names.possible or folded in _common_names():
            return False
        return _is_made_of_label_words(folded) or _is_dictionary_word(word)

    @cached_property
    def _names(self) -> _CorpusNames:
        names = _CorpusNames()
        for record in self._read_corpus():
            names.add(record)
        return names


def _possible_names(span: Span, written: list[str]) -> list[str]:
    """The capitalised words of a mention, or all of its words if it may be a name in lower case."""
    is_personal = span.label == labels.PERSON or span.identifier == "direct"
    if is_personal or any(_opens_a_name(word) for word in written):
        return [fold(word) for word in written]
    return [fold(word) for word in written if not word.islower()]


def _is_common_full_name(written: list[str]) -> bool:
    """Whether some words are a listed name after nothing but titles and given names."""
    if len(written) < 2:
        return False
    *opening, last = written
    return fold(last) in _common_names() and all(_opens_a_name(word) for word in opening)


def _is_made_of_label_words(folded: str) -> bool:
    """Whether a word is the plural of a label word, or two run together, as in `phonenumber`."""
    if folded.removesuffix("s") in LABEL_WORDS:
        return True
    cuts = range(_SHORTEST_HALF, len(folded) - _SHORTEST_HALF + 1)
    return any(folded[:cut] in LABEL_WORDS and folded[cut:] in LABEL_WORDS for cut in cuts)


def _opens_a_name(word: str) -> bool:
    folded = fold(word)
    return folded in TITLES or folded in _given_names()


def _is_dictionary_word(word: str) -> bool:
    """Whether a word is common, and far more so in one language than in the others.

    Common names are frequent too, but about equally in every language.
    """
    from wordfreq import zipf_frequency

    frequencies = [zipf_frequency(word, language) for language in _LANGUAGES]
    highest = max(frequencies)
    return highest >= _LEAST_ZIPF and highest - statistics.median(frequencies) >= _LEAST_LEAD


@cache
def _given_names() -> frozenset[str]:
    return _listed("first_names")


@cache
def _common_names() -> frozenset[str]:
    return _given_names() | _listed("last_names")


def _listed(kind: str) -> frozenset[str]:
    split_names = [words(name) for name in listed_names(_NAME_LOCALES, kind)]
    return frozenset(name[0] for name in split_names if len(name) == 1)
