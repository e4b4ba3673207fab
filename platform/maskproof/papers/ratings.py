"""Readability, from 1 (incoherent) to 5 (fully coherent): a sheet out, and ratings in."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Literal

import msgspec
import regex

from maskproof.core.errors import InputError
from maskproof.core.settings import digest
from maskproof.core.types import Record, Score
from maskproof.models.language import Decoding, Model, Request, fitted
from maskproof.store.files import write
from maskproof.store.run_folder import RunFolder

Rater = Literal["people", "model"]
Ratings = dict[str, dict[str, list[int]]]
# A spreadsheet's cell holds 32,767 characters.
_CELL = 30_000
_QUESTION = (
    "Names in the text above were replaced. How easy is it still to follow? "
    "Reply with one digit, from 1 (incoherent) to 5 (fully coherent).\nRating:"
)


def _key(record: Record) -> str:
    """Ratings belong to the released text, so they lapse when it changes."""
    return f"t{digest(record.release.text if record.release else None)[:12]}"


def _released(folder: RunFolder) -> Iterator[tuple[str, str]]:
    if not folder.records_file.exists():
        raise InputError(
            f"{folder.path} has no private/records.jsonl. Give a finished run's folder."
        )
    return ((_key(r), r.release.text) for _, r in folder.records() if r.release)


def load(folder: RunFolder) -> Ratings:
    path = folder.private / "ratings.json"
    return msgspec.json.decode(path.read_bytes(), type=Ratings) if path.exists() else {}


def scores(ratings: Ratings, record: Record) -> dict[str, Score]:
    given = {rater: own.get(_key(record)) for rater, own in ratings.items()}
    return {
        f"readability/{rater}": Score(sum(own) / len(own)) for rater, own in given.items() if own
    }


def _save(folder: RunFolder, rater: Rater, given: dict[str, list[int]]) -> int:
    write(
        folder.private / "ratings.json",
        msgspec.json.encode(load(folder) | {rater: given}),
        private=True,
    )
    return len(given)


def export_sheet(folder: RunFolder) -> Path:
    rows, target = list(_released(folder)), folder.private / "ratings.csv"
    if target.exists():
        raise InputError(f"{target} exists, and may hold ratings. Move it away first.")
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["item", "rating", "text"])
    # The apostrophe keeps a spreadsheet from running text as a formula.
    writer.writerows(
        [key, "", regex.sub(r"^(?=\s*[=+@-])", "'", text[:_CELL])] for key, text in rows
    )
    write(target, sheet.getvalue().encode("utf-8-sig"), private=True)
    return target


def import_sheets(folder: RunFolder, sheets: list[Path]) -> int:
    """One sheet for each rater. They replace any imported before. A blank rating is skipped."""
    from maskproof.data import readers

    known, given = {key for key, _ in _released(folder)}, defaultdict(list)
    for row in (row for sheet in sheets for row in readers.read(sheet)):
        item, rating = (str(row.fields.get(name) or "").strip() for name in ("item", "rating"))
        if item not in known:
            raise InputError(
                f"{row.where}: this item is not one of the run's. Export the sheet again."
            )
        if rating and not regex.fullmatch(r"[1-5](?:[.,]0+)?", rating):
            raise InputError(f"{row.where}: a rating must be a whole number from 1 to 5.")
        if rating:
            given[item].append(int(rating[0]))
    return _save(folder, "people", given)


def _request(text: str, size: int) -> Request:
    return Request(f"{text[:size]}\n\n{_QUESTION}")


def judge(folder: RunFolder, model: Model) -> int:
    """Has a model rate each document. A reply with no rating in it is left out."""
    decoding, given = Decoding("greedy", max_new_tokens=8), {}
    for key, text in _released(folder):
        request, _ = fitted(model, decoding, len(text), partial(_request, text))
        completions = model.generate([request], decoding)[0].completions if request else ()
        if completions and (digit := regex.search(r"\b[1-5]\b", completions[0].text)):
            given[key] = [int(digit[0])]
    return _save(folder, "model", given)
