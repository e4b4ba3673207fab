"""Rows from CSV, Parquet and saved Hugging Face data sets."""

import csv
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TextIO

from maskproof.core.errors import InputError
from maskproof.formats.limits import MAX_CHARACTERS
from maskproof.formats.text_file import utf8

# Each row, after the words that say where in its file it stands.
Located = Iterator[tuple[str, Any]]
_JSON_COLUMNS = ("subjects", "spans", "questions", "masks", "guesses")
_MAIN_COLUMNS = ("text", "guesses", "rating")
_DELIMITERS = ",;\t|"
_MISMATCH = "this row's cells do not match the header. Put quotes around the text."


class Broken(str):
    """In place of a row: what is wrong with it."""


def datasets_library() -> Any:
    try:
        import datasets
    except ImportError:
        raise InputError(
            'Hugging Face data sets need an extra. In a checkout: pip install ".[datasets]"'
        ) from None
    return datasets


def is_saved_dataset(folder: Path) -> bool:
    if (folder / "dataset_dict.json").exists():
        return True
    return (folder / "state.json").exists() and (folder / "dataset_info.json").exists()


def saved_dataset(folder: Path) -> Located:
    saved = datasets_library().load_from_disk(str(folder))
    splits = saved if isinstance(saved, dict) else {"": saved}
    for split, rows in splits.items():
        for number, row in enumerate(rows, 1):
            yield f"{folder / split}, row {number}", row


def parquet(path: Path) -> Located:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with path.open("rb") as file:
            batches = pq.ParquetFile(file).iter_batches(batch_size=256)
            rows = (row for batch in batches for row in batch.to_pylist())
            for number, row in enumerate(rows, 1):
                yield f"{path}, row {number}", row
    except pa.ArrowException:
        raise InputError(f"{path}: this is not a whole Parquet file. Export it again.") from None


def delimited(path: Path) -> Located:
    """The rows of a CSV or TSV file. The first line with anything in it is the header."""
    header = None
    for where, cells in _cells_by_row(path):
        if _all_blank(cells):
            continue
        if header is None:
            header = _header(cells, where)
        elif _fits(cells, header):
            pairs = zip(header, cells, strict=False)
            yield where, {column: _value(column, cell) for column, cell in pairs if cell}
        else:
            # Going on would audit part of a text as if it were the whole.
            yield where, Broken(_MISMATCH)


def _cells_by_row(path: Path) -> Iterator[tuple[str, list[str]]]:
    csv.field_size_limit(MAX_CHARACTERS)
    first_line = 1
    try:
        with utf8(path) as file:
            delimiter = _delimiter(file)
            file.seek(0)
            reader = csv.reader(_lines(file), delimiter=delimiter, strict=True)
            for cells in reader:
                yield f"{path}, line {first_line}", cells
                first_line = reader.line_num + 1
    except csv.Error:
        raise InputError(
            f"{path}, line {first_line}: a quote is not closed, or a cell has over {MAX_CHARACTERS:,} characters."
        ) from None


def _delimiter(file: TextIO) -> str:
    """The delimiter that the header has most of."""
    for line in _lines(file):
        if line.strip(" ,;\t\r\n"):
            return max(_DELIMITERS, key=line.count)
    return ","


def _lines(file: TextIO) -> Iterator[str]:
    """A line far past the limit is refused by its start, and never read whole."""
    while line := file.readline(4 * MAX_CHARACTERS):
        yield line


def _all_blank(cells: list[str]) -> bool:
    return not any(cell.strip() for cell in cells)


def _header(cells: list[str], where: str) -> list[str]:
    header = [cell.strip().lower() for cell in cells]
    names = [name for name in header if name]
    has_repeats = len(set(names)) < len(names)
    if has_repeats or not any(name in _MAIN_COLUMNS for name in names):
        raise InputError(
            f"{where}: the header needs a column named text, and no name twice. Put it on the first line."
        )
    return header


def _fits(cells: list[str], header: list[str]) -> bool:
    """Whether there is a cell for each named column, and nothing beyond the last column."""
    named_columns = len(header) - header.count("")
    return len(cells) >= named_columns and _all_blank(cells[len(header) :])


def _value(column: str, cell: str) -> Any:
    if column in _JSON_COLUMNS and cell.lstrip().startswith("["):
        with suppress(ValueError, RecursionError):
            return json.loads(cell)
    return cell
