"""Released files as an outsider would get them: each with its name, and every part of the file."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from maskproof.core.errors import UnscorableError
from maskproof.core.settings import component
from maskproof.core.text import printable
from maskproof.core.types import FilePart
from maskproof.data import readers
from maskproof.data.rows import FIELDS, Row, row_id
from maskproof.data.sources import Files, existing
from maskproof.formats import stored
from maskproof.formats.limits import MAX_TEXT_BYTES

_TOO_MUCH = "the file holds too much outside its rows to check with each. Export the rows as CSV."


def whole_files(path: Path) -> Iterator[Row]:
    """The rows of a file or a folder, with their `parts`. One with a part that cannot be read fails."""
    for file, rows in readers.by_file(path):
        yield from _with_parts(file, rows)


def _with_parts(file: Path, rows: Iterator[Row]) -> Iterator[Row]:
    """A name outside the rows of a table may be any row's, so each row gets all such parts."""
    shared: tuple[FilePart, ...] | None = None
    problem = ""
    characters = 0
    for row in rows:
        if shared is None and not row.problem:
            shared, problem = _parts_or_problem(file)
        characters += sum(len(part.text) for part in shared or ())
        if characters > MAX_TEXT_BYTES:
            problem = _TOO_MUCH
        if row.problem or problem:
            yield replace(row, problem=row.problem or problem)
        else:
            yield replace(row, parts=(*_own_parts(row, file), *(shared or ())))


def _parts_or_problem(file: Path) -> tuple[tuple[FilePart, ...], str]:
    from maskproof.formats.parts import parts_of

    try:
        return tuple(replace(part, text=printable(part.text)) for part in parts_of(file)), ""
    except UnscorableError as error:
        return (), str(error)


def _own_parts(row: Row, file: Path) -> Iterator[FilePart]:
    if row.file:
        yield FilePart("file name", printable(row.fields["id"]), "markup")
        return
    yield FilePart("id", row_id(row.fields.get("id")), "markup")
    if stored.suffix_of(file) in readers.GRID_SUFFIXES:
        others = [f"{name}: {value}" for name, value in row.fields.items() if name not in FIELDS]
        if others:
            yield FilePart("other column", printable("\n".join(others)), "prose")


@component
class ReleaseAlone(Files):
    """A release whose originals are not at hand. Each file stands as its own original."""

    def rows(self) -> Iterator[Row]:
        for row in whole_files(existing(self.path)):
            yield replace(row, fields={**row.fields, "released": row.fields.get("text")})
