"""Releases a matter as its readers have corrected it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from msgspec.structs import replace

from maskproof.anonymize.styles import Placeholders
from maskproof.anonymize.table import SwapTable
from maskproof.core import labels
from maskproof.core.decisions import Decision, text_digest
from maskproof.core.masks import apply
from maskproof.core.matter import texts_of
from maskproof.core.needs import Needs
from maskproof.core.step import RELEASE, Step, each_matter, skipping_failed
from maskproof.core.types import Failure, Mask, Record, Span
from maskproof.corrections.draft import Draft, DraftText
from maskproof.corrections.findings import as_decided, uncorrected_draft
from maskproof.corrections.log import in_force
from maskproof.corrections.matching import Decisions
from maskproof.corrections.occurrences import Searchable, spelling
from maskproof.corrections.setting import Corrections

Inner = TypeVar("Inner", bound=Step)
_CHANGED = Failure(
    "the text has changed since a reader corrected it. "
    "Read it again with maskproof review, and mark it as read."
)


def remember(corrections: Corrections, matter: Sequence[Record], table: SwapTable) -> None:
    """Gives a table the decisions on a matter, less any undone since."""
    found = corrections.decisions.of_matter(matter)
    undoing = [line for line in corrections.lines if line.action == "undo"]
    # A reading is kept because it settles the decisions on an earlier version of its text.
    wanted = [replace(d, hidden=()) for d in found if d.action != "accept"]
    remaining = in_force([*table.decisions, *wanted, *undoing])
    unmerged = {spelling(d.anchor.quote) for d in table.decisions if d.other and d not in remaining}
    for entry in table.entries if unmerged else ():
        entry.aliases = [alias for alias in entry.aliases if spelling(alias) not in unmerged]
    table.decisions = remaining


def with_remembered(matter: Sequence[Record], table: SwapTable) -> list[Record]:
    """A table is one matter, so its decisions hold for whatever is released with it."""
    if not table.decisions:
        return list(matter)
    corrections = [decision for decision in table.decisions if decision.corrects]
    decisions = (*corrections, *Decisions(table.decisions).changes(matter))
    return [replace(record, decisions=decisions) for record in matter]


def corrected_spans(
    matter: Sequence[Record], chosen: Sequence[Sequence[Span]], masks: Sequence[Sequence[Mask]]
) -> list[list[Span]]:
    """What to mask in each text of a matter. Without decisions, `chosen` would get the `masks`."""
    decisions = matter[0].decisions
    owners = [text_digest(r.document.text) for r in matter for _ in texts_of([r])]
    draft = Draft.of(map(Searchable, texts_of(matter)), owners, masks).apply(decisions)
    return [_spans(*pair, decisions) for pair in zip(draft.texts, chosen, strict=True)]


def _spans(text: DraftText, chosen: Sequence[Span], decisions: Sequence[Decision]) -> list[Span]:
    """A merged name is written as a defined term is, so the table links it in later documents."""
    defined = {span.start: span.same_as for span in chosen}
    merged = {
        spelling(decision.anchor.quote): decision.other.quote
        for decision in decisions
        if decision.other and decision.everywhere and decision.reaches(text.owner)
    }
    return [
        Span(
            mask.start,
            mask.end,
            mask.label,
            mask.entity,
            same_as=merged.get(spelling(text.under(mask))) or defined.get(mask.start, ""),
            found_by=mask.found_by,
        )
        for mask in text.masks
    ]


def unless_changed(record: Record) -> Record:
    """Holds back a text whose corrections were made to another version of it."""
    changed = {d.anchor.digest for d in record.decisions if d.action == "changed"}
    if record.release is None or not changed or text_digest(record.document.text) not in changed:
        return record
    masks = record.release.masks if record.uncorrected is None else record.uncorrected
    return replace(record, release=None, uncorrected=masks, failures={RELEASE: _CHANGED})


@dataclass(frozen=True)
class Around(Generic[Inner]):
    """Stands in the place of a step, and leaves a matter with no decisions to it."""

    step: Inner

    @property
    def name(self) -> str:
        return self.step.name

    @property
    def inputs(self) -> tuple[str, ...]:
        return self.step.inputs

    @property
    def needs(self) -> Needs:
        return self.step.needs


class AsDecided(Around[Step]):
    """Runs a step that estimates or checks, and then lets the readers' decisions overrule it."""

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return each_matter(lambda matter: skipping_failed(as_decided, matter), self.step(records))


@dataclass(frozen=True)
class CorrectingAnother(Around[Step]):
    """Runs the step that adopts another tool's release.

    Only a study that `rewrites` the release corrects it. An audit must judge the files as they are.
    """

    rewrites: bool

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        adopted = self.step(records)
        if self.rewrites:
            adopted = each_matter(lambda matter: skipping_failed(_rewritten, matter), adopted)
        return [unless_changed(record) for record in adopted]


def _rewritten(matter: list[Record]) -> list[Record]:
    """A new mask takes the stand-in of its entity or, if that has none, a placeholder."""
    if not matter[0].decisions:
        return matter
    texts = uncorrected_draft(matter).apply(matter[0].decisions).texts
    stand_ins = {m.entity: m.replacement for t in texts for m in t.masks if m.replacement}
    new = [
        [
            Span(mask.start, mask.end, mask.label or labels.PERSON, mask.entity)
            for mask in text.masks
            if mask.entity not in stand_ins
        ]
        for text in texts
    ]
    # The released texts come too, so that no stand-in of theirs is given out again.
    released = [record.release.text for record in matter if record.release]
    everything = [*(text.text for text in texts), *released]
    for masks in SwapTable().swap(everything, [*new, *([] for _ in released)], Placeholders()):
        stand_ins |= {mask.entity: mask.replacement or "" for mask in masks}

    done = []
    for record, text in zip(matter, texts, strict=True):
        assert record.release is not None
        masks = tuple(
            replace(mask, replacement=stand_ins[mask.entity]) if mask.replacement is None else mask
            for mask in text.masks
        )
        release = replace(record.release, text=apply(text.text, masks), masks=masks)
        done.append(replace(record, release=release, uncorrected=record.release.masks))
    return done
