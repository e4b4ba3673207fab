"""Numbers left in a release that could be an id, a phone number or a part of an address."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

import regex

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.detect.rules.patterns import YEAR
from maskproof.lang.patterns import any_of
from maskproof.leaks import reasons
from maskproof.leaks.findings import Hit
from maskproof.leaks.tokens import InContext, Masked
from maskproof.leaks.wording import Wording, wording

_LEAST_DIGITS = 5
_NUMBER = regex.compile(
    r"(?<!\w|\d[.,])[+(]?(?:\p{L}{1,6}-?)?\d(?:[ ().-]{0,2}\d|/\d|-?\p{L}{1,4}-?\d){3,40}\w*"
)
_HEXADECIMAL = regex.compile(r"(?i)(?<![\w:-])(?:[0-9a-f]{1,12}[:-]){4,20}[0-9a-f]{1,12}\b")
_NOT_AN_ID = regex.compile(
    # Years; thousands; a date; and a short serial number within a year, as in 12/2016 or 1996(1).
    rf"\(?(?:{YEAR}(?:[-/]\d\d\b)?[ ().-]*)+"
    r"|\d{1,3}-\d{1,3}[km]|\d{1,3}[.'] ?\d00|\d{1,3}(?:[.'] ?\d{3}){0,2}[.'] ?000"
    r"|\d\d?(?:st|nd|rd|th)?([./-])\d\d?\1(?:\d\d){1,2}"
    rf"|\(?(?:\d\d?[ ./-])?{YEAR}(?: ?[/(]\d\d?)?"
)
_RANGE = regex.compile(r"([1-9]\d{2,3})-(\d{2,3})")
_MOST_PAGES = 20
_BESIDE = regex.compile(r"[ \t]*[,.#-]?[ \t]*\n?[ \t]*,?[ \t]*")
_STREET_REACH = 60
_MAY_HAVE_AN_ACCENT = regex.compile(r"[aceiou]")
_ADDRESSES = (labels.ADDRESS, labels.LOCATION)
_NAMED = (labels.PERSON, labels.ORGANIZATION, labels.MISC)


def long_numbers(text: str, explained: Coverage) -> Iterator[Hit]:
    for match in chain(_NUMBER.finditer(text), _HEXADECIMAL.finditer(text)):
        if _NOT_AN_ID.fullmatch(match[0]) or _is_page_range(match[0]):
            continue
        unexplained = "".join(text[start:end] for start, end in explained.gaps(*match.span()))
        if sum(map(str.isdigit, unexplained)) >= _LEAST_DIGITS:
            yield Hit(*match.span(), "suspect", reasons.LONG_NUMBER)


@dataclass(frozen=True)
class LeftNumbers:
    """`explained` covers the statutes, citations, dates and amounts."""

    text: str
    words: Wording
    explained: Coverage

    def find(self, tokens: Sequence[InContext]) -> Iterator[Hit]:
        for index, each in enumerate(tokens):
            if each.token.written.isdigit():
                reason = self._reason(each, tokens[index - 1], tokens[index + 1 : index + 4])
                if reason:
                    yield Hit(each.token.start, each.token.end, "suspect", reason)

    def _reason(
        self, each: InContext, previous: InContext, following: Sequence[InContext]
    ) -> str | None:
        before, token = each.before, each.token
        clues = self.words.clues
        if before.folded in clues.address_units and _BESIDE.fullmatch(each.gap_before):
            return reasons.LIKE_AN_ADDRESS
        if self.explained.covers(token.start, token.end):
            return None
        if self._ends_a_street(each):
            return reasons.LIKE_AN_ADDRESS
        if before.folded in clues.numbered_things:
            return None
        after_a_street = before.folded in clues.streets and each.gap_before == " "
        if after_a_street or _street_follows(self.words.language).match(self.text, token.end):
            return reasons.LIKE_AN_ADDRESS
        if each.after.folded in clues.after_a_count or each.gap_after.startswith((":", "%")):
            return None
        if self._ends_a_foreign_street(each, previous) or _opens_a_street(each, following):
            return reasons.LIKE_AN_ADDRESS
        return reasons.BESIDE_A_MASK if _follows_a_mask(each) or _precedes_a_mask(each) else None

    def _ends_a_street(self, each: InContext) -> bool:
        """As in `Seestrasse 12` and `rue de la Paix, 12`."""
        clues, start = self.words.clues, each.token.start
        if each.before.folded.endswith(clues.street_endings) and each.before.written[0].isupper():
            return each.gap_before in (" ", ". ")
        if not clues.leading_streets:
            return False
        before = self.text[max(0, start - _STREET_REACH) : start]
        return _street_precedes(self.words.language).search(before) is not None

    def _ends_a_foreign_street(self, each: InContext, previous: InContext) -> bool:
        """As in `[PERSON-1] utca 4`, where the word between is another language's for street."""
        word = previous.token
        if word != each.before or previous.gap_before != " " or each.gap_before not in (" ", ". "):
            return False
        foreign = word.written.islower() and not self.words.in_dictionary(word.written)
        abbreviated = len(word.written) == 1 and each.gap_before == ". "
        return _may_be_a_street(previous.before.mask) and (foreign or abbreviated)


@cache
def _street_follows(language: str) -> regex.Pattern[str]:
    streets = _any_spelling(wording(language).clues.streets)
    return regex.compile(rf"[A-Za-z]?,?(?: \p{{Lu}}[\p{{L}}'’-]+){{0,3}} {streets}\b")


@cache
def _street_precedes(language: str) -> regex.Pattern[str]:
    streets = _any_spelling(wording(language).clues.leading_streets)
    name = r"(?:\p{Ll}{1,5}[ '’]){0,2}(?:\p{Lu}[\p{L}'’-]+|\[[A-Z]+-\d+\]),? "
    return regex.compile(rf"\b{streets}(?:[./] ?| )(?:{name}){{1,4}}(?:[nN]\.?[°ºo]?\.? ?)?$")


def _any_spelling(folded: frozenset[str]) -> str:
    """A pattern for some folded words in any case, and with any accents. With none, it fails."""
    spellings = (_MAY_HAVE_AN_ACCENT.sub(r"[\g<0>à-ü]", word) for word in sorted(folded))
    return f"(?i:{any_of(spellings)})" if folded else "(?!)"


def _is_page_range(written: str) -> bool:
    """As in 317-18 or 125-129: the second number is a little above the end of the first."""
    pages = _RANGE.fullmatch(written)
    if pages is None:
        return False
    first, last = pages.groups()
    return 0 < int(last) - int(first[-len(last) :]) < _MOST_PAGES


def _opens_a_street(each: InContext, following: Sequence[InContext]) -> bool:
    """As in `59 Parts [LOCATION-1]`, where a mask has taken only the end of the street's name."""
    if each.gap_after != " " or not each.gap_before.endswith((" ", "\n")):
        return False
    for word in following:
        if not word.token.written.istitle() or word.gap_after != " ":
            return False
        if word.after.mask:
            return word.after.mask.label in _ADDRESSES
    return False


def _follows_a_mask(each: InContext) -> bool:
    mask, number, gap = each.before.mask, each.token.written, each.gap_before
    if mask is None:
        return False
    if gap in ("-", "/"):
        ends_there = each.gap_after not in ("-", "/")
        return ends_there and mask.label in (*_ADDRESSES, labels.PHONE, labels.DATE)
    if not gap or not _BESIDE.fullmatch(gap) or each.gap_after.startswith("/"):
        return False
    numbers_a_paragraph = len(number) < 3 and each.gap_after.startswith((".", ")"))
    if numbers_a_paragraph and gap != " ":
        return False
    # In a list of cases, a report's page comes before the next case's number.
    if mask.label == labels.ORGANIZATION and each.gap_after == " " and each.after.written.isdigit():
        return False
    return _may_be_a_street(mask) and (len(number) > 1 or gap == " " or mask.label in _ADDRESSES)


def _precedes_a_mask(each: InContext) -> bool:
    mask = each.after.mask
    if mask is None:
        return False
    if mask.label in (labels.PHONE, labels.ID) and each.gap_after in (" ", "-", ") "):
        return each.gap_before.endswith(("+", " (", "\n(")) and len(each.token.written) > 1
    # After a bracketed year it is a report's volume, and after these marks the end of a code.
    if each.gap_before.endswith(("-", ".", ") ")) or each.gap_after not in (" ", ", "):
        return False
    return _may_be_a_street(mask) and (len(each.token.written) > 1 or mask.label in _ADDRESSES)


def _may_be_a_street(mask: Masked | None) -> bool:
    """A street that bears somebody's name is often taken for that person, or for a firm."""
    if mask is None or mask.abbreviation:
        return False
    return mask.label in (*_ADDRESSES, *_NAMED) or not mask.label
