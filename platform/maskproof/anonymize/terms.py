"""A user's own lists of terms to always mask, and never to mask."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from maskproof.anonymize.policy import Policy
from maskproof.core import labels
from maskproof.core.settings import component
from maskproof.core.spans import Coverage
from maskproof.core.types import Span
from maskproof.data.sources import existing
from maskproof.formats.text_file import utf8
from maskproof.leaks.checker import Terms
from maskproof.names.known import Forms


def _terms(given: str | None) -> list[str]:
    if given is None:
        return []
    if given.startswith("[") and given.endswith("]"):
        return [term.strip(" '\"") for term in given[1:-1].split(",")]
    with utf8(existing(given)) as file:
        return file.read().splitlines()


@component
class WithTerms:
    """A policy, overruled by two lists of terms.

    Each list is a file with a term on each line, or `[one, another]`. `always` outranks `never`.
    Terms match whole words, whatever their case and accents.
    """

    policy: Policy
    always: str | None = None
    never: str | None = None

    def __post_init__(self) -> None:
        # A list that cannot be read stops the command before any model loads.
        _ = self.revision

    @cached_property
    def always_terms(self) -> list[str]:
        return _terms(self.always)

    @cached_property
    def never_terms(self) -> list[str]:
        return _terms(self.never)

    @property
    def revision(self) -> list[list[str]]:
        """The terms themselves, read once, so that an edited file is noticed and workers need none."""
        return [self.always_terms, self.never_terms]

    @property
    def needs_detector(self) -> bool:
        return self.policy.needs_detector

    @property
    def masks_names(self) -> bool:
        return self.policy.masks_names

    def select(self, text: str, found: Sequence[Span], subjects: Sequence[str]) -> list[Span]:
        kept = Coverage((span.start, span.end) for span in self._never_forms.find(text))
        chosen = [
            span
            for span in self.policy.select(text, found, subjects)
            if not kept.covers(span.start, span.end)
        ]
        masked = Coverage((span.start, span.end) for span in chosen)
        for span in self._always_forms.find(text):
            if not masked.covers(span.start, span.end):
                chosen.append(replace(span, found_by="always"))
        return chosen

    @cached_property
    def _always_forms(self) -> Forms:
        return _forms(self.always_terms)

    @cached_property
    def _never_forms(self) -> Forms:
        return _forms(self.never_terms)


def _forms(terms: list[str]) -> Forms:
    return Forms(((term, labels.TERM) for term in terms), exact=True)


def terms_of(policy: Policy) -> Terms:
    """The lists that overrule a policy, for the leak check."""
    if isinstance(policy, WithTerms):
        return Terms(tuple(policy.always_terms), tuple(policy.never_terms))
    return Terms()
