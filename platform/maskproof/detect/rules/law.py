"""Statutes, cited cases and courts, and the title that names a document's own case."""

from collections.abc import Iterator

import regex

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules.numbers import EU_CASE, NEUTRAL
from maskproof.detect.rules.patterns import CAPITALISED, GAP, laid_out, spans

_HEADING_CHARACTERS = 2000
_LEAD = (
    r"(?!(?i:see|in|cf|also|the|case|of|and|re|compare|following|applying|under|per|as|but|on)\b)"
)
_NUMBER = r"\d+[A-Za-z]?(?:[./:-]\d+)*(?:/[A-Z]{2,4})?(?: ?\(\w{1,4}\))*"
_UNION = r"(?:EU|EC|EEC|ECSC|CFSP|JHA|Euratom)"
_INSTRUMENT = (
    "Protocol|Law|Act|Decree|Directive|Regulation|Resolution|Recommendation|Ordinance|Statute"
)
_LAW = laid_out(
    rf"""\b(?:(?i:articles?|arts?\.|sections?|rules?|paragraphs?|clauses?|schedules?|chapters?)
      |(?:{_INSTRUMENT})s?(?: \({_UNION}\))?(?: (?i:nos?)\b\.?)?){GAP}{_NUMBER}(?![\w/])(?: {_UNION}\b)?
    | \({_UNION}(?:, {_UNION})?\)(?: No)? \d+/\d+ | \b\d+/\d+/{_UNION}\b
    | (?<=\b(?:Regulation|Directive)s Nos? \d+/\d+(?:, (?:No )?\d+/\d+){{0,6}}(?:,| and) )(?:No )?\d+/\d+
    | \b(?:TFEU|TEU|ECHR|GDPR)\b | \bAnnex(?:es)? (?:[IVX]+|\d+)[a-z]?\b
    | §§? ?{_NUMBER} | \b\d+ (?:U\.S\.C|C\.F\.R)\.?(?: §+)? {_NUMBER} | \bOJ \d{{4}} [LC] \d+
    | \b(?:{_LEAD}{CAPITALISED}{GAP}){{1,6}}(?:Act|Code|Ordinance|Regulations|Rules|Convention)\b
      (?:,?(?: of)? (?:1[89]|20)\d\d\b)?
    | \b(?:Convention|Charter|Covenant|Treaty|Code|Law|Act|Declaration) (?:for|on|of)
      (?: (?:(?:the|of|and|for|on) ){{0,2}}{CAPITALISED}){{1,10}}
    | \b(?:1[89]|20)\d\d (?:Act|Code|Ordinance|Regulations|Rules|Convention)\b"""
)
_COURT = regex.compile(
    rf"\b(?:{_LEAD}{CAPITALISED} ){{0,5}}(?:Court|Tribunal|COURT|TRIBUNAL)s?\b"
    rf"(?: (?:of|OF)(?: the| THE)?(?: {CAPITALISED}){{1,4}})*"
    r"|\bHouse of (?:Lords|Commons|Representatives)\b|\bMember States?\b|\b(?:CJEU|ECJ|ECtHR)\b|(?<=\[)GC(?=\])"
)
_PARTY_WORD = rf"(?:(?:\p{{Lu}}\.)+|(?:Co|Ltd|Inc|Corp|Bros|Anr|Ors)\.|{CAPITALISED}|&)"
_PARTY = (
    rf"{_PARTY_WORD}(?:(?:,(?= Inc| Ltd| LLC))? (?:(?:and|of|the|de|van|von|der|for) )*"
    rf"{_PARTY_WORD}){{0,7}}"
)
_VERSUS = regex.compile(r" (?:v|vs|V|VS|Vs|versus)\.?\s")
_FIRST_PARTY = regex.compile(rf"\b{_LEAD}{_PARTY}$")
_SECOND_PARTY = regex.compile(rf"(?:the )?{_PARTY}")
_REPORT = (
    rf"(?:{NEUTRAL}|\((?:1[89]|20)\d\d\) \d+ \p{{Lu}}[\p{{L}}.]* \d+|AIR \d{{4}} \w+ \d+"
    r"|\d+ (?:\p{Lu}[\p{L}.]* ?){1,3}(?:\d(?:d|th) )?\d+(?:, \d+)?(?: \([^()]{0,30}\d{4}\))?"
    rf"|(?:application )?nos?\. \d+/\d\d(?:(?:,| and) \d+/\d\d)*|{EU_CASE}|(?:ECLI:)?EU:[CT]:\d+:\d+"
    r"|Series A no\. [\w-]+|(?:ECHR|Reports(?: of Judgments and Decisions)?) \d{4}(?:-[IVX]+)?"
    r"|\((?:1[89]|20)\d\d\))"
)
_ASIDE = (
    r"(?:\[GC\]|\((?:dec\.|merits|no\. \d|just satisfaction)\)|§§? ?[\d-]+|pp?\. [\d-]+|cited above"
    r"|(?:(?:judgment|decision) of )?\d\d? \p{Lu}\p{Ll}+ \d{4})"
)
_TAIL = regex.compile(rf"(?:[,\s(]{{0,3}}(?:(?P<report>{_REPORT})|(?P<aside>{_ASIDE})))*")
_CUE = regex.compile(
    r"\b(?:see|cf|compare|citing|applying|following|held in|decision in|judgment in)\b[^.;\n]{0,40}$",
    regex.IGNORECASE,
)
_OWN_OPENING = regex.compile(
    r"(?:^|\n)[\W\d]*(?i:(?:in the )?(?:case|matter) of|re|subject|between)?\W*$"
)
_OWN_EU = regex.compile(r"(?:^|\n)\s*(?:In (?:Joined )?Cases?|Case(?=.{0,20}\n))[^\n]{0,80}$")
_EU_CITATION = regex.compile(
    rf"(?:(?<=(?i:judgments?|order|and) of \d\d? \w+ \d{{4}}, ){_PARTY},? \(?)?"
    rf"(?P<number>\b{EU_CASE}|\b(?:ECLI:)?EU:[CT]:\d+:\d+)"
)


def statutes(text: str) -> Iterator[Span]:
    return spans(_LAW, text, labels.LAW)


def courts(text: str) -> Iterator[Span]:
    return spans(_COURT, text, labels.PUBLIC_BODY)


def cases(text: str) -> Iterator[Span]:
    """A citation for each cited case, and a person for each party to any other "X v Y".

    A case counts as cited only with a report reference or a word such as "see", and never where
    it stands as a heading: in doubt it is the document's own.
    """
    for versus in _VERSUS.finditer(text):
        first = _FIRST_PARTY.search(text, max(0, versus.start() - 120), versus.start())
        second = _SECOND_PARTY.match(text, versus.end(), versus.end() + 120)
        if not first or not second:
            continue
        tail = _TAIL.match(text, second.end(), second.end() + 300)
        assert tail is not None
        before = text[max(0, first.start() - 60) : first.start()]
        ends_line = not text[tail.end() : tail.end() + 40].partition("\n")[0].strip(" ,.)")
        heading = first.start() < _HEADING_CHARACTERS and ends_line and _OWN_OPENING.search(before)
        # Reports give parties no titles, so with one the words before "v" are a living sentence.
        spoken = regex.search(r"\b(?:Mrs?|Ms|Dr)\b", text[max(0, first.start() - 5) : first.end()])
        if not heading and not spoken and (tail["report"] or tail["aside"] or _CUE.search(before)):
            yield Span(first.start(), tail.end(), labels.CITATION)
        else:
            yield from (Span(*party.span(), labels.PERSON) for party in (first, second))
    if regex.search(r"[CTF][-–:]\d", text):
        for match in _EU_CITATION.finditer(text):
            start = match.start("number")
            if not (start < 2 * _HEADING_CHARACTERS and _OWN_EU.search(text, 0, start)):
                yield Span(*match.span(), labels.CITATION)
