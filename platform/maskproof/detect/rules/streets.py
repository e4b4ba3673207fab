"""Streets with their house numbers, in the word order of each language."""

from collections.abc import Iterator
from functools import cache

import regex

from maskproof.detect.rules.context import (
    REACH,
    Word,
    all_packs,
    before,
    has_any,
    phrases_in,
    words_where,
)
from maskproof.detect.rules.patterns import GAP, YEAR, count_digits, laid_out
from maskproof.detect.rules.shared_words import months, particle, small_words
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.addresses import Addresses

Place = tuple[int, int]

HOUSE = r"\d{1,5}(?:[A-Za-z]| ?(?:bis|ter))?(?:[-/]\d{1,4}[A-Za-z]?|/[A-Za-z]){0,2}\b(?![.,:/]\d\d)"
# A word of a street's or a town's name: "O'Connell", "St.", "5th", "d'Arc".
NAME = (
    r"(?:(?<![\p{L}'’]|\p{L}-)(?:\p{Ll}{1,4}['’])?\p{Lu}\p{L}{0,30}(?:[-'’]\p{L}{1,30}){0,5}"
    r"(?![-'’]?\p{L}|°)(?:(?<!\p{L}{4})\.)?|\b\d{1,3}(?:st|nd|rd|th)\b)"
)
_HOUSE_FIRST = rf"(?<![\w/]|\d[.,]){HOUSE},?{GAP}"
_HOUSE_LAST = rf"(?:,? ?(?:[Nn]\.?[º°o]?\.?|[Nn]r\.?|núm\.?|número|#) ?|, ?| )(?!{YEAR}\b){HOUSE}"
_ENDS_A_CLAUSE = r"(?= ?[,.;)\n]|$| \d{4})"
_LOWER_CASE = r"\p{Ll}[\p{Ll}'’-]{1,30}"
_NUMBER_AND_NAME = rf"{_HOUSE_FIRST}(?P<name>(?:{NAME}{GAP}){{1,4}})"
_NUMBER_AND_LOWER_CASE = rf"{_HOUSE_FIRST}(?P<name>(?:{_LOWER_CASE} ){{1,3}})"
_NAME_BEFORE_A_ROAD = rf"{NAME} |(?:\p{{Lu}}\p{{L}}{{0,30}}-){{1,4}}"
# Abbreviations this short are roads only with their stop or stroke: "C/ Mayor 3", "Imre u. 12".
# The "U." of "U.S." is none.
_AFTER_A_LETTER = regex.compile(r"/|\.(?! ?\p{Lu}\.)")
_LONGEST_ABBREVIATION = len("str")
_MOST_HOUSE_DIGITS = 3
# As in "Bd. II" and "ch. IV".
_A_VOLUME = regex.compile(r"[IVX]+\.?")
_STARTS_WITH_A_YEAR = regex.compile(rf"{YEAR}\b")


def find(text: str) -> Iterator[Place]:
    pack = all_packs(Addresses)
    for road in phrases_in(text, _roads()):
        is_a_letter = len(road.folded) == 1
        if is_a_letter and not _AFTER_A_LETTER.match(text, road.end):
            continue
        is_plain = road.folded in pack.roads_last
        if (is_plain or road.folded in pack.doubtful_roads_last) and text[
            road.end : road.end + 1
        ] != "/":
            yield from _number_and_name(text, road, doubtful=not is_plain)
        is_a_name = text[road.start].isupper() and not is_a_letter
        if is_plain or (is_a_name and road.folded not in pack.doubtful_roads_last):
            yield from _name_and_number(text, road)
        if road.folded in pack.roads_first or road.folded in pack.doubtful_roads_first:
            yield from _road_first(text, road, doubtful=road.folded not in pack.roads_first)
    for road in words_where(text, lambda word: word.endswith(pack.road_endings)):
        if road.folded not in pack.road_endings:
            yield from _compound(text, road)


def announced(text: str) -> Iterator[Place]:
    """A street with no word for a road, after words such as "lives at"."""
    for cue in phrases_in(text, all_packs(Addresses).before_an_address):
        street = _after_a_cue().match(text, cue.end)
        if street and not has_any(street["it"], months()):
            yield street.span("it")


@cache
def _roads() -> frozenset[str]:
    pack = all_packs(Addresses)
    doubtful = pack.doubtful_roads_last | pack.doubtful_roads_between | pack.doubtful_roads_first
    return pack.roads_last | pack.roads_first | doubtful


def _number_and_name(text: str, road: Word, *, doubtful: bool) -> Iterator[Place]:
    """As in "14 Mill Lane" and "14 mill lane"."""
    in_lower_case = text[road.start].islower()
    # In a note that is all in lower case, a small letter says nothing.
    if in_lower_case and doubtful and not text[max(0, road.start - REACH) : road.end].islower():
        return
    street = before(_NUMBER_AND_NAME, text, road.start)
    if in_lower_case and not street:
        street = before(_NUMBER_AND_LOWER_CASE, text, road.start)
    if street and _is_a_street(street, in_lower_case=in_lower_case, doubtful=doubtful):
        yield street.start(), road.end


def _name_and_number(text: str, road: Word) -> Iterator[Place]:
    """As in "Berliner Straße 3". One word is taken, since the one before may be a person's name."""
    # In "Mill Lane. 12 people came", the stop ends a sentence.
    stop = r"\.?" if len(road.folded) <= _LONGEST_ABBREVIATION else ""
    house = laid_out(rf"{stop}(?!,){_HOUSE_LAST}").match(text, road.end)
    name = before(_NAME_BEFORE_A_ROAD, text, road.start) if house else None
    if house and name and name[0].strip().lower() not in small_words():
        yield name.start(), house.end()


def _is_a_street(street: regex.Match[str], *, in_lower_case: bool, doubtful: bool) -> bool:
    name = street["name"]
    if in_lower_case:
        return not has_any(name, small_words() | set(all_packs(Addresses).prepositions))
    if not doubtful:
        return not (_STARTS_WITH_A_YEAR.match(street[0]) and has_any(name, small_words()))
    is_a_date = _STARTS_WITH_A_YEAR.match(street[0]) or has_any(name, months())
    is_a_body = has_any(name, all_packs(Addresses).bodies | small_words())
    return not (is_a_date or is_a_body or "\n" in street[0])


def _road_first(text: str, road: Word, *, doubtful: bool) -> Iterator[Place]:
    """As in "14 rue Haute" and "via Roma 3". A plain road needs either a capital or a number."""
    house = before(_HOUSE_FIRST, text, road.start)
    if house and doubtful and _STARTS_WITH_A_YEAR.match(house[0]):
        house = None
    start = house.start() if house else road.start
    street = _named_road().match(text, road.end)
    if street and _A_VOLUME.fullmatch(street["name"]):
        return
    if street and (house or street["house"] or not doubtful):
        # After "12 rue Haute", a long number is the postcode.
        is_a_postcode = house and count_digits(street["house"] or "") > _MOST_HOUSE_DIGITS
        if len(road.folded) > 1 or _is_lettered_road(text, road, street):
            yield start, street.end("name") if is_a_postcode else street.end()
        return
    street = None if doubtful else _road_in_lower_case().match(text, road.end)
    if street and (house or street["house"]) and not has_any(street["name"], small_words()):
        yield start, street.end()


def _is_lettered_road(text: str, road: Word, street: regex.Match[str]) -> bool:
    """Tells "C/ Mayor 3" from an initial, and from the French "c. Turquie"."""
    is_an_initial = text[road.end] == "." and not street[0].count(",")
    return bool(street["house"]) and text[road.start].isupper() and not is_an_initial


@cache
def _named_road() -> regex.Pattern[str]:
    word = rf"(?:{particle()} ){{0,3}}(?:{NAME}|\d\d?º?(?: de)? (?=\p{{Lu}}\p{{Ll}}){NAME}(?: {YEAR})?)"
    return laid_out(
        rf"""(?:[./] ?|{GAP})(?P<name>{word}(?:(?: |(?<=\.)){word}(?!:)){{0,4}})
        (?P<house>{_HOUSE_LAST}|,? s/n)?(?<!\.)"""
    )


@cache
def _road_in_lower_case() -> regex.Pattern[str]:
    return laid_out(
        rf"""\.? (?:{particle()} ){{0,2}}(?:
          (?P<name>{_LOWER_CASE}(?: {_LOWER_CASE}){{0,3}})(?P<house>{_HOUSE_LAST}){_ENDS_A_CLAUSE}
        | (?P<name>\d{{1,3}}[A-Z]?)(?P<house> ?(?:#|N[oº°]\.?) ?{HOUSE})
        | (?P<name>{_LOWER_CASE})
        )"""
    )


def _compound(text: str, road: Word) -> Iterator[Place]:
    """As in "Bahnhofstrasse 12"."""
    is_plain = road.folded.endswith(all_packs(Addresses).plain_endings)
    house = laid_out(rf"(?:(?<=(?i:str))\.(?: ?{HOUSE})|{_HOUSE_LAST})").match(text, road.end)
    is_a_name = text[road.start].isupper()
    if house and (is_a_name or is_plain):
        yield road.start, house.end()
    elif is_a_name and is_plain:
        yield road.start, road.end


@cache
def _after_a_cue() -> regex.Pattern[str]:
    preposition = any_of(all_packs(Addresses).prepositions)
    small = any_of(sorted(small_words() | set(all_packs(Addresses).prepositions)))
    word = rf"(?!{small}\b)\p{{L}}[\p{{L}}'’-]{{1,30}}"
    return laid_out(
        rf"""(?: {preposition}){{0,2}}:?\s{{1,3}}(?!{YEAR}\b)(?P<it>
          {HOUSE},?(?: (?:{particle()} ){{0,2}}{NAME}){{1,4}}(?<!\.)
        | (?<= at |: ){HOUSE}(?: {word}){{1,4}}
        | {NAME}(?: (?:{particle()} ){{0,2}}{NAME}){{0,3}}(?!,){_HOUSE_LAST}
        )"""
    )
