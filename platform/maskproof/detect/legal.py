"""The default detector: a general NER model, and rules for what such a model does not know."""

from collections.abc import Iterable, Sequence
from typing import Annotated

import regex
from msgspec.structs import replace
from pydantic import Field

from maskproof.core import labels
from maskproof.core.settings import component
from maskproof.core.spans import Coverage
from maskproof.core.standins import STAND_IN
from maskproof.core.text import WORD, Plain, fold_word, words
from maskproof.core.types import Span
from maskproof.detect.guards import require_findings
from maskproof.detect.ner import NerDetector
from maskproof.detect.rules import contacts, law, numbers, people, quantities, times
from maskproof.lang.en import lexicon
from maskproof.lang.en.titles import TITLES

_DEMONYM = regex.compile(
    r".*(?:ish|an|ans|ese|ic|iots?|i)|french|german|dutch|swiss|greek|czech|welsh"
)
# A court's name in its own language, as in "the Regional Court (Sąd Okręgowy)".
_TRANSLATES = regex.compile(r"\b(?:Court|Tribunal)(?: of(?: \p{Lu}\w+){1,2})? \($")
_PREPOSITIONS = frozenset("in on at by for from to under".split())
_EDGE_WORDS = TITLES | lexicon.ROLES - {"i"} | {"the", "and", "of", "v", "s"}


@component
class LegalDetector:
    """`scan_threshold` replaces the model's own when it looks again at released text."""

    ner: NerDetector
    phone_regions: tuple[str, ...] = contacts.REGIONS
    scan_threshold: Annotated[float, Field(gt=0, lt=1)] = 0.2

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
        titled = (self._party(text, span) for span in cases if span.label == labels.PERSON)
        parties = [span for span in titled if span]
        named = [s for span in tagged if (s := self._refine(text, span))]
        persons = [
            *people.find(text, self.ordinary),
            *(s for s in named if s.label == labels.PERSON),
        ]
        persons += [
            s for s in parties if s.label == labels.PERSON and text[s.start : s.end].isalpha()
        ]
        contact = list(contacts.find(text, self.phone_regions))
        # An earlier tier wins any text that two of them claim.
        found = _in_tiers(
            text,
            [span for span in contact if span.label in (labels.EMAIL, labels.URL)],
            numbers.checksummed(text),
            [span for span in contact if span.label not in (labels.EMAIL, labels.URL)],
            people.companies(text),
            people.things(text),
            _united(people.with_rank(text, span) for span in persons),
            law.statutes(text),
            quantities.find(text),
            [span for span in times.find(text) if not text[span.start : span.end].isdigit()],
            _longest_first(numbers.find(text)),
            times.find(text),
            law.courts(text),
            named,
            parties,
        )
        citations = [span for span in cases if span.label == labels.CITATION]
        written = Coverage(match.span() for match in STAND_IN.finditer(text))
        found = [span for span in found if not written.covers(span.start, span.end)]
        return plain.restore(_with_citations(text, found, citations))

    def _refine(self, text: str, span: Span) -> Span | None:
        """Trims a model's span, and tells public things from private ones by their words."""
        tokens = list(WORD.finditer(text, span.start, span.end))
        edge = _EDGE_WORDS if span.label == labels.PERSON else {"the", "and", "of", "s"}
        opening = edge if span.label == labels.PERSON else edge | _PREPOSITIONS
        while tokens and fold_word(tokens[0].group()) in opening:
            tokens.pop(0)
        while tokens and fold_word(tokens[-1].group()) in edge - TITLES:
            tokens.pop()
        if not tokens:
            return None
        span = replace(span, start=tokens[0].start(), end=tokens[-1].end())
        if span.label == labels.PERSON:
            # Jordan may be a person, but the Bosnia of Bosnia and Herzegovina is not.
            onward = words(text[span.start : span.start + 40])[:3]
            if len(onward) == 3 and " ".join(onward) in lexicon.countries():
                return None
            return people.whole_name(text, span, self.ordinary)
        if _TRANSLATES.search(text, max(0, span.start - 60), span.start):
            return replace(span, label=labels.PUBLIC_BODY)
        label = self._kind([fold_word(token.group()) for token in tokens], span.label)
        return replace(span, label=label) if label else None

    def _kind(self, name: list[str], label: str) -> str | None:
        if " ".join(name) in lexicon.countries():
            return labels.COUNTRY
        if name[-1] in lexicon.COMPANY_FORMS and len(name) > 1:
            return labels.ORGANIZATION
        if lexicon.PUBLIC_WORDS.intersection(name):
            return labels.PUBLIC_BODY
        if lexicon.LAW_WORDS.intersection(name) and label == labels.MISC:
            return labels.LAW
        everyday = [
            self.ordinary(word) or word in lexicon.ROLES | lexicon.ID_WORDS for word in name
        ]
        if label == labels.MISC:
            if all(_DEMONYM.fullmatch(w) or plain for w, plain in zip(name, everyday, strict=True)):
                return None if all(everyday) else labels.NATIONALITY
        elif len(name) == 1 and (len(name[0]) == 1 or (everyday[0] and label != labels.LOCATION)):
            return None
        return label

    def _party(self, text: str, span: Span) -> Span | None:
        """A party in a case's title is a person unless its words say otherwise."""
        name = [word for word in words(text[span.start : span.end]) if word != "the"]
        if " ".join(name) in lexicon.countries() or name in (["r"], ["state"], []):
            return None
        institution = name[0] in lexicon.PUBLIC_WORDS - lexicon.SURNAMES_TOO
        label = self._kind(name, labels.PERSON) if len(name) > 1 or institution else labels.PERSON
        return self._refine(text, replace(span, label=label)) if label else None


def _longest_first(spans: Iterable[Span]) -> list[Span]:
    return sorted(spans, key=lambda span: span.start - span.end)


def _united(spans: Iterable[Span]) -> list[Span]:
    union = Coverage((span.start, span.end) for span in spans)
    return [Span(*pair, labels.PERSON) for pair in union]


def _in_tiers(text: str, *tiers: Iterable[Span]) -> list[Span]:
    """Disjoint spans. Of one that overlaps an earlier span, the words left over are kept."""
    taken = bytearray(len(text))
    found = []
    for span in (span for tier in tiers for span in tier):
        if taken.find(1, span.start, span.end) < 0:
            pieces = [(span.start, span.end)]
        else:
            free = regex.finditer(b"\0+", bytes(taken[span.start : span.end]))
            rests = [
                list(WORD.finditer(text, span.start + m.start(), span.start + m.end()))
                for m in free
            ]
            rests = [
                [w for w in rest if fold_word(w.group()) not in lexicon.FUNCTION_WORDS | TITLES]
                for rest in rests
            ]
            pieces = [(rest[0].start(), rest[-1].end()) for rest in rests if rest]
        for start, end in pieces:
            taken[start:end] = b"\1" * (end - start)
            found.append(Span(start, end, span.label))
    return sorted(found, key=lambda span: span.start)


def _with_citations(text: str, found: list[Span], citations: list[Span]) -> list[Span]:
    """Lets each citation swallow the names and numbers in it, unless they are the document's own.

    A case that shares a party or a number with the text around it is this one, or an earlier
    round of it, and would identify the document as surely as its title.
    """
    cited = Coverage((span.start, span.end) for span in citations)
    own: set[str] = set()
    for span in found:
        short = regex.match(r",? (?:cited above|judgment|case\b)", text[span.end : span.end + 14])
        if not cited.touches(span.start, span.end) and not short:
            own.update(_marks(text, span))
    private = Coverage((s.start, s.end) for s in found if own.intersection(_marks(text, s)))
    kept = [span for span in citations if not private.touches(span.start, span.end)]
    cited = Coverage((span.start, span.end) for span in kept)
    rest = [span for span in found if not cited.covers(span.start, span.end)]
    return sorted(rest + kept, key=lambda span: span.start)


def _marks(text: str, span: Span) -> list[str]:
    name = words(text[span.start : span.end])
    if span.label == labels.CASE_NUMBER:
        return [" ".join(name)]
    return (
        name[-1:]
        if span.label == labels.PERSON
        else name[:1]
        if span.label == labels.ORGANIZATION
        else []
    )
