"""Numbers and codes that a word announces: "passport no. X", "Az. X", "Kundennummer X"."""

from collections.abc import Iterator
from functools import cache

import regex

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules.context import all_packs, phrases_in, words_where
from maskproof.detect.rules.patterns import YEAR, count_digits, laid_out, rule_span
from maskproof.detect.rules.phones import EXTENSION, YEARS_OR_A_DATE
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.codes import Codes

_BETWEEN = r"""(?:[ \t.:#='"(/-]{0,8}\n?[ \t]{0,8})"""
# Letters, digits and separators, with a digit soon.
_TOKEN = r"(?=[\p{L}./:_-]{0,16}\d)\w{1,40}(?:[./:_-]\w{1,40}){0,12}"
# A number may be written in groups, some of which are capitals: "M-AB 4821", "NW 73 92 04 B".
_CAPITALS = r"\p{Lu}{1,4}(?:[-/]\p{Lu}{1,3})?"
_GROUP = r"\d{2,12}(?:[./-]\d{1,12}){0,4}(?:-?\p{Lu}{1,2})?\b(?![,:]\d{1,3}\b)"
_CODE = rf"""[a-z]{{2}}\d\d [a-z]{{3}}\b
    | (?=[A-Z -]{{0,9}}\d)[A-Z\d]{{1,5}}(?:[ -][A-Z\d]{{1,5}}){{1,3}}(?![\w/]|[ .-]\d)(?<! [AI])
    | (?:(?:{_CAPITALS} ){{1,2}}|[a-z]{{2}} (?=\d\d \d\d \d\d))?{_TOKEN}
    (?:(?: {_CAPITALS})? {_GROUP}|\n(?=\d{{3}}){_GROUP}(?! \p{{Lu}})){{0,8}}
    (?: (?:\p{{Lu}}{{1,3}}|\d)(?=[.,;)\n]|$| \p{{Ll}})(?<! [AI](?= ))| [a-z](?=[.,;\n]|$))?"""
_PHONE = rf"[+(]{{0,2}}\d(?:(?:[ ()./-]{{1,3}}|\n(?=\d{{3}}))?\d){{3,17}}{EXTENSION}(?!\w)"
_CASE = rf"""(?:\p{{Lu}}{{1,5}} )?{_TOKEN}(?: \p{{Lu}}\p{{L}}{{0,4}} \d{{1,6}}/\d{{2,4}})?
    (?:(?:(?:,| and| &) \d{{1,6}}){{0,8}} (?i:of) {YEAR})?"""
_HANDLE = r"(?=\w{0,30}(?:[\d_]|\.\w))\p{L}[\w.-]{1,40}\w"
_VALUES = {
    labels.PHONE: _PHONE,
    labels.ID: _CODE,
    labels.ADDRESS: _CODE,
    labels.CASE_NUMBER: _CASE,
    labels.HANDLE: _HANDLE,
}
# A phone number may be a few more words away: "call him at home on".
_BEFORE_A_PHONE = regex.compile(r"[^\n\d+(\[]{0,28}(?:\n[ \t]{0,8})?")
_SHORTEST = 4
_FEWEST_DISTANT_DIGITS = 7


def find(text: str) -> Iterator[Span]:
    for cue in phrases_in(text, _cues()):
        yield from _value_after(text, cue.end, label_of(cue.folded))
    endings = all_packs(Codes).id_endings
    for cue in words_where(text, lambda word: word.endswith(endings) and word not in endings):
        yield from _value_after(text, cue.end, label_of(cue.folded))


def after_number_signs(text: str) -> Iterator[Span]:
    """Whatever follows "no." or "#". One or two digits there are an item in a list."""
    for match in _numbered().finditer(text):
        if len(match[0]) > len("12"):
            yield rule_span(*match.span(), labels.ID)


def label_of(cue: str) -> str:
    """What a folded phrase announces, or nothing."""
    is_compound = cue.endswith(all_packs(Codes).id_endings)
    return _labels().get(cue, labels.ID if is_compound else "")


def _value_after(text: str, position: int, label: str) -> Iterator[Span]:
    lead = _lead().match(text, position)
    assert lead is not None
    value = laid_out(_VALUES[label]).match(text, lead.end())
    if value:
        is_telling = len(value[0]) >= _SHORTEST and not YEARS_OR_A_DATE.fullmatch(value[0])
        if is_telling or lead["sign"]:
            yield rule_span(*value.span(), label)
    elif label == labels.PHONE and (words := _BEFORE_A_PHONE.match(text, position)):
        value = laid_out(_PHONE).match(text, words.end())
        is_long = value and count_digits(value[0]) >= _FEWEST_DISTANT_DIGITS
        if value and is_long and not YEARS_OR_A_DATE.fullmatch(value[0]):
            yield rule_span(*value.span(), label)


@cache
def _labels() -> dict[str, str]:
    pack = all_packs(Codes)
    return (
        dict.fromkeys(pack.cases, labels.CASE_NUMBER)
        | dict.fromkeys(pack.ids, labels.ID)
        | dict.fromkeys(pack.phones, labels.PHONE)
        | dict.fromkeys(pack.postcodes, labels.ADDRESS)
        | dict.fromkeys(pack.handles, labels.HANDLE)
    )


@cache
def _cues() -> frozenset[str]:
    return frozenset(_labels())


@cache
def _lead() -> regex.Pattern[str]:
    """What stands between a cue and its number."""
    pack = all_packs(Codes)
    word = rf"(?:(?P<sign>{any_of(pack.number_signs)}|nos?\b)|{any_of(pack.fillers)}(?= |:))"
    return laid_out(
        rf"(?i)(?:{_BETWEEN}{word}(?:(?<=[.°º])|(?!\p{{L}}))){{0,4}}{_BETWEEN}(?<!\((?=\d+\)))"
    )


@cache
def _numbered() -> regex.Pattern[str]:
    sign = rf"(?:\b(?i:{any_of(all_packs(Codes).number_signs)})[ :-]{{0,3}}\n?|#)"
    return laid_out(
        rf"(?=[\d\p{{Lu}}])(?<=[\s.:#°º-])(?={_TOKEN})(?<={sign}){_TOKEN}(?: of {YEAR})?"
    )
