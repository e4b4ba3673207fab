"""What hardening leaves alone, so that a judgment can still be read, cited and obeyed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex

from maskproof.core.spans import Coverage
from maskproof.core.standins import ANY_STAND_IN, WORD_END, WORD_START
from maskproof.core.text import Plain
from maskproof.core.types import Span
from maskproof.detect.law import read_law
from maskproof.detect.rules import times
from maskproof.harden.wording import Wording, wording
from maskproof.lang.patterns import any_of
from maskproof.lang.sentences import sentences
from maskproof.lang.stretches import languages_in

Place = tuple[int, int]

_ITEM = r"(?:\d{1,3}(?:\.\d{1,3}){0,4}|[A-Za-z]|[ivxIVX]{1,5})"
# 12. or 4.2 or [12] at the start of a line; a number on a line by itself; and (b) anywhere.
_NUMBERING = regex.compile(
    rf"^[ \t#]*(?:{_ITEM}[.)](?=\s)|\d{{1,3}}(?:\.\d{{1,3}})+(?=\s+\p{{Lu}})"
    r"|\d{1,3}(?=[ \t\r]*$|\t|\s+\p{Lu}\p{Ll}* \p{Ll}))"
    r"|(?<!\w)[(\[](?:\d{1,3}|[a-z]|[ivx]{1,5})[)\]]"
    r"|(?<=[.:;][\"”’)]? +)\d{1,3}\.(?=\s+\p{Lu})",
    regex.MULTILINE,
)
# With no heading, the outcome is looked for in this many sentences at the end.
_CLOSING_SENTENCES = 5
# Separate opinions may follow an order, and they tell the facts again.
_LONGEST_ORDER = 4000
# The later numbers in "Articles 3, 8 and 13" and "paragraphs 12-15".
_MORE_PROVISIONS = regex.compile(r"(?:(?:,| and| to| or| ?[-–]) ?\d{1,3}\b(?! \p{Lu}\p{Ll}+ \d))*")


@dataclass(frozen=True)
class Spared:
    """The stretches of a text that are not to be masked.

    `always` covers numbering, statutes, citations, stand-ins, and the terms and officials who are
    kept on purpose.
    From the `answers` to questions only what identifies a person by itself is taken, such as their
    name, and its stand-in restores. From the `operative` part, rare names and words go as well.
    """

    always: Coverage
    operative: Coverage
    answers: Coverage


def spared_in(
    text: str,
    language: str,
    answers: Sequence[str],
    never: Sequence[str],
    officials: Sequence[Span],
) -> Spared:
    wordings = [wording(code) for code in languages_in(text, language)]
    always = [
        *_numbering(text, wordings),
        *(match.span() for match in ANY_STAND_IN.finditer(text)),
        *(place for words in wordings for place in _law(text, words)),
        *places_of(never, text),
        *((span.start, span.end) for span in officials),
    ]
    operative = _operative_part(text, wordings[0])
    return Spared(Coverage(always), Coverage(operative), Coverage(places_of(answers, text)))


def places_of(phrases: Sequence[str], text: str) -> Iterator[Place]:
    """Where any of some phrases stands as whole words, in any case."""
    for phrase in filter(str.strip, phrases):
        pattern = f"{WORD_START}{regex.escape(phrase.strip())}{WORD_END}"
        for match in regex.finditer(pattern, text, regex.IGNORECASE):
            yield match.span()


def _numbering(text: str, wordings: list[Wording]) -> Iterator[Place]:
    """The day in "3. Mai" only looks like the number of a paragraph."""
    dotted = [words.month for words in wordings if r"\." in words.dates.ordinal_endings]
    day = regex.compile(rf"\s*\d\d?\.\s{any_of(dotted or ['(?!)'])}\b")
    return (item.span() for item in _NUMBERING.finditer(text) if not day.match(text, item.start()))


def _law(text: str, words: Wording) -> list[Place]:
    """Citations, and statutes with their further provisions or the date that is in their name."""
    plain = Plain(text)
    law = read_law(plain.text, words.language)
    spans = list(law.citations)
    date_ends = {span.start: span.end for span in times.find(plain.text, words.language)}
    before_its_date = regex.compile(rf",? {any_of(words.listed.before_its_date)} ")
    for statute in (*law.statutes, *law.set_phrases):
        end = statute.end
        if dated := before_its_date.match(plain.text, end):
            end = date_ends.get(dated.end(), end)
        elif plain.text[end - 1].isdigit() and (more := _MORE_PROVISIONS.match(plain.text, end)):
            end = more.end()
        spans.append(Span(statute.start, end, statute.label))
    return [(span.start, span.end) for span in plain.restore(spans)]


def _operative_part(text: str, words: Wording) -> list[Place]:
    """What follows the last heading of an order, and the closing sentences that give an outcome."""
    outcome = regex.compile(rf"(?i)\b{any_of(words.listed.outcomes)}\b")
    opening = any_of(words.listed.operative_headings)
    heading = regex.compile(rf"(?im)^[ \t#]*(?:{_ITEM}[.)]\s+)?{opening}")
    closing = list(sentences(text))[-_CLOSING_SENTENCES:]
    places = [(start, end) for start, end in closing if outcome.search(text, start, end)]
    headings = list(heading.finditer(text, len(text) // 3))
    if headings:
        last = headings[-1].start()
        # An order often has several lines that could each open it.
        first = next(each.start() for each in headings if last - each.start() < _LONGEST_ORDER)
        places.append((first, last + _LONGEST_ORDER))
    return places
