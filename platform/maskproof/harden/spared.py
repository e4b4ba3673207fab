"""What hardening leaves alone, so that a judgment can still be read, cited and obeyed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import regex

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.standins import ANY_STAND_IN, WORD_END, WORD_START
from maskproof.core.text import Plain
from maskproof.core.types import Span
from maskproof.detect.rules import law, times
from maskproof.lang.en import hardening
from maskproof.lang.patterns import any_of
from maskproof.lang.sentences import sentences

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
_OPERATIVE_HEADING = regex.compile(
    rf"^[ \t#]*(?:{_ITEM}[.)]\s+)?{any_of(hardening.OPERATIVE_HEADINGS)}",
    regex.MULTILINE | regex.IGNORECASE,
)
_OUTCOME = regex.compile(rf"\b{any_of(hardening.OUTCOMES)}\b", regex.IGNORECASE)
# With no heading, the outcome is looked for in this many sentences at the end.
_CLOSING_SENTENCES = 5
# Separate opinions may follow an order, and they tell the facts again.
_LONGEST_ORDER = 4000
# The later numbers in "Articles 3, 8 and 13" and "paragraphs 12-15".
_MORE_PROVISIONS = regex.compile(r"(?:(?:,| and| to| or| ?[-–]) ?\d{1,3}\b(?! \p{Lu}\p{Ll}+ \d))*")
_BEFORE_ITS_DATE = regex.compile(r",? of ")


@dataclass(frozen=True)
class Spared:
    """The stretches of a text that are not to be masked.

    `always` covers numbering, statutes, citations, stand-ins, and terms that are kept on purpose.
    From the `answers` to questions only what identifies a person by itself is taken, such as their
    name, and its stand-in restores. From the `operative` part, rare names and words go as well.
    """

    always: Coverage
    operative: Coverage
    answers: Coverage


def spared_in(text: str, answers: Sequence[str], never: Sequence[str]) -> Spared:
    always = [
        *(match.span() for match in _NUMBERING.finditer(text)),
        *(match.span() for match in ANY_STAND_IN.finditer(text)),
        *_law(text),
        *places_of(never, text),
    ]
    return Spared(
        Coverage(always), Coverage(_operative_part(text)), Coverage(places_of(answers, text))
    )


def places_of(phrases: Sequence[str], text: str) -> Iterator[Place]:
    """Where any of some phrases stands as whole words, in any case."""
    for phrase in filter(str.strip, phrases):
        pattern = f"{WORD_START}{regex.escape(phrase.strip())}{WORD_END}"
        for match in regex.finditer(pattern, text, regex.IGNORECASE):
            yield match.span()


@lru_cache(maxsize=65536)
def is_spared_word(folded: str) -> bool:
    """Whether a word belongs to grammar, or to the language of any judgment."""
    from simplemma import lemmatize

    if folded in hardening.GRAMMAR_WORDS or folded in hardening.LEGAL_WORDS:
        return True
    return lemmatize(folded, "en") in hardening.LEGAL_WORDS


def _law(text: str) -> list[Place]:
    """Citations, and statutes with their further provisions or the date that is in their name."""
    plain = Plain(text)
    spans = [span for span in law.cases(plain.text) if span.label == labels.CITATION]
    date_ends = {span.start: span.end for span in times.find(plain.text)}
    for statute in law.statutes(plain.text):
        end = statute.end
        if dated := _BEFORE_ITS_DATE.match(plain.text, end):
            end = date_ends.get(dated.end(), end)
        elif plain.text[end - 1].isdigit() and (more := _MORE_PROVISIONS.match(plain.text, end)):
            end = more.end()
        spans.append(Span(statute.start, end, statute.label))
    return [(span.start, span.end) for span in plain.restore(spans)]


def _operative_part(text: str) -> list[Place]:
    """What follows the last heading of an order, and the closing sentences that give an outcome."""
    closing = list(sentences(text))[-_CLOSING_SENTENCES:]
    places = [(start, end) for start, end in closing if _OUTCOME.search(text, start, end)]
    headings = list(_OPERATIVE_HEADING.finditer(text, len(text) // 3))
    if headings:
        last = headings[-1].start()
        # An order often has several lines that could each open it.
        first = next(each.start() for each in headings if last - each.start() < _LONGEST_ORDER)
        places.append((first, last + _LONGEST_ORDER))
    return places
