"""The one runner: stage by stage, it hands the shards that still need work to a runtime."""

import copy
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from maskproof.core.needs import Needs
from maskproof.core.progress import Progress
from maskproof.core.settings import component
from maskproof.core.types import Record
from maskproof.runner.stage import Stage, Task
from maskproof.store.steps import Shard, StepStore

# The driver scores fewer documents than this sooner than workers could start.
_WORTH_WORKERS = 2000


@runtime_checkable
class Runtime(Protocol):
    def map(
        self, task: Task, shards: Sequence[Shard], store: StepStore
    ) -> Iterator[tuple[int, Shard]]:
        """Yields each finished shard with its index in `shards`, in any order."""

    def call(self, work: Callable[[], None]) -> None:
        """Runs on one worker a job that needs more memory than the driver should hold."""

    def lanes(self, conditions: int) -> int:
        """Shares the runtime among as many of a sweep's conditions as can run at once, and says how many."""

    def close(self) -> None: ...


@component
class InlineRuntime:
    """Runs everything in this process."""

    def map(
        self, task: Task, shards: Sequence[Shard], store: StepStore
    ) -> Iterator[tuple[int, Shard]]:
        # Models load into the copy, and so are freed when the stage ends.
        task = copy.deepcopy(task)
        for index, shard in enumerate(shards):
            yield index, task.run(shard, store)

    def call(self, work: Callable[[], None]) -> None:
        work()

    def lanes(self, conditions: int) -> int:
        return 1

    def close(self) -> None:
        pass


@dataclass(frozen=True)
class Finished:
    """Shards with every stage's output. `reused` counts the documents that had saved work."""

    shards: list[Shard]
    store: StepStore
    reused: int

    def records(self) -> Iterator[Record]:
        for shard in self.shards:
            yield from self.store.records(shard.outputs.values())


@dataclass(frozen=True)
class _Followed:
    """One task and then another, on the same worker."""

    first: Task
    second: Task

    @property
    def needs(self) -> Needs:
        return self.first.needs | self.second.needs

    def run(self, shard: Shard, store: StepStore) -> Shard:
        store = store.for_one_shard()
        return self.second.run(self.first.run(shard, store), store)


def run(
    stages: Sequence[Stage],
    shards: Sequence[Shard],
    store: StepStore,
    runtime: Runtime,
    scoring: Task | None = None,
) -> Finished:
    """The last stage's workers do the `scoring` too, which saves starting others for it."""
    shards = list(shards)
    total = sum(shard.size for shard in shards)
    reused: set[int] = set()
    unscored: set[int] = set()
    for stage in stages:
        pending = []
        for index, shard in enumerate(shards):
            shards[index], steps_saved = stage.restore(shard, store)
            if steps_saved:
                reused.add(index)
            if steps_saved < len(stage.steps):
                pending.append(index)
        todo = [shards[index] for index in pending]
        progress = Progress(stage.title, total, total - sum(shard.size for shard in todo))
        task: Task = stage
        if scoring and stage is stages[-1]:
            task = _Followed(stage, scoring)
            unscored.difference_update(pending)
        else:
            unscored.update(pending)
        if todo:
            for position, shard in runtime.map(task, todo, store):
                shards[pending[position]] = shard
                progress.advance(shard.size)
        progress.finish()
    # The last stage had these saved, though an earlier one has changed them.
    changed = [shards[index] for index in sorted(unscored)]
    if scoring and sum(shard.size for shard in changed) >= _WORTH_WORKERS:
        run_task("Scoring", scoring, changed, store, runtime)
    return Finished(shards, store, sum(shards[index].size for index in reused))


def run_task(
    title: str, task: Task, shards: Sequence[Shard], store: StepStore, runtime: Runtime
) -> None:
    """Runs a task that keeps its own output, and knows which shards still need it."""
    if not shards:
        return
    progress = Progress(title, sum(shard.size for shard in shards), 0)
    for _, shard in runtime.map(task, shards, store):
        progress.advance(shard.size)
    progress.finish()
