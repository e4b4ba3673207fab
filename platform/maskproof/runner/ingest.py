"""Cuts a corpus into saved shards, and counts what is in it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from maskproof.core.errors import InputError
from maskproof.core.settings import digest
from maskproof.core.step import SOURCE, SUPPLIED
from maskproof.core.types import Record
from maskproof.data.rows import EMPTY
from maskproof.data.sources import Source
from maskproof.data.supplied import Supplies
from maskproof.runner.spool import Rewrite, spooled
from maskproof.store.steps import Patch, Shard, StepStore

ORIGIN = "origin"
# The first shards hold this much. Later ones hold up to `_LARGEST_SCALE` times as much.
_DOCUMENTS = 8
_CHARACTERS = 32_000
_SHARDS_OF_ONE_SIZE = 4
_LARGEST_SCALE = 64


@dataclass
class Corpus:
    """What a study may know of its input without reading it. Counts are of documents.

    `available` is how many the input holds, of which a limit may draw fewer. `reworded` counts
    those for which another tool supplied text, and not only offsets.
    """

    digest: str
    external: bool
    available: int
    shards: list[Shard] = field(default_factory=list)
    documents: int = 0
    unreadable: int = 0
    empty: int = 0
    unlabelled: int = 0
    reworded: int = 0
    questions: int = 0
    characters: int = 0
    first_problem: str = ""

    @property
    def supplied_digest(self) -> str:
        """Tells one release of these documents from another. Empty unless another tool made it."""
        if not self.external:
            return ""
        return digest([shard.outputs[SUPPLIED].digest for shard in self.shards])


def ingest(
    source: Source,
    store: StepStore,
    supplies: Supplies,
    limit: int | None = None,
    rewrite: Rewrite | None = None,
) -> Corpus:
    with spooled(source, supplies, rewrite) as spool:
        corpus = Corpus(spool.digest, spool.external, spool.size)
        for batch in _batches(spool.records(limit)):
            _count(corpus, batch)
            corpus.shards.append(_save(store, batch))
    if corpus.documents == corpus.unreadable:
        raise InputError(corpus.first_problem or "The input holds no documents. Check its path.")
    return corpus


def _batches(records: Iterator[Record]) -> Iterator[list[Record]]:
    """Shards of whole groups, cut by content alone so that any worker count saves the same files.

    They start small, to spread and resume a short run, and grow, to keep a long run's files few.
    """
    batch: list[Record] = []
    characters = 0
    made = 0
    for record in records:
        scale = min(1 + made // _SHARDS_OF_ONE_SIZE, _LARGEST_SCALE)
        group = record.document.group
        full = len(batch) >= _DOCUMENTS * scale or characters >= _CHARACTERS * scale
        if full and not (group and group == batch[-1].document.group):
            yield batch
            batch = []
            characters = 0
            made += 1
        batch.append(record)
        characters += len(record.document.text)
    if batch:
        yield batch


def _count(corpus: Corpus, batch: list[Record]) -> None:
    corpus.documents += len(batch)
    for record in batch:
        for failure in record.failures.values():
            if failure.cause == EMPTY:
                corpus.empty += 1
            # Any other fault is more worth telling than an empty text, which background may hold.
            if not corpus.first_problem or corpus.first_problem.endswith(EMPTY):
                corpus.first_problem = f"{record.origin.where}: {failure.cause}"
        if SOURCE in record.failures:
            corpus.unreadable += 1
            continue
        document = record.document
        if document.spans is None:
            corpus.unlabelled += 1
        supplied = record.supplied
        if supplied and (supplied.released or any(m.replacement for m in supplied.masks or ())):
            corpus.reworded += 1
        corpus.questions += len(document.questions)
        corpus.characters += len(document.text)


def _save(store: StepStore, batch: list[Record]) -> Shard:
    """Saves documents, supplies and origins apart, since most steps depend on only the first."""

    parts: dict[str, list[Patch]] = {
        SOURCE: [{"document": record.document} for record in batch],
        SUPPLIED: [{"supplied": record.supplied} for record in batch],
        ORIGIN: [{"origin": record.origin} for record in batch],
    }
    for index, record in enumerate(batch):
        for step in record.failures:
            parts[step][index]["failures"] = record.failures
    return Shard(len(batch), {name: store.save(patches) for name, patches in parts.items()})
