"""Carries the names found anywhere in a matter to all their other mentions in it."""

from collections.abc import Sequence
from itertools import combinations, product

import regex
from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.text import words
from maskproof.core.types import Span
from maskproof.detect.defined import defined_terms
from maskproof.names.known import NAMED, Forms, Ordinary

_LINE = regex.compile(r"\S(?:[^\n]*\S)?")
_TIME = regex.compile(r"\d[:.]\d\d [AP]M$")
_TITLE = regex.compile(r"\b(?:Mrs?|Ms|Mx)\.? $")


def spread(
    texts: list[str],
    found: list[list[Span]],
    ordinary: Ordinary | None = None,
    known: Sequence[tuple[str, str, str]] = (),
) -> list[list[Span]]:
    """Adds the mentions that a detector missed, of names that it found anywhere in the matter.

    `known` are more names, each with its label and the name that it is short for, if any.
    """
    everyday = ordinary or (lambda word: False)
    found = [
        [*spans, *defined_terms(text, spans, everyday)]
        for text, spans in zip(texts, _unjoined(texts, found, everyday), strict=True)
    ]
    short = {tuple(words(name)): (label, full) for name, label, full in known if full} | {
        tuple(words(text[s.start : s.end])): (s.label, s.same_as)
        for text, spans in zip(texts, found, strict=True)
        for s in spans
        if s.same_as
    }
    earlier = [(name, label) for name, label, _ in known]
    names = earlier + _names(texts, found)
    # A lone word that the model took for a person, where it is a firm's short name, is the firm.
    firms = {
        word
        for name, label in names
        if label == labels.ORGANIZATION and " " in name
        for word in words(name)[:1]
    }
    firms -= {
        word
        for name, label in names
        if label == labels.PERSON and " " in name
        for word in words(name)
    }

    def settled(text: str, span: Span) -> Span:
        name = tuple(words(text[span.start : span.end])) if span.label in NAMED else ()
        if name in short:
            return replace(span, label=short[name][0], same_as=short[name][1])
        firm = (
            len(name) == 1
            and name[0] in firms
            and not _TITLE.search(text, max(0, span.start - 6), span.start)
        )
        return replace(span, label=labels.ORGANIZATION) if firm else span

    found = [
        [settled(text, span) for span in spans] for text, spans in zip(texts, found, strict=True)
    ]
    forms = Forms(earlier + _names(texts, found), ordinary)
    return [
        [settled(text, span) if short else span for span in _add(text, forms.find(text), spans)]
        for text, spans in zip(texts, found, strict=True)
    ]


def _unjoined(texts: list[str], found: list[list[Span]], ordinary: Ordinary) -> list[list[Span]]:
    """Cuts a name in two at a line break where it is the end of one line and the start of the next.

    That is so when the matter has each half elsewhere, but never the two together.
    """
    persons = [name for name, label in _names(texts, found) if label == labels.PERSON]
    whole = [name for name in persons if "\n" not in name]
    if len(whole) == len(persons):
        return found
    known = Forms((name, labels.PERSON) for name in whole)
    together = {pair for name in whole for pair in combinations(words(name), 2)}

    def pieces(text: str, span: Span) -> list[Span]:
        lines = list(_LINE.finditer(text, span.start, span.end))
        if span.label != labels.PERSON or span.entity or len(lines) != 2:
            return [span]
        first, second = (words(line[0]) for line in lines)
        if together.intersection(product(first, second)) or not known.find(lines[0][0]):
            return [span]
        if known.find(lines[1][0]) or all(map(ordinary, second)):
            return [replace(span, start=line.start(), end=line.end()) for line in lines]
        return [span]

    return [
        [piece for span in spans for piece in pieces(text, span)]
        for text, spans in zip(texts, found, strict=True)
    ]


def _names(texts: list[str], found: list[list[Span]]) -> list[tuple[str, str]]:
    return [
        (text[span.start : span.end], span.label)
        for text, spans in zip(texts, found, strict=True)
        for span in spans
        if span.identifier != "none"
    ]


def _add(text: str, mentions: list[Span], spans: list[Span]) -> list[Span]:
    public = [span for span in spans if span.label in labels.PUBLIC or span.identifier == "none"]
    private = [
        span for span in spans if span.label not in labels.PUBLIC and span.identifier != "none"
    ]
    kept = Coverage((span.start, span.end) for span in public)
    laws = Coverage((span.start, span.end) for span in public if span.label == labels.LAW)

    def stands(mention: Span) -> bool:
        """A person's name is masked even inside a court's or a statute's; a town's is not.

        Nor are the EC of a regulation or its number, and nor is the PM of a time.
        """
        start, end = mention.start, mention.end
        if mention.label == labels.PERSON and end - start == 2 and text[start:end].isupper():
            return not kept.touches(start, end) and not _TIME.search(text, max(0, start - 8), end)
        if mention.label == labels.CASE_NUMBER:
            return not laws.covers(start, end)
        return mention.label in labels.DIRECT or not kept.touches(start, end)

    mentions = list(filter(stands, mentions))
    persons = Coverage((m.start, m.end) for m in mentions if m.label == labels.PERSON)
    # A name that the model took for a place or a firm in one sentence is still the person's.
    weak = (labels.LOCATION, labels.ORGANIZATION, labels.MISC)
    private = [s for s in private if not (s.label in weak and persons.covers(s.start, s.end))]
    taken = Coverage((span.start, span.end) for span in private)
    # A policy may keep places, so a person's name inside one needs a span of its own.
    masked = Coverage((s.start, s.end) for s in private if s.label != labels.LOCATION)
    added = [
        m
        for m in mentions
        if not (masked if m.label == labels.PERSON else taken).covers(m.start, m.end)
    ]
    return sorted(public + private + added, key=lambda span: (span.start, -span.end))
