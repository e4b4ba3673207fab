"""The private files that users take from a run, under their own ids and in the input formats."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import BinaryIO

import msgspec

from maskproof.anonymize import vault
from maskproof.core.types import Mask, Record, Release
from maskproof.data import label_studio
from maskproof.results.records import read_records, read_records_at
from maskproof.results.triage import Triage
from maskproof.scoring.people import Fate, fates
from maskproof.store.files import atomic
from maskproof.store.run_folder import Manifest, RunFolder, json_line


def review_file(folder: RunFolder) -> Path:
    return folder.private / "review.json"


def unscored_file(folder: RunFolder) -> Path:
    return folder.private / "unscored.jsonl"


def write_findings(folder: RunFolder, attacker: str | None) -> None:
    """Writes the masks, the released text, one attacker's guesses and the unscored list.

    They are written together so that the records are read once.
    """
    with (
        _writing(folder.private / "masks.json") as masks,
        _writing(folder.private / "released.jsonl") as released,
        _writing(folder.private / "guesses.jsonl") as guesses,
        _writing(unscored_file(folder)) as unscored,
    ):
        masks.write(b"{")
        separator = b"\n"
        for record in read_records(folder):
            document_id = record.document.id
            if record.release is not None:
                masks.write(separator + _masks_member(document_id, record.release))
                separator = b",\n"
                released.write(json_line({"id": document_id, "text": record.release.text}))
            attempt = record.attempts.get(attacker) if attacker else None
            if attempt is not None and attempt.outcome == "guessed":
                guesses.write(json_line({"id": document_id, "guesses": attempt.guesses}))
            if record.failures:
                unscored.writelines(_failure_lines(record))
        masks.write(b"\n}\n")


def write_people(folder: RunFolder, attackers: Sequence[str]) -> None:
    """A row for each protected person in each document."""
    with _writing(folder.private / "people.jsonl") as file:
        for record in read_records(folder):
            for fate in fates(record, attackers):
                row = {"id": record.document.id, **_person_row(fate)}
                if record.base:
                    row["found_before"] = fate.found_before
                file.write(json_line(row))


def write_review(folder: RunFolder, manifest: Manifest, triage: Triage) -> None:
    """Lists the documents that a person should read, worst first, with what was found in each."""
    reasons_at = dict(triage.to_review())
    pairs = zip(read_records_at(folder, reasons_at), reasons_at.values(), strict=True)
    entries = (_review_entry(record, reasons, manifest) for record, reasons in pairs)
    _write_array(review_file(folder), entries)


def write_labelling_tasks(folder: RunFolder) -> None:
    """The detector's mentions, as tasks to correct in Label Studio."""
    tasks = (
        label_studio.task(record.document, record.mentions)
        for record in read_records(folder)
        if record.mentions is not None
    )
    _write_array(folder.private / "label_studio.json", tasks)


def write_swap_table(folder: RunFolder) -> None:
    """A swap table with which `maskproof restore` turns each released text back into its original."""
    path = folder.private / "table.json"
    path.unlink(missing_ok=True)
    with vault.editing(path) as saved:
        for record in read_records(folder):
            if record.release:
                saved.remember(
                    record.origin.where,
                    f"{record.document.id}.txt",
                    record.document.text,
                    record.release.masks,
                )


def _review_entry(record: Record, reasons: Sequence[str], manifest: Manifest) -> dict[str, object]:
    entry = {"id": record.document.id, "reasons": reasons, "findings": record.findings or ()}
    if not manifest.judged:
        return dict(entry)
    return {**entry, "people": list(map(_person_row, fates(record, manifest.attackers)))}


def _person_row(fate: Fate) -> dict[str, object]:
    evidence = [
        {
            "attacker": attacker,
            "from": "close_up" if hit.close_up else "document",
            "cause": hit.cause,
            "guess": hit.evidence.guess,
            "passage": hit.evidence.passage,
            "terms": hit.evidence.terms,
        }
        for attacker, hit in fate.hits.items()
    ]
    return {
        "person": fate.person.name,
        "subject": fate.person.is_subject,
        "state": fate.state,
        "why_untested": fate.untested,
        "chance": round(fate.chance, 6),
        "evidence": evidence,
    }


def _writing(path: Path) -> AbstractContextManager[BinaryIO]:
    return atomic(path, private=True)


def _masks_member(document_id: str, release: Release) -> bytes:
    """One member of the JSON object in `masks.json`."""
    masks = [_as_list(mask) for mask in release.masks]
    return msgspec.json.encode(document_id) + b":" + msgspec.json.encode(masks)


def _as_list(mask: Mask) -> list[int | str]:
    if mask.replacement is None:
        return [mask.start, mask.end]
    return [mask.start, mask.end, mask.replacement]


def _failure_lines(record: Record) -> Iterator[bytes]:
    for failure in dict.fromkeys(record.failures.values()):
        yield json_line(
            {
                "id": record.document.id,
                "where": record.origin.where,
                "cause": failure.cause,
                "detail": failure.detail,
            }
        )


def _write_array(path: Path, items: Iterable[object]) -> None:
    """Writes a JSON array, an item at a time."""
    with _writing(path) as file:
        file.write(b"[")
        separator = b""
        for item in items:
            file.write(separator + json_line(item))
            separator = b","
        file.write(b"]\n")
