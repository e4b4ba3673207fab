"""Builds a background index: for a study, for the service, or ahead of time with `maskproof index`."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol, runtime_checkable

from maskproof.core.errors import InputError, SettingError, UnscorableError
from maskproof.core.settings import component
from maskproof.data.content import content_of
from maskproof.data.rows import EMPTY, parse, row_id
from maskproof.data.sources import Files, Source, existing
from maskproof.models.embedder import Embedder
from maskproof.runner.pipeline import Runtime
from maskproof.search.background import Background
from maskproof.search.key import catalogue_key, embedder_key, shard_key, space_key
from maskproof.search.texts import Text
from maskproof.store.location import Location, locate
from maskproof.store.steps import StepStore
from maskproof.studies import index_building
from maskproof.studies.index_building import SHARDS

# A background of up to so many characters takes about two minutes of one CPU to embed.
_EMBEDDED_WHOLE = 4_000_000


@component
class Knowledge:
    """The background text that an attacker may search.

    `index` is a folder for its index, to share that between runs. Only `public` text may be quoted
    in a report that is shared. `embed` says whether all of it is embedded into Chroma, or only
    the candidates that searches find. With `auto`, that depends on its size.
    """

    embedder: Embedder
    path: str | None = None
    index: str | None = None
    public: bool = False
    embed: Literal["auto", "all", "candidates"] = "auto"

    def __post_init__(self) -> None:
        if self.path:
            existing(self.path)


@dataclass(frozen=True)
class BackgroundText:
    """What is known of background text from one reading, which keeps none of it.

    `digest` is of its rows, ids and all, and tells runs apart. `shards` are the keys of what is
    indexed. `cache` is the folder for the vectors that a run's searches make.
    """

    source: Source
    shards: list[str]
    documents: int
    characters: int
    digest: str
    cache: Location | None


def read_background(source: Source, store: StepStore | None) -> BackgroundText:
    """`store` holds the saved work of the run that will search it, if there is one."""
    content = hashlib.sha256()
    shards = []
    documents = characters = 0
    for batch in SHARDS(_texts(source, content.update)):
        shards.append(shard_key(batch))
        documents += len(batch)
        characters += sum(len(text.body) for text in batch)
    if not shards:
        raise InputError("The background holds no text. Check its path.")
    cache = store.root if store else None
    # A shard that is there twice adds nothing.
    distinct = list(dict.fromkeys(shards))
    return BackgroundText(source, distinct, documents, characters, content.hexdigest()[:32], cache)


def _texts(source: Source, digest: Callable[[bytes], None] | None = None) -> Iterator[Text]:
    for number, row in enumerate(source.rows(), 1):
        try:
            document, _ = parse(row_id(row.fields.get("id")) or f"row-{number}", row)
        except UnscorableError as error:
            if str(error) != EMPTY:
                # The missing text might be the one that identifies somebody.
                raise InputError(f"In the background text, {row.where}: {error}") from None
            document = None
        if digest:
            digest(content_of(document) if document else b"\0")
        if document:
            yield Text(document.about, document.text)


@runtime_checkable
class HasEmbedder(Protocol):
    """A searching part that may want embeddings of its own."""

    @property
    def embedder(self) -> Embedder | None: ...


@runtime_checkable
class MatchesWords(Protocol):
    """A searching part that may need no embeddings at all."""

    @property
    def words_only(self) -> bool: ...


@dataclass(frozen=True)
class Indexes:
    """A study's background text, and where its index is kept, with a space for each embedder."""

    corpus: BackgroundText
    root: Location
    knowledge: Knowledge
    public: bool

    def of(self, part: object) -> Background:
        """The index that a part searches."""
        key = catalogue_key(self.corpus.shards)
        if isinstance(part, MatchesWords) and part.words_only:
            return Background(key, None, self.root)
        embedder = self.knowledge.embedder
        if isinstance(part, HasEmbedder) and part.embedder is not None:
            embedder = part.embedder
        cache = None
        if self.corpus.cache:
            cache = self.corpus.cache / f"vectors-{embedder_key(embedder)}"
        everything = self._embeds_everything
        space = space_key(key, embedder, everything=everything)
        return Background(key, embedder, self.root, space, everything, cache)

    @property
    def _embeds_everything(self) -> bool:
        if self.knowledge.embed == "auto":
            return self.corpus.characters <= _EMBEDDED_WHOLE
        return self.knowledge.embed == "all"


def ensure(
    background: Background, corpus: BackgroundText, store: StepStore, runtime: Runtime
) -> None:
    """Builds whatever the index lacks. The text is read again only if some of it is new."""
    index_building.build_words(background, corpus.shards, _texts(corpus.source), store, runtime)
    index_building.build_space(background, store, runtime)


@component
class Indexing:
    """Builds an index outside a study."""

    knowledge: Knowledge
    runtime: Runtime

    def build(self, default: Path | None = None, searcher: object = None) -> Background:
        """`default` takes the index, unless `knowledge.index` names a place for it.

        A `searcher` with an embedder of its own gets the index for that.
        """
        address = self.knowledge.index or default
        if not self.knowledge.path or address is None:
            raise SettingError(
                "Give the text with knowledge.path=, and a place for its index with knowledge.index=."
            )
        root = locate(address).absolute()
        corpus = read_background(Files(self.knowledge.path), None)
        background = Indexes(corpus, root, self.knowledge, self.knowledge.public).of(searcher)
        if not index_building.is_complete(background, corpus.shards):
            with closing(self.runtime):
                ensure(background, corpus, StepStore.under(root), self.runtime)
        return background
