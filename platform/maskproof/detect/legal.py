"""The default detector: a general NER model, and rules for what such a model does not know."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import Field

from maskproof.core import labels
from maskproof.core.needs import Needs, needs_of
from maskproof.core.settings import component
from maskproof.core.spans import Coverage, unite
from maskproof.core.standins import STAND_IN
from maskproof.core.text import Plain
from maskproof.core.types import Span
from maskproof.detect.guards import require_findings
from maskproof.detect.ner import NerDetector
from maskproof.detect.overlaps import in_tiers, with_citations
from maskproof.detect.refine import refine, refine_party
from maskproof.detect.rules import contacts, law, numbers, people, quantities, times

_ONLINE = (labels.EMAIL, labels.URL)


@component
class LegalDetector:
    """Finds names with a model and all else with rules, and tells what is public from what is not.

    `scan_threshold` replaces the model's own when it looks again at released text.
    """

    ner: NerDetector
    phone_regions: tuple[str, ...] = contacts.REGIONS
    scan_threshold: Annotated[float, Field(gt=0, lt=1)] = 0.2

    @property
    def needs(self) -> Needs:
        return needs_of(self.ner)

    @property
    def languages(self) -> tuple[str, ...]:
        return self.ner.languages

    def ordinary(self, word: str) -> bool:
        return self.ner.ordinary(word)

    def detect(self, texts: Sequence[str]) -> list[list[Span]]:
        return [self._find(text, self.ner.threshold, guarded=True) for text in texts]

    def scan(self, texts: Sequence[str]) -> list[list[Span]]:
        return [self._find(text, self.scan_threshold, guarded=False) for text in texts]

    def _find(self, original: str, threshold: float, *, guarded: bool) -> list[Span]:
        plain = Plain(original)
        text = plain.text
        tagged = list(self.ner.spans(text, threshold))
        if guarded:
            # The rules would still find a date or two, and so hide a model that has failed.
            require_findings(text, tagged)
        cases = list(law.cases(text))
        named = _present(refine(text, span, self.ordinary) for span in tagged)
        parties = _present(
            refine_party(text, span, self.ordinary) for span in _labelled(cases, labels.PERSON)
        )
        mentions = _outside_stand_ins(text, self._with_rules(text, named, parties))
        return plain.restore(with_citations(text, mentions, _labelled(cases, labels.CITATION)))

    def _with_rules(self, text: str, named: list[Span], parties: list[Span]) -> list[Span]:
        """Disjoint spans, from the model's names, the parties to cases, and every other rule."""
        contact_details = list(contacts.find(text, self.phone_regions))
        dates = list(times.find(text))
        return in_tiers(
            text,
            [span for span in contact_details if span.label in _ONLINE],
            numbers.checksummed(text),
            [span for span in contact_details if span.label not in _ONLINE],
            people.companies(text),
            people.things(text),
            self._people(text, named, parties),
            law.statutes(text),
            quantities.find(text),
            # A bare year may be part of a case number, so it waits until those are taken.
            [span for span in dates if not text[span.start : span.end].isdigit()],
            sorted(numbers.find(text), key=lambda span: span.end - span.start, reverse=True),
            dates,
            law.courts(text),
            named,
            parties,
        )

    def _people(self, text: str, named: list[Span], parties: list[Span]) -> list[Span]:
        persons = [*_labelled(named, labels.PERSON), *people.find(text, self.ordinary)]
        for party in _labelled(parties, labels.PERSON):
            # A party of one word is a surname. A longer one may be a body that another tier knows.
            if text[party.start : party.end].isalpha():
                persons.append(party)
        return unite(people.with_rank(text, span) for span in persons)


def _present(spans: Iterable[Span | None]) -> list[Span]:
    return [span for span in spans if span is not None]


def _labelled(spans: Iterable[Span], label: str) -> list[Span]:
    return [span for span in spans if span.label == label]


def _outside_stand_ins(text: str, spans: list[Span]) -> list[Span]:
    stand_ins = Coverage(match.span() for match in STAND_IN.finditer(text))
    return [span for span in spans if not stand_ins.covers(span.start, span.end)]
