"""Carries the names found anywhere in a matter to all their other mentions in it."""

from collections.abc import Iterable, Sequence
from itertools import combinations, product

import regex
from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.text import Plain, words
from maskproof.core.types import Span
from maskproof.detect.defined import defined_terms
from maskproof.detect.glued import GluedNames
from maskproof.detect.overlaps import coverage
from maskproof.lang.en import titles
from maskproof.lang.patterns import any_of
from maskproof.names.known import NAMED, Forms, Ordinary
from maskproof.names.parts import KnownName

_LINE = regex.compile(r"\S(?:[^\n]*\S)?")
_CLIPPED = regex.compile(r"\p{Lu}\p{Ll}\.,")
_TIME = regex.compile(r"\d[:.]\d\d [AP]M$")
_TITLE = regex.compile(rf"\b{any_of(titles.PLAIN)}\.? $")
# How many characters before a mention are searched for each.
_TIME_REACH = 8
_TITLE_REACH = 6


def spread(
    texts: list[str],
    found: list[list[Span]],
    ordinary: Ordinary | None = None,
    known: Sequence[KnownName] = (),
) -> list[list[Span]]:
    """Adds the mentions that a detector missed, of names that it found anywhere in the matter.

    `known` are more names to look for, such as those in a swap table.
    """
    plains = [Plain(text) for text in texts]
    located = [plain.locate(spans) for plain, spans in zip(plains, found, strict=True)]
    completed = _spread([plain.text for plain in plains], located, ordinary, known)
    return [plain.restore(spans) for plain, spans in zip(plains, completed, strict=True)]


def _spread(
    texts: list[str], found: list[list[Span]], ordinary: Ordinary | None, known: Sequence[KnownName]
) -> list[list[Span]]:
    # With no word list, every defined term is taken, but no lone word in lower case.
    is_everyday = ordinary or _never
    found = _split_at_line_ends(texts, found, is_everyday)
    found = [
        [*spans, *defined_terms(text, spans, is_everyday)]
        for text, spans in zip(texts, found, strict=True)
    ]
    short_names = _ShortNames([*known, *_names(texts, found)], _defined(texts, found))
    found = [short_names.relabel(text, spans) for text, spans in zip(texts, found, strict=True)]

    names = [*known, *_names(texts, found)]
    forms = Forms(((name.name, name.label) for name in names), ordinary)
    glued = GluedNames(names, is_everyday)
    completed = []
    for text, spans in zip(texts, found, strict=True):
        mentions = _with_known(text, spans, [*forms.find(text), *glued.find(text)])
        if short_names.terms:
            # A defined term's new mentions need the name that it stands for too.
            mentions = short_names.relabel(text, mentions)
        completed.append(mentions)
    return completed


def _never(word: str) -> bool:
    return False


def _names(texts: list[str], found: list[list[Span]]) -> list[KnownName]:
    """The mentions that need a mask."""
    names = []
    for text, spans in zip(texts, found, strict=True):
        for span in spans:
            if span.identifier != "none":
                names.append(KnownName(text[span.start : span.end], span.label))
    return names


def _defined(texts: list[str], found: list[list[Span]]) -> list[KnownName]:
    """The mentions that are short for another name."""
    terms = []
    for text, spans in zip(texts, found, strict=True):
        for span in spans:
            if span.same_as:
                terms.append(KnownName(text[span.start : span.end], span.label, span.same_as))
    return terms


class _ShortNames:
    """What a matter's short names stand for: its defined terms, and the first words of its firms."""

    def __init__(self, names: Sequence[KnownName], defined: Sequence[KnownName]) -> None:
        self.terms = {
            tuple(words(term.name)): term for term in (*names, *defined) if term.short_for
        }
        first_words_of_firms: set[str] = set()
        words_of_people: set[str] = set()
        for known in names:
            if " " in known.name and known.label == labels.ORGANIZATION:
                first_words_of_firms.update(words(known.name)[:1])
            elif " " in known.name and known.label == labels.PERSON:
                words_of_people.update(words(known.name))
        self._firms = first_words_of_firms - words_of_people

    def relabel(self, text: str, spans: Iterable[Span]) -> list[Span]:
        """Gives each short name the label of what it stands for, whatever the model took it for."""
        return [self._relabelled(text, span) for span in spans]

    def _relabelled(self, text: str, span: Span) -> Span:
        name = tuple(words(text[span.start : span.end])) if span.label in NAMED else ()
        if name in self.terms:
            term = self.terms[name]
            return replace(span, label=term.label, same_as=term.short_for)
        if len(name) != 1 or name[0] not in self._firms:
            return span
        has_title = _TITLE.search(text, max(0, span.start - _TITLE_REACH), span.start)
        return span if has_title else replace(span, label=labels.ORGANIZATION)


def _split_at_line_ends(
    texts: list[str], found: list[list[Span]], ordinary: Ordinary
) -> list[list[Span]]:
    """Cuts a name in two at a line break where it is the end of one line and the start of the next.

    That is so when the matter has each half elsewhere, but never the two together.
    """
    persons = [known.name for known in _names(texts, found) if known.label == labels.PERSON]
    unbroken = [name for name in persons if "\n" not in name]
    if len(unbroken) == len(persons):
        return found
    elsewhere = Forms((name, labels.PERSON) for name in unbroken)
    together = {pair for name in unbroken for pair in combinations(words(name), 2)}

    def are_apart(first: str, second: str) -> bool:
        if together.intersection(product(words(first), words(second))):
            return False
        if not elsewhere.find(first):
            return False
        return bool(elsewhere.find(second)) or all(map(ordinary, words(second)))

    def pieces(text: str, span: Span) -> list[Span]:
        if span.label != labels.PERSON or span.entity:
            return [span]
        lines = list(_LINE.finditer(text, span.start, span.end))
        if len(lines) == 2 and are_apart(lines[0].group(), lines[1].group()):
            return [replace(span, start=line.start(), end=line.end()) for line in lines]
        return [span]

    split = []
    for text, spans in zip(texts, found, strict=True):
        split.append([piece for span in spans for piece in pieces(text, span)])
    return split


def _with_known(text: str, spans: list[Span], known: list[Span]) -> list[Span]:
    """A text's own spans, and those mentions of known names that add something to them."""
    public = [span for span in spans if _is_public(span)]
    in_public = coverage(public)
    in_laws = coverage(span for span in public if span.label == labels.LAW)
    known = [mention for mention in known if _needs_a_mask(text, mention, in_public, in_laws)]

    # A name that the model took for a place or a firm in one sentence is still the person's.
    in_persons = coverage(mention for mention in known if mention.label == labels.PERSON)
    private = []
    for span in spans:
        is_mistaken = span.label in labels.NOT_PEOPLE and in_persons.covers(span.start, span.end)
        if not _is_public(span) and not is_mistaken:
            private.append(span)

    in_private = coverage(private)
    # A policy may keep places, so a person's name inside one needs a span of its own.
    surely_masked = coverage(span for span in private if span.label != labels.LOCATION)
    added = []
    for mention in known:
        already = surely_masked if mention.label == labels.PERSON else in_private
        if not already.covers(mention.start, mention.end):
            added.append(mention)
    return sorted(public + private + added, key=lambda span: (span.start, -span.end))


def _is_public(span: Span) -> bool:
    return span.label in labels.PUBLIC or span.identifier == "none"


def _needs_a_mask(text: str, mention: Span, in_public: Coverage, in_laws: Coverage) -> bool:
    """A person's name is masked even inside a court's or a statute's; a town's is not.

    Nor are the EC of a regulation or its number, the PM of a time, or the Ed. of a cited board.
    """
    written = text[mention.start : mention.end]
    is_in_public = in_public.touches(mention.start, mention.end)
    if mention.label == labels.PERSON and len(written) == 2 and written.isupper():
        is_a_time = _TIME.search(text, max(0, mention.start - _TIME_REACH), mention.end)
        return not is_in_public and not is_a_time
    if mention.label == labels.PERSON and is_in_public and _CLIPPED.match(text, mention.start):
        return False
    if mention.label == labels.CASE_NUMBER:
        return not in_laws.covers(mention.start, mention.end)
    return mention.label in labels.DIRECT or not is_in_public
