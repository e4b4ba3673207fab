"""Every score of a matter, from whatever fields its records hold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.core.types import Document, Record, Score
from maskproof.scoring import catalogue
from maskproof.scoring.consistency import swap_scores
from maskproof.scoring.masking import leak_scores, masked_share
from maskproof.scoring.names import Mode
from maskproof.scoring.ner import ner_scores
from maskproof.scoring.people import people_scores
from maskproof.scoring.risk import Risk
from maskproof.scoring.utility import utility_scores


def has_leak_scores(record: Record) -> bool:
    """Whether there is a release to check, and gold spans or an estimate to check it against."""
    if record.release is None:
        return False
    return record.document.spans is not None or record.estimate is not None


@dataclass(frozen=True)
class Scorer:
    """Scores the documents and matters of one run.

    Keys are shared, so the user's own words enter them only through `label_name` and
    `slice_name`. With `leaks` off, the masks are not checked. With `judged`, the run has
    said whom each attack found.
    """

    attackers: Sequence[str]
    mode: Mode
    leaks: bool
    has_original: bool
    label_name: Callable[[str], str]
    slice_name: Callable[[str], str]
    judged: bool = False

    def document(self, record: Record) -> dict[str, Score]:
        document = record.document
        scores: dict[str, Score] = {}
        if record.attempts:
            scores |= Risk(record, self.mode).scores(self.attackers)
        if self.judged:
            scores |= people_scores(record, self.attackers)
        if self.leaks and has_leak_scores(record):
            scores |= leak_scores(record, has_original=self.has_original)
        if record.release and self.has_original:
            scores[catalogue.MASKED_WORDS.key] = masked_share(record)
        if record.tagged is not None and document.spans is not None:
            scores |= ner_scores(document, record.tagged, self.label_name)
        if record.hardening and record.release:
            scores |= _hardening_scores(record)
        if record.cpu_seconds:
            seconds = record.cpu_seconds
            scores[catalogue.DETECTOR_CHARACTER_SPEED.key] = Score(len(document.text), seconds)
            scores[catalogue.DETECTOR_DOCUMENT_SPEED.key] = Score(1, seconds)
        return scores | self._for_its_slice(document, scores)

    def matter(self, records: Sequence[Record]) -> dict[str, Score]:
        """The scores that only a whole matter has. It lies in the slice of its first document."""
        scores: dict[str, Score] = {}
        if self.leaks:
            scores |= swap_scores(records)
        if any(record.document.questions for record in records):
            scores |= utility_scores(records)
        return scores | self._for_its_slice(records[0].document, scores)

    def _for_its_slice(self, document: Document, scores: dict[str, Score]) -> dict[str, Score]:
        if not document.slice:
            return {}
        name = self.slice_name(document.slice)
        return {
            sliced.of(name): scores[whole.key]
            for whole, sliced in catalogue.BY_SLICE.items()
            if whole.key in scores
        }


def _hardening_scores(record: Record) -> dict[str, Score]:
    scores = {
        catalogue.HIDDEN.key: Score(record.hardening == "hidden"),
        catalogue.EXPOSED.key: Score(record.hardening == "exposed"),
        catalogue.NOT_IN_BACKGROUND.key: Score(record.hardening == "unknown"),
    }
    if record.base:
        scores[catalogue.MASKED_BEFORE.key] = masked_share(replace(record, release=record.base))
    return scores
