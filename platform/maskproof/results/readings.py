"""Which documents people have read, what they found in each, and what that shows of the others."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from maskproof.core.decisions import Decision
from maskproof.core.errors import InputError
from maskproof.core.spans import Coverage, touching
from maskproof.core.types import Metric, Record
from maskproof.corrections import findings
from maskproof.corrections.draft import DraftText
from maskproof.corrections.matching import Decisions
from maskproof.corrections.setting import Corrections
from maskproof.results.listing import Listing, read_listing
from maskproof.scoring import catalogue
from maskproof.scoring.review import Drawn, Sample
from maskproof.store.files import write
from maskproof.store.run_folder import Manifest, RunFolder, json_line


class Reading(NamedTuple):
    """Whether a document was `read`, `leaked` before its corrections, and `still_leaks` after."""

    read: bool = False
    leaked: bool = False
    still_leaks: bool = False


def mends(manifest: Manifest) -> bool:
    """Whether the study writes its own release, and so can correct it."""
    return not manifest.external or manifest.study == "harden"


def reading_of(
    record: Record, text: DraftText, decisions: Sequence[Decision], *, mended: bool
) -> Reading:
    """`text` has the `decisions` applied. Unless the release is `mended`, they only point at faults."""
    own = [decision for decision in decisions if decision.anchor.digest == text.owner]
    before = findings.uncorrected_masks(record)
    added = any(findings.is_direct(mask.label) for mask in findings.missed(text, before))
    still_leaks = (
        findings.is_flagged(text, own)
        or (added and not mended)
        or any(finding.level == "leak" for finding, _ in findings.undecided(record, text, own))
    )
    # A masker that has since been told of a leak must not make it unfound.
    found = any(_found_a_leak(decision, text) for decision in own)
    return Reading(
        bool(valid_readings(record, text, own)), found or added or still_leaks, still_leaks
    )


def valid_readings(
    record: Record, text: DraftText, decisions: Sequence[Decision]
) -> list[Decision]:
    """A reading says nothing of a release that shows words which its reader saw masked."""
    readings = [d for d in decisions if d.action == "read" and d.anchor.digest == text.owner]
    if not readings:
        return []
    settled = Coverage([*((mask.start, mask.end) for mask in text.masks), *text.kept])
    return [
        reading
        for reading in readings
        if reading.supplied == findings.supplied_digest(record)
        and not any(findings.shows_words(text.text, settled, *place) for place in reading.hidden)
    ]


def _found_a_leak(decision: Decision, text: DraftText) -> bool:
    if decision.action != "mask":
        return decision.leak
    masks = touching(text.masks, decision.anchor.start, decision.anchor.end)
    return decision.leak and any(findings.is_direct(mask.label) for mask in masks)


class Readings:
    """A run's readings. A matter is looked at again only when its decisions have changed.

    The corpus's digest seeds the sample. So nobody can choose it, and a corpus from which the
    leaks that were found have been taken out gets a new one.
    """

    def __init__(self, listing: Listing, manifest: Manifest) -> None:
        self._listing = listing
        self._mended = mends(manifest)
        self.order = listing.shuffled(manifest.digest)
        self._matters_with: dict[str, set[int]] = defaultdict(set)
        for document in listing.documents:
            self._matters_with[document.digest].add(document.matter)
        self._known: dict[int, tuple[list[Decision], list[Reading]]] = {}

    def by_row(self, decisions: Decisions) -> dict[int, Reading]:
        """For each document of the matters in which somebody has decided anything."""
        digests = {decision.anchor.digest for decision in decisions.all}
        readings: dict[int, Reading] = {}
        for matter in {matter for digest in digests for matter in self._matters_with[digest]}:
            rows = self._listing.matters[matter]
            key = decisions.on_texts(self._listing.documents[row].digest for row in rows)
            if matter not in self._known or self._known[matter][0] != key:
                self._known[matter] = key, self._of_matter(matter, decisions)
            readings |= zip(rows, self._known[matter][1], strict=True)
        return readings

    def sample(self, by_row: dict[int, Reading]) -> Sample:
        unread = Reading()
        return Sample([_drawn([by_row.get(row, unread) for row in rows]) for rows in self.order])

    def _of_matter(self, matter: int, decisions: Decisions) -> list[Reading]:
        records = self._listing.records(matter)
        made = decisions.of_matter(records)
        texts = findings.uncorrected_draft(records).apply(made).texts
        pairs = zip(records, texts, strict=True)
        return [reading_of(record, text, made, mended=self._mended) for record, text in pairs]


def _drawn(copies: list[Reading]) -> Drawn:
    """A copy that differs in case or spacing does not get the corrections of the one that was read."""
    if not any(copy.read for copy in copies):
        return Drawn(len(copies), leaked=any(copy.leaked for copy in copies))
    leaked = any(copy.leaked for copy in copies)
    left = sum(copy.still_leaks or (leaked and not copy.read) for copy in copies)
    return Drawn(len(copies), True, leaked, left)


class Applied(msgspec.Struct):
    """`private/applied.json`: the corrections file that a run took, and what was in force in it."""

    path: str | None = None
    decisions: list[Decision] = []


def _applied_file(folder: RunFolder) -> Path:
    return folder.private / "applied.json"


def save_applied(folder: RunFolder, corrections: Corrections) -> None:
    if corrections.log:
        applied = Applied(str(corrections.log.path), corrections.decisions.all)
        write(_applied_file(folder), json_line(applied), private=True)


def load_applied(folder: RunFolder) -> Applied:
    file = _applied_file(folder)
    try:
        return msgspec.json.decode(file.read_bytes(), type=Applied) if file.exists() else Applied()
    except msgspec.DecodeError:
        raise InputError(f"{file} is damaged. Run its command again.") from None


def sample_metrics(folder: RunFolder, manifest: Manifest) -> dict[str, Metric]:
    """The ceiling and what it rests on, if the run took a corrections file."""
    applied = load_applied(folder)
    listing = read_listing(folder) if applied.path else None
    if listing is None:
        return {}
    readings = Readings(listing, manifest)
    sample = readings.sample(readings.by_row(Decisions(applied.decisions)))
    counts = {catalogue.SAMPLE_READ: sample.size, catalogue.SAMPLE_LEAKS: sample.leaks}
    metrics = {family.key: Metric(n, n, n, sample.population) for family, n in counts.items()}
    ceiling = sample.ceiling
    return metrics | {catalogue.LEAK_CEILING.key: Metric(ceiling, ceiling, ceiling, sample.size)}
