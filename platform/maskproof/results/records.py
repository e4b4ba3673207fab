"""A run's records, as everything that scores, exports or shows them must read them."""

from collections.abc import Iterable, Iterator

from maskproof.core.types import Record
from maskproof.scoring.sheet import without_failed_release
from maskproof.store.run_folder import RunFolder

_BATCH_SIZE = 256


def read_records(folder: RunFolder) -> Iterator[Record]:
    for _, record in folder.records():
        yield without_failed_release(record)


def read_records_at(folder: RunFolder, offsets: Iterable[int]) -> Iterator[Record]:
    return map(without_failed_release, folder.records_at(offsets))


def read_batches(folder: RunFolder) -> Iterator[list[Record]]:
    """The records in order, in batches of whole matters."""
    batch: list[Record] = []
    for record in read_records(folder):
        group = record.document.group
        if len(batch) >= _BATCH_SIZE and not (group and group == batch[-1].document.group):
            yield batch
            batch = []
        batch.append(record)
    if batch:
        yield batch
