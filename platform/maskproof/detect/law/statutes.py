"""Statutes, their provisions, and courts. Each function takes `Unwrapped` text.

A pattern that opens with "any capitalised word" would be tried all over a text. So each search is
for a head such as "Act", and the rest of the name is read outwards from there.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import regex

from maskproof.detect.law import reporters
from maskproof.detect.law.unwrapped import Place
from maskproof.lang.packs import load
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.citations import NUMBER_SIGN, Citations
from maskproof.lang.topics.law import LegalWords, Names, Statutes

# How many characters on each side of its head a name may reach.
_REACH = 160
_NEVER = "(?!)"
_SUFFIX = r"(?:\.?[º°]|er|[ -]?(?:bis|ter|quater)\b|-?[A-Za-z]\b)?(?: ?\(\w{1,4}\))*"
_NUMBER = rf"\d{{1,5}}{_SUFFIX}(?:[./:-]\d{{1,4}}{_SUFFIX})*(?:/[A-Z]{{2,4}})?(?![\w/])"
_ITEM = rf"(?:{_NUMBER}|[IVXL]{{1,7}}\b|[a-z]\b\)?)"
_ACRONYM = r"(?:\p{Lu}\p{Ll}{0,5}){1,4}\p{Lu}(?:-\p{Lu}\p{L}{0,4})?(?: [IVX]{1,4})?\b"
_TREATY = "(?:EU|EC|EEC|ECSC|CFSP|JHA|Euratom|EG|EWG|UE|CEE?)"
_EU_ACT = regex.compile(
    rf"\({_TREATY}(?:, {_TREATY})?\) {NUMBER_SIGN}?\d+/\d+|(?<!\d)\d+/\d+/{_TREATY}\b"
)
_SECTION_SIGN = regex.compile("§+")


class _Named(NamedTuple):
    head: regex.Pattern[str]
    before: regex.Pattern[str]
    after: regex.Pattern[str]
    alone: bool


class _Patterns(NamedTuple):
    provision: regex.Pattern[str]
    statute: _Named
    court: _Named
    body: regex.Pattern[str]
    set_phrase: regex.Pattern[str]


def provisions(text: str, language: str) -> Iterator[Place]:
    patterns = _patterns(language)
    yield from (match.span() for match in patterns.provision.finditer(text))
    yield from (match.span() for match in _EU_ACT.finditer(text))


def named_statutes(text: str, language: str) -> Iterator[Place]:
    return _names(text, _patterns(language).statute)


def courts(text: str, language: str) -> Iterator[Place]:
    patterns = _patterns(language)
    yield from _names(text, patterns.court)
    yield from (match.span() for match in patterns.body.finditer(text))


def set_phrases(text: str, language: str) -> Iterator[Place]:
    """What is law however much it looks like a name, such as "Per Curiam" or "Mo. Rev. Stat."."""
    yield from (match.span() for match in _patterns(language).set_phrase.finditer(text))
    if language == "en":
        yield from _american_codes(text)


def _names(text: str, named: _Named) -> Iterator[Place]:
    for head in named.head.finditer(text):
        before = named.before.match(text, max(0, head.start() - _REACH), head.start())
        after = named.after.match(text, head.end(), head.end() + _REACH)
        assert before is not None and after is not None
        if named.alone or before[0] or after[0]:
            yield before.start(), after.end()


def _american_codes(text: str) -> Iterator[Place]:
    for sign in _SECTION_SIGN.finditer(text):
        before = text[max(0, sign.start() - _REACH) : sign.start()]
        if not before.endswith((". ", "Code ", "Laws ")):
            continue
        words = before.replace("(", " ").split()
        name: list[str] = []
        while words and reporters.is_word_of_a_code(words[-1]):
            name.insert(0, words.pop())
        if len(name) > 1:
            yield sign.start() - len(" ".join(name)) - 1, sign.end()


@cache
def _patterns(language: str) -> _Patterns:
    words = load(LegalWords, language)
    lead_ins = any_of(sorted(load(Citations, language).outside_a_party | {"the", "of", "and"}))
    return _Patterns(
        provision=_provision(words.statutes),
        statute=_named(words.statutes.names, lead_ins),
        court=_named(words.courts, lead_ins),
        body=regex.compile(rf"\b{any_of(words.bodies)}\b"),
        set_phrase=regex.compile(rf"(?<![\w.]){any_of(words.set_phrases)}(?:(?<=\W)|\b)"),
    )


def _provision(words: Statutes) -> regex.Pattern[str]:
    subdivision = rf"(?i:{any_of(words.subdivisions)})"
    conjunction, of_the = any_of(words.conjunctions), any_of(words.of_the)
    acronym = _ACRONYM if words.any_acronym else rf"{any_of(words.acronyms)}\b"
    # What follows shows that a further number is a provision's, and not a day's or an amount's.
    further = (
        rf"(?:,| {conjunction}) (?:\d{{1,4}}{_SUFFIX}|[IVXL]{{1,7}})"
        rf"(?=[,.;)](?!\d| \p{{Lu}}\p{{Ll}}+ \d{{4}})|$| (?:{conjunction} |{subdivision}|{acronym}|\p{{Lu}}\w?\."
        rf"|{of_the} (?!\p{{L}}+ (?:de )?\d{{4}})))"
    )
    parts = rf"(?:,?(?: {conjunction})? {subdivision} ?{_ITEM}|{further}| (?:ff?|ss)\b\.?){{0,12}}"
    provision = rf"(?:\b(?i:{any_of(words.provisions)})(?<!['’]s\.)|§§?) ?{_NUMBER}{parts}"
    numbered = (
        rf"\b{any_of(words.numbered)}(?: \({_TREATY}\))? {NUMBER_SIGN}?{_NUMBER}"
        # The later numbers in "Regulations Nos 1/2003, 2/2004 and 3/2005".
        rf"(?:(?<=Nos? [\d/]+(?:, [\d/]+)*)(?:,| and) (?:No )?\d+/\d+(?<=s Nos? [\w/, ]+)){{0,7}}"
    )
    return regex.compile(
        rf"(?:{provision}|{numbered})(?:,?(?: {of_the})? (?:{acronym}|{_TREATY}\b))?"
        rf"|\b{any_of(words.acronyms)}\b"
    )


def _named(names: Names, lead_ins: str) -> _Named:
    heads = [rf"\b{any_of(names.heads)}", *names.endings]
    word = rf"(?!(?i:{lead_ins})\b){any_of(names.before or [_NEVER])}"
    return _Named(
        head=regex.compile(rf"{any_of(heads)}\b"),
        before=regex.compile(rf"(?r)(?<!\w)(?:{word} ){{0,6}}[\p{{L}}-]*|"),
        after=regex.compile(rf"(?:{any_of(names.after or [_NEVER])}(?!\w)){{0,8}}"),
        alone=names.alone,
    )
