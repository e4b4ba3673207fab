"""`private/listing.jsonl`: a line for each document, so that `review` need not read them all."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from maskproof.core.decisions import text_digest
from maskproof.core.errors import InputError
from maskproof.core.types import Record
from maskproof.corrections.findings import supplied_digest, uncorrected_masks
from maskproof.results.records import read_records_at
from maskproof.scoring.sheet import without_failed_release
from maskproof.store.files import atomic
from maskproof.store.run_folder import RunFolder, json_line

# The studies whose release is meant for publication.
REVIEWED_STUDIES = ("audit", "harden")


class Listed(msgspec.Struct, array_like=True, frozen=True):
    """One document. `matter` is the row of its matter's first.

    Copies agree in their `wording`, whatever the case and spacing, and in their `masking`.
    That is empty if the document has no release.
    """

    offset: int
    id: str
    digest: str
    matter: int
    wording: str
    masking: str


class _End(msgspec.Struct):
    """The last line. `flagged` are offsets, worst first. `size` is that of the records listed."""

    flagged: list[tuple[int, tuple[str, ...]]]
    size: int


@dataclass(frozen=True)
class Listing:
    """A run's documents by row. `flagged` gives the reasons to read some of them, worst first."""

    folder: RunFolder
    documents: list[Listed]
    flagged: dict[int, tuple[str, ...]]

    @cached_property
    def matters(self) -> dict[int, list[int]]:
        rows: dict[int, list[int]] = defaultdict(list)
        for row, document in enumerate(self.documents):
            rows[document.matter].append(row)
        return rows

    def records(self, matter: int) -> list[Record]:
        """A matter's records. They are refused if another run has taken the folder meanwhile."""
        listed = [self.documents[row] for row in self.matters[matter]]
        try:
            records = list(read_records_at(self.folder, (document.offset for document in listed)))
        except (msgspec.DecodeError, FileNotFoundError):
            raise self._changed() from None
        if [text_digest(r.document.text) for r in records] != [d.digest for d in listed]:
            raise self._changed()
        return records

    def shuffled(self, seed: str) -> list[list[int]]:
        """The rows of each distinct released document, in a random order that the seed fixes."""
        by_wording: dict[str, dict[str, list[int]]] = defaultdict(dict)
        for row, document in enumerate(self.documents):
            if document.masking:
                by_wording[document.wording].setdefault(document.masking, []).append(row)
        draws = {
            _hash(seed, wording, str(number)): rows
            for wording, by_masking in by_wording.items()
            for number, rows in enumerate(by_masking.values())
        }
        return [draws[draw] for draw in sorted(draws)]

    def _changed(self) -> InputError:
        return InputError(
            f"The run in {self.folder.path} has changed. Start maskproof review again."
        )


def listing_file(folder: RunFolder) -> Path:
    return folder.private / "listing.jsonl"


def write_listing(folder: RunFolder, flagged: dict[int, tuple[str, ...]]) -> None:
    """`flagged` has the reasons to read each document by its offset, worst first."""
    with atomic(listing_file(folder), private=True) as file:
        file.writelines(map(json_line, _listed(folder)))
        file.write(json_line(_End(list(flagged.items()), folder.records_file.stat().st_size)))


def read_listing(folder: RunFolder) -> Listing | None:
    """None unless the run has a whole listing of the records that it holds."""
    try:
        lines, _, last = listing_file(folder).read_bytes().rstrip().rpartition(b"\n")
        end = msgspec.json.decode(last, type=_End)
        documents = msgspec.json.Decoder(Listed).decode_lines(lines)
    except (FileNotFoundError, msgspec.DecodeError):
        return None
    if end.size != folder.records_file.stat().st_size:
        return None
    rows = {document.offset: row for row, document in enumerate(documents)}
    return Listing(folder, documents, {rows[offset]: reasons for offset, reasons in end.flagged})


def _listed(folder: RunFolder) -> Iterator[Listed]:
    matter, group = 0, ""
    for row, (offset, record) in enumerate(folder.records()):
        document = record.document
        if not document.group or document.group != group:
            matter, group = row, document.group
        wording = _hash(_plain(document.text))
        masking = _masking(without_failed_release(record))
        yield Listed(offset, document.id, text_digest(document.text), matter, wording, masking)


def _masking(record: Record) -> str:
    """Corrections stay out of it, so a corrected run draws the same sample."""
    if record.release is None and record.uncorrected is None:
        return ""
    text = record.document.text
    hidden = "\0".join(text[mask.start : mask.end] for mask in uncorrected_masks(record))
    return _hash(_plain(hidden), supplied_digest(record))


def _plain(text: str) -> str:
    return " ".join(text.lower().split())


def _hash(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:20]
