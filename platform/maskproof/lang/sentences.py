"""Where sentences begin and end."""

from collections.abc import Iterator
from functools import cache

import regex

from maskproof.lang.en.titles import ABBREVIATIONS
from maskproof.lang.packs import DEFAULT_LANGUAGE, load
from maskproof.lang.stretches import leading_language
from maskproof.lang.topics.dates import Dates
from maskproof.lang.topics.naming import NameWords

# So much of a text is read to tell its language.
_OPENING = 2000
_LONGEST_ABBREVIATION = 4


def sentences(text: str) -> Iterator[tuple[int, int]]:
    """The offsets of each sentence."""
    start = 0
    for gap in _sentence_end(leading_language(text[:_OPENING])).finditer(text):
        if gap.start() > start:
            yield start, gap.start()
        start = gap.end()
    if text[start:].strip():
        yield start, len(text)


@cache
def _sentence_end(language: str) -> regex.Pattern[str]:
    abbreviations = [ABBREVIATIONS]
    if language != DEFAULT_LANGUAGE:
        titles = sorted(load(NameWords, language).honorifics)
        abbreviations += [
            f"(?i:{title})" for title in titles if len(title) <= _LONGEST_ABBREVIATION
        ]
    if r"\." in load(Dates, language).ordinal_endings:
        abbreviations.append(r"\d\d?")
    return regex.compile(
        rf"(?<=[.!?][\"'”’»)]*)(?<!\b(?:{'|'.join(abbreviations)})\.)"
        r"\s+(?=[\p{Lu}\[<“\"(„«¿])|\s*\n\s*\n\s*"
    )
