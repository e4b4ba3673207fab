"""What a reader's decisions do to the leak check: they dismiss findings, and add their own."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.decisions import Decision, text_digest
from maskproof.core.spans import Coverage, unite
from maskproof.core.text import WORD
from maskproof.core.types import IN_THE_TEXT, Finding, Mask, Record
from maskproof.corrections.draft import Draft, DraftText
from maskproof.corrections.occurrences import Place, Searchable
from maskproof.leaks import reasons
from maskproof.leaks.align import Alignment, alignment_of
from maskproof.leaks.findings import Hit, findings_in

NOT_MASKED = "a reader masked this, and the release has not"
FLAGGED = "a reader found a leak that no mask can mend"
# The user's own word for what is secret outranks a reader's.
_BEYOND_DISMISSAL = (reasons.SUBJECT, reasons.ALWAYS, reasons.LABELLED, reasons.COVERED)


def uncorrected_masks(record: Record) -> tuple[Mask, ...]:
    """The masks that a document has without any decision."""
    released = record.release.masks if record.release else ()
    if record.uncorrected is None:
        return released
    hardened = [mask for mask in released if mask.found_by == "hardening"]
    return tuple(unite([*record.uncorrected, *hardened]))


def uncorrected_draft(matter: Sequence[Record], texts: Sequence[Searchable] = ()) -> Draft:
    """A draft of a matter's documents, without their questions. Their `texts` may be filed already."""
    texts = texts or [Searchable(record.document.text) for record in matter]
    return Draft.of(texts, (text.digest for text in texts), map(uncorrected_masks, matter))


def supplied_digest(record: Record) -> str:
    """Tells one release by another tool from the next. It is empty for our own."""
    supplied = record.supplied
    if supplied is None or (supplied.masks is None and supplied.released is None):
        return ""
    return text_digest(msgspec.json.encode(supplied).decode())


def is_direct(label: str) -> bool:
    return label not in labels.QUASI


def shows_words(text: str, masks: Coverage, start: int, end: int) -> bool:
    """Whether any letter or digit of a place is outside the masks."""
    return any(WORD.search(text, *gap) for gap in masks.gaps(start, end))


def missed(text: DraftText, masks: Sequence[Mask]) -> list[Mask]:
    """The masks that readers have added, and that hide words which `masks` leave to be read."""
    before = Coverage((mask.start, mask.end) for mask in masks)
    added = (mask for mask in text.masks if mask.found_by == "reader")
    return [mask for mask in added if shows_words(text.text, before, mask.start, mask.end)]


def located(record: Record) -> list[tuple[Finding, Place | None]]:
    """Each finding, and its place in the original. One in a stand-in or a file's part has none."""
    if record.release is None or not record.findings:
        return []
    alignment = alignment_of(record.document.text, record.release)
    replaced = Coverage(alignment.places)
    return [(finding, _place(finding, alignment, replaced)) for finding in record.findings]


def _place(finding: Finding, alignment: Alignment, replaced: Coverage) -> Place | None:
    if finding.place != IN_THE_TEXT or finding.start == finding.end:
        return None
    if replaced.covers(finding.start, finding.end):
        return None
    back = alignment.offsets.in_original
    start, end = back(finding.start), back(finding.end - 1) + 1
    return (start, end) if start < end else None


def may_be_dismissed(finding: Finding) -> bool:
    return finding.reason not in _BEYOND_DISMISSAL


def is_dismissed(
    finding: Finding, place: Place | None, text: DraftText, decisions: Sequence[Decision]
) -> bool:
    if not may_be_dismissed(finding):
        return False
    if place is None:
        return any(
            decision.action == "dismiss"
            and decision.anchor.digest == text.owner
            and (decision.place, decision.anchor.quote) == (finding.place, finding.quote)
            for decision in decisions
        )
    kept = [other for other in text.kept if other[0] < place[1] and other[1] > place[0]]
    return bool(kept) and not shows_words(text.text, Coverage(kept), *place)


def undecided(
    record: Record, text: DraftText, decisions: Sequence[Decision]
) -> list[tuple[Finding, Place | None]]:
    """The findings of the leak check that no reader has masked or dismissed, with their places."""
    masked = Coverage((mask.start, mask.end) for mask in text.masks)
    added = Coverage((m.start, m.end) for m in text.masks if m.found_by == "reader")

    def is_mended(place: Place | None) -> bool:
        if place is None or not added.touches(*place):
            return False
        return not shows_words(text.text, masked, *place)

    return [
        (finding, place)
        for finding, place in located(record)
        if finding.reason not in (NOT_MASKED, FLAGGED)
        and not is_mended(place)
        and not is_dismissed(finding, place, text, decisions)
    ]


def is_flagged(text: DraftText, decisions: Sequence[Decision]) -> bool:
    return any(d.action == "flag" and d.anchor.digest == text.owner for d in decisions)


def as_decided(matter: list[Record]) -> list[Record]:
    """The records with their estimates and findings as readers would have them."""
    decisions = matter[0].decisions
    if not decisions:
        return matter
    draft = uncorrected_draft(matter).apply(decisions)
    return [_decided(*pair, decisions) for pair in zip(matter, draft.texts, strict=True)]


def _decided(record: Record, text: DraftText, decisions: Sequence[Decision]) -> Record:
    if record.estimate:
        kept = Coverage(text.kept)
        needed = tuple(span for span in record.estimate if not kept.covers(span.start, span.end))
        record = replace(record, estimate=needed)
    if record.findings is None:
        return record
    findings = [
        finding
        for finding, place in located(record)
        if not is_dismissed(finding, place, text, decisions)
    ]
    findings += _readers_findings(record, text, decisions)
    return replace(record, findings=tuple(sorted(findings, key=lambda f: f.level != "leak")))


def _readers_findings(
    record: Record, text: DraftText, decisions: Sequence[Decision]
) -> Iterator[Finding]:
    """An audit cannot mend another tool's files, so there a reader's mask is a finding."""
    assert record.release is not None
    if is_flagged(text, decisions):
        yield Finding("leak", FLAGGED, IN_THE_TEXT, 0, 0, "", "")
    if unmasked := missed(text, record.release.masks):
        moved = alignment_of(text.text, record.release).offsets.in_edited
        hits = [
            Hit(
                moved(m.start),
                moved(m.end),
                "leak" if is_direct(m.label) else "suspect",
                NOT_MASKED,
            )
            for m in unmasked
        ]
        yield from findings_in(record.release.text, hits)
