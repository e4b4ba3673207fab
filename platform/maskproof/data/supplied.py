"""Another tool's output, to be paired with the originals: masks, released text or guesses."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from maskproof.core.errors import InputError, SettingError, UnscorableError
from maskproof.core.types import Document, Supplied
from maskproof.data import readers
from maskproof.data.released import whole_files
from maskproof.data.rows import Row, checked, parse_masks
from maskproof.data.sources import existing

_MISSING = {
    "masks": "the masks file omits this document. Add its id, with [] if nothing was masked.",
    "released": "no released text goes with this document. Supply it under the same name or id, "
    "or give table= for the output of anonymize.",
    "guesses": "the guesses file omits this document. Add its id, with [] for no guess.",
}


@dataclass(frozen=True)
class Supplies:
    """Paths to what was made elsewhere.

    `table` pairs the output of `anonymize` with its originals. With `whole_files`, each released
    file is read with its name and all its parts.
    """

    masks: str | None = None
    released: str | None = None
    guesses: str | None = None
    table: str | None = None
    whole_files: bool = False

    def __post_init__(self) -> None:
        if self.masks and self.released:
            raise SettingError("masks.path and released.path both give the release. Keep one.")
        if self.table and not self.released:
            raise SettingError(
                "table= pairs released files with originals. Give both, with data.path and released.path."
            )
        if self.table:
            existing(self.table)
        for path in self._paths.values():
            existing(path)

    @property
    def kinds(self) -> list[str]:
        return list(self._paths)

    @property
    def _paths(self) -> dict[str, str]:
        paths = {"masks": self.masks, "released": self.released, "guesses": self.guesses}
        return {kind: path for kind, path in paths.items() if path}

    def rows(self, kind: str) -> Iterator[Row]:
        """One row for each document, with its `id` and the supplied `value`."""
        path = existing(self._paths[kind])
        if kind == "masks":
            content = readers.load_json(path)
            if not isinstance(content, dict):
                raise InputError(f'{path}: masks must be one object, as in {{"d1": [[0, 9]]}}.')
            for key, value in content.items():
                yield Row(str(path), {"id": key, "value": value})
            return
        column = "text" if kind == "released" else "guesses"
        whole = kind == "released" and self.whole_files
        for row in whole_files(path) if whole else readers.read(path):
            fields = {"id": row.fields.get("id"), "value": row.fields.get(column)}
            if self.table and kind == "released" and not row.file and not fields["id"]:
                # The swap table pairs a row by its place, but each needs a key.
                fields["id"] = row.where
            yield replace(row, fields=fields)


def missing(kind: str) -> UnscorableError:
    return UnscorableError(_MISSING[kind])


def attach(supplied: Supplied, kind: str, value: Any, document: Document) -> Supplied:
    """Adds one supplied value. A file named in the settings outranks a field of the row."""
    if kind == "masks":
        return replace(supplied, masks=parse_masks(value, document.text), released=None)
    if kind == "released":
        text: str = checked(value, str, 'Give the released text as "text".')
        return replace(supplied, masks=None, released=text)
    guesses: tuple[str, ...] = checked(value, tuple[str, ...], 'Give "guesses" as a list of names.')
    return replace(supplied, guesses=guesses)
