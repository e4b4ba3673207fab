"""A text's words, and what those around a surname say of whose it is."""

from collections import defaultdict
from itertools import takewhile

import regex

from maskproof.core.text import fold
from maskproof.lang.en import lexicon
from maskproof.lang.en.naming import FOREIGN_TITLES, JUDICIAL_LETTERS
from maskproof.lang.en.titles import GENERATIONS, SUFFIXES, TITLES
from maskproof.lang.name_lists import countries
from maskproof.lang.packs import load
from maskproof.lang.topics.dates import Dates
from maskproof.lang.topics.grammar import Grammar
from maskproof.lang.topics.naming import NameWords
from maskproof.lang.vocabulary import in_dictionary, zipf
from maskproof.names import usage
from maskproof.names.matching import long_form, nickname
from maskproof.names.sought import ANY_TITLE, Sought, spelling

# From this frequency on the Zipf scale, too many people or things have a name: Smith, Baker, Young.
_COMMON = 4.0
# From this one, a dictionary word that opens a sentence is more likely the word than a name.
_EVERYDAY = 3.3
_BESIDE_A_NAME = FOREIGN_TITLES | SUFFIXES | JUDICIAL_LETTERS
_TOKEN = regex.compile(
    rf"\p{{L}}[\p{{L}}\p{{M}}\p{{Cf}}]*(?:['’](?!(?i:{lexicon.POSSESSIVE})\b)\p{{L}}[\p{{L}}\p{{M}}]*)?"
)
# Spaces, a hyphen, or what stands around a nickname.
_WITHIN_A_NAME = regex.compile(r"""["”’')]?[^\S\n]+["“‘'(]?|[-‐‑_]""")
_AFTER_ABBREVIATION = regex.compile(r"\.?[^\S\n]*-?")
_COMMA = regex.compile(r",[^\S\n]*")
_SENTENCE_BREAK = regex.compile(r"""[.!?:\n"“]""")
# How many words on one side of a surname may belong to the same name.
_REACH = 5


def _stands_for_given(word: str, given: str) -> bool:
    if len(word) == 1 or len(given) == 1:
        return word[0] == given[0]
    # Sergei and Sergey are one name.
    if spelling(word).replace("y", "i") == spelling(given).replace("y", "i"):
        return True
    return nickname(word, given) or long_form(word, given)


class TextWords:
    """A text's words, each known by its place."""

    def __init__(self, text: str, language: str, sought: Sought) -> None:
        self._text = text
        self._language = language
        self._grammar = load(Grammar, language)
        self._name_words = load(NameWords, language)
        self._given_names = usage.given_names(language)
        self._particles = usage.particles(language)
        self._tokens = list(_TOKEN.finditer(text))
        names = {*sought.given, sought.surname, spelling(sought.surname)}
        read = [usage.read_word(token[0], language, names) for token in self._tokens]
        self._written = [written for written, _ in read]
        self._folded = [folded for _, folded in read]
        # Dictionaries know a word only with its accents.
        self._accented = {folded: written for written, folded in read}
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, word in enumerate(self._folded):
            self._places[spelling(word)].append(place)
        self._has_capitals = text != text.lower()

    @property
    def gives_two_surnames(self) -> bool:
        return self._name_words.two_surnames

    def places_of(self, words: tuple[str, ...]) -> list[int]:
        return [place for word in words for place in self._places.get(spelling(word), ())]

    def has_full_name(self, place: int, sought: Sought) -> bool:
        """Whether the surname at a place has one of the person's given names with it."""
        if not sought.given or self._is_another_generation(place, sought):
            return False
        if not self._is_capitalised(place):
            # In lower case, only the two words side by side are surely the name.
            written = place > 0 and self._joins_next(place - 1)
            return (
                written and len(sought.given[0]) > 1 and self._folded[place - 1] == sought.given[0]
            )
        before = self._beside(place, -1)
        if before:
            return self._are_given_names(before[::-1], sought)
        return self._are_given_names(self._inverted(place)[:1], sought)

    def has_first_surname(self, place: int, sought: Sought) -> bool:
        """Gabriel García for Gabriel García Márquez, but not John Paul for John Paul Smith."""
        word = self._folded[place]
        if len(word) == 1 or word in self._given_names or not self._is_capitalised(place):
            return False
        before = self._beside(place, -1)
        given = list(takewhile(lambda word: word in sought.given, before))
        return sought.given[0] in given and not self._beside(place, 1)

    def is_somebody_else(self, place: int, sought: Sought) -> bool:
        """Whether the surname at a place, which has none of the person's given names, has another's."""
        if not sought.given or not self._is_capitalised(place):
            return False
        if self._is_another_generation(place, sought):
            return True
        before = self._beside(place, -1)
        if before:
            return self._may_be_a_name(before[0])
        inverted = self._inverted(place)
        return len(inverted) == 1 and inverted[0] in self._given_names

    def stands_alone(self, place: int, sought: Sought) -> bool:
        """Whether the word at a place could be the person's surname, and is no part of another name."""
        word = self._folded[place]
        if not self._is_capitalised(place) and (self._has_capitals or self._is_everyday(word)):
            return False
        for following in self._beside(place, 1)[:1]:
            if following in self._name_words.named_after | lexicon.COMPANY_FORMS:
                return False
            if self._may_be_a_name(following):
                return False
        if self._is_a_noun(place):
            return False
        sex = sought.sex or self._given_names.get("".join(sought.given[:1]), "")
        return not sex or usage.sex_of_title(self._title_before(place), self._language) in ("", sex)

    def is_used_as_name(self, places: list[int]) -> bool:
        """Whether one word, which stands alone at some places, is somebody's surname there."""
        if any(map(self._title_before, places)):
            return True
        if not places or self._is_never_a_lone_surname(word := self._folded[places[0]]):
            return False
        if any(map(self._is_party, places)):
            return True
        if self._is_everyday(word) and all(map(self._opens_sentence, places)):
            return False
        return len(places) > 1 or zipf(self._accented[word], self._language) < _COMMON

    def _is_party(self, place: int) -> bool:
        """As in "Bell v. Venn", or "Bell and Others v. Venn"."""
        before = self._folded[max(0, place - 1) : place]
        after = self._folded[place + 1 : place + 4]
        following = after if after[:1] == [self._grammar.conjunction] else after[:1]
        return not self._name_words.versus.isdisjoint([*before, *following])

    def _is_a_noun(self, place: int) -> bool:
        """As in "im Keller", where the capital says nothing."""
        if not self._grammar.capitalises_nouns or place == 0 or self._gap(place - 1) != " ":
            return False
        is_determined = self._folded[place - 1] in self._grammar.determiners
        return is_determined and self._is_everyday(self._folded[place])

    def _is_everyday(self, word: str) -> bool:
        written = self._accented[word]
        return zipf(written, self._language) >= _EVERYDAY and in_dictionary(written, self._language)

    def _is_never_a_lone_surname(self, word: str) -> bool:
        """Court, March and Poland have a capital wherever they stand."""
        if word in map(fold, load(Dates, self._language).months) or word in countries(
            self._language
        ):
            return True
        return word in usage.not_names(self._language) or word in self._name_words.public_words

    def _may_be_a_name(self, word: str) -> bool:
        if len(word) == 1 or word in self._given_names:
            return True
        return not in_dictionary(self._accented[word], self._language)

    def _are_given_names(self, written: list[str], sought: Sought) -> bool:
        """The first given name in any form will do, and so will a later one that comes first."""
        for position, word in enumerate(written):
            is_middle_initial = len(word) == 1 and any(map(self._may_be_a_name, written[:position]))
            if _stands_for_given(word, sought.given[0]) and not is_middle_initial:
                return True
        names = [word for word in written if word in sought.given or self._may_be_a_name(word)]
        return bool(names) and len(names[0]) > 1 and names[0] in sought.given

    def _is_another_generation(self, place: int, sought: Sought) -> bool:
        following = "".join(self._folded[place + 1 : place + 2])
        generation = GENERATIONS.get(following, sought.generation)
        return bool(sought.generation) and generation != sought.generation

    def _beside(self, place: int, step: int) -> list[str]:
        """The capitalised words that run on from a place in one direction, nearest first."""
        words = []
        for distance in range(1, _REACH + 1):
            other = place + step * distance
            if not 0 <= other < len(self._tokens) or not self._joins_next(min(other, other - step)):
                break
            word = self._folded[other]
            if word in self._particles and not self._opens_name(other):
                continue
            if not self._is_capitalised(other) or self._is_beside_names(other):
                break
            words.append(word)
        return words

    def _is_beside_names(self, place: int) -> bool:
        word = self._folded[place]
        if len(word) == 1:
            # The M. of M. Roy.
            return word in self._name_words.honorifics
        return word in _BESIDE_A_NAME or word in usage.not_names(self._language)

    def _opens_name(self, place: int) -> bool:
        """Whether a particle is a given name here, as Ben and Al may be."""
        return self._is_capitalised(place) and self._folded[place] in self._given_names

    def _inverted(self, place: int) -> list[str]:
        """The words that follow a surname, with or without a comma."""
        following = place + 1
        if following == len(self._tokens) or not self._is_capitalised(following):
            return []
        if not _COMMA.fullmatch(self._gap(place)):
            return self._beside(place, 1)
        # With a surname of its own, the word after a comma begins the next name in a list.
        if any(len(word) > 1 for word in self._beside(following, 1)[-1:]):
            is_upper = self._tokens[place][0].isupper() and not self._tokens[following][0].isupper()
            return [self._folded[following]] if is_upper else []
        return [self._folded[following]]

    def _title_before(self, place: int) -> str:
        before = place - 1
        while before > 0 and self._folded[before] in self._particles:
            before -= 1
        if before < 0 or self._folded[before] not in ANY_TITLE | usage.titles(self._language):
            return ""
        # Il signor Neri has no capital, but nor has "the judge".
        is_foreign = self._folded[before] in self._name_words.honorifics - TITLES
        if not is_foreign and not self._is_capitalised(before):
            return ""
        return self._folded[before] if _AFTER_ABBREVIATION.fullmatch(self._gap(before)) else ""

    def _opens_sentence(self, place: int) -> bool:
        """Whether the word would have its capital even if it were no name."""
        if place == 0 or self._tokens[place][0].isupper():
            return True
        return _SENTENCE_BREAK.search(self._gap(place - 1)) is not None

    def _is_capitalised(self, place: int) -> bool:
        """A script with no capitals cannot say that a word is no name."""
        return not self._written[place].islower()

    def _joins_next(self, place: int) -> bool:
        gap = self._gap(place)
        if len(self._folded[place]) == 1 and _AFTER_ABBREVIATION.fullmatch(gap):
            return True
        return _WITHIN_A_NAME.fullmatch(gap) is not None

    def _gap(self, place: int) -> str:
        return self._text[self._tokens[place].end() : self._tokens[place + 1].start()]
