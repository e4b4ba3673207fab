"""The references that follow a case's name, or stand by themselves: reports, dockets and pages."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import regex

from maskproof.detect.law import reporters
from maskproof.detect.law.unwrapped import Place
from maskproof.lang.packs import load
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.citations import DATE, NUMBER_SIGN, Citations

EU_NUMBER = r"[CTF][-–]\d{1,4}/\d\d(?: P(?:PU)?\b)?|(?:ECLI:)?EU:[CT]:\d+:\d+"
_APPLICATION = rf"(?:(?:\p{{L}}{{7,11}} )?{NUMBER_SIGN}|(?<=\())\d{{1,6}}/\d\d(?:(?:,| \p{{Ll}}{{1,3}}) \d+/\d\d)*"
_VOLUME_AND_PAGE = (
    r"(?P<volume>\d{1,4} (?P<reporter>\p{Lu}[\p{L}.'’]*(?: \p{Lu}[\p{L}.'’]*){0,3}"
    r"(?: ?\d(?:d|th|nd|rd))?)),? (?P<at>at ?)?(?P<page>\d{1,8}|_+)(?:[-–]\d+)?\b"
)
_NEXT_AMERICAN = regex.compile(rf"(?:,?\s[(\[]?|; )?{_VOLUME_AND_PAGE}")
# By itself "12 A. 4" may be anything. A year in brackets, a series or "at" shows a report.
_BARE_AMERICAN = regex.compile(
    rf"(?<![\w/.-]){_VOLUME_AND_PAGE}(?:(?<=(?:\dd|th|WL|U\. ?S\.|[.dh],? at) [\d–-]+)|(?=[\d, –-]* \([^()]*\d{{4}}\)))"
)
_PAGES = r"[*\[]?\d{1,5}(?:\.\d+)*[a-z]?(?:/[a-z]{2})?\]?(?: ?[-–] ?\[?\d{1,5}\]?)?(?:\.? (?:ff?|ss?)\.)?"
_MOST_PARTS = 24
_LEAD_REACH = 70


@dataclass
class References:
    """A run of references, which ends at `end`.

    `places` are those that would find the case, and `numbers` what to search the text for to see
    whether it is the document's own. `pointed` says that a page is given, or that the case is said
    to have been cited. `volume` is that of an American report which opens the run.
    """

    start: int
    end: int
    places: list[Place] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)
    reported: bool = False
    pointed: bool = False
    short_form: bool = False
    volume: str = ""


class _Patterns(NamedTuple):
    opening: regex.Pattern[str]
    part: regex.Pattern[str]
    lead: regex.Pattern[str]


def references_at(text: str, position: int, language: str) -> References:
    """All the references from a position on. There may be none."""
    found = References(position, position)
    for _ in range(_MOST_PARTS):
        american = _NEXT_AMERICAN.match(text, found.end)
        if american and _is_report(american):
            _add_american(found, american)
            continue
        part = _patterns(language).part.match(text, found.end)
        if part is None or (part["aside"] and part["aside"][0].isdigit() and not found.places):
            break
        if part["docket"] and part[0].startswith(";"):
            # The next case of a list is judged by itself.
            break
        _add(found, part)
    return found


def bare_references(text: str, language: str) -> Iterator[References]:
    """The runs of references that need no party's name to be known for such, in order."""
    patterns = _patterns(language)
    starts = [match.start() for match in patterns.opening.finditer(text)]
    starts += [match.start() for match in _BARE_AMERICAN.finditer(text) if _is_report(match)]
    end = 0
    for start in sorted(starts):
        if start < end:
            continue
        found = references_at(text, start, language)
        if found.places:
            lead = patterns.lead.match(text, max(end, start - _LEAD_REACH), start)
            found.start = lead.start() if lead else start
            end = found.end
            yield found


def _is_report(match: regex.Match[str]) -> bool:
    reporter = match["reporter"]
    if reporter.istitle() and reporter.rstrip(".").isalpha() and len(match["page"]) == 4:
        return False  # 14 Mar. 2020
    return (reporter.isupper() and len(reporter) > 2) or reporters.is_reporter(reporter)


def _add_american(found: References, report: regex.Match[str]) -> None:
    if not found.places:
        found.volume = report["volume"]
        found.short_form = bool(report["at"])
    found.end = report.end()
    found.reported = True
    found.places.append((report.start("volume"), report.end()))
    if not report["at"] and report["page"].isdigit():
        found.numbers.append(f"{report['volume']} {report['page']}")


def _add(found: References, part: regex.Match[str]) -> None:
    found.end = part.end()
    if part["pinpoint"] or part["above"]:
        found.pointed = True
        found.short_form |= bool(part["above"]) and not found.places
    elif part["report"]:
        found.reported = True
        # A court and a year in brackets find no case.
        if not part["report"].endswith(")"):
            found.places.append(part.span("report"))
            found.numbers.append(part["report"])
    elif part["docket"]:
        found.places.append(part.span("docket"))
        found.numbers += regex.findall(r"\d[\w./-]{2,}\d", part["docket"]) or [part["docket"]]


@cache
def _patterns(language: str) -> _Patterns:
    words = load(Citations, language)
    reports = [*words.reports, EU_NUMBER]
    dated = rf"(?:{any_of(words.rulings)} )?(?:{any_of(words.dated)} ?)?{DATE}"
    part = (
        r"(?:,?\s[(\[]?|; |[ ,]{0,2}[-–][ ,]{0,2}| (?:and|und|et|e|y) |\(|(?<!\d))(?:"
        rf"(?P<report>{any_of([*reports, *words.later_reports])})"
        rf"|(?P<docket>{any_of([*words.dockets, _APPLICATION])})"
        rf"|(?<!; |\b(?:and|und|et) )(?:(?P<above>{any_of(words.cited_above)})"
        rf"|(?P<pinpoint>(?:§§?|{any_of(words.pinpoints)}) ?{_PAGES}(?! \p{{Lu}}\p{{Ll}}|[:/]\d))"
        rf"|(?P<date>{dated})|(?P<aside>{any_of(words.asides)}))"
        r")(?:(?<=\W)|(?!\w))"
    )
    return _Patterns(
        opening=regex.compile(rf"(?<![\w/.]){any_of([*reports, *words.dockets])}"),
        part=regex.compile(part),
        lead=regex.compile(
            rf"(?r)\b(?:{dated}[ ,(–-]{{1,3}}(?:Az\.:? )?|{any_of(words.rulings)} )"
        ),
    )
