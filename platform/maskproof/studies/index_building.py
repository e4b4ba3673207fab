"""Has the runtime's workers build the parts of an index that are not there yet.

The driver hands them text through saved files, which it removes once they are done with.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from maskproof.core.errors import InputError, MaskproofError, ModelError
from maskproof.core.needs import Needs, needs_of
from maskproof.core.step import SOURCE
from maskproof.core.types import Document, Passage
from maskproof.models.embedder import Embedder
from maskproof.runner.pipeline import Runtime, run_task
from maskproof.runner.stage import Task
from maskproof.search import catalogue, dense, shard
from maskproof.search.background import Background
from maskproof.search.embed import embed, to_embed
from maskproof.search.key import shard_key, vectors_key
from maskproof.search.seal import build_sealed, is_built
from maskproof.search.space import Space, vectors_of
from maskproof.search.texts import Batching, Text
from maskproof.store.location import Location
from maskproof.store.steps import Saved, Shard, StepStore

# Every search visits every shard, and a new article has its whole shard indexed again.
SHARDS = Batching(least=4_000_000, usual=12_000_000, most=32_000_000)
_EMBEDDED_TOGETHER = Batching(least=20_000, usual=100_000, most=400_000)


@dataclass(frozen=True)
class _IndexWords:
    root: Location
    needs: Needs = Needs()

    def run(self, batch: Shard, store: StepStore) -> Shard:
        handed = batch.outputs[SOURCE]
        build_sealed(
            self.root, handed.key, lambda folder: shard.write(folder, _taken(handed, store))
        )
        return batch


@dataclass(frozen=True)
class _Embed:
    embedder: Embedder
    vectors: StepStore

    @property
    def needs(self) -> Needs:
        return needs_of(self.embedder)

    def run(self, batch: Shard, store: StepStore) -> Shard:
        handed = batch.outputs[SOURCE]
        # Another condition of a sweep may have been here first.
        if self.vectors.find(handed.key) is None:
            embedded = self._embed(_taken(handed, store))
            self.vectors.save([{"passages": passages} for passages in embedded], handed.key)
        return batch

    def _embed(self, texts: list[Text]) -> list[tuple[Passage, ...]]:
        try:
            return embed(texts, self.embedder)
        except MaskproofError:
            raise
        except Exception as error:
            # A library's message may quote the text.
            raise ModelError(
                f"Some background text was not embedded: {type(error).__name__}. Run again."
            ) from None


def is_complete(background: Background, shard_keys: Sequence[str]) -> bool:
    return background.exists() and not _unbuilt(background.root, shard_keys)


def build_words(
    background: Background,
    shard_keys: Sequence[str],
    texts: Iterable[Text],
    store: StepStore,
    runtime: Runtime,
) -> None:
    """Indexes the shards that are new, and joins them all in a catalogue."""
    root = background.root
    if missing := _unbuilt(root, shard_keys):
        handed = {}
        for batch in SHARDS(texts):
            if (key := shard_key(batch)) in missing:
                handed[key] = _hand_over(batch, key, store)
        if handed.keys() != missing:
            raise InputError("The background text changed while it was being read. Run again.")
        task = _IndexWords(root.private_folder())
        _run("Indexing the background", task, list(handed.values()), store, runtime)
    if not is_built(root / background.key):
        write = partial(catalogue.write, root=root, shard_keys=shard_keys)
        runtime.call(partial(build_sealed, root, background.key, write))


def build_space(background: Background, store: StepStore, runtime: Runtime) -> None:
    """Embeds the texts that are new, and learns the space from all that are embedded."""
    root, embedder, whole = background.root, background.embedder, background.embedded_whole
    if embedder is None or is_built(root / background.space):
        return
    vectors = StepStore((root / "vectors").private_folder())
    keys = []
    handed = {}
    texts = to_embed(catalogue.Catalogue(root, background.key), everything=whole)
    for batch in _EMBEDDED_TOGETHER(texts):
        key = vectors_key(batch, embedder)
        keys.append(key)
        if vectors.find(key) is None:
            handed[key] = _hand_over(batch, key, store)
    task = _Embed(embedder, vectors)
    _run("Embedding the background", task, list(handed.values()), store, runtime)
    write = partial(_write_space, vectors=vectors, keys=keys, whole=whole)
    runtime.call(partial(build_sealed, root, background.space, write))


def _write_space(folder: Path, vectors: StepStore, keys: Sequence[str], whole: bool) -> None:
    def embedded() -> Iterator[tuple[Passage, ...]]:
        for key in keys:
            for patch in vectors.read(Saved(key, digest="")):
                yield patch["passages"]

    space = Space.learn(embedded())
    space.save(folder)
    if whole:
        dense.write(folder, (space.passages(vectors_of(passages)) for passages in embedded()))


def _unbuilt(root: Location, keys: Sequence[str]) -> set[str]:
    return {key for key in keys if not is_built(root / key)}


def _hand_over(texts: Sequence[Text], key: str, store: StepStore) -> Shard:
    patches = [{"document": Document(text=text.body, about=text.about)} for text in texts]
    return Shard(len(texts), {SOURCE: store.save(patches, key)})


def _taken(handed: Saved, store: StepStore) -> list[Text]:
    return [Text(patch["document"].about, patch["document"].text) for patch in store.read(handed)]


def _run(title: str, task: Task, handed: list[Shard], store: StepStore, runtime: Runtime) -> None:
    run_task(title, task, handed, store, runtime)
    for batch in handed:
        (store.root / batch.outputs[SOURCE].key).remove()
