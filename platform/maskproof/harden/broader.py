"""Vaguer statements that are still true, to stand in place of a date, an amount or a name.

Each is an edit, since the words before may have to change too: "on 3 May 1994" becomes "in 1994".
Where no statement would be both true and well said, there is none. English has rules of its own
here. Any other language has a table in its pack.
"""

import regex

from maskproof.core.offsets import Edit
from maskproof.core.text import fold, words
from maskproof.harden.wording import Wording, wording
from maskproof.lang.en import broader as english
from maskproof.lang.en import dates, hardening, lexicon
from maskproof.lang.packs import DEFAULT_LANGUAGE
from maskproof.lang.patterns import any_of

# How many characters are read on each side.
_REACH = 40
YEAR = regex.compile(r"(?<!\d)(?:1\d|20)\d\d(?!\d)")
_MONTH = regex.compile(any_of(dates.WORDS.months))
_LEAD_IN = regex.compile(
    rf"(?:\b(?P<word>(?i:{any_of(english.BEFORE_A_LIMIT)})|\w+)\s+)?"
    rf"(?P<day>(?:{any_of(hardening.WORDS.weekdays)},?\s+)?(?P<article>the\s+)?)$"
)
_ORDINAL_DAY = regex.compile(rf"\d\d?{any_of(dates.WORDS.ordinal_endings)}|[\w-]+ (?:day )?of ")
_LINK = rf"(?:,|,?\s{any_of(english.BETWEEN_DATES)}|\s?[-–—])\s?"
_NEXT_YEAR = regex.compile(rf"{_LINK}(?:[\w,.]+\s){{0,3}}?(?P<year>{YEAR.pattern})")
_LAST_YEAR = regex.compile(rf"(?P<year>{YEAR.pattern}){_LINK}(?:\w+\s)?$")
# A whole number, as 4,250.50 or as 4250, in an amount that has no other digits.
_AMOUNT = regex.compile(
    r"(?P<before>\D*)(?P<whole>\d{1,3}(?:,\d{3})+|\d+)(?:\.\d\d?)?(?P<after>\D*)"
)
# As 4.250,50, 4'250.50 or 4 250.
_CONTINENTAL_AMOUNT = regex.compile(
    r"(?P<before>\D*)(?P<whole>\d{1,3}(?:(?P<mark>[.'’\s])\d{3})+|\d+)(?:[.,]\d\d?)?(?P<after>\D*)"
)
_TWO_WORDS = regex.compile(r"(?:(?P<earlier>\w+)\W+)?\b(?P<word>\p{L}+)\s+$")
_ANOTHER_DATE = regex.compile(r"\s?(?:[-–—]|(?:\p{Ll}+\s){1,2})\s?\d")

_SOME_THING = english.SOME_PLACE | english.SOME_BODY
_CALLED = regex.compile(rf"\bthe (?P<kind>{any_of(english.SOME_PLACE)}) of $")
_BEFORE_A_NAME = regex.compile(rf"\b{any_of(sorted(english.BEFORE_A_PLACE))} (?P<article>the )?$")
# A noun after a name would make it an adjective: "in the Leeds University library".
_ENDS_A_PHRASE = regex.compile(rf"[.,;:)\n]|$| {any_of(sorted(lexicon.FUNCTION_WORDS - {'of'}))}\b")


def to_year(text: str, start: int, end: int, language: str) -> Edit | None:
    """A date as its year or, if it has none, as its month."""
    if wording(language).language != DEFAULT_LANGUAGE:
        return _by_table(text, start, end, wording(language), as_decade=False)
    written = text[start:end]
    periods = YEAR.findall(written) or _MONTH.findall(written)
    if len(periods) != 1 or periods[0] == written or periods[0] in _linked_years(text, start, end):
        return None
    period = periods[0]
    lead_in = _lead_in(text, start)
    if _word_of(lead_in) in english.BEFORE_A_LIMIT:
        return lead_in.start("day"), end, english.SOME_DAY_IN.format(period=period)
    return _in_period(lead_in, end, period) or (lead_in.start("day"), end, period)


def to_decade(
    text: str, start: int, end: int, language: str, *, of_a_life: bool = False
) -> Edit | None:
    """A date as its decade. Those `of_a_life` may stand with no preposition: (1910s – 1990s)."""
    if wording(language).language != DEFAULT_LANGUAGE:
        return _by_table(text, start, end, wording(language), as_decade=True)
    years = YEAR.findall(text[start:end])
    if len(years) != 1:
        return None
    decade = int(years[0]) // 10 * 10
    lead_in = _lead_in(text, start)
    if not _linked_years(text, start, end):
        return _in_period(lead_in, end, english.IN_A_DECADE.format(start=decade))
    if of_a_life and not _word_of(lead_in):
        return start, end, english.DECADE.format(start=decade)
    return None


def to_range(text: str, start: int, end: int, language: str) -> Edit | None:
    """An amount as the range of its order of magnitude, with its thousands marked as they were."""
    is_english = wording(language).language == DEFAULT_LANGUAGE
    amount = (_AMOUNT if is_english else _CONTINENTAL_AMOUNT).fullmatch(text[start:end])
    if amount is None or amount["whole"].startswith("0"):
        return None
    digits = sum(map(str.isdigit, amount["whole"]))
    # "1–10 m" for a person's height would be true, and absurd.
    if digits == 1:
        return None
    mark = "," if is_english else amount["mark"] or ""
    bounds = f"{10 ** (digits - 1):,}–{10**digits:,}".replace(",", mark)
    return start, end, f"{amount['before']}{bounds}{amount['after']}"


def to_kind(text: str, start: int, end: int, language: str) -> Edit | None:
    """A name as the kind of thing that the text itself says it is: "a town", "a university"."""
    if wording(language).language != DEFAULT_LANGUAGE or not _ENDS_A_PHRASE.match(text, end):
        return None
    reach = max(0, start - _REACH)
    if called := _CALLED.search(text, reach, start):
        return called.start(), end, _SOME_THING[called["kind"]]
    name = words(text[start:end])
    head = name[name.index("of") - 1] if "of" in name else name[-1]
    before = _BEFORE_A_NAME.search(text, reach, start)
    if before and head in _SOME_THING and head != "city":
        return before.start("article") if before["article"] else start, end, _SOME_THING[head]
    return None


def _by_table(text: str, start: int, end: int, words: Wording, *, as_decade: bool) -> Edit | None:
    """A date and the word before it, as the pack rewrites them. One in a range is left."""
    years = YEAR.findall(text[start:end])
    before = _TWO_WORDS.search(text, max(0, start - _REACH), start)
    if len(years) != 1 or before is None or _ANOTHER_DATE.match(text, end):
        return None
    phrases = words.listed.vaguer_dates.get(before["word"].lower())
    if phrases is None or fold(before["earlier"] or "") in words.listed.before_a_limit:
        return None
    by_year, by_decade = phrases
    year = int(years[0])
    phrase = by_decade.format(decade=year // 10 * 10) if as_decade else by_year.format(year=year)
    if before["word"][0].isupper():
        phrase = phrase[0].upper() + phrase[1:]
    return before.start("word"), end, phrase


def _lead_in(text: str, start: int) -> regex.Match[str]:
    """The word before a date, and any day of the week between the two."""
    lead_in = _LEAD_IN.search(text, max(0, start - _REACH), start)
    assert lead_in is not None
    # The article belongs to "the 3rd of May", but not to the date in "the 3 May decision".
    if lead_in["article"] and not _ORDINAL_DAY.match(text, start):
        lead_in = _LEAD_IN.search(text, start, start)
        assert lead_in is not None
    return lead_in


def _word_of(lead_in: regex.Match[str]) -> str:
    return str(lead_in["word"] or "").lower()


def _in_period(lead_in: regex.Match[str], end: int, period: str) -> Edit | None:
    """The period after "in", if the word before the date allows that."""
    word = _word_of(lead_in)
    phrase = f"{english.IN_A_PERIOD} {period}"
    if word == english.IN_A_PERIOD:
        return lead_in.start("day"), end, period
    if word in english.BEFORE_A_BARE_DATE:
        return lead_in.start("day"), end, phrase
    if word == english.ON_A_DAY:
        opens_a_sentence = lead_in["word"][0].isupper()
        return lead_in.start(), end, phrase[0].upper() + phrase[1:] if opens_a_sentence else phrase
    return None


def _linked_years(text: str, start: int, end: int) -> list[str]:
    """The years of the dates that stand with this one in a list or a range."""
    before = _LAST_YEAR.search(text, max(0, start - _REACH), start)
    after = _NEXT_YEAR.match(text, end, end + _REACH)
    return [match["year"] for match in (before, after) if match]
