"""`scores.parquet`: a row for each score of each document. Documents are known by position alone."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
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
_BUFFERED = 20_000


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
        self._rows: dict[str, list[tuple[int, int, float, float, bool]]] = {}

    def add(self, document: int, group: int, scores: Mapping[str, Score]) -> None:
        for key, score in scores.items():
            rows = self._rows.setdefault(key, [])
            rows.append((document, group, score.numerator, score.denominator, score.estimated))
            if len(rows) == _BUFFERED:
                self._flush(key)

    def _flush(self, key: str) -> None:
        rows = np.array(self._rows.pop(key), np.float64)
        columns = [pa.array(rows[:, i]).cast(kind) for i, kind in enumerate(_SCHEMA.types[1:])]
        self._writer.write_table(pa.table([pa.repeat(key, len(rows)), *columns], schema=_SCHEMA))

    def close(self) -> None:
        for key in list(self._rows):
            self._flush(key)


@contextmanager
def writing(path: Path) -> Iterator[ScoreWriter]:
    with atomic(path) as file, pq.ParquetWriter(file, _SCHEMA) as parquet:
        writer = ScoreWriter(parquet)
        yield writer
        writer.close()


class Scores:
    def __init__(self, path: Path) -> None:
        try:
            self._file = pq.ParquetFile(path)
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
