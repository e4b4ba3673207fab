"""A run's records, as everything that scores, exports or shows them must read them."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from maskproof.core.step import BASE, RELEASE
from maskproof.core.types import Record
from maskproof.store.run_folder import RunFolder


def read_records(folder: RunFolder) -> Iterator[Record]:
    for _, record in folder.records():
        yield _without_failed_release(record)


def read_records_at(folder: RunFolder, offsets: Iterable[int]) -> Iterator[Record]:
    return map(_without_failed_release, folder.records_at(offsets))


def read_matters(folder: RunFolder) -> Iterator[dict[int, Record]]:
    """Each matter's records, by their offsets. A document with no group is a matter by itself."""
    matter: dict[int, Record] = {}
    group = ""
    for offset, record in folder.records():
        continues_matter = group != "" and record.document.group == group
        if matter and not continues_matter:
            yield matter
            matter = {}
        matter[offset] = _without_failed_release(record)
        group = record.document.group
    if matter:
        yield matter


def _without_failed_release(record: Record) -> Record:
    """Whatever text a failed anonymising or hardening step left behind is not a release."""
    if RELEASE in record.failures or BASE in record.failures:
        return replace(record, release=None)
    return record
