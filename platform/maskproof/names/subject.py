"""Finds a known person's name in a text, in all its forms, with no model."""

from collections.abc import Iterator, Sequence

import regex

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.text import WORD, fold_word
from maskproof.core.types import Span
from maskproof.lang.en import lexicon, titles
from maskproof.lang.name_lists import is_listed_name
from maskproof.lang.packs import load
from maskproof.lang.patterns import any_of
from maskproof.lang.stretches import language_at, languages_in
from maskproof.lang.topics.grammar import Grammar
from maskproof.lang.vocabulary import in_dictionary
from maskproof.names import usage
from maskproof.names.matching import SHORTEST_NICKNAME, nickname, one_letter_off
from maskproof.names.parts import NOT_NAMES, name_parts

# O'Neil is one token, and Neil's is two.
_TOKEN = regex.compile(
    rf"{WORD.pattern}(?:['’](?!{lexicon.POSSESSIVE}\b)\p{{L}}[\p{{L}}\p{{M}}]*)?"
)
# Spaces, perhaps after an initial's full stop; a hyphen; or the quotation marks around a nickname.
_WITHIN_A_NAME = regex.compile(r"""\.?[^\S\n]*|-|["”’']?[^\S\n]["“‘']?""")
_SUFFIX = regex.compile(
    rf"(?:,? {any_of(titles.DOTTED_SUFFIXES + titles.NUMERAL_SUFFIXES)}\b)?"
    rf"(?:(?<={any_of(titles.DOTTED_SUFFIXES)})\.)?"
)
_CONTACT = regex.compile(r"(?<![\w.+-])(?:[\w.+-]+@[\w.-]*\w|@\w+)")
_SHORTEST_PART_IN_A_CONTACT = 3
# How many words on each side of a known part may belong to the same name.
_REACH = 6


def subject_mentions(text: str, subjects: Sequence[str]) -> list[Span]:
    """Each run of capitalised words that holds a part of a subject's name.

    A run is taken whole, since middle names and a birth name identify as well as the known parts.
    """
    if not subjects:
        return []
    words = _Words(text, subjects)
    spans = []
    for subject in subjects:
        parts = name_parts(subject)
        entity = f"subject:{' '.join(parts)}"
        for start, end in Coverage([*words.runs(parts), *_contacts(text, parts)]):
            spans.append(Span(start, end, labels.PERSON, entity, "direct", found_by="subject"))
    return sorted(spans, key=lambda span: span.start)


def leftovers(released: str, subjects: Sequence[str]) -> list[str]:
    """The parts of the subjects' names that still stand, capitalised, in released text."""
    parts = {part for subject in subjects for part in name_parts(subject)}
    return sorted(parts & _Words(released, subjects).capitalised())


def _contacts(text: str, parts: tuple[str, ...]) -> Iterator[tuple[int, int]]:
    """The e-mail addresses and handles that hold a part of the name."""
    telling = [part for part in parts if len(part) >= _SHORTEST_PART_IN_A_CONTACT]
    for match in _CONTACT.finditer(text):
        contact = fold_word(match.group())
        if any(part in contact for part in telling):
            yield match.span()


def _stands_for_a_part(word: str, parts: tuple[str, ...]) -> bool:
    if word in parts:
        return True
    if word in NOT_NAMES or len(word) < SHORTEST_NICKNAME:
        return False
    if len(parts) > 1 and nickname(word, parts[0]):
        return True
    return any(one_letter_off(word, part) for part in parts)


class _Words:
    """A text's words, numbered from its start."""

    def __init__(self, text: str, subjects: Sequence[str]) -> None:
        self._text = text
        self._starts: list[int] = []
        self._ends: list[int] = []
        self._folded: list[str] = []
        parts = {part for subject in subjects for part in name_parts(subject)}
        languages = languages_in(text)
        for token in _TOKEN.finditer(text):
            readings = [usage.read_word(token[0], language, parts) for language in languages]
            written, folded = min(readings, key=lambda reading: len(reading[1]))
            self._starts.append(token.end() - len(written))
            self._ends.append(token.end())
            self._folded.append(folded)

    def capitalised(self) -> set[str]:
        return {word for at, word in enumerate(self._folded) if not self._written(at).islower()}

    def _written(self, index: int) -> str:
        return self._text[self._starts[index] : self._ends[index]]

    def runs(self, parts: tuple[str, ...]) -> Iterator[tuple[int, int]]:
        """The offsets of the whole name around each word that stands for one of some parts."""
        matching = {word for word in set(self._folded) if _stands_for_a_part(word, parts)}
        for index, word in enumerate(self._folded):
            if word not in matching:
                continue
            # In lower case, only two parts side by side are surely the name.
            if not self._written(index).islower() or self._is_beside_a_part(index, parts):
                yield self._run(index)

    def _is_beside_a_part(self, index: int, parts: tuple[str, ...]) -> bool:
        before = self._folded[max(0, index - 1) : index]
        after = self._folded[index + 1 : index + 2]
        return any(word in parts for word in before + after)

    def _run(self, index: int) -> tuple[int, int]:
        start = self._starts[self._edge(index, step=-1)]
        end = self._ends[self._edge(index, step=1)]
        suffix = _SUFFIX.match(self._text, end)
        return start, suffix.end() if suffix else end

    def _edge(self, known: int, step: int) -> int:
        """The furthest capitalised word, in one direction, that belongs with a known one."""
        edge = known
        language = language_at(self._text, self._starts[known])
        for distance in range(1, _REACH + 1):
            index = known + step * distance
            if not 0 <= index < len(self._folded) or not self._joins_next(min(index, index - step)):
                break
            if self._may_be_a_name(index, language):
                edge = index
            elif self._folded[index] not in usage.particles(language):
                break
        return edge

    def _may_be_a_name(self, index: int, language: str) -> bool:
        written, folded = self._written(index), self._folded[index]
        if not written[0].isupper() or folded in usage.not_names(language):
            return False
        if len(folded) == 1 or not load(Grammar, language).capitalises_nouns:
            return True
        return is_listed_name(folded, language) or not in_dictionary(written, language)

    def _joins_next(self, index: int) -> bool:
        """Whether what lies between a word and the next could lie within one name."""
        gap = self._text[self._ends[index] : self._starts[index + 1]]
        ends_sentence = gap.startswith(".") and len(self._folded[index]) > 1
        return not ends_sentence and _WITHIN_A_NAME.fullmatch(gap) is not None
