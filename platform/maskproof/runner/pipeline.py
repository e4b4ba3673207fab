"""The one runner: stage by stage, it hands the shards that still need work to a runtime."""

import copy
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from maskproof.core.progress import Progress
from maskproof.core.settings import component
from maskproof.core.step import Stage
from maskproof.core.types import Record
from maskproof.runner.worker import Worker
from maskproof.store.steps import Shard, StepStore


@runtime_checkable
class Runtime(Protocol):
    def map(self, worker: Worker, shards: Sequence[Shard]) -> Iterator[tuple[int, Shard]]:
        """Yields each finished shard with its index in `shards`, in any order."""

    def call(self, work: Callable[[], None]) -> None:
        """Runs on one worker a job that needs more memory than the driver should hold."""

    def lanes(self, conditions: int) -> int:
        """Shares the runtime among as many of a sweep's conditions as can run at once, and says how many."""

    def close(self) -> None: ...


@component
class InlineRuntime:
    """Runs everything in this process."""

    def map(self, worker: Worker, shards: Sequence[Shard]) -> Iterator[tuple[int, Shard]]:
        # Models load into the copy, and so are freed when the stage ends.
        return enumerate(map(copy.deepcopy(worker), shards))

    def call(self, work: Callable[[], None]) -> None:
        work()

    def lanes(self, conditions: int) -> int:
        return 1

    def close(self) -> None:
        pass


@dataclass(frozen=True)
class Finished:
    shards: list[Shard]
    store: StepStore
    reused: int

    def records(self) -> Iterator[Record]:
        for shard in self.shards:
            yield from self.store.records(shard.outputs.values())


def run(
    stages: Sequence[Stage], shards: Sequence[Shard], store: StepStore, runtime: Runtime
) -> Finished:
    workers = [Worker.of(stage, store) for stage in stages]
    state, total = list(shards), sum(shard.size for shard in shards)
    reused: set[int] = set()
    for stage, worker in zip(stages, workers, strict=True):
        pending = []
        for index, shard in enumerate(state):
            state[index], done = worker.restore(shard)
            if done:
                reused.add(index)
            if done < len(stage.steps):
                pending.append(index)
        progress = Progress(stage.title, total, total - sum(state[i].size for i in pending))
        if pending:
            for position, shard in runtime.map(worker, [state[i] for i in pending]):
                state[pending[position]] = shard
                progress.advance(shard.size)
        progress.finish()
    return Finished(state, store, sum(state[index].size for index in reused))
