"""A run under review: its queues, its open matters, and the file that takes the decisions."""

import threading
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from maskproof.core.errors import InputError
from maskproof.core.text import fold
from maskproof.corrections.log import Log, in_force
from maskproof.corrections.matching import Decisions
from maskproof.results.listing import REVIEWED_STUDIES, Listing, read_listing
from maskproof.results.readings import Readings, load_applied, mends
from maskproof.review.matter import OpenMatter
from maskproof.review.requests import TYPES, RefusedError, Request, decision_for
from maskproof.review.view import View, view
from maskproof.store.run_folder import Manifest, RunFolder

_USUAL_RATE = 0.01
_OPEN_MATTERS = 8
_MOST_FOUND = 100


class Overview(Struct):
    """What the page needs once. `ids` go by row, and the queues hold rows."""

    name: str
    file: str
    mends: bool
    ids: list[str]
    flagged: list[tuple[int, tuple[str, ...]]]
    sample: list[int]
    types: list[tuple[str, str]]


class Progress(Struct):
    """`read` holds rows. The rest is of the sample, where `rate` is the ceiling that is aimed at."""

    read: list[int]
    size: int
    leaks: int
    ceiling: float | None
    rate: float
    still_to_read: int | None


class Shown(Struct):
    """A document. Its `text` is sent only when it is opened."""

    view: View
    text: str = ""
    decision: str = ""


class Desk:
    """Several threads may call it at once. With no `file`, it goes on with the run's own."""

    def __init__(self, folder: RunFolder, file: Path | None = None, rate: float | None = None):
        self.manifest = folder.manifest()
        self.listing = _listing(folder, self.manifest)
        usual = load_applied(folder).path or folder.private / "corrections.jsonl"
        self.log = Log((file or Path(usual)).expanduser().resolve())
        self._rate = (
            self.manifest.thresholds.get("leak_rate", _USUAL_RATE) if rate is None else rate
        )
        self._readings = Readings(self.listing, self.manifest)
        self._stamp = self._records_stamp()
        self._open = lru_cache(maxsize=_OPEN_MATTERS)(self._load)
        self._filed = (self.log.lines, Decisions(in_force(self.log.lines)))
        self._deciding = threading.RLock()
        self._counting = threading.Lock()

    def overview(self) -> Overview:
        return Overview(
            name=self.listing.folder.path.resolve().name,
            file=str(self.log.path),
            mends=mends(self.manifest),
            ids=[document.id for document in self.listing.documents],
            flagged=list(self.listing.flagged.items()),
            sample=[rows[0] for rows in self._readings.order],
            types=list(TYPES.items()),
        )

    def progress(self) -> Progress:
        with self._counting:
            by_row = self._readings.by_row(self.decisions())
        sample = self._readings.sample(by_row)
        read = [row for row, reading in by_row.items() if reading.read]
        needed = sample.still_to_read(self._rate)
        return Progress(read, sample.size, sample.leaks, sample.ceiling, self._rate, needed)

    def document(self, row: int) -> Shown:
        with self._deciding:
            record, _ = self.matter_of(row).document(row)
            return Shown(self._view(row), record.document.text)

    def prepare(self, row: int) -> None:
        self.matter_of(row).prepare(row)

    def decide(self, request: Request) -> Shown:
        with self._deciding:
            matter = self.matter_of(request.row)
            decision = decision_for(request, matter)
            if decision.anchor.quote and decision.everywhere:
                decision = replace(decision, within=self._bounds(matter))
            self.log.append(replace(decision, run=str(self.listing.folder.path.resolve())))
            return Shown(self._view(request.row), decision=decision.id)

    def search(self, words: str) -> list[int]:
        """The first documents whose id or original text holds some words."""
        return list(islice(self._holding(fold(words)), _MOST_FOUND))

    def decisions(self) -> Decisions:
        with self._deciding:
            if self._records_stamp() != self._stamp:
                raise RefusedError("The run has been made again. Restart maskproof review.")
            self.log.refresh()
            if self._filed[0] is not self.log.lines:
                self._filed = (self.log.lines, Decisions(in_force(self.log.lines)))
            return self._filed[1]

    def matter_of(self, row: int) -> OpenMatter:
        if not 0 <= row < len(self.listing.documents):
            raise RefusedError("There is no such document.")
        with self._deciding:
            decisions = self.decisions()
            matter = self._open(self.listing.documents[row].matter)
            matter.follow(decisions.of_matter(matter.records))
            return matter

    def _view(self, row: int) -> View:
        matter = self.matter_of(row)
        record, _ = matter.document(row)
        return view(matter, row, self.manifest, self.decisions().outdated(record))

    def _load(self, matter: int) -> OpenMatter:
        return OpenMatter(self.listing.matters[matter], self.listing.records(matter))

    def _bounds(self, matter: OpenMatter) -> tuple[str, ...] | None:
        """The texts that the reader means by "everywhere". A run that is one matter sets no bounds."""
        if len(self.listing.matters) == 1 and self.manifest.drawn_from is None:
            return None
        return tuple(text.owner for text in matter.texts)

    def _holding(self, folded: str) -> Iterator[int]:
        offsets = (document.offset for document in self.listing.documents)
        for row, record in enumerate(self.listing.folder.records_at(offsets)):
            if folded in fold(record.document.id) or folded in fold(record.document.text):
                yield row

    def _records_stamp(self) -> tuple[int, int] | None:
        file = self.listing.folder.records_file
        return (file.stat().st_size, file.stat().st_mtime_ns) if file.exists() else None


def _listing(folder: RunFolder, manifest: Manifest) -> Listing:
    if manifest.study not in REVIEWED_STUDIES:
        raise InputError(
            f"{folder.path} is a run of {manifest.study}. Review an audit or a harden."
        )
    if not folder.records_file.exists():
        raise InputError(f"{folder.path} has no private/ folder, so it holds no text to review.")
    listing = read_listing(folder)
    if listing is None:
        from maskproof.report.build import rebuild

        rebuild(folder, manifest)
        listing = read_listing(folder)
    assert listing is not None
    return listing
