"""The default detector: a general NER model, word lists, and rules for what neither knows."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Annotated

from msgspec.structs import replace
from pydantic import Field

from maskproof.core import labels
from maskproof.core.needs import Needs, needs_of
from maskproof.core.settings import component
from maskproof.core.spans import Coverage, unite
from maskproof.core.standins import STAND_IN
from maskproof.core.text import Plain
from maskproof.core.types import Span
from maskproof.detect.guards import require_findings
from maskproof.detect.law import Law, read_law
from maskproof.detect.ner import NerDetector
from maskproof.detect.overlaps import coverage, in_tiers
from maskproof.detect.proper.finder import Reader, find_names
from maskproof.detect.proper.scripts import in_other_scripts
from maskproof.detect.proper.words import Kind, words_of
from maskproof.detect.refine import refine, refine_parties, with_country
from maskproof.detect.rules import identifiers, people, phones
from maskproof.detect.rules.identifiers import Identifiers
from maskproof.lang.identify import language_of
from maskproof.lang.packs import DEFAULT_LANGUAGE, LANGUAGES
from maskproof.lang.stretches import main_language, stretches
from maskproof.names.inverted import join_inverted


@component
class LegalDetector:
    """Finds names with a model and word lists, all else with rules, and tells what is public.

    It reads each language that has a pack, and any other that its model does.
    `scan_threshold` replaces the model's own when it looks again at released text.
    """

    ner: NerDetector
    phone_regions: tuple[str, ...] = phones.REGIONS
    scan_threshold: Annotated[float, Field(gt=0, lt=1)] = 0.2

    @property
    def needs(self) -> Needs:
        return needs_of(self.ner)

    @property
    def languages(self) -> tuple[str, ...]:
        if not self.ner.languages:
            return ()
        return tuple(dict.fromkeys([*LANGUAGES, *self.ner.languages]))

    def ordinary(self, word: str) -> bool:
        return self.ner.ordinary(word) or words_of(DEFAULT_LANGUAGE).everyday(word)

    def detect(self, texts: Sequence[str]) -> list[list[Span]]:
        return [self._find(text, thorough=False) for text in texts]

    def scan(self, texts: Sequence[str]) -> list[list[Span]]:
        return [self._find(text, thorough=True) for text in texts]

    def _find(self, original: str, *, thorough: bool) -> list[Span]:
        plain = Plain(original)
        text = plain.text
        language = main_language(text)
        law = read_law(text, language)
        ruled = identifiers.find(text, language, self.phone_regions)
        stand_ins = [match.span() for match in STAND_IN.finditer(text) if not _is_a_name(match[0])]
        if self._needs_no_pack(text):
            names = self._names_by_model(text, thorough=thorough)
        else:
            found = [*ruled.sure, *ruled.rest, *law.statutes, *law.courts, *law.set_phrases]
            labelling = Coverage(people.mere_labels(text))
            settled = Coverage([*stand_ins, *labelling, *coverage(found)])
            names = self._names(text, settled, thorough=thorough)
            names = [name for name in names if not labelling.covers(name.start, name.end)]
        mentions = _in_order_of_claim(text, language, ruled, law, names)
        in_stand_ins = Coverage(stand_ins)
        mentions = [span for span in mentions if not in_stand_ins.covers(span.start, span.end)]
        return plain.restore(law.settle(join_inverted(text, mentions, language)))

    def _names(self, text: str, settled: Coverage, *, thorough: bool) -> list[Span]:
        model = partial(self.ner.spans, threshold=self._threshold(thorough=thorough))
        names = []
        for start, end, language in stretches(text):
            fluent = not self.ner.languages or language in self.ner.languages
            reader = Reader(model, fluent=fluent, thorough=thorough)
            within = _part(settled, start, end)
            names += _shifted(find_names(text[start:end], language, reader, within), start)
        return [*in_other_scripts(text, names), *(with_country(text, name) for name in names)]

    def _needs_no_pack(self, text: str) -> bool:
        """Whether a text is in a language that the model reads, and that no pack serves."""
        if self.ner.languages and set(self.ner.languages) <= set(LANGUAGES):
            return False
        return language_of(text, DEFAULT_LANGUAGE) not in LANGUAGES

    def _names_by_model(self, text: str, *, thorough: bool) -> list[Span]:
        words = words_of(DEFAULT_LANGUAGE)
        tagged = self.ner.spans(text, self._threshold(thorough=thorough))
        if not thorough:
            # The rules would still find a date or two, and so hide a model that has failed.
            require_findings(text, tagged)
        return [*people.find(text, words), *refine(text, tagged, words)]

    def _threshold(self, *, thorough: bool) -> float:
        return self.scan_threshold if thorough else self.ner.threshold


def _is_a_name(stand_in: str) -> bool:
    """[ORLA VENN] has the shape of [FULL NAME], and the words of a person."""
    if not stand_in[1:-1].replace(" ", "").isalpha():
        return False
    name = [words_of(DEFAULT_LANGUAGE).of(word) for word in stand_in[1:-1].split()]
    is_full = len(name) > 1 and name[0].given and name[0].may_be_a_name and not name[-1].plain
    return is_full or any(word.kind is Kind.NAME for word in name)


def _in_order_of_claim(
    text: str, language: str, ruled: Identifiers, law: Law, names: list[Span]
) -> list[Span]:
    """Disjoint spans, from the names, the parties to cases, and every other rule."""
    parties = refine_parties(text, law.parties, words_of(language))
    # A party of one word is a surname. A longer one may be a body that another tier knows.
    surnames = [
        party
        for party in parties
        if party.label == labels.PERSON and text[party.start : party.end].isalpha()
    ]
    persons = [*(name for name in names if name.label == labels.PERSON), *ruled.names, *surnames]
    return in_tiers(
        text,
        ruled.sure,
        people.companies(text, language),
        people.things(text),
        unite(people.with_rank(text, span) for span in persons),
        law.statutes,
        ruled.rest,
        law.courts,
        [name for name in names if name.label != labels.PERSON],
        parties,
    )


def _part(whole: Coverage, start: int, end: int) -> Coverage:
    """What is covered of one stretch, in that stretch's own offsets."""
    covered = Coverage(whole.gaps(start, end)).gaps(start, end)
    return Coverage((first - start, last - start) for first, last in covered)


def _shifted(spans: Iterable[Span], shift: int) -> list[Span]:
    return [replace(span, start=span.start + shift, end=span.end + shift) for span in spans]
