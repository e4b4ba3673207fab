"""Statutes, cited cases and courts, and the title that names a document's own case."""

from collections.abc import Iterator

import regex

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules.numbers import EU_CASE, NEUTRAL_CITATION
from maskproof.detect.rules.patterns import CAPITALISED, GAP, YEAR, laid_out, rule_span, spans
from maskproof.lang.en import law, titles
from maskproof.lang.patterns import any_of, with_capitals

# How far into a document its heading may lie, and how far each search reaches, in characters.
_HEADING_REACH = 2000
_EU_HEADING_REACH = 4000
_PARTY_REACH = 120
_REFERENCES_REACH = 300
_CUE_REACH = 60
_LINE_END_REACH = 40
_TITLE_REACH = 5

_NO_LEAD_IN = rf"(?!(?i:{any_of(law.LEAD_INS)})\b)"
_NUMBER = r"\d+[A-Za-z]?(?:[./:-]\d+)*(?:/[A-Z]{2,4})?(?: ?\(\w{1,4}\))*"
_TREATY = any_of(law.EU_TREATIES)
_INSTRUMENT = rf"{any_of(law.NUMBERED_INSTRUMENTS)}s?(?: \({_TREATY}\))?(?: (?i:nos?)\b\.?)?"
# The later numbers in "Regulations Nos 1/2003, 2/2004 and 3/2005".
_NEXT_IN_A_LIST = (
    rf"(?<=\b{any_of(law.EU_INSTRUMENTS)}s Nos? \d+/\d+(?:, (?:No )?\d+/\d+){{0,6}}(?:,| and) )"
    r"(?:No )?\d+/\d+"
)
_STATUTE = laid_out(
    rf"""\b(?:(?i:{any_of(law.PROVISIONS)})|{_INSTRUMENT}){GAP}{_NUMBER}(?![\w/])(?: {_TREATY}\b)?
    | \({_TREATY}(?:, {_TREATY})?\)(?: No)? \d+/\d+ | \b\d+/\d+/{_TREATY}\b | {_NEXT_IN_A_LIST}
    | \b{any_of(law.STATUTE_ACRONYMS)}\b | \bAnnex(?:es)? (?:[IVX]+|\d+)[a-z]?\b
    | §§? ?{_NUMBER} | \b\d+ (?:U\.S\.C|C\.F\.R)\.?(?: §+)? {_NUMBER} | \bOJ \d{{4}} [LC] \d+
    | \b(?:{_NO_LEAD_IN}{CAPITALISED}{GAP}){{1,6}}{any_of(law.LAST_WORDS_OF_STATUTES)}\b
      (?:,?(?: of)? {YEAR}\b)?
    | \b{any_of(law.FIRST_WORDS_OF_STATUTES)} {any_of(law.STATUTE_PREPOSITIONS)}
      (?: (?:{any_of(law.WITHIN_A_STATUTE)} ){{0,2}}{CAPITALISED}){{1,10}}
    | \b{YEAR} {any_of(law.LAST_WORDS_OF_STATUTES)}\b"""
)
_COURT = laid_out(
    rf"""\b(?:{_NO_LEAD_IN}{CAPITALISED} ){{0,5}}{any_of(with_capitals(law.COURTS))}s?\b
      (?: (?:of|OF)(?: the| THE)?(?: {CAPITALISED}){{1,4}})*
    | \b{any_of(law.NAMED_BODIES)}\b | (?<=\[)GC(?=\])"""
)

_PARTY_WORD = rf"(?:(?:\p{{Lu}}\.)+|{any_of(law.PARTY_ABBREVIATIONS)}\.|{CAPITALISED}|&)"
_BETWEEN_PARTY_WORDS = (
    rf"(?:,(?= {any_of(law.AFTER_A_COMMA_IN_A_PARTY)}))? (?:{any_of(law.WITHIN_A_PARTY)} )*"
)
_PARTY = rf"{_PARTY_WORD}(?:{_BETWEEN_PARTY_WORDS}{_PARTY_WORD}){{0,7}}"
_VERSUS = regex.compile(rf" {any_of(law.VERSUS)}\.?\s")
_FIRST_PARTY = regex.compile(rf"\b{_NO_LEAD_IN}{_PARTY}$")
_SECOND_PARTY = regex.compile(rf"(?:the )?{_PARTY}")

_EU_ECLI = r"(?:ECLI:)?EU:[CT]:\d+:\d+"
_REPORT = any_of(
    [
        NEUTRAL_CITATION,
        rf"\({YEAR}\) \d+ \p{{Lu}}[\p{{L}}.]* \d+",  # (1992) 175 CLR 1
        r"AIR \d{4} \w+ \d+",
        # 384 U.S. 436 (1966)
        r"\d+ (?:\p{Lu}[\p{L}.]* ?){1,3}(?:\d(?:d|th) )?\d+(?:, \d+)?(?: \([^()]{0,30}\d{4}\))?",
        r"(?:application )?nos?\. \d+/\d\d(?:(?:,| and) \d+/\d\d)*",
        EU_CASE,
        _EU_ECLI,
        r"Series A no\. [\w-]+",
        r"(?:ECHR|Reports(?: of Judgments and Decisions)?) \d{4}(?:-[IVX]+)?",
        rf"\({YEAR}\)",
    ]
)
_ASIDE = any_of(
    [
        r"\[GC\]",
        rf"\({any_of(law.STAGES)}\)",
        r"§§? ?[\d-]+",
        r"pp?\. [\d-]+",
        "cited above",
        rf"(?:{any_of(law.RULINGS)} of )?\d\d? \p{{Lu}}\p{{Ll}}+ \d{{4}}",
    ]
)
_REFERENCES = regex.compile(rf"(?:[,\s(]{{0,3}}(?:{_REPORT}|{_ASIDE}))*")
_CITING = regex.compile(rf"\b{any_of(law.BEFORE_A_CITATION)}\b[^.;\n]{{0,40}}$", regex.IGNORECASE)
_TITLE = regex.compile(rf"\b{any_of(titles.COMMON)}\b")
_OPENS_A_HEADING = regex.compile(rf"(?:^|\n)[\W\d]*(?i:{any_of(law.BEFORE_OWN_CASE)})?\W*$")

_OPENS_AN_EU_HEADING = regex.compile(
    r"(?:^|\n)\s*(?:In (?:Joined )?Cases?|Case(?=.{0,20}\n))[^\n]{0,80}$"
)
_EU_NUMBER_HINT = regex.compile(r"[CTF][-–:]\d")
_EU_CITATION = regex.compile(
    rf"(?:(?<=(?i:{any_of(law.BEFORE_AN_EU_CITATION)}) of \d\d? \w+ \d{{4}}, ){_PARTY},? \(?)?"
    rf"(?P<number>\b{EU_CASE}|\b{_EU_ECLI})"
)


def statutes(text: str) -> Iterator[Span]:
    return spans(_STATUTE, text, labels.LAW)


def courts(text: str) -> Iterator[Span]:
    return spans(_COURT, text, labels.PUBLIC_BODY)


def cases(text: str) -> Iterator[Span]:
    """A citation for each cited case, and a person for each party to any other "X v Y".

    A case counts as cited only with a report reference or a word such as "see", and never where
    it stands as a heading: in doubt it is the document's own.
    """
    for versus in _VERSUS.finditer(text):
        first = _FIRST_PARTY.search(text, max(0, versus.start() - _PARTY_REACH), versus.start())
        second = _SECOND_PARTY.match(text, versus.end(), versus.end() + _PARTY_REACH)
        if not first or not second:
            continue
        references = _REFERENCES.match(text, second.end(), second.end() + _REFERENCES_REACH)
        assert references is not None
        if _is_cited(text, first, references):
            yield rule_span(first.start(), references.end(), labels.CITATION)
        else:
            yield rule_span(*first.span(), labels.PERSON)
            yield rule_span(*second.span(), labels.PERSON)
    yield from _eu_citations(text)


def _is_cited(text: str, first_party: regex.Match[str], references: regex.Match[str]) -> bool:
    start = first_party.start()
    before = text[max(0, start - _CUE_REACH) : start]
    after = text[references.end() : references.end() + _LINE_END_REACH]
    ends_line = not after.partition("\n")[0].strip(" ,.)")
    if start < _HEADING_REACH and ends_line and _OPENS_A_HEADING.search(before):
        return False
    # Reports give parties no titles, so with one the words before "v" are a living sentence.
    if _TITLE.search(text[max(0, start - _TITLE_REACH) : first_party.end()]):
        return False
    return bool(references.group() or _CITING.search(before))


def _eu_citations(text: str) -> Iterator[Span]:
    # The full pattern is slow, and most texts hold no such number.
    if not _EU_NUMBER_HINT.search(text):
        return
    for match in _EU_CITATION.finditer(text):
        start = match.start("number")
        is_own_case = start < _EU_HEADING_REACH and _OPENS_AN_EU_HEADING.search(text, 0, start)
        if not is_own_case:
            yield rule_span(*match.span(), labels.CITATION)
