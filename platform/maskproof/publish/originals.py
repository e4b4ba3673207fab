"""The user's files, as documents to release."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from maskproof.core.errors import UnscorableError
from maskproof.core.types import Document, Origin, Record, Value
from maskproof.data import readers, rows
from maskproof.formats import stored

Format = Literal["text", "same"]


class Original(Value, frozen=True):
    """A document and where it was read from, or else the `problem` that kept it from being read.

    `file` is the path of a file that is this one document, and `mark` its byte-order mark.
    """

    where: str
    document: Document = Document()
    file: str = ""
    mark: str = ""
    problem: str = ""

    @property
    def record(self) -> Record:
        return Record(self.document, Origin(where=self.where))


def read(paths: Iterable[Path], format: Format) -> Iterator[Original]:
    """Each document once, however often it is named."""
    seen = set()
    for path in paths:
        for file, of_file in readers.by_file(path):
            originals: Iterable[Original] = (_original(row, file) for row in of_file)
            if format == "same" and stored.suffix_of(file) in readers.GRID_SUFFIXES:
                originals = _whole_table(file, list(originals))
            for original in originals:
                if original.where not in seen:
                    seen.add(original.where)
                    yield original


def _original(row: rows.Row, file: Path) -> Original:
    try:
        document, _ = rows.parse("", row)
    except UnscorableError as error:
        return Original(row.where, problem=str(error))
    return Original(row.where, document, str(file) if row.file else "", row.mark)


def _whole_table(file: Path, of_rows: list[Original]) -> list[Original]:
    """A table of documents goes back as one file, so every column of it must be masked."""
    if all(original.file or original.problem for original in of_rows):
        return of_rows
    whole = _original(readers.whole_file(file, file.parent), file)
    subjects = dict.fromkeys(name for row in of_rows for name in row.document.subjects)
    return [replace(whole, document=replace(whole.document, subjects=tuple(subjects)))]
