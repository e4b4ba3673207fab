"""Has readability rated, from 1 (incoherent) to 5 (fully coherent): by people, or by a model."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import regex

from maskproof.core.errors import InputError
from maskproof.core.types import Release
from maskproof.models.language import Decoding, Model, Request, fitted
from maskproof.results import ratings
from maskproof.results.records import read_records
from maskproof.store.files import write
from maskproof.store.run_folder import RunFolder

# A spreadsheet's cell holds 32,767 characters.
_CELL_CHARACTERS = 30_000
_FORMULA = regex.compile(r"\s*[=+@-]")
# A spreadsheet may write 4 as 4.0 or 4,0.
_WHOLE_RATING = regex.compile(r"([1-5])(?:[.,]0+)?")
_RATING_IN_REPLY = regex.compile(r"\b[1-5]\b")
_QUESTION = (
    "Names in the text above were replaced. How easy is it still to follow? "
    "Reply with one digit, from 1 (incoherent) to 5 (fully coherent).\nRating:"
)


def sheet_of(folder: RunFolder) -> Path:
    return folder.private / "ratings.csv"


def export_sheet(folder: RunFolder) -> Path:
    """Writes a sheet with a row for each released text, and an empty column for its rating."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["item", "rating", "text"])
    for release in _releases(folder):
        writer.writerow([ratings.item_of(release), "", _cell(release.text)])
    target = sheet_of(folder)
    if target.exists():
        raise InputError(f"{target} exists, and may hold ratings. Move it away first.")
    write(target, sheet.getvalue().encode("utf-8-sig"), private=True)
    return target


def import_sheets(folder: RunFolder, sheets: list[Path]) -> int:
    """Reads one sheet for each rater, and says how many texts were rated.

    The sheets replace any imported before. A blank rating is skipped.
    """
    from maskproof.data import readers

    items = {ratings.item_of(release) for release in _releases(folder)}
    given: ratings.ItemRatings = defaultdict(list)
    for sheet in sheets:
        for row in readers.read(sheet):
            item = str(row.fields.get("item") or "").strip()
            rating = str(row.fields.get("rating") or "").strip()
            if item not in items:
                raise InputError(
                    f"{row.where}: this item is not one of the run's. Export the sheet again."
                )
            if not rating:
                continue
            whole = _WHOLE_RATING.fullmatch(rating)
            if whole is None:
                raise InputError(f"{row.where}: a rating must be a whole number from 1 to 5.")
            given[item].append(int(whole[1]))
    ratings.save(folder, "people", given)
    return len(given)


def judge(folder: RunFolder, model: Model) -> int:
    """Has a model rate each text, and says how many it rated."""
    given: ratings.ItemRatings = {}
    for release in _releases(folder):
        rating = _rate(model, release.text)
        if rating is not None:
            given[ratings.item_of(release)] = [rating]
    ratings.save(folder, "model", given)
    return len(given)


def _releases(folder: RunFolder) -> Iterator[Release]:
    if not folder.records_file.exists():
        raise InputError(
            f"{folder.path} has no private/records.jsonl. Give a finished run's folder."
        )
    for record in read_records(folder):
        if record.release:
            yield record.release


def _cell(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    text = text[:_CELL_CHARACTERS]
    return f"'{text}" if _FORMULA.match(text) else text


def _rate(model: Model, text: str) -> int | None:
    """None if no part of the text fits the model, or its reply holds no rating."""
    decoding = Decoding("greedy", max_new_tokens=8)
    request, _ = fitted(model, decoding, len(text), partial(_request, text))
    if request is None:
        return None
    (reply,) = model.generate([request], decoding)
    if not reply.completions:
        return None
    digit = _RATING_IN_REPLY.search(reply.completions[0].text)
    return int(digit[0]) if digit else None


def _request(text: str, characters: int) -> Request:
    return Request(f"{text[:characters]}\n\n{_QUESTION}")
