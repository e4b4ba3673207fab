"""The one way in for a detector."""

from dataclasses import dataclass

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.overlaps import with_citations
from maskproof.detect.rules import law


@dataclass(frozen=True)
class Law:
    """What the rules found in one plain text.

    `statutes` and `courts` are public. `parties` are the names in each "X v Y" that is not cited.
    """

    text: str
    statutes: list[Span]
    courts: list[Span]
    parties: list[Span]
    citations: list[Span]

    def settle(self, mentions: list[Span]) -> list[Span]:
        """A detector's sorted, disjoint mentions, once each cited case has swallowed its own."""
        return with_citations(self.text, mentions, self.citations)


def read_law(text: str, language: str) -> Law:
    cases = list(law.cases(text))
    return Law(
        text,
        statutes=list(law.statutes(text)),
        courts=list(law.courts(text)),
        parties=[span for span in cases if span.label == labels.PERSON],
        citations=[span for span in cases if span.label == labels.CITATION],
    )
