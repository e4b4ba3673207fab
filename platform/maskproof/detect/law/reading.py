"""The one way in for a detector: what the law's rules find, and their last word on its mentions."""

from collections.abc import Iterable
from dataclasses import dataclass

import regex

from maskproof.core import labels
from maskproof.core.spans import Coverage, touching, unite
from maskproof.core.text import words
from maskproof.core.types import Span
from maskproof.detect.law import reporters, statutes
from maskproof.detect.law.cases import Case, find_cases
from maskproof.detect.law.namesakes import sift
from maskproof.detect.law.own_case import CitedCases
from maskproof.detect.law.parties import TITLES, is_a_lead_in
from maskproof.detect.law.terms import everyday_terms
from maskproof.detect.law.unwrapped import Place, Unwrapped
from maskproof.detect.rules.patterns import rule_span
from maskproof.lang.packs import pack_for

# What comes between a person of the sentence and the case that follows them.
_BEFORE_A_CASE = regex.compile(r"(?:[ \t]*\n\s*|\s(?:of|for|and)\s)(?!(?i:others|another|ors|anr))")
_TITLE_REACH = 6
_IN_A_NAME = labels.PUBLIC | {labels.LOCATION, labels.ORGANIZATION, labels.MISC, labels.DATE}


@dataclass(frozen=True)
class Law:
    """What the rules found in one plain text.

    `statutes` and `courts` hold no person's name that a word list knows. The `doubtful` ones may, so
    they are public only once a detector has read them. `set_phrases` are public whatever it finds.
    `people` stand where a place would in the name of a court or a statute.
    """

    text: str
    language: str
    statutes: list[Span]
    courts: list[Span]
    doubtful: list[Span]
    people: list[Span]
    set_phrases: list[Span]
    cases: list[Case]

    @property
    def parties(self) -> list[Span]:
        """The names in every case. They stay masked unless `settle` finds the case to be cited."""
        places = [place for case in self.cases for place in case.parties]
        # A model tells Virginia the state from Virginia the person better than a rule would.
        named = (p for p in places if self.text[slice(*p)].lower() not in reporters.states())
        return _spans(named, labels.PERSON)

    @property
    def citations(self) -> list[Span]:
        """The cases that are written as cited ones, whether or not they are the document's own."""
        return _spans(((c.start, c.end) for c in self.cases if c.cited), labels.CITATION)

    def settle(self, mentions: list[Span]) -> list[Span]:
        """A detector's sorted, disjoint mentions, once the law has swallowed those that lie in it.

        The references to the document's own case become case numbers.
        """
        private = Coverage((s.start, s.end) for s in mentions if s.label not in labels.PUBLIC)
        missed = [span for span in self.people if not private.covers(span.start, span.end)]
        cited = CitedCases(self.text, self.cases, mentions, self.language)
        places = [(self._start(case, mentions), case.end) for case in cited.cases]
        citations = _spans([*places, *cited.short_names], labels.CITATION)
        public = unite([*citations, *self.set_phrases, *self._cleared(mentions)])
        terms = everyday_terms(self.text, mentions, self.language)
        swallowed = Coverage([*((span.start, span.end) for span in public), *terms])
        remaining = [span for span in mentions + missed if not self._is_within(span, swallowed)]

        others = set(cited.cases)
        own = [place for case in self.cases if case not in others for place in case.references]
        numbers = _spans(own, labels.CASE_NUMBER)
        in_numbers = Coverage(own)
        remaining = [span for span in remaining if not in_numbers.covers(span.start, span.end)]
        return sorted(remaining + numbers + public, key=lambda span: span.start)

    def _cleared(self, mentions: list[Span]) -> list[Span]:
        """The doubtful names in which a detector found nothing but places and the like."""
        return [
            name
            for name in self.doubtful
            if all(span.label in _IN_A_NAME for span in touching(mentions, name.start, name.end))
        ]

    def _start(self, case: Case, mentions: list[Span]) -> int:
        """Where a case begins, if its first party was read back too far: "told Orla Venn of X v Y"."""
        if len(case.parties) < 2:
            return case.start
        start, end = case.parties[0]
        for span in touching(mentions, start, end):
            gap = _BEFORE_A_CASE.match(self.text, span.end, end)
            if gap and span.label == labels.PERSON and self._is_full_or_titled(span):
                start = gap.end()
        return start

    def _is_full_or_titled(self, span: Span) -> bool:
        lead = words(self.text[max(0, span.start - _TITLE_REACH) : span.start])
        return len(words(self.text[span.start : span.end])) > 1 or bool(TITLES.intersection(lead))

    def _is_within(self, span: Span, law: Coverage) -> bool:
        if not law.touches(span.start, span.end):
            return False
        outside = (self.text[start:end] for start, end in law.gaps(span.start, span.end))
        return all(is_a_lead_in(word, self.language) for rest in outside for word in words(rest))


def read_law(text: str, language: str) -> Law:
    language = pack_for(language)
    view = Unwrapped(text)

    def found(places: Iterable[Place], label: str) -> list[Span]:
        return unite(_spans(map(view.in_original, places), label))

    acts = sift(text, found(statutes.named_statutes(view.text, language), labels.LAW), language)
    courts = sift(text, found(statutes.courts(view.text, language), labels.PUBLIC_BODY), language)
    return Law(
        text,
        language,
        statutes=unite([*found(statutes.provisions(view.text, language), labels.LAW), *acts.sure]),
        courts=courts.sure,
        doubtful=[*acts.doubtful, *courts.doubtful],
        people=unite([*acts.people, *courts.people]),
        set_phrases=found(statutes.set_phrases(view.text, language), labels.LAW),
        cases=find_cases(view, language),
    )


def _spans(places: Iterable[Place], label: str) -> list[Span]:
    return [rule_span(start, end, label) for start, end in places]
