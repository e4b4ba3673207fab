"""Runs one stage over one shard. The same code serves Ray's actors and the inline runtime."""

import errno
import traceback
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import asdict, replace

from maskproof.core.errors import ModelError, SettingError, UnscorableError
from maskproof.core.settings import digest, fingerprint
from maskproof.core.step import SOURCE, Stage, Step, groups, refusal
from maskproof.core.types import Failure, Record
from maskproof.store.steps import Saved, Shard, StepStore, changes, merge


@dataclass(frozen=True)
class Worker:
    """`prints` holds each step's fingerprint, taken once on the driver before any model loads."""

    steps: tuple[Step, ...]
    prints: tuple[str, ...]
    store: StepStore

    @classmethod
    def of(cls, stage: Stage, store: StepStore) -> "Worker":
        return cls(stage.steps, tuple(digest(fingerprint(step)) for step in stage.steps), store)

    def restore(self, shard: Shard) -> tuple[Shard, int]:
        """The shard with the outputs that are already saved, and how many steps that covers."""
        outputs = dict(shard.outputs)
        for done, (step, mark) in enumerate(zip(self.steps, self.prints, strict=True)):
            saved = self.store.find(_key(step, mark, outputs))
            if saved is None or saved.retry:
                return Shard(shard.size, outputs), done
            outputs[step.name] = saved
        return Shard(shard.size, outputs), len(self.steps)

    def __call__(self, shard: Shard) -> Shard:
        outputs = dict(shard.outputs)
        for step, mark in zip(self.steps, self.prints, strict=True):
            key = _key(step, mark, outputs)
            saved = self.store.find(key)
            if saved is None or saved.retry:
                saved = self._run(step, key, outputs, saved)
            outputs[step.name] = saved
        return Shard(shard.size, outputs)

    def _run(self, step: Step, key: str, outputs: dict[str, Saved], earlier: Saved | None) -> Saved:
        before = self.store.records(outputs[name] for name in (SOURCE, *step.needs))
        after = list(before)
        todo = [index for index, record in enumerate(before) if not record.failures]
        if earlier is not None:
            old = self.store.read(earlier)
            again = {i for i in todo if any(f.retry for f in old[i].get("failures", {}).values())}
            matters = {before[i].document.group for i in again} - {""}
            todo = [i for i in todo if i in again or before[i].document.group in matters]
            after = [merge(pair) for pair in zip(map(asdict, before), old, strict=True)]
        for index, record in zip(todo, _guarded(step, [before[i] for i in todo]), strict=True):
            after[index] = record
        return self.store.save([changes(*pair) for pair in zip(before, after, strict=True)], key)


def _key(step: Step, mark: str, outputs: dict[str, Saved]) -> str:
    return digest(mark, [outputs[name].digest for name in (SOURCE, *step.needs)])


def _guarded(step: Step, records: Sequence[Record]) -> list[Record]:
    """Runs a step. If it raises, finds the matters at fault and lets the others through."""
    if not records:
        return []
    try:
        results = step(records)
        if len(results) != len(records):
            raise ValueError("a step must return one record for each that it is given")
        return results
    except (ModelError, SettingError):
        raise
    except Exception as error:
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            raise
        failure = _failure(step, error)
    matters = groups(records)
    if len(matters) > 1:
        return [record for matter in matters for record in _guarded(step, matter)]
    return [replace(record, failures={step.name: failure}) for record in records]


def _failure(step: Step, error: Exception) -> Failure:
    if isinstance(error, UnscorableError):
        return refusal(error)
    # A library's message may quote the document, so only the error's type is shareable.
    cause = f"the {step.name} step failed with {type(error).__name__}. Run again to retry it."
    return Failure(cause, "".join(traceback.format_exception(error)), retry=True)
