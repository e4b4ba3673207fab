"""Writes the release of a `harden` run as files, in the formats of their originals."""

import tempfile
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby
from pathlib import Path

from maskproof.anonymize import vault
from maskproof.anonymize.anonymizer import with_findings
from maskproof.core.types import Record
from maskproof.leaks.checker import Checker, Terms
from maskproof.publish.drafts import drafts_of
from maskproof.publish.originals import Original
from maskproof.publish.outbox import Outbox, Outcome


def write_files(records: Iterable[Record], terms: Terms, table: Path, out: Path) -> Outcome:
    """`out` and `table` are the run's own, and hold nothing yet."""
    outcome = Outcome(table)
    with tempfile.TemporaryDirectory(dir=table.parent) as scratch:
        with vault.editing(table) as saved:
            outbox = Outbox(saved, out, Path(scratch))
            for matter in _matters(records):
                originals = list(map(_original, matter))
                for draft in drafts_of(originals, matter, "same", partial(_checked, terms)):
                    outcome.add(draft, outbox.add(draft))
        outcome.save()
        outbox.send()
    return outcome


def _matters(records: Iterable[Record]) -> Iterator[list[Record]]:
    """A document with no group is a matter by itself."""
    by_matter = groupby(records, lambda record: record.document.group or record.origin.row)
    return (list(matter) for _, matter in by_matter)


def _original(record: Record) -> Original:
    """The place of a row, such as `cases.jsonl, line 3`, names no file."""
    where = record.origin.where
    return Original(where, record.document, where if Path(where).is_file() else "")


def _checked(terms: Terms, matter: list[Record]) -> list[Record]:
    checker = Checker([record for record in matter if record.release], terms)
    return with_findings(checker, matter)
