"""One document as the page shows it. All offsets count the original's code points."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from maskproof.core.decisions import Decision
from maskproof.core.spans import Coverage
from maskproof.core.standins import kind_of
from maskproof.core.types import IN_THE_TEXT, Finding, Mask, Record
from maskproof.corrections import findings
from maskproof.corrections.draft import DraftText
from maskproof.corrections.occurrences import Place, spelling
from maskproof.names.parts import fullest
from maskproof.report.wording import attack_label, cause_label
from maskproof.results.readings import valid_readings
from maskproof.review.matter import OpenMatter
from maskproof.scoring.people import fates
from maskproof.store.run_folder import Manifest

_MOST_CLUES = 300


class Mark(Struct, omit_defaults=True):
    """A stretch that is highlighted. `tag` is a mask's stand-in, and `note` says why it is marked."""

    start: int
    end: int
    kind: Literal["mask", "leak", "suspect", "kept", "clue"]
    tag: str = ""
    label: str = ""
    entity: str = ""
    note: str = ""
    accepted: bool = False
    added: bool = False


class Entity(Struct):
    """Somebody or something that is masked in the matter."""

    key: str
    label: str
    tag: str
    name: str
    count: int


class Attack(Struct):
    """How an attack found somebody."""

    person: str
    how: str
    passage: str
    terms: tuple[str, ...]


class Entry(Struct):
    """A decision in the document's history."""

    id: str
    action: str
    quote: str
    label: str
    other: str
    everywhere: bool


class View(Struct):
    """`elsewhere` are the findings that have no place in the original, as in a file's comments.

    `outdated` are corrections to another version of the text.
    """

    row: int
    id: str
    digest: str
    problem: str
    reviewable: bool
    read: bool
    flagged: bool
    documents_in_matter: int
    marks: list[Mark]
    entities: list[Entity]
    elsewhere: list[Finding]
    attacks: list[Attack]
    history: list[Entry]
    outdated: list[Entry]


def is_reviewable(record: Record) -> bool:
    return record.release is not None or record.uncorrected is not None


def view(matter: OpenMatter, row: int, manifest: Manifest, outdated: Sequence[Decision]) -> View:
    record, text = matter.document(row)
    entities = _entities(matter)
    undecided = findings.undecided(record, text, matter.decisions)
    attacks = _attacks(record, manifest)
    marks = _masks(text, entities, matter.decisions)
    marks += _between(text, marks, _findings(undecided))
    marks += _between(text, marks, [Mark(*place, "kept") for place in Coverage(text.kept)])
    marks += _between(text, marks, list(_clues(text, attacks))[:_MOST_CLUES])
    return View(
        row=row,
        id=record.document.id,
        digest=text.owner,
        problem=record.failure_cause,
        reviewable=is_reviewable(record),
        read=bool(valid_readings(record, text, matter.decisions)),
        flagged=findings.is_flagged(text, matter.decisions),
        documents_in_matter=len(matter.rows),
        marks=sorted(marks, key=lambda mark: (mark.start, mark.end)),
        entities=list(entities.values()),
        elsewhere=[finding for finding, place in undecided if place is None],
        attacks=attacks,
        history=[
            _entry(decision)
            for decision in matter.decisions
            if decision.anchor.digest == text.owner
            or (decision.anchor.quote and decision.reaches(text.owner))
        ],
        outdated=list(map(_entry, outdated)),
    )


def _entities(matter: OpenMatter) -> dict[str, Entity]:
    written: dict[str, list[str]] = {}
    firsts: dict[str, Mask] = {}
    for text in matter.texts:
        for mask in text.masks:
            if mask.end > mask.start:
                written.setdefault(mask.entity, []).append(text.under(mask))
                firsts.setdefault(mask.entity, mask)
    entities = {}
    new = 0
    for key, first in firsts.items():
        tag = matter.stand_ins.get(key)
        if tag is None:
            # Only the next run gives out stand-ins.
            new += 1
            tag = f"[{kind_of(first.label)}-new{new}]"
        name = fullest(dict.fromkeys(written[key]))
        entities[key] = Entity(key, first.label, tag, name, len(written[key]))
    return entities


def _masks(
    text: DraftText, entities: dict[str, Entity], decisions: Sequence[Decision]
) -> list[Mark]:
    accepts = [d for d in decisions if d.action == "accept" and d.reaches(text.owner)]
    spellings = {spelling(d.anchor.quote) for d in accepts if d.everywhere}
    starts = {d.anchor.start for d in accepts if text.holds(d.anchor)}
    return [
        Mark(
            mask.start,
            mask.end,
            "mask",
            _tag(mask, entities),
            mask.label,
            mask.entity,
            mask.reason,
            accepted=mask.start in starts or spelling(text.under(mask)) in spellings,
            added=mask.found_by == "reader",
        )
        for mask in text.masks
    ]


def _tag(mask: Mask, entities: dict[str, Entity]) -> str:
    if mask.replacement is not None:
        return mask.replacement
    return entities[mask.entity].tag if mask.entity in entities else ""


def _findings(undecided: Sequence[tuple[Finding, Place | None]]) -> list[Mark]:
    return [
        Mark(*place, finding.level, note=finding.reason)
        for finding, place in undecided
        if place and finding.place == IN_THE_TEXT
    ]


def _between(text: DraftText, earlier: Sequence[Mark], marks: Sequence[Mark]) -> list[Mark]:
    """The parts of some marks that no other has taken. A page cannot nest them."""
    if not marks:
        return []
    taken = bytearray(len(text.text))
    for mark in earlier:
        taken[mark.start : mark.end] = b"\1" * (mark.end - mark.start)
    parts = []
    for mark in marks:
        for start, end in _free(taken, mark.start, mark.end):
            written = text.text[start:end]
            if written.strip():
                taken[start:end] = b"\1" * (end - start)
                first = start + len(written) - len(written.lstrip())
                parts.append(Mark(first, first + len(written.strip()), mark.kind, note=mark.note))
    return parts


def _free(taken: bytearray, start: int, end: int) -> Iterator[Place]:
    while (start := taken.find(0, start, end)) >= 0:
        stop = taken.find(1, start, end)
        yield start, end if stop < 0 else stop
        start = end if stop < 0 else stop


def _attacks(record: Record, manifest: Manifest) -> list[Attack]:
    return [
        Attack(
            fate.person.name,
            f"{attack_label(attacker)}, from {cause_label(hit.cause)}.",
            hit.evidence.passage,
            hit.evidence.terms,
        )
        for fate in (fates(record, manifest.attackers) if manifest.judged else ())
        for attacker, hit in fate.hits.items()
    ]


def _clues(text: DraftText, attacks: Sequence[Attack]) -> Iterator[Mark]:
    for attack in attacks:
        for term in attack.terms:
            for place in text.searchable.find(term):
                yield Mark(*place, "clue", note=f"helped a search to find {attack.person}")


def _entry(decision: Decision) -> Entry:
    other = decision.other.quote if decision.other else ""
    quote = decision.anchor.quote
    return Entry(decision.id, decision.action, quote, decision.label, other, decision.everywhere)
