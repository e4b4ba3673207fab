"""Finds the other mentions of names that are already known."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, product

import regex
from msgspec.structs import replace

from maskproof.anonymize import lexicon
from maskproof.anonymize.defined import defined_terms
from maskproof.core import labels
from maskproof.core.names import PARTICLES, SUFFIXES, TITLES
from maskproof.core.spans import Coverage
from maskproof.core.text import WORD, fold_word, words
from maskproof.core.types import Span

Ordinary = Callable[[str], bool]
_NEVER_ALONE = lexicon.FUNCTION_WORDS | lexicon.ROLES | TITLES | PARTICLES | SUFFIXES
# Two capitals, dotted or not, that are not part of a run of them.
_INITIALS = regex.compile(
    r"(?<!\p{Lu}{2} |\p{Lu}\.|[\w/-])(?:\p{Lu}\. ?\p{Lu}\b\.?|\p{Lu}{2}\b(?!-\d| \p{Lu}{2}))"
)
_LINE = regex.compile(r"\S(?:[^\n]*\S)?")
_TITLE = regex.compile(r"\b(?:Mrs?|Ms|Mx)\.? $")
_NAMED = (labels.PERSON, labels.ORGANIZATION, labels.LOCATION, labels.MISC, labels.THING)
_NOT_SPREAD = labels.PUBLIC | {labels.DATE, labels.DURATION, labels.AMOUNT, labels.QUANTITY}


class Forms:
    """Known names, and the shorter forms in which they are likely to come back.

    A lone word in lower case is taken only if it is not `ordinary`, so Mr Ward's name does not
    spread to a hospital ward. With `exact`, no shorter forms are made.
    """

    def __init__(
        self,
        names: Iterable[tuple[str, str]],
        ordinary: Ordinary | None = None,
        *,
        exact: bool = False,
    ) -> None:
        self._ordinary = ordinary or (lambda word: True)
        self._labels: dict[tuple[str, ...], str] = {}
        self._written: set[tuple[str, ...]] = set()
        # People first: a word that is both a surname and a place is treated as the graver.
        for name, label in sorted(set(names), key=lambda pair: (pair[1] != labels.PERSON, pair)):
            whole = tuple(words(name))
            if label == labels.PERSON and not name.isupper():
                self._written.update((word,) for word in whole if word not in _NEVER_ALONE)
            for form in [whole] if exact and whole else self._forms(whole, label):
                self._labels.setdefault(form, label)
        self._lengths: dict[str, list[int]] = {}
        for form in sorted(self._labels, key=len, reverse=True):
            if len(form) not in (lengths := self._lengths.setdefault(form[0], [])):
                lengths.append(len(form))

    def _forms(self, name: tuple[str, ...], label: str) -> Iterator[tuple[str, ...]]:
        if label in _NOT_SPREAD or len("".join(name)) < (2 if label in _NAMED else 4):
            return
        if len(name) > 1 or name[0] not in _NEVER_ALONE:
            yield name
        if label == labels.PERSON:
            parts = [w for w in name if len(w) > 1 and w not in _NEVER_ALONE and not w.isdigit()]
            yield from ((w,) for w in parts if w not in lexicon.PUBLIC_WORDS | lexicon.LAW_WORDS)
            if len(parts) > 1:
                short = lexicon.nicknames(parts[0]) - _NEVER_ALONE
                yield from ((word,) for word in sorted(short) if len(word) > 2)
                if parts[0] in lexicon.given_names():
                    clipped = {parts[0][:3], parts[0][:4]} - _NEVER_ALONE
                    yield from ((w,) for w in clipped if len(w) > 2 and not self._ordinary(w))
                yield parts[0][0], parts[-1][0]
                yield (parts[0][0] + parts[-1][0],)
        elif label == labels.ORGANIZATION:
            while len(name) > 1 and (name[-1] in lexicon.COMPANY_FORMS or len(name) > 2):
                name = name[:-1]
                if name[-1] not in _NEVER_ALONE and not all(map(self._ordinary, name[:2])):
                    yield name
            if (
                len(name[0]) > 3
                and not self._ordinary(name[0])
                and name[0] not in lexicon.countries()
            ):
                yield name[:1]

    def find(self, text: str) -> list[Span]:
        """The longest form at each place, with neighbouring parts of a person's name joined."""
        tokens = list(WORD.finditer(text))
        folded = [fold_word(token.group()) for token in tokens]
        found: list[Span] = []
        resume = 0
        for index, word in enumerate(folded):
            for length in self._lengths.get(word, ()) if index >= resume else ():
                label = self._labels.get(tuple(folded[index : index + length]))
                if label is None or index + length > len(tokens):
                    continue
                start, end = tokens[index].start(), tokens[index + length - 1].end()
                form = folded[index : index + length]
                if (
                    label == labels.PERSON
                    and len("".join(form)) == 2
                    and tuple(form) not in self._written
                ):
                    if not (initials := _INITIALS.match(text, start)) or initials.end() < end:
                        continue
                    end = initials.end()
                elif not self._stands(text[start:end], form, label):
                    continue
                last = found[-1] if found else None
                if (
                    last
                    and label == last.label == labels.PERSON
                    and text[last.end : start] in (" ", "-")
                ):
                    start = found.pop().start
                found.append(Span(start, end, label))
                resume = index + length
                break
        return found

    def _stands(self, written: str, form: list[str], label: str) -> bool:
        if len(written) > len("".join(form)) + 8 * len(form):
            return False
        if label not in _NAMED or not written.islower():
            return True
        full = label == labels.PERSON and sum(len(word) > 1 for word in form) > 1
        return full or any(len(word) > 2 and not self._ordinary(word) for word in form)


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
        name = tuple(words(text[span.start : span.end])) if span.label in _NAMED else ()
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
        [settled(text, span) if short else span for span in _add(forms.find(text), spans)]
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


def _add(mentions: list[Span], spans: list[Span]) -> list[Span]:
    public = [span for span in spans if span.label in labels.PUBLIC or span.identifier == "none"]
    private = [
        span for span in spans if span.label not in labels.PUBLIC and span.identifier != "none"
    ]
    # A person's name is masked even inside a court's or a statute's; a town's is not.
    kept = Coverage((span.start, span.end) for span in public)
    persons = Coverage((m.start, m.end) for m in mentions if m.label == labels.PERSON)
    # A name that the model took for a place or a firm in one sentence is still the person's.
    weak = (labels.LOCATION, labels.ORGANIZATION, labels.MISC)
    private = [s for s in private if not (s.label in weak and persons.covers(s.start, s.end))]
    masked = Coverage((span.start, span.end) for span in private)
    added = [
        mention
        for mention in mentions
        if not masked.covers(mention.start, mention.end)
        and (mention.label in labels.DIRECT or not kept.touches(mention.start, mention.end))
    ]
    return sorted(public + private + added, key=lambda span: (span.start, -span.end))
