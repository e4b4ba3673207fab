"""Scores a run's records into `scores.parquet`."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import cast

from maskproof.core.types import Record, Score
from maskproof.results import ratings
from maskproof.results.copies import Copies
from maskproof.results.records import read_matters, read_records
from maskproof.results.triage import Triage
from maskproof.scoring import catalogue
from maskproof.scoring.key_names import KeyNames
from maskproof.scoring.label_screen import LabelScreen
from maskproof.scoring.matching import OneToOne
from maskproof.scoring.names import Mode
from maskproof.scoring.scorer import Scorer
from maskproof.store import scores as score_file
from maskproof.store.run_folder import Manifest, RunFolder


@dataclass
class Tally:
    """What scoring learnt besides the scores: the worst documents, the unscored, and the copies."""

    triage: Triage
    unscored: Counter[str] = field(default_factory=Counter)
    copies: Copies = field(default_factory=Copies)


def score(folder: RunFolder, manifest: Manifest) -> Tally:
    """Holds one matter at a time. A matter is known by the row of its first document."""
    scorer = _scorer(folder, manifest)
    rated = ratings.load(folder)
    tally = Tally(Triage(manifest.attackers))
    matchings: dict[str, OneToOne] = defaultdict(OneToOne)
    is_grouped = False
    with score_file.writing(folder.scores) as writer:
        for matter in read_matters(folder):
            records = list(matter.values())
            first_row = records[0].origin.row
            tally.copies.add(records)
            if len(records) > 1:
                is_grouped = True
            for offset, record in matter.items():
                scores = scorer.document(record)
                scores |= ratings.scores(rated, record)
                writer.add(record.origin.row, first_row, scores)
                tally.triage.add(offset, record, scores)
                if record.failures:
                    tally.unscored[record.failure_cause] += 1
                _gather_candidates(matchings, record, manifest.attackers)
            writer.add(first_row, first_row, scorer.matter(records))
        # The documents of a matter share their subjects, so no attacker would match them one to one.
        if not is_grouped:
            for attacker, matching in matchings.items():
                key = catalogue.ATTEMPT_ONE_TO_ONE.of(attacker)
                for row, hit in matching.hits().items():
                    writer.add(row, row, {key: Score(hit)})
    return tally


def _scorer(folder: RunFolder, manifest: Manifest) -> Scorer:
    """Outside a public corpus, every slice is numbered, and so is a label that may hold a name."""
    screen = LabelScreen(partial(read_records, folder))
    return Scorer(
        attackers=manifest.attackers,
        mode=cast(Mode, manifest.scoring),
        leaks=manifest.leaks,
        has_original=manifest.has_original,
        label_name=KeyNames(may_share=lambda label: manifest.public or screen.passes(label)),
        judged=manifest.judged,
        slice_name=KeyNames(may_share=lambda _: manifest.public),
    )


def _gather_candidates(
    matchings: dict[str, OneToOne], record: Record, attackers: Sequence[str]
) -> None:
    subjects = record.document.subjects
    for attacker in attackers:
        attempt = record.attempts.get(attacker)
        if subjects and attempt and attempt.candidates:
            matchings[attacker].add(record.origin.row, attempt, subjects)
