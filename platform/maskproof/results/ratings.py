"""A run's saved readability ratings, and their scores."""

from pathlib import Path
from typing import Literal

import msgspec

from maskproof.core.settings import digest
from maskproof.core.types import Record, Release, Score
from maskproof.scoring import catalogue
from maskproof.store.files import write
from maskproof.store.run_folder import RunFolder

Rater = Literal["people", "model"]
# The ratings that each item was given.
ItemRatings = dict[str, list[int]]
Ratings = dict[Rater, ItemRatings]

_FAMILIES = {"people": catalogue.RATED_BY_PEOPLE, "model": catalogue.RATED_BY_MODEL}
_ITEM_DIGITS = 12


def item_of(release: Release) -> str:
    """What a text is rated under. Ratings belong to the released text, and lapse if it changes."""
    # The letter keeps a spreadsheet from reading the digest as a number.
    return f"t{digest(release.text)[:_ITEM_DIGITS]}"


def load(folder: RunFolder) -> Ratings:
    if not _file(folder).exists():
        return {}
    return msgspec.json.decode(_file(folder).read_bytes(), type=Ratings)


def save(folder: RunFolder, rater: Rater, given: ItemRatings) -> None:
    """Replaces one kind of rater's ratings, and keeps the other's."""
    ratings = load(folder)
    ratings[rater] = given
    write(_file(folder), msgspec.json.encode(ratings), private=True)


def scores(ratings: Ratings, record: Record) -> dict[str, Score]:
    """A document's mean rating from each kind of rater."""
    if not ratings or record.release is None:
        return {}
    item = item_of(record.release)
    means = {}
    for rater, item_ratings in ratings.items():
        given = item_ratings.get(item)
        if given:
            means[_FAMILIES[rater].key] = Score(sum(given) / len(given))
    return means


def _file(folder: RunFolder) -> Path:
    return folder.private / "ratings.json"
