"""Whole addresses. Each grows from a street, a flat or a postcode to the parts around it."""

from collections.abc import Iterable, Iterator
from functools import cache

import regex

from maskproof.core import labels
from maskproof.core.spans import unite
from maskproof.core.types import Span
from maskproof.detect.proper.words import words_of
from maskproof.detect.rules import streets
from maskproof.detect.rules.context import REACH, all_packs, before, has_any, phrases_in
from maskproof.detect.rules.patterns import YEAR, laid_out, rule_span
from maskproof.detect.rules.shared_words import months, particle, small_words
from maskproof.detect.rules.streets import HOUSE, NAME, Place
from maskproof.lang.patterns import any_of
from maskproof.lang.phrases import folded_phrase
from maskproof.lang.topics.addresses import Addresses

# The next line may be indented, or quoted in a reply.
_BETWEEN = r"(?>[ ,]{0,3}\n[ \t>?*|,]{0,40}| ?[-–] ?| ?, {0,2}| {1,2})"
_PLAIN_POSTCODES = (
    r"(?i:[A-PR-UWYZ][A-HK-Y]?\d[A-Z\d]? ?\d[ABD-HJLNP-UW-Z]{2}(?<!1st|2nd|3rd|\dth))",  # UK
    r"(?i:[A-Z]\d[A-Z] ?\d[A-Z]\d)",  # Canada
    r"[AC-FHKNPRTV-Y]\d\d (?=\d{0,3}[A-Z])[AC-FHKNPRTV-Y\d]{4}",  # Ireland
    r"(?:CH|A|D|F|I|FL)-\d{4,5} \p{Lu}\p{Ll}[\p{L}-]{1,30}",
    r"\d{4}-\d{3} \p{Lu}\p{Ll}[\p{L}-]{1,30}",  # Portugal
    r"\d\d\.?\d{3}-\d{3}",  # Brazil
    r"(?<=[\p{L},]\s)[A-Z]{2} \d{5}(?:-\d{4})?",  # US
    r"(?:NSW|VIC|QLD|TAS),? \d{4}",  # Australia
)
_PLAIN_POSTCODE = rf"(?<![\w/.-]){any_of(_PLAIN_POSTCODES)}(?![\w/-]|[.,]\d{{1,3}}\b)"
# Every such postcode has one of these, which are far quicker to look for.
_POSTCODE_SIGN = regex.compile(r"\d(?:\d{3}|[A-Za-z]{2}\b|[A-Za-z]\d|\d [A-Z])")
_LETTERS_IN_A_POSTCODE, _POSTCODE_AND_TOWN = 5, 36
_POSTCODE = (
    rf"(?:{any_of(_PLAIN_POSTCODES)}|\d{{5}}-\d{{4}}|\d{{3}} \d{{2,3}}|\d\d-\d{{3}}|\d{{4}} ?[A-Z]{{2}}"
    rf"|\d{{5,6}}|(?!{YEAR}|0)\d{{4}}|(?<=[A-Z]{{2}},? )\d{{4}}|(?<=[,\n] ?)[1-9]\d{{3}}(?= \p{{Lu}}))"
    r"(?![\w/]|[ .,-]\d{3})"
)
_DWELLING_NUMBER = rf"\.? ?(?:(?i:no|nr)\.? ?|[#:] ?)?(?:{HOUSE}|[A-Z]\d{{1,4}}\b)"
_NAME_THEN_A_BREAK = regex.compile(r"\p{Lu}\p{Ll}.*[,\n]|[,\n] ?\p{Lu}\p{Ll}")
_COORDINATES = r"(?=\d)(?<![\d.])\d\d?\.\d{4,}°? ?[NS]?, ?-?\d{1,3}\.\d{4,}"
# As in "28014 Madrid", "Ohio 44101", "at 214 Pavlou" and "on Eyrarodda 66".
_LIKELY = rf"""(?=\d)(?<![\w/]|\d[.,-])(?:
      (?:\d{{5}}|(?<=, |\n)(?:(?!{YEAR})\d{{4}}|\d\d-\d{{3}}))(?= \p{{Lu}}\p{{Ll}})
    | (?<=\p{{Lu}}\p{{L}}{{1,20}}[,\s)]{{1,4}})\d{{5}}(?:-\d{{4}})?(?![\w/]|[ .,-]\d)
    | (?<=\bat |, of )(?!{YEAR}){HOUSE}(?: {HOUSE})?(?: The)?(?P<name>(?: \p{{Lu}}\p{{Ll}}{{2,30}}){{1,3}})
    | (?<=\b(?:at|on|to|of|and) (?P<street>(?:\p{{Lu}}\p{{Ll}}{{2,30}} ){{1,3}}))(?!{YEAR}){HOUSE}
    | (?<=[,\n] ?|\p{{Lu}}\p{{L}}{{1,20}}[ -])(?!{YEAR}\b)(?P<bare>\d{{4,8}}(?:-\d{{4}})?)(?![\w/]|[.,]\d)
    )"""


def find(text: str) -> list[Span]:
    """The addresses that a road, a dwelling or a postcode leaves in no doubt."""
    inner = [*_dwellings(text), *_postcodes(text)]
    places = [*streets.find(text), *(_with_its_street(text, place) for place in inner)]
    places += [match.span() for match in laid_out(_COORDINATES).finditer(text)]
    return _whole(text, places)


def likely(text: str, language: str) -> list[Span]:
    """Numbers that stand with names as they do in an address. A name or a law may explain them."""
    places = list(streets.announced(text))
    for start, end in _postcodes(text):
        if names := before(rf"(?:{NAME}(?:,? |,?\n)){{1,8}}", text, start):
            places.append((names.start(), end))
    for match in laid_out(_LIKELY).finditer(text):
        if street := match["street"]:
            # Numbered things, such as exhibits and chapters, are named by common words.
            if words_of(language).of(street.split()[-1]).rare:
                places.append((match.start("street"), match.end()))
        elif match["name"]:
            if not has_any(match["name"], months() | small_words()):
                places.append(match.span())
        elif match["bare"]:
            # Only a house number, a line or a clause earlier, makes such a number a postcode.
            start, end = _with_its_street(text, match.span())
            if _NAME_THEN_A_BREAK.search(text, start, end):
                places.append((start, end))
        else:
            town = _town().match(text, match.end())
            places.append(_with_its_street(text, (match.start(), (town or match).end())))
    return _whole(text, places)


def _whole(text: str, places: Iterable[Place]) -> list[Span]:
    found = []
    for start, end in places:
        head = before(_head(), text, start)
        tail = _tail().match(text, end, end + REACH)
        assert head is not None and tail is not None
        found.append(rule_span(head.start(), tail.end(), labels.ADDRESS))
    return unite(found)


def _dwellings(text: str) -> Iterator[Place]:
    for dwelling in phrases_in(text, _dwelling_phrases()):
        number = laid_out(_DWELLING_NUMBER).match(text, dwelling.end)
        if number:
            yield dwelling.start, number.end()


def _postcodes(text: str) -> Iterator[Place]:
    done = 0
    for sign in _POSTCODE_SIGN.finditer(text):
        start = max(done, sign.start() - _LETTERS_IN_A_POSTCODE)
        postcode = laid_out(_PLAIN_POSTCODE).search(text, start, sign.end() + _POSTCODE_AND_TOWN)
        if postcode and postcode.start() <= sign.start():
            done = postcode.end()
            yield postcode.start(), done


def _with_its_street(text: str, place: Place) -> Place:
    """Grows a flat or a postcode back to the house number, if only names stand between them."""
    start, end = place
    street = before(_street_before(), text, start)
    is_a_street = street and not has_any(street[0], months())
    return (street.start(), end) if street and is_a_street else place


@cache
def _dwelling_phrases() -> frozenset[str]:
    return frozenset(map(folded_phrase, all_packs(Addresses).dwellings))


@cache
def _building_part() -> str:
    pack = all_packs(Addresses)
    escaped = (part.replace(".", r"\.") for part in pack.dwellings + pack.building_parts)
    return rf"(?i:{any_of(escaped)})(?!\p{{L}})"


def _word() -> str:
    """A word of an address that is not the name of the next field, nor a title."""
    return rf"(?:{particle()} ){{0,2}}(?!(?:Mrs?|Ms|Miss)\b)\(?{NAME}\)?(?!:)"


@cache
def _street_before() -> str:
    """A street's name stands before its number only if the number ends a line or a clause."""
    return rf"""(?<![\w/]|\d[.,])(?:
        (?:{HOUSE} (?:{_word()} ){{1,4}}|(?<=^|[,:\n] ?)(?:{_word()} ){{1,3}}(?=\w+[,\n]))?
        (?!{YEAR}\b){HOUSE}{_BETWEEN}(?:(?:{_word()}|\d{{1,3}}\b){_BETWEEN}){{0,10}})"""


@cache
def _head() -> str:
    """Flats and floors, perhaps the building's name, and a number that was left over."""
    building = rf"(?:(?:{NAME} ){{0,3}}{NAME}(?=[,\n]){_BETWEEN})?"
    return rf"""(?:\b(?:\d\d?[a-z]{{2}} )?{_building_part()}\.? ?
          (?:(?:\d\w{{0,3}}|[A-Z]|(?=,)){_BETWEEN}{building})?){{0,3}}
        (?:(?<![\w/]|\d[.,:-])(?!{YEAR}\b){HOUSE} )?"""


@cache
def _town() -> regex.Pattern[str]:
    return laid_out(rf" {NAME}(?!:)(?: (?:{particle()} ){{1,2}}{NAME})?(?<!\.)")


@cache
def _tail() -> regex.Pattern[str]:
    """Floors and doors, and then towns and regions if a postcode shows where they end."""
    door = r"\d{1,4}(?:\.?[ºª°]|st|nd|rd|th|e|er|ème)? ?[A-Z]?(?![\p{L}\d])"
    detail = rf"""(?:
          {_BETWEEN}(?:{door}\.? ?)?{_building_part()}(?:\.? ?#?(?:{door}|[A-Z]\d{{0,4}}\b))?(?<! )
        | (?:, ?|(?: -)? )(?!{YEAR})\#?{door}(?<! )(?= ?[,;\n]| ?\.(?!\d)|$| \d|(?<=[ºª°A-Z]))
        | ,? (?:[NS][EW]|[NS]\.[EW]\.)(?!\w)
        )"""
    return laid_out(
        rf"""{detail}{{0,5}}(?:
          \.?{_BETWEEN}{_POSTCODE}(?:{_town().pattern})?
        | (?:\.(?=,|\n))?(?:{_BETWEEN}(?:{_word()}|{HOUSE})){{1,12}}?{_BETWEEN}{_POSTCODE}
        )?"""
    )
