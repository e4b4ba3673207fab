"""Released files as an outsider would get them: each with its name, and every part of the file."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from maskproof.core.errors import UnscorableError
from maskproof.core.settings import component
from maskproof.core.text import printable
from maskproof.core.types import FilePart
from maskproof.data import readers
from maskproof.data.rows import Row, row_id
from maskproof.data.sources import Files, existing


def whole_files(path: Path) -> Iterator[Row]:
    """The rows of a file or a folder, with their `parts`. One with a part that cannot be read fails."""
    for row in readers.read(path):
        if row.problem:
            yield row
        elif row.file:
            yield _with_parts(row, path / row.file if path.is_dir() else path)
        else:
            yield replace(row, parts=(FilePart("id", row_id(row.fields.get("id")), "markup"),))


def _with_parts(row: Row, file: Path) -> Row:
    from maskproof.formats.parts import parts_of

    try:
        parts = [replace(part, text=printable(part.text)) for part in parts_of(file)]
    except UnscorableError as error:
        return replace(row, problem=str(error))
    name = printable(row.file.removesuffix(file.suffix))
    return replace(row, parts=(FilePart("file name", name, "markup"), *parts))


@component
class ReleaseAlone(Files):
    """A release whose originals are not at hand. Each file stands as its own original."""

    def rows(self) -> Iterator[Row]:
        for row in whole_files(existing(self.path)):
            yield replace(row, fields={**row.fields, "released": row.fields.get("text")})
