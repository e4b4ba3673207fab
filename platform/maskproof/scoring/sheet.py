"""All that a run's results need from a batch of records, so that any worker can score it."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from maskproof.core.step import BASE, RELEASE, matters
from maskproof.core.types import Record
from maskproof.scoring.concern import Concerns
from maskproof.scoring.key_names import Placeholders
from maskproof.scoring.matching import Entry, entries_of
from maskproof.scoring.names import Mode
from maskproof.scoring.scorer import Scorer
from maskproof.store.scores import ScoreBlock


class Sheet(msgspec.Struct):
    """The scores of some whole matters.

    `scores` is a packed `ScoreBlock`. Its keys hold placeholders for the `labels` and `slices`,
    since only the whole corpus decides what those are called. `matters` has each matter's
    documents, as their rows with a hash of their content. `severities` and `reasons` go by
    document, and `candidates` by attacker and then by row.
    """

    scores: bytes = b""
    labels: dict[str, str] = {}
    slices: dict[str, str] = {}
    matters: list[list[tuple[int, bytes]]] = []
    severities: list[float] = []
    reasons: list[tuple[str, ...]] = []
    unscored: list[str] = []
    candidates: dict[str, dict[int, list[Entry]]] = {}


@dataclass(frozen=True)
class Rubric:
    """What a run is scored on. The fields are as in `Scorer`."""

    attackers: tuple[str, ...]
    mode: Mode
    leaks: bool
    has_original: bool
    judged: bool

    def sheet(self, records: Sequence[Record]) -> Sheet:
        """A matter is known by the row of its first document."""
        labels, slices = Placeholders("label"), Placeholders("slice")
        scorer = Scorer(
            self.attackers, self.mode, self.leaks, self.has_original, labels, slices, self.judged
        )
        concerns = Concerns(self.attackers)
        block = ScoreBlock()
        sheet = Sheet(labels=labels.given, slices=slices.given, candidates=defaultdict(dict))
        for matter in matters([without_failed_release(record) for record in records]):
            first_row = matter[0].origin.row
            for record in matter:
                scores = scorer.document(record)
                block.add(record.origin.row, first_row, scores)
                reasons = concerns.reasons(record, scores)
                sheet.reasons.append(reasons)
                sheet.severities += map(float, concerns.severity(record, scores, reasons))
                if record.failures:
                    sheet.unscored.append(record.failure_cause)
                self._note_candidates(sheet, record)
            block.add(first_row, first_row, scorer.matter(matter))
            sheet.matters.append([(record.origin.row, _content(record)) for record in matter])
        sheet.scores = block.packed()
        return sheet

    def _note_candidates(self, sheet: Sheet, record: Record) -> None:
        subjects = record.document.subjects
        for attacker in self.attackers:
            attempt = record.attempts.get(attacker)
            if subjects and attempt and attempt.candidates:
                sheet.candidates[attacker][record.origin.row] = entries_of(attempt, subjects)


def without_failed_release(record: Record) -> Record:
    """Whatever text a failed anonymising or hardening step left behind is not a release."""
    if RELEASE in record.failures or BASE in record.failures:
        return replace(record, release=None)
    return record


def _content(record: Record) -> bytes:
    """Two documents are one if they differ only in case and spacing, and were released alike."""
    released = record.release.text if record.release else ""
    found = [finding.quote for finding in record.findings or ()]
    text = "\0".join([record.document.text, released, *record.document.subjects, *found])
    return hashlib.sha256(" ".join(text.lower().split()).encode()).digest()[:12]
