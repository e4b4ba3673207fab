"""Builds a background index: for a study, for the service, or ahead of time with `maskproof index`."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, runtime_checkable

from maskproof.core.errors import InputError, SettingError
from maskproof.core.settings import component
from maskproof.core.step import SOURCE
from maskproof.core.types import Document
from maskproof.data.sources import Files, Source, existing
from maskproof.data.supplied import Supplies
from maskproof.models.embedder import Embedder
from maskproof.runner import pipeline
from maskproof.runner.ingest import ingest
from maskproof.runner.pipeline import Runtime
from maskproof.runner.stage import Stage
from maskproof.search.background import Background
from maskproof.search.embed import Embed
from maskproof.search.key import index_key, text_digest
from maskproof.store.location import Location, locate
from maskproof.store.steps import Shard, StepStore


@component
class Knowledge:
    """The background text that an attacker may search.

    `index` is a folder for its index, to share that between runs. Only `public` text may be quoted
    in a report that is shared.
    """

    embedder: Embedder
    path: str | None = None
    index: str | None = None
    public: bool = False

    def __post_init__(self) -> None:
        if self.path:
            existing(self.path)


@dataclass(frozen=True)
class BackgroundText:
    """Background text that has been read into saved shards.

    `digest` is of its rows, ids and all, and tells runs apart. `text_digest` is of what is indexed.
    """

    shards: list[Shard]
    documents: int
    digest: str
    text_digest: str


def read_background(source: Source, store: StepStore) -> BackgroundText:
    corpus = ingest(source, store, Supplies())
    if corpus.unreadable > corpus.empty:
        # The missing text might be the one that identifies somebody.
        raise InputError(f"In the background text, {corpus.first_problem}")
    indexed = text_digest(_readable(corpus.shards, store))
    return BackgroundText(corpus.shards, corpus.documents, corpus.digest, indexed)


def _readable(shards: list[Shard], store: StepStore) -> Iterator[Document]:
    for shard in shards:
        for record in store.records([shard.outputs[SOURCE]]):
            if not record.failures:
                yield record.document


@runtime_checkable
class HasEmbedder(Protocol):
    """A searching part that may want an index of its own."""

    @property
    def embedder(self) -> Embedder | None: ...


@dataclass(frozen=True)
class Indexes:
    """A study's background text, and where its indexes are kept: one for each embedder."""

    corpus: BackgroundText
    root: Location
    embedder: Embedder
    public: bool

    def of(self, part: object) -> Background:
        """The index that a part searches."""
        embedder = self.embedder
        if isinstance(part, HasEmbedder) and part.embedder is not None:
            embedder = part.embedder
        return _background(self.corpus, embedder, self.root)


def _background(corpus: BackgroundText, embedder: Embedder, root: Location) -> Background:
    return Background(index_key(corpus.text_digest, embedder), embedder, root)


def ensure(
    background: Background, corpus: BackgroundText, store: StepStore, runtime: Runtime
) -> None:
    """Builds the index, unless it is there."""
    if background.exists():
        return
    stage = Stage("Indexing the background", [Embed(background.embedder)])
    embedded = pipeline.run([stage], corpus.shards, store, runtime)
    runtime.call(lambda: background.build(embedded.records()))


@component
class Indexing:
    """Builds an index outside a study."""

    knowledge: Knowledge
    runtime: Runtime

    def build(self, default: Path | None = None) -> Background:
        """`default` takes the index, unless `knowledge.index` names a place for it."""
        address = self.knowledge.index or default
        if not self.knowledge.path or address is None:
            raise SettingError(
                "Give the text with knowledge.path=, and a place for its index with knowledge.index=."
            )
        root = locate(address).private_folder()
        store = StepStore.under(root)
        corpus = read_background(Files(self.knowledge.path), store)
        background = _background(corpus, self.knowledge.embedder, root)
        with closing(self.runtime):
            ensure(background, corpus, store, self.runtime)
        return background
