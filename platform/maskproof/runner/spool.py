"""Reads a corpus once, and pairs it with what other tools supplied.

Rows pass through a temporary database, so that a matter's documents come together, and ids are
checked, without the corpus being held in memory.
"""

import hashlib
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

import msgspec
from msgspec.structs import replace

from maskproof.anonymize import vault
from maskproof.anonymize.pairing import Pairing
from maskproof.core.errors import StorageError, UnscorableError
from maskproof.core.step import SOURCE, SUPPLIED
from maskproof.core.text import printable
from maskproof.core.types import Document, Failure, FilePart, Origin, Record, Supplied
from maskproof.data.content import content_of
from maskproof.data.rows import Row, as_json, parse, row_id
from maskproof.data.sources import Source, existing
from maskproof.data.supplied import Supplies, attach, missing

Rewrite = Callable[[Document], Document]

_REPEATED = "this id is used more than once. Give each document its own."
_ORPHAN = (
    "this released file has no original. Add the original, match the file names, or give table=."
)
_PARTS = msgspec.msgpack.Decoder(tuple[FilePart, ...])
_RECORD = msgspec.msgpack.Decoder(Record)
# A matter is known by its first row. Nothing is ever rolled back, and a record fills a small page.
_SCHEMA = """
pragma page_size = 32768;
pragma cache_size = -16000;
pragma journal_mode = off;
create table rows (row integer primary key, id, file, paired, matter, draw, record);
create index by_id on rows (id);
create index by_matter on rows (matter);
create table matters (name primary key, first);
create table supplies (kind, id, repeated, place, problem, value, parts, primary key (kind, id));
"""
# The released files that no original asks for: by the swap table, or by id or file name.
_UNPAIRED = """
select id, place, problem from supplies where kind = 'released'
and (id is null or id not in (select paired from rows where paired is not null))
"""
_UNMATCHED = """
select id, place, problem from supplies where kind = 'released' and (
    id is null
    or id not in (select id from rows)
    and id not in (
        select file from rows where file is not null
        and id not in (select id from supplies where kind = 'released' and id is not null)
    )
)
"""


class Spool:
    """A corpus in a temporary database.

    `digest` is of the documents as read. `external` says that another tool made the release.
    `rewrite` changes each document after the digest is taken, so that runs on it still pair.
    """

    def __init__(
        self, database: sqlite3.Connection, supplies: Supplies, rewrite: Rewrite | None
    ) -> None:
        self._database = database
        self._database.executescript(_SCHEMA)
        self._supplies = supplies
        self._rewrite = rewrite
        self._content = hashlib.sha256()
        self.external = bool(supplies.masks or supplies.released)
        self._pairing: Pairing | None = None
        if supplies.table:
            self._pairing = Pairing(vault.load(existing(supplies.table)), supplies.rows("released"))

    @property
    def digest(self) -> str:
        return self._content.hexdigest()[:32]

    @property
    def size(self) -> int:
        """How many rows there are, whether or not a limit draws them all."""
        (count,) = self._database.execute("select count(*) from rows").fetchone()
        return int(count)

    def fill(self, source: Source) -> None:
        self._database.executemany(
            "insert into rows values (?, ?, ?, ?, ?, ?, ?)",
            (self._entry(number, row) for number, row in enumerate(source.rows())),
        )
        for kind in self._supplies.kinds:
            self._database.executemany(
                "insert into supplies values (?, ?, 0, ?, ?, ?, ?) on conflict do update set repeated = 1",
                (_supply(kind, row) for row in self._supplies.rows(kind)),
            )

    def records(self, limit: int | None) -> Iterator[Record]:
        """The chosen rows, matter by matter. A limit draws matters by a hash of their ids."""
        chosen = self._database.execute(
            "select file, paired, record from rows "
            "where ?1 is null or row in (select row from rows order by draw, row limit coalesce(?1, 0)) "
            "order by matter, row",
            [limit],
        )
        kinds = self._supplies.kinds
        for file, paired, blob in chosen:
            record = _RECORD.decode(blob)
            for kind in kinds:
                if kind == "released" and self._pairing:
                    record = self._attach_paired(record, self._pairing, paired)
                else:
                    # A supply may go by the id, or by the file's name with its suffix.
                    record = self._attach(record, kind, [record.document.id, file])
            if self.external and not record.failures and not _has_release(record.supplied):
                record = _failed(record, SUPPLIED, str(missing("released")))
            yield record
        if limit is None and self._supplies.released:
            yield from self._orphans()

    def _entry(self, number: int, row: Row) -> tuple[object, ...]:
        key = row_id(row.fields.get("id")) or f"row-{number + 1}"
        origin = Origin(number, row.where)
        try:
            document, supplied = self._parse(key, row)
            record = Record(document, origin, supplied)
        except UnscorableError as error:
            self._content.update(b"\0")
            record = _failed(Record(Document(key), origin), SOURCE, str(error))
        first = number
        group = record.document.group
        if group:
            (first,) = self._database.execute(
                "insert into matters values (?, ?) on conflict do update set first = first returning first",
                (group, number),
            ).fetchone()
        draw = hashlib.sha256((f"group {group}" if group else f"id {key}").encode()).digest()[:8]
        paired = None
        if self._pairing:
            paired = self._pairing.take(row.where, record.document.text)
        file = row_id(row.file) or None
        return number, key, file, paired, first, draw, msgspec.msgpack.encode(record)

    def _parse(self, key: str, row: Row) -> tuple[Document, Supplied]:
        if (
            not row.problem
            and self._database.execute("select 1 from rows where id = ?", [key]).fetchone()
        ):
            raise UnscorableError(_REPEATED)
        document, supplied = parse(key, row)
        self._content.update(content_of(document))
        self.external |= _has_release(supplied)
        return self._rewrite(document) if self._rewrite else document, supplied

    def _attach(self, record: Record, kind: str, keys: list[str | None]) -> Record:
        if record.failures or record.supplied is None:
            return record
        query = (
            "select repeated, place, problem, value, parts from supplies where kind = ? and id = ?"
        )
        matches = (self._database.execute(query, (kind, key)).fetchone() for key in keys)
        match = next(filter(None, matches), None)
        if not match:
            return _failed(record, SUPPLIED, str(missing(kind)))
        repeated, place, problem, saved, parts = match
        try:
            if problem or repeated:
                raise UnscorableError(problem or _REPEATED)
            value = attach(record.supplied, kind, msgspec.json.decode(saved), record.document)
        except UnscorableError as error:
            origin = replace(record.origin, where=f"{record.origin.where} with {place}")
            return _failed(replace(record, origin=origin), SUPPLIED, str(error))
        if kind == "released":
            value = replace(value, parts=_PARTS.decode(parts))
        return replace(record, supplied=value)

    def _attach_paired(self, record: Record, pairing: Pairing, key: str | None) -> Record:
        record = self._attach(record, "released", [key])
        if record.failures or key is None:
            return record
        masks = pairing.exact_masks(key, record.document.text)
        if masks is None or record.supplied is None:
            return record
        return replace(record, supplied=replace(record.supplied, masks=masks, released=None))

    def _orphans(self) -> Iterator[Record]:
        """A released file that is paired with no original would be published without being audited."""
        unused = self._database.execute(_UNPAIRED if self._pairing else _UNMATCHED)
        for number, (key, place, problem) in enumerate(unused, self.size):
            orphan = Record(Document(key or ""), Origin(number, place))
            yield _failed(orphan, SOURCE, problem or _ORPHAN)


@contextmanager
def spooled(source: Source, supplies: Supplies, rewrite: Rewrite | None) -> Iterator[Spool]:
    try:
        with closing(sqlite3.connect("")) as database:
            spool = Spool(database, supplies, rewrite)
            spool.fill(source)
            yield spool
    except sqlite3.OperationalError as error:
        raise StorageError(
            f"The input could not be sorted in the temporary folder ({error}). "
            "Make room there, or set TMPDIR, and run again to resume."
        ) from None


def _has_release(supplied: Supplied | None) -> bool:
    return supplied is not None and (supplied.masks is not None or supplied.released is not None)


def _supply(kind: str, row: Row) -> tuple[object, ...]:
    problem, value = row.problem, b""
    try:
        value = as_json(row.fields["value"])
    except UnscorableError as error:
        problem = str(error)
    return (
        kind,
        row_id(row.fields["id"]) or None,
        printable(row.where),
        problem,
        value,
        msgspec.msgpack.encode(row.parts),
    )


def _failed(record: Record, step: str, cause: str) -> Record:
    return replace(record, failures={step: Failure(cause)})
