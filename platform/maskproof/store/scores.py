"""`scores.parquet`: a row for each score of each document. Documents are known by position alone."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from maskproof.core.errors import InputError
from maskproof.core.types import Score
from maskproof.store.files import atomic

_SCHEMA = pa.schema(
    {
        "key": pa.string(),
        "document": pa.int64(),
        "group": pa.int64(),
        "numerator": pa.float64(),
        "denominator": pa.float64(),
        "estimated": pa.bool_(),
    }
)
_ENCODINGS = {
    "use_dictionary": ["key", "numerator", "denominator"],
    "column_encoding": dict.fromkeys(("document", "group"), "DELTA_BINARY_PACKED"),
    "write_statistics": ["key"],
}
_BUFFERED_SCORES = 200_000


@dataclass(frozen=True)
class Column:
    """One key's scores."""

    documents: NDArray[np.int64]
    groups: NDArray[np.int64]
    numerators: NDArray[np.float64]
    denominators: NDArray[np.float64]
    estimated: bool


class ScoreBlock:
    """Some documents' scores, on their way from a worker to the file."""

    def __init__(self) -> None:
        self._keys: list[str] = []
        self._scores: list[Score] = []
        # For each call of `add`: its document, its group, and how many scores it gave.
        self._owners: list[tuple[int, int, int]] = []

    def add(self, document: int, group: int, scores: Mapping[str, Score]) -> None:
        if scores:
            self._keys += scores
            self._scores += scores.values()
            self._owners.append((document, group, len(scores)))

    def packed(self) -> bytes:
        """An Arrow stream."""
        documents, groups, counts = np.array(self._owners, np.int64).reshape(-1, 3).T
        columns = {
            "key": pa.array(self._keys, pa.string()).dictionary_encode(),
            "document": documents.repeat(counts),
            "group": groups.repeat(counts),
            "numerator": np.fromiter(map(attrgetter("numerator"), self._scores), np.float64),
            "denominator": np.fromiter(map(attrgetter("denominator"), self._scores), np.float64),
            "estimated": np.fromiter(map(attrgetter("estimated"), self._scores), np.bool_),
        }
        batch = pa.record_batch(columns)
        stream = pa.BufferOutputStream()
        options = pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)
        with pa.ipc.new_stream(stream, batch.schema, options=options) as writer:
            writer.write_batch(batch)
        return bytes(stream.getvalue())


class ScoreWriter:
    """Writes scores as they come. Each row group holds one key, so that a metric is read alone."""

    def __init__(self, writer: Any) -> None:
        self._writer = writer
        self._numbers: dict[str, int] = {}
        # For each block that is waiting: the number of each score's key, and the other columns.
        self._key_numbers: list[NDArray[np.int32]] = []
        self._batches: list[Any] = []
        self._waiting = 0

    def add(self, packed: bytes, renamed: Callable[[str], str] = str) -> None:
        """Takes a packed `ScoreBlock`. `renamed` gives the key to write for each of its keys."""
        batch = pa.ipc.open_stream(packed).read_next_batch()
        keys = [renamed(key) for key in batch["key"].dictionary.to_pylist()]
        numbers = [self._numbers.setdefault(key, len(self._numbers)) for key in keys]
        self._key_numbers.append(np.array(numbers, np.int32)[batch["key"].indices.to_numpy()])
        self._batches.append(batch.drop_columns("key"))
        self._waiting += len(batch)
        if self._waiting >= _BUFFERED_SCORES:
            self.flush()

    def flush(self) -> None:
        if not self._waiting:
            return
        waiting = pa.Table.from_batches(self._batches)
        columns = {name: waiting[name].to_numpy() for name in waiting.column_names}
        key_numbers = np.concatenate(self._key_numbers)
        for key, number in self._numbers.items():
            rows = np.flatnonzero(key_numbers == number)
            if len(rows):
                of_key = {name: column[rows] for name, column in columns.items()}
                table = pa.table({"key": pa.repeat(key, len(rows)), **of_key}, schema=_SCHEMA)
                self._writer.write_table(table)
        self._key_numbers.clear()
        self._batches.clear()
        self._waiting = 0


@contextmanager
def writing(path: Path) -> Iterator[ScoreWriter]:
    with atomic(path) as file, pq.ParquetWriter(file, _SCHEMA, **_ENCODINGS) as parquet:
        writer = ScoreWriter(parquet)
        yield writer
        writer.flush()


class Scores:
    """Reads a saved file, one key at a time."""

    def __init__(self, path: Path) -> None:
        try:
            self._file = pq.ParquetFile(pa.BufferReader(path.read_bytes()))
        except (OSError, pa.ArrowException):
            raise InputError(
                f"{path} is missing or damaged. Run `maskproof report` on its run."
            ) from None
        self._row_groups: dict[str, list[int]] = {}
        for index in range(self._file.num_row_groups):
            key = self._file.metadata.row_group(index).column(0).statistics.min
            self._row_groups.setdefault(key, []).append(index)

    @property
    def keys(self) -> list[str]:
        return sorted(self._row_groups)

    def column(self, key: str) -> Column:
        table = self._file.read_row_groups(self._row_groups[key], _SCHEMA.names[1:])
        return Column(
            documents=table["document"].to_numpy(),
            groups=table["group"].to_numpy(),
            numerators=table["numerator"].to_numpy(),
            denominators=table["denominator"].to_numpy(),
            estimated=bool(table["estimated"].to_numpy().any()),
        )
