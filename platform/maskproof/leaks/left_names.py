"""Words left in a release that could be somebody's name."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import regex

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.standins import ANY_STAND_IN
from maskproof.core.text import WORD, fold_word
from maskproof.lang.en.titles import ABBREVIATIONS
from maskproof.lang.packs import DEFAULT_LANGUAGE, load
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.lexicon import Lexicon
from maskproof.lang.vocabulary import has_an_entry
from maskproof.leaks import reasons
from maskproof.leaks.findings import Hit
from maskproof.leaks.tokens import InContext, Token
from maskproof.leaks.wording import Wording

# On the Zipf scale.
_RARE, _UNUSUAL, _COMMON, _COMMONEST = 2.3, 3.8, 4.7, 5.6
_LONGEST_ABBREVIATION = 4
_ABBREVIATED = regex.compile(ABBREVIATIONS, regex.IGNORECASE)
_VOWEL = regex.compile(r"(?i)[aeiouy\P{ASCII}]")
_ROMAN_NUMERAL = regex.compile(r"(?i)x{0,3}(?:ix|iv|v?i{0,3})")
_SENTENCE_BREAK = regex.compile(r"[.!?:\n(\"“]")
_NO_CAPITALS = regex.compile(r"(?<=\A|[.!?:]\s*\n|\n\n)[^\p{Lu}\n]+$", regex.MULTILINE)
_PARTICLES_AFTER_A_MASK = regex.compile(r"\[PERSON-\d+\] ((?:\p{Ll}{1,5} ){1,2})$")
_REACH = 30
_NEXT_WORD = regex.compile(r"(?: \p{L}\.?)? (?P<word>\p{Ll}{3,})")


@dataclass(frozen=True)
class LeftNames:
    """`law` covers statutes and citations, and `things` all else that was kept as no person."""

    text: str
    words: Wording
    law: Coverage
    things: Coverage

    def find(self, tokens: Iterable[InContext]) -> Iterator[Hit]:
        # The lines of an e-mail's heading that hold nothing but people.
        headings = any_of(self.words.clues.people_headings)
        line = rf"(?im)^[> ]*(?:X-)?{headings} ?: ?(?P<people>[^\n]{{1,300}})$"
        people = Coverage(match.span("people") for match in regex.finditer(line, self.text))
        for each in tokens:
            token = each.token
            if (
                len(token.folded) < 2
                or token.folded in self.words.not_names
                or token.written.isdigit()
            ):
                continue
            if self.law.covers(token.start, token.end):
                continue
            if self._is_titled(each):
                reason: str | None = reasons.LIKE_A_NAME
            elif token.written.islower():
                reason = self._lower_case(each)
            elif people.covers(token.start, token.end) and token.written.istitle():
                reason = reasons.LIKE_A_NAME
            else:
                reason = self._capitalised(each)
            if reason:
                yield Hit(token.start, token.end, "suspect", reason)

    @cached_property
    def _without_capitals(self) -> Coverage:
        """The lines whose writer uses no capitals, and so would give a name none."""
        blanked = ANY_STAND_IN.sub(lambda stand_in: " " * len(stand_in[0]), self.text)
        return Coverage(line.span() for line in _NO_CAPITALS.finditer(blanked))

    def _is_titled(self, each: InContext) -> bool:
        title, token = each.before.folded, each.token
        if title not in self.words.name_words.honorifics or each.gap_before not in (" ", ". ", "."):
            return False
        # "Yes sir. Now" ends a sentence, where "Dr. Venn" does not.
        if each.gap_before == ". " and each.before.written.islower() and not self._is_short(title):
            return False
        # M. is Monsieur, but m is a metre.
        if len(title) == 1 and (each.before.written.islower() or each.gap_before == " "):
            return False
        if f"{title} {token.folded}" in self.words.countries:
            return False
        if token.written.istitle():
            return token.folded not in self.words.grammar.determiners
        # "Ihre Frau arbeitet", where a title is a noun too.
        if self.words.language != DEFAULT_LANGUAGE and self._is_word(token.written):
            return token.written.isupper() and self._zipf(token.written) < _COMMONEST
        return self._zipf(token.written) < _COMMONEST

    def _is_short(self, title: str) -> bool:
        if self.words.language == DEFAULT_LANGUAGE:
            return _ABBREVIATED.fullmatch(title) is not None
        return len(title) <= _LONGEST_ABBREVIATION

    def _lower_case(self, each: InContext) -> str | None:
        """A given name, or a word that the language lacks where a name could stand."""
        word = each.token.folded
        given_name = word in self.words.given_names and not self._is_determined(each)
        if given_name and self.words.is_only_a_given_name(each.token.written, word):
            return reasons.LIKE_A_NAME
        follows_a_name = _hides_a_name(each.before) and each.gap_before == " "
        if (
            follows_a_name
            and word in self.words.surnames
            and self._zipf(each.token.written) < _COMMON
        ):
            return reasons.BESIDE_A_MASK
        if not given_name and (len(word) < 3 or self._is_word(each.token.written)):
            return None
        if not self._is_word(each.token.written):
            if _is_beside_a_name(each):
                return reasons.BESIDE_A_MASK
            if len(word) > 3 and self._without_capitals.covers(each.token.start, each.token.end):
                return reasons.RARE_WORD
        following = _NEXT_WORD.match(self.text, each.token.end)
        if following and self._zipf(each.token.written) < _COMMONEST:
            surname = following["word"]
            listed = surname in self.words.surnames and self._zipf(surname) < _COMMON
            if listed or not self._is_word(surname):
                return reasons.LIKE_A_NAME
        return None

    def _capitalised(self, each: InContext) -> str | None:
        token, word = each.token, each.token.folded
        if word in self.words.countries or each.gap_after.startswith(("'t", "’t")):
            return None
        if self.words.is_only_a_given_name(token.written, word):
            return reasons.LIKE_A_NAME
        listed = word in self.words.surnames or word in self.words.given_names
        beside_a_name = _is_beside_a_name(each)
        if listed and (beside_a_name or self._ends_a_masked_name(token)):
            return reasons.BESIDE_A_MASK
        if self._is_kin(each):
            return reasons.LIKE_A_NAME
        if not listed and self._is_a_noun(each):
            return None
        in_a_thing = self.things.covers(token.start, token.end)
        if self._is_word(token.written):
            is_a_name = not in_a_thing and self._is_used_as_a_name(each, listed=listed)
            return reasons.LIKE_A_NAME if is_a_name else None
        if _is_abbreviation(each):
            return None
        if beside_a_name:
            return reasons.BESIDE_A_MASK
        # A court or a ministry is often named for a well-known town.
        return None if in_a_thing and self._zipf(token.written) >= _RARE else reasons.RARE_WORD

    def _is_used_as_a_name(self, each: InContext, *, listed: bool) -> bool:
        """Whether an everyday word has a capital that only a name would explain."""
        written, before = each.token.written, each.before
        in_a_sentence = not _SENTENCE_BREAK.search(each.gap_before)
        after_an_initial = len(before.written) == 1 and before.written.isupper()
        stands_out = written.istitle() and (in_a_sentence or after_an_initial)
        is_unusual = self._zipf(written) < _COMMON
        if self._is_a_signature(each):
            return True
        if self.words.language == DEFAULT_LANGUAGE:
            return listed and stands_out and (is_unusual or self._is_a_lone_given_name(each))
        if self._is_determined(each):
            return listed and stands_out and is_unusual and not self.words.grammar.capitalises_nouns
        if listed and self._follows_a_given_name_or_an_office(each):
            return True
        if self.words.grammar.capitalises_nouns:
            return listed and written.istitle() and is_unusual
        # These dictionaries hold every form of every verb, and so most surnames by chance.
        is_only_capitalised = written.lower() not in self._in_lower_case
        is_odd = self._zipf(written) < _UNUSUAL and not self.words.has_a_words_ending(written)
        return stands_out and is_only_capitalised and (listed or is_odd)

    def _is_a_signature(self, each: InContext) -> bool:
        """A given name on a line of its own or, under a German ruling, any word but a heading."""
        token = each.token
        if "\n" not in each.gap_before or not each.gap_after.lstrip(" ").startswith("\n"):
            return False
        if (
            not token.written.istitle()
            or token.folded in load(Lexicon, self.words.language).headings
        ):
            return False
        return token.folded in self.words.given_names or self.words.grammar.capitalises_nouns

    def _is_a_lone_given_name(self, each: InContext) -> bool:
        """As in "give Mike a call", but not "the Bill" or "Finance Bill"."""
        if each.token.folded not in self.words.given_names or self._is_determined(each):
            return False
        is_in_a_title = each.after.written[:1].isupper() and each.gap_after == " "
        is_a_month = each.token.folded in self.words.months
        return each.before.written.islower() and not is_in_a_title and not is_a_month

    def _follows_a_given_name_or_an_office(self, each: InContext) -> bool:
        before = each.before
        if not before.written[:1].isupper() or each.gap_before not in (" ", ". "):
            return False
        if len(before.written) == 1:
            return each.gap_before == ". "
        known = before.folded in self.words.given_names or before.folded in self.words.titles
        return known and each.gap_before == " "

    @cached_property
    def _in_lower_case(self) -> set[str]:
        return set(filter(str.islower, WORD.findall(self.text)))

    def _ends_a_masked_name(self, token: Token) -> bool:
        """As in `[PERSON-1] da Silva`."""
        before = _PARTICLES_AFTER_A_MASK.search(
            self.text, max(0, token.start - _REACH), token.start
        )
        return before is not None and self.words.name_words.particles.issuperset(before[1].split())

    def _is_kin(self, each: InContext) -> bool:
        """As in "Aunt Mae" and "her son Hunter"."""
        name_words = self.words.name_words
        if each.before.folded not in name_words.male_kin | name_words.female_kin:
            return False
        stands_out = each.token.written.istitle() and not self.words.grammar.capitalises_nouns
        is_a_determiner = each.before.folded in self.words.grammar.determiners
        return stands_out and each.gap_before == " " and not is_a_determiner

    def _is_a_noun(self, each: InContext) -> bool:
        """Where nouns have capitals: a known word after an article, or the first half of two."""
        if not self.words.grammar.capitalises_nouns:
            return False
        if each.gap_after.startswith(("- ", "-,")):
            return True
        return self._is_determined(each) and has_an_entry(each.token.written, self.words.language)

    def _is_word(self, word: str) -> bool:
        common = self._zipf(word) >= _COMMONEST
        return common or fold_word(word) in self.words.not_names or self.words.in_dictionary(word)

    def _is_determined(self, each: InContext) -> bool:
        return each.before.folded in self.words.grammar.determiners

    def _zipf(self, word: str) -> float:
        return self.words.zipf(word)


def _is_abbreviation(each: InContext) -> bool:
    written, gap_after = each.token.written, each.gap_after
    if len(written) < 3 or not _VOWEL.search(written) or _ROMAN_NUMERAL.fullmatch(written):
        return True
    if len(written) > _LONGEST_ABBREVIATION:
        return False
    # Three letters before a full stop or a number are a report or a kind of case: Ilr 1970, Cra.
    refers = gap_after.startswith((".", "/", " (")) or each.after.written.isdigit()
    return not written.istitle() or (len(written) < _LONGEST_ABBREVIATION and refers)


def _is_beside_a_name(each: InContext) -> bool:
    sides = ((each.before, each.gap_before), (each.after, each.gap_after))
    return any(_hides_a_name(token) and gap in (" ", "-") for token, gap in sides)


def _hides_a_name(token: Token) -> bool:
    return token.mask is not None and token.mask.label in (labels.PERSON, "")
