"""Finds a matter's mentions: in each text by itself, and then by the names found in the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from maskproof.core.matter import mentions_of, texts_of, with_mentions
from maskproof.core.needs import Needs, needs_of
from maskproof.core.progress import Track, untracked
from maskproof.core.step import DETECT, each_matter, each_record, skipping_failed
from maskproof.core.types import Record
from maskproof.detect.detector import Detector, GoldDetector, detect, spread_with
from maskproof.detect.guards import require_language
from maskproof.names.parts import KnownName


def find_mentions(
    detector: Detector | GoldDetector,
    matter: list[Record],
    known: Sequence[KnownName] = (),
    track: Track = untracked,
) -> list[Record]:
    """Fills each record's mentions, or its failure. `known` names are looked for as well."""
    read = each_record(DETECT, partial(read_document, detector), track("Finding names", matter))
    return skipping_failed(partial(spread_names, detector, known), read)


def read_document(detector: Detector | GoldDetector, record: Record) -> Record:
    """The detector's own findings in a document and its questions."""
    document = record.document
    if isinstance(detector, GoldDetector):
        in_questions = tuple(() for _ in document.questions)
        return replace(
            record, mentions=tuple(detector.spans(document)), question_mentions=in_questions
        )
    require_language(document.text, detector.languages, stated=document.language)
    (read,) = with_mentions([record], detect(detector, texts_of([record])))
    return read


def spread_names(
    detector: Detector | GoldDetector, known: Sequence[KnownName], matter: list[Record]
) -> list[Record]:
    """Adds to each record the mentions of names that are `known`, or were found in the others."""
    found = spread_with(detector, texts_of(matter), mentions_of(matter), known)
    spread = with_mentions(matter, found)
    if isinstance(detector, GoldDetector):
        # Gold is complete for the documents. Only the questions need names spread to them.
        return [
            replace(after, mentions=before.mentions)
            for before, after in zip(matter, spread, strict=True)
        ]
    return spread


@dataclass(frozen=True)
class Detect:
    """The step that finds mentions.

    With `only_unlabelled`, the findings serve only to estimate leaks, so gold makes them needless.
    """

    detector: Detector | GoldDetector
    only_unlabelled: bool = False
    name: str = DETECT
    inputs: tuple[str, ...] = ()

    @property
    def needs(self) -> Needs:
        return needs_of(self.detector)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return each_matter(self._matter, records)

    def _matter(self, matter: list[Record]) -> list[Record]:
        if self.only_unlabelled and all(record.document.spans is not None for record in matter):
            return matter
        return find_mentions(self.detector, matter)
