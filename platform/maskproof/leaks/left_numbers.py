"""Numbers left in a release that could be an id, a phone number or a part of an address."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import regex

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.lang.en import clues
from maskproof.leaks import reasons
from maskproof.leaks.findings import Hit
from maskproof.leaks.tokens import InContext, Masked

_LEAST_DIGITS = 5
_NUMBER = regex.compile(
    r"(?<!\w|\d[.,])[+(]?(?:\p{L}{1,6}-?)?\d(?:[ ().-]{0,2}\d|/\d|-?\p{L}{1,4}-?\d){3,40}\w*"
)
_YEAR = r"(?:1[89]|20)\d\d"
_NOT_AN_ID = regex.compile(
    # Years; a date; and a short serial number within a year, as in 12/2016 or 1996(1).
    rf"\(?(?:{_YEAR}(?:[-/]\d\d\b)?[ ().-]*)+"
    r"|\d\d?(?:st|nd|rd|th)?([./-])\d\d?\1(?:\d\d){1,2}"
    rf"|\(?(?:\d\d?[ ./-])?{_YEAR}(?: ?[/(]\d\d?)?"
)
_BESIDE = regex.compile(r"[ \t]*[,.#-]?[ \t]*\n?[ \t]*,?[ \t]*")
_STREET_FOLLOWS = regex.compile(
    rf"[A-Za-z]?,?(?: \p{{Lu}}[\p{{L}}'’-]+){{0,3}} (?i:{'|'.join(sorted(clues.STREETS))})\b"
)
_ADDRESSES = (labels.ADDRESS, labels.LOCATION)
_NAMED = (labels.PERSON, labels.ORGANIZATION, labels.MISC)


@dataclass(frozen=True)
class LeftNumbers:
    """`explained` covers the statutes, citations, dates and amounts."""

    text: str
    explained: Coverage

    def find(self, tokens: Iterable[InContext]) -> Iterator[Hit]:
        for match in _NUMBER.finditer(self.text):
            if self._is_long(match):
                yield Hit(*match.span(), "suspect", reasons.LONG_NUMBER)
        for each in tokens:
            if each.token.written.isdigit() and (reason := self._reason(each)):
                yield Hit(each.token.start, each.token.end, "suspect", reason)

    def _is_long(self, match: regex.Match[str]) -> bool:
        unexplained = "".join(self.text[a:b] for a, b in self.explained.gaps(*match.span()))
        return sum(map(str.isdigit, unexplained)) >= _LEAST_DIGITS and not _NOT_AN_ID.fullmatch(
            match[0]
        )

    def _reason(self, each: InContext) -> str | None:
        before, token = each.before, each.token
        if before.folded in clues.ADDRESS_UNITS and _BESIDE.fullmatch(each.gap_before):
            return reasons.LIKE_AN_ADDRESS
        if self.explained.covers(token.start, token.end) or before.folded in clues.NUMBERED_THINGS:
            return None
        after_a_street = before.folded in clues.STREETS and each.gap_before == " "
        if after_a_street or _STREET_FOLLOWS.match(self.text, token.end):
            return reasons.LIKE_AN_ADDRESS
        if each.after.folded == "of" or each.gap_after.startswith(("/", ":", "%")):
            return None
        return reasons.BESIDE_A_MASK if _follows_a_mask(each) or _precedes_a_mask(each) else None


def _follows_a_mask(each: InContext) -> bool:
    mask, number = each.before.mask, each.token.written
    if mask is None or not _BESIDE.fullmatch(each.gap_before):
        return False
    numbers_a_paragraph = len(number) < 3 and each.gap_after.startswith((".", ")"))
    if numbers_a_paragraph and each.gap_before != " ":
        return False
    # In a list of cases, a report's page comes before the next case's number.
    if mask.label == labels.ORGANIZATION and each.gap_after == " " and each.after.written.isdigit():
        return False
    return _belongs_to(mask, number, each.gap_before)


def _precedes_a_mask(each: InContext) -> bool:
    mask = each.after.mask
    # After a bracketed year it is a report's volume, and after these marks the end of a code.
    if mask is None or each.gap_before.endswith(("-", "/", ".", ") ")):
        return False
    return each.gap_after in (" ", ", ", "-") and _belongs_to(
        mask, each.token.written, each.gap_after
    )


def _belongs_to(mask: Masked, number: str, gap: str) -> bool:
    """Whether a number could be the house number, the postcode or the rest of what a mask hides."""
    if mask.abbreviation or not gap:
        return False
    if gap == "-":
        return mask.label not in _NAMED
    if mask.label in _ADDRESSES:
        return True
    # A street that bears somebody's name is often taken for that person, or for a firm.
    return (mask.label in _NAMED or not mask.label) and len(number) > 1
