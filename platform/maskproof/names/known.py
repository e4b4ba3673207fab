"""Searches a text for known names, whole or in a shorter form."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

import regex

from maskproof.core import labels
from maskproof.core.text import WORD, fold_word, words
from maskproof.core.types import Span
from maskproof.lang.en import lexicon
from maskproof.lang.en.titles import PARTICLES, TITLES
from maskproof.lang.packs import DEFAULT_LANGUAGE, load
from maskproof.lang.patterns import any_of
from maskproof.lang.stretches import languages_in
from maskproof.lang.topics.grammar import Grammar
from maskproof.lang.topics.naming import NameWords
from maskproof.names import usage
from maskproof.names.matching import SHORTEST_NICKNAME, clippings
from maskproof.names.parts import GRAMMAR, NEVER_ALONE, Name, parse_name

# Says whether a folded word is an everyday one.
Ordinary = Callable[[str], bool]
# The folded words of one form of a name.
_Words = tuple[str, ...]

NAMED = (labels.PERSON, labels.ORGANIZATION, labels.LOCATION, labels.MISC, labels.THING)
_NOT_SPREAD = labels.PUBLIC | {labels.DATE, labels.DURATION, labels.AMOUNT, labels.QUANTITY}
_PUBLIC_WORDS = lexicon.PUBLIC_WORDS | lexicon.LAW_WORDS

# Lengths, in characters, below which a match would too often be chance.
_SHORTEST_NAME = 2
_SHORTEST_CODE = 4
_SHORTEST_FIRM_WORD = 4
_SHORTEST_RARE_WORD = 3
# Words with more characters between them than this, on average, are not one name.
_WIDEST_GAP = 8

# Two capitals, dotted or not, that are not part of a run of them.
_INITIALS = regex.compile(
    r"(?<!\p{Lu}{2} |\p{Lu}\.|[\w/-])(?:\p{Lu}\. ?\p{Lu}\b\.?|\p{Lu}{2}\b(?!-\d| \p{Lu}{2}))"
)
_ABSTRACT = regex.compile(rf".{{3}}{any_of(lexicon.ABSTRACT_ENDINGS)}s?$")


class Forms:
    """Known names, each with its label, and the shorter forms in which they are likely to come back.

    A lone word in lower case is taken only if it is not `ordinary`, so Mr Ward's name does not
    spread to a hospital ward. With `exact`, no shorter forms are made.
    """

    def __init__(
        self,
        names: Iterable[tuple[str, str]],
        ordinary: Ordinary | None = None,
        *,
        exact: bool = False,
    ) -> None:
        self._ordinary = ordinary or _always
        self._exact = exact
        self._labels: dict[_Words, str] = {}
        # Either kind may have two letters, and yet not be initials.
        self._words_of_people: set[str] = set()
        self._calling_names: set[str] = set()
        self._last_words: set[str] = set()
        for written, label in sorted(set(names), key=_people_first):
            self._learn(written, label)

        # For each word, the lengths of the forms that it opens, longest first.
        self._lengths: dict[str, list[int]] = {}
        for form in sorted(self._labels, key=len, reverse=True):
            lengths = self._lengths.setdefault(form[0], [])
            if len(form) not in lengths:
                lengths.append(len(form))

    def find(self, text: str) -> list[Span]:
        """The longest form at each place, with neighbouring parts of a person's name joined.

        A policy may keep places, so forms within a place's name are given too.
        """
        tokens = list(WORD.finditer(text))
        folded = [fold_word(token.group()) for token in tokens]
        beside_names: set[str] = set()
        for language in languages_in(text) if self._labels and not self._exact else ():
            folded = self._uninflected(tokens, folded, language)
            beside_names |= _beside_names(language) - self._last_words
        mentions: list[Span] = []
        next_free = 0
        for index, word in enumerate(folded):
            if word not in self._lengths or index < next_free:
                continue
            for length in self._lengths[word]:
                form = tuple(folded[index : index + length])
                if len(form) < length or form not in self._labels:
                    continue
                if length == 1 and word in beside_names:
                    continue
                start = tokens[index].start()
                mention = self._mention(text, start, tokens[index + length - 1].end(), form)
                if mention is None:
                    continue
                if mentions and _are_one_name(text, mentions[-1], mention):
                    mention = _known(mentions.pop().start, mention.end, mention.label)
                mentions.append(mention)
                if mention.label != labels.LOCATION:
                    next_free = index + length
                    break
        return mentions

    def _uninflected(
        self, tokens: list[regex.Match[str]], folded: list[str], language: str
    ) -> list[str]:
        """The folded words, with a name in the genitive as the name that is known."""
        if not load(Grammar, language).name_endings:
            return folded
        return [
            word if token[0].islower() else usage.without_ending(word, language, self._lengths)
            for token, word in zip(tokens, folded, strict=True)
        ]

    def _learn(self, written: str, label: str) -> None:
        # A name is cut into words as the text will be, so O'Neil is two.
        whole = tuple(words(written))
        if not whole:
            return
        self._last_words.add(whole[-1])
        if label == labels.PERSON and not written.isupper():
            self._words_of_people.update(set(whole) - NEVER_ALONE)
        if self._exact:
            self._labels.setdefault(whole, label)
            return
        for form in self._forms(written, whole, label):
            self._labels.setdefault(form, label)
        if label == labels.PERSON:
            for word in _calling_names(written):
                self._calling_names.add(word)
                self._labels.setdefault((word,), label)

    def _forms(self, written: str, whole: _Words, label: str) -> Iterator[_Words]:
        shortest = _SHORTEST_NAME if label in NAMED else _SHORTEST_CODE
        if label in _NOT_SPREAD or len("".join(whole)) < shortest:
            return
        if len(whole) > 1 or whole[0] not in NEVER_ALONE:
            yield whole
        if label == labels.PERSON:
            yield from self._short_for_person(parse_name(written, split=words))
        elif label == labels.ORGANIZATION:
            yield from self._short_for_firm(whole)

    def _short_for_person(self, name: Name) -> Iterator[_Words]:
        """Each part by itself, the given name's nicknames, and the initials."""
        parts = name.lone_words()
        for part in parts:
            if part not in _PUBLIC_WORDS:
                yield (part,)
        if len(parts) < 2:
            return
        given, surname = parts[0], parts[-1]
        clipped = {word for word in clippings(given) if not self._ordinary(word)}
        for word in sorted((lexicon.nicknames(given) | clipped) - NEVER_ALONE):
            if len(word) >= SHORTEST_NICKNAME:
                yield (word,)
        yield (given[0], surname[0])
        yield (given[0] + surname[0],)

    def _short_for_firm(self, name: _Words) -> Iterator[_Words]:
        """Each opening of the name, unless it is made of everyday words."""
        while len(name) > 2 or (len(name) == 2 and name[-1] in lexicon.COMPANY_FORMS):
            name = name[:-1]
            if name[-1] not in NEVER_ALONE and not all(map(self._ordinary, name[:2])):
                yield name
        first = name[0]
        is_rare = len(first) >= _SHORTEST_FIRM_WORD and not self._ordinary(first)
        if is_rare and first not in lexicon.countries():
            yield (first,)

    def _mention(self, text: str, start: int, end: int, form: _Words) -> Span | None:
        """The span for a stretch whose words are a known form, if it is written as a name would be."""
        label = self._labels[form]
        written = text[start:end]
        if label == labels.PERSON and self._is_initials(written, form):
            initials = _INITIALS.match(text, start)
            if initials and initials.end() >= end:
                return _known(start, initials.end(), label)
            return None
        if len(written) > len("".join(form)) + _WIDEST_GAP * len(form):
            return None
        if label in NAMED and written.islower() and not self._names_in_lower_case(form, label):
            return None
        return _known(start, end, label)

    def _is_initials(self, written: str, form: _Words) -> bool:
        """Whether a form can only be two initials, and not a short name such as Li or Jo."""
        if len("".join(form)) != 2:
            return False
        if len(form) == 1 and form[0] in self._words_of_people:
            return False
        return not (form[0] in self._calling_names and written.istitle())

    def _names_in_lower_case(self, form: _Words, label: str) -> bool:
        """Without its capitals a form needs to be a full name, or to have a rare word."""
        whole_words = [word for word in form if len(word) > 1]
        if label == labels.PERSON and len(whole_words) > 1:
            return True
        for word in form:
            is_rare = len(word) >= _SHORTEST_RARE_WORD and not self._ordinary(word)
            if is_rare and (self._exact or _rare_word_is_a_name(word, label)):
                return True
        return False


@cache
def _beside_names(language: str) -> frozenset[str]:
    """What a detector may take in with a name, and is no name by itself. No form is an English one."""
    if language == DEFAULT_LANGUAGE:
        return frozenset()
    listed = load(NameWords, language)
    return (listed.titles | listed.particles | listed.roles) - usage.given_names(language).keys()


def _always(word: str) -> bool:
    return True


def _people_first(name_and_label: tuple[str, str]) -> tuple[bool, str, str]:
    """A word that is both a surname and a place is treated as the graver."""
    name, label = name_and_label
    return label != labels.PERSON, name, label


def _known(start: int, end: int, label: str) -> Span:
    return Span(start, end, label, found_by="known_name")


def _are_one_name(text: str, earlier: Span, later: Span) -> bool:
    both_people = earlier.label == later.label == labels.PERSON
    return both_people and text[earlier.end : later.start] in (" ", "-")


def _rare_word_is_a_name(word: str, label: str) -> bool:
    """The word list lacks "procurement", but that is no short name for the Procurement Unit."""
    if label == labels.ORGANIZATION and _ABSTRACT.search(word):
        return False
    return label != labels.MISC and word not in PARTICLES


def _calling_names(name: str) -> set[str]:
    """Forms of a given name that look like initials or a particle, but for their case: Jo, Des, Ben."""
    written = [word for word in WORD.findall(name) if fold_word(word) not in TITLES]
    if len(written) < 2 or written[0].islower():
        return set()
    given = fold_word(written[0])
    short = {given, given[:SHORTEST_NICKNAME], *lexicon.listed_nicknames(given)} - GRAMMAR
    return {word for word in short if len(word) == 2 or word in PARTICLES}
