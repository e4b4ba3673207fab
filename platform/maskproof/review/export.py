"""The documents that people have read, as labelled JSON Lines for `train`."""

from collections.abc import Iterator
from pathlib import Path

from maskproof.core import labels
from maskproof.core.errors import InputError
from maskproof.core.spans import Coverage, touching, unite
from maskproof.core.types import Mask, Record, Span
from maskproof.corrections.draft import DraftText
from maskproof.corrections.findings import is_direct
from maskproof.results.readings import reading_of
from maskproof.review.desk import Desk
from maskproof.store.files import write
from maskproof.store.run_folder import json_line


def export(desk: Desk, path: Path) -> tuple[int, int]:
    """Gives how many documents were written, and how many were left out for a leak with no mask."""
    if path.exists():
        raise InputError(f"{path} exists, and was left as it is. Choose another export=.")
    lines = []
    left_out = 0
    seen: set[str] = set()
    for row in sorted(desk.progress().read):
        matter = desk.matter_of(row)
        record, text = matter.document(row)
        if text.owner in seen:
            continue
        seen.add(text.owner)
        if reading_of(record, text, matter.decisions, mended=True).still_leaks:
            left_out += 1
        else:
            lines.append(json_line(_row(record, text)))
    if not lines:
        raise InputError("No document has been read to the end. Mark some as read on the page.")
    path.parent.mkdir(parents=True, exist_ok=True)
    write(path, b"".join(lines), private=True)
    return len(lines), left_out


def _row(record: Record, text: DraftText) -> dict[str, object]:
    document = record.document
    spans = [
        {
            "start": span.start,
            "end": span.end,
            "label": span.label,
            "entity": span.entity,
            "identifier": span.identifier,
        }
        for span in sorted(_spans(record, text), key=lambda span: span.start)
    ]
    given = {"group": document.group, "language": document.language}
    stated = {name: value for name, value in given.items() if value}
    return {"id": document.id, "text": document.text, **stated, "spans": spans}


def _spans(record: Record, text: DraftText) -> Iterator[Span]:
    """The masks, and what the policy left named. A detector must go on recognising that too."""
    mentions = unite([*(record.mentions or ()), *record.officials])
    masks = [m for m in text.masks if m.found_by != "hardening" and m.end > m.start]
    for mask in masks:
        label = mask.label or _label_under(mask, mentions)
        yield Span(
            mask.start, mask.end, label, mask.entity, "direct" if is_direct(label) else "quasi"
        )
    decided = Coverage([*((mask.start, mask.end) for mask in masks), *text.kept])
    for span in mentions:
        if not decided.touches(span.start, span.end):
            harmless = span.label in labels.PUBLIC or span.identifier == "none"
            yield Span(span.start, span.end, span.label, "", "none" if harmless else "quasi")


def _label_under(mask: Mask, mentions: list[Span]) -> str:
    """Another tool's masks have no labels of their own."""
    return next((span.label for span in touching(mentions, mask.start, mask.end)), labels.MISC)
