"""A user's own lists of terms to always mask, and never to mask."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from maskproof.anonymize.policy import Policy
from maskproof.core import labels
from maskproof.core.settings import component
from maskproof.core.spans import Coverage
from maskproof.core.text import words
from maskproof.core.types import Span
from maskproof.data.sources import existing
from maskproof.formats import text_file
from maskproof.leaks.checker import Terms
from maskproof.names.known import NAMED, Forms
from maskproof.names.parts import KnownName


def _terms(given: str | None) -> list[str]:
    if given is None:
        return []
    if given.startswith("[") and given.endswith("]"):
        return [term.strip(" '\"") for term in given[1:-1].split(",")]
    return [line.rstrip("\r\n") for line in text_file.lines(existing(given))]


@dataclass(frozen=True)
class Overruled:
    """A policy, overruled by two lists of terms. `always` outranks `never`.

    Terms match whole words, whatever their case and accents.
    """

    policy: Policy
    terms: Terms

    @property
    def needs_detector(self) -> bool:
        return self.policy.needs_detector

    @property
    def masks_names(self) -> bool:
        return self.policy.masks_names

    def select(self, text: str, found: Sequence[Span], subjects: Sequence[str]) -> list[Span]:
        kept = Coverage((span.start, span.end) for span in self._never.find(text))
        chosen = [
            span
            for span in self.policy.select(text, found, subjects)
            if not kept.covers(span.start, span.end)
        ]
        masked = Coverage((span.start, span.end) for span in chosen)
        for span in self._always.find(text):
            if not masked.covers(span.start, span.end):
                chosen.append(replace(span, found_by="always"))
        return chosen

    @cached_property
    def _always(self) -> Forms:
        return _forms(self.terms.always)

    @cached_property
    def _never(self) -> Forms:
        return _forms(self.terms.never)


@component
class WithTerms:
    """The settings of an `Overruled` policy.

    Each list is a file with a term on each line, or `[one, another]`.
    """

    policy: Policy
    always: str | None = None
    never: str | None = None

    def __post_init__(self) -> None:
        # A list that cannot be read stops the command before any model loads.
        _ = self.revision

    @cached_property
    def overruled(self) -> Overruled:
        return Overruled(self.policy, Terms(tuple(_terms(self.always)), tuple(_terms(self.never))))

    @property
    def revision(self) -> list[list[str]]:
        """The terms themselves, read once, so that an edited file is noticed and workers need none."""
        return [list(self.overruled.terms.always), list(self.overruled.terms.never)]

    @property
    def needs_detector(self) -> bool:
        return self.policy.needs_detector

    @property
    def masks_names(self) -> bool:
        return self.policy.masks_names

    def select(self, text: str, found: Sequence[Span], subjects: Sequence[str]) -> list[Span]:
        return self.overruled.select(text, found, subjects)


def _forms(terms: Iterable[str]) -> Forms:
    return Forms(((term, labels.TERM) for term in terms), exact=True)


def terms_of(policy: Policy) -> Terms:
    """The lists that overrule a policy, for the leak check."""
    return policy.overruled.terms if isinstance(policy, WithTerms) else Terms()


def with_terms(policy: Policy, terms: Terms) -> Policy:
    """The same policy, with other lists than its own."""
    if terms == terms_of(policy):
        return policy
    return Overruled(policy.policy if isinstance(policy, WithTerms) else policy, terms)


def updated(earlier: Terms, given: Terms) -> Terms:
    """Earlier lists with new ones added. A term that is given anew leaves the other list."""
    if earlier == Terms():
        return given

    def merged(old: Sequence[str], new: Sequence[str], moved: Sequence[str]) -> tuple[str, ...]:
        gone = {tuple(words(term)) for term in moved}
        return tuple(dict.fromkeys([*(t for t in old if tuple(words(t)) not in gone), *new]))

    return Terms(
        always=merged(earlier.always, given.always, given.never),
        never=merged(earlier.never, given.never, given.always),
    )


def with_owners(
    texts: Sequence[str], chosen: Sequence[Sequence[Span]], known: Iterable[KnownName]
) -> list[list[Span]]:
    """Labels each `always` term that is a form of a name as that name is, so that the two are linked."""
    if not any(span.found_by == "always" for spans in chosen for span in spans):
        return [list(spans) for spans in chosen]
    names = [(name.name, name.label) for name in known]
    for text, spans in zip(texts, chosen, strict=True):
        names += [(text[span.start : span.end], span.label) for span in spans]
    forms = Forms((name, label) for name, label in names if label in NAMED)

    def owned(text: str, span: Span) -> Span:
        if span.found_by != "always":
            return span
        written = text[span.start : span.end].title()
        whole = (form for form in forms.find(written) if form.end - form.start == len(written))
        return replace(span, label=next(whole, span).label)

    return [[owned(text, s) for s in spans] for text, spans in zip(texts, chosen, strict=True)]
