"""Rows from CSV, XLSX, Parquet and saved Hugging Face data sets."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from maskproof.core.errors import InputError
from maskproof.formats import grid
from maskproof.formats.grid import GridRow

# Each row, after the words that say where in its file it stands.
Located = Iterator[tuple[str, Any]]
_JSON_COLUMNS = ("subjects", "spans", "questions", "masks", "guesses")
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


def records(grids: list[tuple[str, Iterable[GridRow]]]) -> Located | None:
    """The rows of a CSV file or a workbook, or None if no header says that they are records.

    Each grid comes after the words that go before the number of one of its rows. Beside a sheet of
    records, any other sheet is one more document.
    """
    tables = []
    has_records = False
    for place, rows in grids:
        titles, header, below = grid.split(rows)
        if header and grid.names_records(header.cells):
            tables.append(_records(place, header, below))
            has_records = True
        else:
            tables.append(_as_one_record(place, chain(titles, [header] if header else [], below)))
    return chain(*tables) if has_records else None


def _as_one_record(place: str, rows: Iterable[GridRow]) -> Located:
    yield f"{place} 1", {"text": grid.text_of([rows])}


def _records(place: str, header: GridRow, rows: Iterator[GridRow]) -> Located:
    written = [cell.strip().lower() for cell in header.cells]
    names = [name for name in written if name]
    if len(set(names)) < len(names):
        raise InputError(
            f"{place} {header.number}: the header has a name twice. Rename one column."
        )
    columns = [name or f"column {number}" for number, name in enumerate(written, 1)]
    for number, cells in rows:
        if len(cells) < len(names) or any(map(str.strip, cells[len(columns) :])):
            # Going on would audit part of a text as if it were the whole.
            yield f"{place} {number}", Broken(_MISMATCH)
        else:
            pairs = zip(columns, cells, strict=False)
            yield f"{place} {number}", {name: _value(name, cell) for name, cell in pairs if cell}


def _value(column: str, cell: str) -> Any:
    if column in _JSON_COLUMNS and cell.lstrip().startswith("["):
        with suppress(ValueError, RecursionError):
            return json.loads(cell)
    return cell
