"""Rows from CSV, Parquet and saved Hugging Face data sets."""

import csv
import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from maskproof.core.errors import InputError
from maskproof.formats.limits import MAX_CHARACTERS
from maskproof.formats.text_file import utf8

Located = Iterator[tuple[str, Any]]
_NESTED = ("subjects", "spans", "questions", "masks", "guesses")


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
    return (folder / "dataset_dict.json").exists() or (
        (folder / "state.json").exists() and (folder / "dataset_info.json").exists()
    )


def saved_dataset(folder: Path) -> Located:
    saved = datasets_library().load_from_disk(str(folder))
    for split, rows in saved.items() if isinstance(saved, dict) else [("", saved)]:
        yield from ((f"{folder / split}, row {number}", row) for number, row in enumerate(rows, 1))


def parquet(path: Path) -> Located:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with path.open("rb") as file:
            batches = pq.ParquetFile(file).iter_batches(batch_size=256)
            rows = (row for batch in batches for row in batch.to_pylist())
            yield from ((f"{path}, row {number}", row) for number, row in enumerate(rows, 1))
    except pa.ArrowException:
        raise InputError(f"{path}: this is not a whole Parquet file. Export it again.") from None


def delimited(path: Path) -> Located:
    """The first line with anything in it is the header, and shows the delimiter."""
    csv.field_size_limit(MAX_CHARACTERS)
    line = 0
    try:
        with utf8(path) as file:
            first = next((text for text in _lines(file) if text.strip(" ,;\t\r\n")), "")
            file.seek(0)
            reader = csv.reader(_lines(file), delimiter=max(",;\t|", key=first.count), strict=True)
            header = None
            for cells in reader:
                where, line = f"{path}, line {line + 1}", reader.line_num
                if not any(map(str.strip, cells)):
                    continue
                if header is None:
                    header = [name.strip().lower() for name in cells]
                    _check_header(header, where)
                elif any(map(str.strip, cells[len(header) :])) or len(cells) < len(
                    header
                ) - header.count(""):
                    # Going on would audit part of a text as if it were the whole.
                    yield (
                        where,
                        Broken(
                            "this row's cells do not match the header. Put quotes around the text."
                        ),
                    )
                else:
                    yield where, {k: _cell(k, v) for k, v in zip(header, cells, strict=False) if v}
    except csv.Error:
        raise InputError(
            f"{path}, line {line + 1}: a quote is not closed, or a cell has over {MAX_CHARACTERS:,} characters."
        ) from None


def _lines(file: TextIO) -> Iterator[str]:
    """A line far past the limit is refused by its start, and never read whole."""
    return iter(partial(file.readline, 4 * MAX_CHARACTERS), "")


def _check_header(header: list[str], where: str) -> None:
    names = list(filter(None, header))
    if len(set(names)) < len(names) or {"text", "guesses", "rating"}.isdisjoint(names):
        raise InputError(
            f"{where}: the header needs a column named text, and no name twice. Put it on the first line."
        )


def _cell(column: str, value: str) -> Any:
    if column in _NESTED and value.lstrip().startswith("["):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value
