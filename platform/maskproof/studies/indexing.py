"""Builds a background index: for a study, for the service, or ahead of time with `maskproof index`."""

from contextlib import closing
from pathlib import Path

from maskproof.core.errors import InputError, SettingError
from maskproof.core.settings import component, digest, fingerprint
from maskproof.core.step import Stage
from maskproof.data.sources import Files, Source
from maskproof.data.supplied import Supplies
from maskproof.models.embedder import Embedder
from maskproof.runner import pipeline
from maskproof.runner.ingest import Corpus, ingest
from maskproof.runner.pipeline import Runtime
from maskproof.search.background import Background
from maskproof.search.embed import Embed
from maskproof.store.remote import Remote, is_remote
from maskproof.store.steps import StepStore
from maskproof.studies.study import Knowledge


def read_background(source: Source, store: StepStore) -> Corpus:
    corpus = ingest(source, store, Supplies())
    if corpus.unreadable > corpus.empty:
        # The missing text might be the one that identifies somebody.
        raise InputError(f"In the background text, {corpus.first_problem}")
    return corpus


def place(location: str) -> Path | Remote:
    return Remote(location) if is_remote(location) else Path(location).expanduser().resolve()


def background_of(corpus: Corpus, embedder: Embedder, root: Path | Remote) -> Background:
    return Background(digest(corpus.digest, fingerprint(embedder)), embedder, root)


def ensure(background: Background, corpus: Corpus, store: StepStore, runtime: Runtime) -> None:
    if not background.exists():
        stage = Stage("Indexing the background", (Embed(background.embedder),))
        embedded = pipeline.run([stage], corpus.shards, store, runtime)
        runtime.call(lambda: background.build(embedded.records()))


@component
class Indexing:
    knowledge: Knowledge
    runtime: Runtime

    def build(self, default: Path | None = None) -> Background:
        root = place(self.knowledge.index) if self.knowledge.index else default
        if not self.knowledge.path or root is None:
            raise SettingError(
                "Give the text with knowledge.path=, and a place for its index with knowledge.index=."
            )
        store = StepStore.under(root)
        corpus = read_background(Files(self.knowledge.path), store)
        background = background_of(corpus, self.knowledge.embedder, root)
        with closing(self.runtime):
            ensure(background, corpus, store, self.runtime)
        return background
