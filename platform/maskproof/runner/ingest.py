"""Reads a corpus once, pairs it with what other tools supplied, and cuts it into shards.

Rows pass through a temporary database, so that a matter's documents come together, and ids are
checked, without the corpus being held in memory.
"""

import hashlib
import pickle
import sqlite3
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace

import msgspec

from maskproof.core.errors import InputError, UnscorableError
from maskproof.core.step import SOURCE, SUPPLIED
from maskproof.core.types import Document, Failure, Origin, Record, Supplied
from maskproof.data import supplied as supplies
from maskproof.data.rows import EMPTY, Row, parse
from maskproof.data.sources import Source
from maskproof.data.supplied import Supplies
from maskproof.store.steps import Patch, Shard, StepStore

Rewrite = Callable[[Document], Document]
ORIGIN = "origin"
_REPEATED = "this id is used more than once. Give each document its own."
_ORPHAN = "this released file has no original. Add the original, or match the file names."
_SCHEMA = """
create table rows (row integer primary key, id, file, matter, draw, record);
create index by_id on rows (id);
create index by_matter on rows (matter);
create table supplies (kind, id, repeated, used, item, primary key (kind, id));
"""


@dataclass
class Corpus:
    """What a study may know of its input without reading it. Counts are of documents."""

    digest: str
    external: bool
    shards: list[Shard] = field(default_factory=list)
    documents: int = 0
    unreadable: int = 0
    empty: int = 0
    unlabelled: int = 0
    questions: int = 0
    characters: int = 0
    first_problem: str = ""


def ingest(
    source: Source,
    store: StepStore,
    extras: Supplies,
    limit: int | None = None,
    rewrite: Rewrite | None = None,
) -> Corpus:
    """`rewrite` changes each document after the digest is taken, so that runs on it still pair."""
    with closing(sqlite3.connect("")) as database:
        database.executescript(_SCHEMA)
        corpus = _spool(database, source, rewrite)
        corpus.external |= bool(extras.masks or extras.released)
        for kind in extras.kinds:
            _spool_supplies(database, kind, extras)
        records = _paired(database, extras, corpus.external, limit)
        for batch in _batches(records):
            _count(corpus, batch)
            corpus.shards.append(_save(store, batch))
    if corpus.documents == corpus.unreadable:
        raise InputError(corpus.first_problem or "The input holds no documents. Check its path.")
    return corpus


def _key(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else unicodedata.normalize("NFC", str(value)).strip()


def _spool(database: sqlite3.Connection, source: Source, rewrite: Rewrite | None) -> Corpus:
    content, external = hashlib.sha256(), False
    for number, row in enumerate(source.rows()):
        key = _key(row.fields.get("id")) or f"row-{number + 1}"
        record = Record(Document(key), Origin(number, row.where))
        try:
            if row.problem:
                raise UnscorableError(row.problem)
            if database.execute("select 1 from rows where id = ?", [key]).fetchone():
                raise UnscorableError(_REPEATED)
            document, supplied = parse(key, row.fields)
            content.update(msgspec.json.encode(document))
            document = rewrite(document) if rewrite else document
            record = replace(record, document=document, supplied=supplied)
            external |= supplied != Supplied()
        except UnicodeEncodeError:
            record = _failed(record, SOURCE, "the text holds broken Unicode. Save it as UTF-8.")
        except UnscorableError as error:
            record = _failed(record, SOURCE, str(error))
        if record.failures:
            content.update(b"\0")
        matter = f"group {record.document.group}" if record.document.group else f"id {key}"
        draw = hashlib.sha256(matter.encode(errors="replace")).digest()[:8]
        values = (number, key, row.fields.get("file"), matter, draw, pickle.dumps(record))
        database.execute("insert into rows values (?, ?, ?, ?, ?, ?)", values)
    return Corpus(content.hexdigest()[:32], external)


def _spool_supplies(database: sqlite3.Connection, kind: str, extras: Supplies) -> None:
    for row in extras.rows(kind):
        database.execute(
            "insert into supplies values (?, ?, 0, 0, ?) on conflict do update set repeated = 1",
            (kind, _key(row.fields["id"]) or None, pickle.dumps(row)),
        )


def _paired(
    database: sqlite3.Connection, extras: Supplies, external: bool, limit: int | None
) -> Iterator[Record]:
    """The chosen rows, matter by matter. A limit draws matters by a hash of their ids."""
    chosen = database.execute(
        "select file, record from rows as r "
        "where ?1 is null or row in (select row from rows order by draw, row limit coalesce(?1, 0)) "
        "order by (select min(row) from rows where matter = r.matter), row",
        [limit],
    )
    for file, blob in chosen:
        record: Record = pickle.loads(blob)
        for kind in extras.kinds:
            record = _attach(database, record, kind, file)
        given = record.supplied or Supplied()
        if external and not record.failures and (given.masks, given.released) == (None, None):
            record = _failed(record, SUPPLIED, str(supplies.missing("released")))
        yield record
    if limit is None:
        # A released file that matches no original would be published without being audited.
        (count,) = database.execute("select count(*) from rows").fetchone()
        unused = database.execute("select item from supplies where kind = 'released' and not used")
        for number, (blob,) in enumerate(unused, count):
            row: Row = pickle.loads(blob)
            orphan = Record(Document(_key(row.fields["id"])), Origin(number, row.where))
            yield _failed(orphan, SOURCE, row.problem or _ORPHAN)


def _attach(database: sqlite3.Connection, record: Record, kind: str, file: str | None) -> Record:
    matches = database.execute(
        "update supplies set used = 1 where kind = ? and id in (?, ?) returning repeated, item",
        (kind, record.document.id, file),
    ).fetchall()
    if record.failures or record.supplied is None:
        return record
    if not matches:
        return _failed(record, SUPPLIED, str(supplies.missing(kind)))
    repeated, row = matches[0][0], pickle.loads(matches[0][1])
    try:
        if row.problem or repeated:
            raise UnscorableError(row.problem or _REPEATED)
        value = supplies.attach(record.supplied, kind, row.fields["value"], record.document)
    except UnscorableError as error:
        origin = replace(record.origin, where=f"{record.origin.where} with {row.where}")
        return _failed(replace(record, origin=origin), SUPPLIED, str(error))
    return replace(record, supplied=value)


def _failed(record: Record, step: str, cause: str) -> Record:
    return replace(record, failures={step: Failure(cause)})


def _batches(records: Iterator[Record]) -> Iterator[list[Record]]:
    """Shards of whole groups, cut by content alone so that any worker count saves the same files.

    They start small, to spread and resume a short run, and grow, to keep a long run's files few.
    """
    batch: list[Record] = []
    characters = made = 0
    for record in records:
        scale = min(1 + made // 8, 64)
        group = record.document.group
        full = len(batch) >= 8 * scale or characters >= 32_000 * scale
        if full and not (group and group == batch[-1].document.group):
            yield batch
            batch, characters, made = [], 0, made + 1
        batch.append(record)
        characters += len(record.document.text)
    if batch:
        yield batch


def _count(corpus: Corpus, batch: list[Record]) -> None:
    corpus.documents += len(batch)
    for record in batch:
        for failure in record.failures.values():
            corpus.empty += failure.cause == EMPTY
            # Any other fault is more worth telling than an empty text, which background may hold.
            if not corpus.first_problem or corpus.first_problem.endswith(EMPTY):
                corpus.first_problem = f"{record.origin.where}: {failure.cause}"
        if SOURCE in record.failures:
            corpus.unreadable += 1
            continue
        document = record.document
        corpus.unlabelled += document.spans is None
        corpus.questions += len(document.questions)
        corpus.characters += len(document.text)


def _save(store: StepStore, batch: list[Record]) -> Shard:
    """Saves documents, supplies and origins apart, since most steps depend on only the first."""

    def failures(record: Record, step: str) -> dict[str, Failure]:
        return {name: failure for name, failure in record.failures.items() if name == step}

    parts: dict[str, list[Patch]] = {
        SOURCE: [{"document": r.document, "failures": failures(r, SOURCE)} for r in batch],
        SUPPLIED: [{"supplied": r.supplied, "failures": failures(r, SUPPLIED)} for r in batch],
        ORIGIN: [{"origin": r.origin} for r in batch],
    }
    return Shard(len(batch), {name: store.save(patches) for name, patches in parts.items()})
