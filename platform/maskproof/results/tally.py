"""Joins the sheets of a run's records into `scores.parquet`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import cast

from maskproof.core.step import matters
from maskproof.core.types import Score
from maskproof.results import ratings
from maskproof.results.copies import Copies
from maskproof.results.records import read_batches, read_records
from maskproof.results.triage import Triage
from maskproof.scoring import catalogue
from maskproof.scoring.key_names import KeyNames, filled
from maskproof.scoring.label_screen import LabelScreen
from maskproof.scoring.matching import OneToOne
from maskproof.scoring.names import Mode
from maskproof.scoring.sheet import Rubric, Sheet
from maskproof.store import scores as score_file
from maskproof.store.run_folder import Manifest, RunFolder
from maskproof.store.scores import ScoreBlock


@dataclass
class Tally:
    """What scoring learnt besides the scores: the worst documents, the unscored, and the copies."""

    triage: Triage
    unscored: Counter[str] = field(default_factory=Counter)
    copies: Copies = field(default_factory=Copies)


def rubric_of(manifest: Manifest) -> Rubric:
    mode = cast(Mode, manifest.scoring)
    return Rubric(manifest.attackers, mode, manifest.leaks, manifest.has_original, manifest.judged)


def score(folder: RunFolder, manifest: Manifest, sheets: Iterable[Sheet] | None = None) -> Tally:
    """`sheets` cover the records in order. With none, the records are scored here."""
    if sheets is None:
        sheets = map(rubric_of(manifest).sheet, read_batches(folder))
    # Outside a public corpus, every slice is numbered, and so is a label that may hold a name.
    screen = LabelScreen(partial(read_records, folder))
    label_name = KeyNames(may_share=lambda label: manifest.public or screen.passes(label))
    slice_name = KeyNames(may_share=lambda _: manifest.public)
    tally = Tally(Triage(folder.record_offsets()))
    matchings: dict[str, OneToOne] = defaultdict(OneToOne)
    is_grouped = False
    with score_file.writing(folder.scores) as writer:
        for sheet in sheets:
            names = {mark: label_name(label) for label, mark in sheet.labels.items()}
            names |= {mark: slice_name(name) for name, mark in sheet.slices.items()}
            writer.add(sheet.scores, partial(filled, names))
            tally.triage.add(sheet.severities, sheet.reasons)
            tally.unscored.update(sheet.unscored)
            for matter in sheet.matters:
                tally.copies.add(matter)
                is_grouped |= len(matter) > 1
            for attacker, candidates in sheet.candidates.items():
                for row, entries in candidates.items():
                    matchings[attacker].add(row, entries)
        # The documents of a matter share their subjects, so no attacker would match them one to one.
        if not is_grouped:
            writer.add(_matched(matchings).packed())
        for block in _rated(folder):
            writer.add(block.packed())
    return tally


def _matched(matchings: dict[str, OneToOne]) -> ScoreBlock:
    block = ScoreBlock()
    for attacker, matching in matchings.items():
        key = catalogue.ATTEMPT_ONE_TO_ONE.of(attacker)
        for row, hit in matching.hits().items():
            block.add(row, row, {key: Score(hit)})
    return block


def _rated(folder: RunFolder) -> Iterator[ScoreBlock]:
    """Ratings come after a run, so no sheet has them."""
    rated = ratings.load(folder)
    for batch in read_batches(folder) if rated else ():
        block = ScoreBlock()
        for matter in matters(batch):
            for record in matter:
                block.add(record.origin.row, matter[0].origin.row, ratings.scores(rated, record))
        yield block
