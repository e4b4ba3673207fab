"""`scores.parquet`: a row for each score of each document. Documents are known by position alone."""

from collections.abc import Iterator, Mapping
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
_BUFFERED = 200_000


@dataclass(frozen=True)
class Column:
    """One key's scores."""

    documents: NDArray[np.int64]
    groups: NDArray[np.int64]
    numerators: NDArray[np.float64]
    denominators: NDArray[np.float64]
    estimated: bool


class ScoreWriter:
    """Each row group holds one key, so that a metric is read without the others."""

    def __init__(self, writer: Any) -> None:
        self._writer = writer
        self._keys: list[str] = []
        self._scores: list[Score] = []
        self._owners: list[tuple[int, int, int]] = []

    def add(self, document: int, group: int, scores: Mapping[str, Score]) -> None:
        if scores:
            self._keys += scores
            self._scores += scores.values()
            self._owners.append((document, group, len(scores)))
        if len(self._keys) >= _BUFFERED:
            self.flush()

    def flush(self) -> None:
        if not self._keys:
            return
        documents, groups, counts = np.array(self._owners).T
        columns = [documents.repeat(counts), groups.repeat(counts)] + [
            np.fromiter(
                map(attrgetter(name), self._scores), _SCHEMA.field(name).type.to_pandas_dtype()
            )
            for name in Score.__struct_fields__
        ]
        keys = pa.array(self._keys).dictionary_encode()
        numbers = keys.indices.to_numpy()
        for number, key in enumerate(keys.dictionary):
            rows = np.flatnonzero(numbers == number)
            own = [pa.repeat(key, len(rows)), *(column[rows] for column in columns)]
            self._writer.write_table(pa.table(own, schema=_SCHEMA))
        self._keys, self._scores, self._owners = [], [], []


@contextmanager
def writing(path: Path) -> Iterator[ScoreWriter]:
    with atomic(path) as file, pq.ParquetWriter(file, _SCHEMA, **_ENCODINGS) as parquet:
        writer = ScoreWriter(parquet)
        yield writer
        writer.flush()


class Scores:
    def __init__(self, path: Path) -> None:
        try:
            self._file = pq.ParquetFile(pa.BufferReader(path.read_bytes()))
        except (OSError, pa.ArrowException):
            raise InputError(
                f"{path} is missing or damaged. Run `maskproof report` on its run."
            ) from None
        self._groups: dict[str, list[int]] = {}
        for index in range(self._file.num_row_groups):
            key = self._file.metadata.row_group(index).column(0).statistics.min
            self._groups.setdefault(key, []).append(index)

    @property
    def keys(self) -> list[str]:
        return sorted(self._groups)

    def column(self, key: str) -> Column:
        table = self._file.read_row_groups(self._groups[key], _SCHEMA.names[1:])
        documents, groups, tops, bottoms, estimated = (c.to_numpy() for c in table.columns)
        return Column(documents, groups, tops, bottoms, bool(estimated.any()))
