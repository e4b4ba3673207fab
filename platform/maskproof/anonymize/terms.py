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
    """Each list is a file with a term on each line, or `[one, another]`. `always` outranks `never`.

    Terms match whole words, whatever their case and accents.
    """

    policy: Policy
    always: str | None = None
    never: str | None = None

    def __post_init__(self) -> None:
        # A list that cannot be read stops the command before any model loads.
        _ = self.revision

    @cached_property
    def revision(self) -> tuple[list[str], list[str]]:
        """The terms themselves, read once, so that an edited file is noticed and workers need none."""
        return _terms(self.always), _terms(self.never)

    @property
    def needs_detector(self) -> bool:
        return self.policy.needs_detector

    @property
    def masks_names(self) -> bool:
        return self.policy.masks_names

    def select(self, text: str, found: Sequence[Span], subjects: Sequence[str]) -> list[Span]:
        always, never = (forms.find(text) for forms in self._forms)
        kept = Coverage((span.start, span.end) for span in never)
        chosen = [
            s for s in self.policy.select(text, found, subjects) if not kept.covers(s.start, s.end)
        ]
        masked = Coverage((span.start, span.end) for span in chosen)
        return chosen + [
            replace(span, found_by="always")
            for span in always
            if not masked.covers(span.start, span.end)
        ]

    @cached_property
    def _forms(self) -> list[Forms]:
        return [
            Forms(((term, labels.TERM) for term in terms), exact=True) for terms in self.revision
        ]
