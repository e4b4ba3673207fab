"""The private files that users take from a run, under their own ids and in the input formats."""

from collections.abc import Iterable
from contextlib import ExitStack
from itertools import tee

import msgspec

from maskproof.anonymize import vault
from maskproof.core.types import Mask
from maskproof.data import label_studio
from maskproof.results.triage import Triage
from maskproof.store.files import atomic
from maskproof.store.run_folder import RunFolder, json_line


def findings(folder: RunFolder, headline: str | None) -> None:
    """Writes the masks, the released text, the headline attacker's guesses and the unscored list."""
    names = ("masks.json", "released.jsonl", "guesses.jsonl", "unscored.jsonl")
    with ExitStack() as stack:
        masks, released, guesses, unscored = (
            stack.enter_context(atomic(folder.private / name, private=True)) for name in names
        )
        masks.write(b"{")
        comma = b""
        for _, record in folder.records():
            key, release = record.document.id, record.release
            if release is not None:
                entry = msgspec.json.encode({key: list(map(_listed, release.masks))})
                masks.write(comma + b"\n" + entry[1:-1])
                comma = b","
                released.write(json_line({"id": key, "text": release.text}))
            attempt = record.attempts.get(headline or "")
            if attempt is not None and attempt.outcome == "guessed":
                guesses.write(json_line({"id": key, "guesses": attempt.guesses}))
            for failure in dict.fromkeys(record.failures.values()):
                where = {"id": key, "where": record.origin.where}
                unscored.write(
                    json_line(where | {"cause": failure.cause, "detail": failure.detail})
                )
        masks.write(b"\n}\n")


def _listed(mask: Mask) -> list[int | str]:
    return [mask.start, mask.end, *([] if mask.replacement is None else [mask.replacement])]


def review(folder: RunFolder, triage: Triage) -> None:
    places, reasons = tee(triage.to_review())
    pairs = zip(folder.records_at(offset for offset, _ in places), reasons, strict=True)
    _save_list(
        folder, "review.json", ({"id": r.document.id, "reasons": why} for r, (_, why) in pairs)
    )


def labelling_tasks(folder: RunFolder) -> None:
    tasks = (
        label_studio.task(r.document, r.mentions)
        for _, r in folder.records()
        if r.mentions is not None
    )
    _save_list(folder, "label_studio.json", tasks)


def swap_table(folder: RunFolder) -> None:
    """A swap table with which `maskproof restore` turns each released text back into its original."""
    path = folder.private / "table.json"
    path.unlink(missing_ok=True)
    with vault.editing(path) as saved:
        for _, record in folder.records():
            if record.release:
                saved.remember(
                    record.origin.where,
                    f"{record.document.id}.txt",
                    record.document.text,
                    record.release.masks,
                )


def _save_list(folder: RunFolder, name: str, items: Iterable[object]) -> None:
    """Writes a JSON array, an item at a time."""
    with atomic(folder.private / name, private=True) as file:
        file.write(b"[")
        file.writelines(
            (b"," if index else b"") + json_line(item) for index, item in enumerate(items)
        )
        file.write(b"]\n")
