"""Builds a background index: for a study, for the service, or ahead of time with `maskproof index`."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, runtime_checkable

from maskproof.core.errors import InputError, SettingError
from maskproof.core.settings import component, digest, fingerprint
from maskproof.data.sources import Files, Source, existing
from maskproof.data.supplied import Supplies
from maskproof.models.embedder import Embedder
from maskproof.runner import pipeline
from maskproof.runner.ingest import Corpus, ingest
from maskproof.runner.pipeline import Runtime
from maskproof.runner.stage import Stage
from maskproof.search.background import Background
from maskproof.search.embed import Embed
from maskproof.store.location import Location, locate
from maskproof.store.steps import StepStore


def read_background(source: Source, store: StepStore) -> Corpus:
    corpus = ingest(source, store, Supplies())
    if corpus.unreadable > corpus.empty:
        # The missing text might be the one that identifies somebody.
        raise InputError(f"In the background text, {corpus.first_problem}")
    return corpus


@component
class Knowledge:
    """Background text. `index` is a folder for its index, to share that between runs.

    Only `public` text may be quoted in a report that is shared.
    """

    embedder: Embedder
    path: str | None = None
    index: str | None = None
    public: bool = False

    def __post_init__(self) -> None:
        if self.path:
            existing(self.path)


def background_of(corpus: Corpus, embedder: Embedder, root: Location) -> Background:
    return Background(digest(corpus.digest, fingerprint(embedder)), embedder, root)


@runtime_checkable
class HasEmbedder(Protocol):
    """A searching part that may want an index of its own."""

    @property
    def embedder(self) -> Embedder | None: ...


@dataclass(frozen=True)
class Indexes:
    """A study's background text, and where its indexes are kept: one for each embedder."""

    corpus: Corpus
    root: Location
    embedder: Embedder
    public: bool

    def of(self, part: object) -> Background:
        """The index that a part searches."""
        chosen = part.embedder if isinstance(part, HasEmbedder) else None
        return background_of(self.corpus, chosen or self.embedder, self.root)


def ensure(background: Background, corpus: Corpus, store: StepStore, runtime: Runtime) -> None:
    if not background.exists():
        stage = Stage("Indexing the background", [Embed(background.embedder)])
        embedded = pipeline.run([stage], corpus.shards, store, runtime)
        runtime.call(lambda: background.build(embedded.records()))


@component
class Indexing:
    knowledge: Knowledge
    runtime: Runtime

    def build(self, default: Path | None = None) -> Background:
        address = self.knowledge.index or default
        if not self.knowledge.path or address is None:
            raise SettingError(
                "Give the text with knowledge.path=, and a place for its index with knowledge.index=."
            )
        root = locate(address).private_folder()
        store = StepStore.under(root)
        corpus = read_background(Files(self.knowledge.path), store)
        background = background_of(corpus, self.knowledge.embedder, root)
        with closing(self.runtime):
            ensure(background, corpus, store, self.runtime)
        return background
