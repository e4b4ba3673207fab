"""Runs a stage's steps over one shard. The same code serves Ray's actors and the inline runtime."""

import errno
import traceback
from collections.abc import Sequence
from typing import Protocol

from msgspec.structs import asdict, replace

from maskproof.core.errors import ModelError, SettingError, UnscorableError
from maskproof.core.needs import Needs, needs_of
from maskproof.core.settings import digest, fingerprint
from maskproof.core.step import SOURCE, Step, matters, refusal
from maskproof.core.types import Failure, Record
from maskproof.store.steps import Patch, Saved, Shard, StepStore, changes, merge


class Task(Protocol):
    """What a runtime does to each shard: a stage, or work that saves its own output elsewhere."""

    @property
    def needs(self) -> Needs: ...

    def run(self, shard: Shard, store: StepStore) -> Shard: ...


class Stage:
    """Steps that share a model, and so one pool of workers.

    Their fingerprints are taken here, on the driver. That looks up every model's revision, so a
    wrong name stops the run before any model loads.
    """

    def __init__(self, title: str, steps: Sequence[Step]) -> None:
        self.title = title
        self.steps = tuple(steps)
        self._fingerprints = {step.name: digest(fingerprint(step)) for step in steps}

    @property
    def needs(self) -> Needs:
        return needs_of(*self.steps)

    def restore(self, shard: Shard, store: StepStore) -> tuple[Shard, int]:
        """The shard with the outputs that are already saved, and how many steps that covers."""
        outputs = dict(shard.outputs)
        for done, step in enumerate(self.steps):
            saved = store.find(self.key(step, outputs))
            if saved is None or saved.retry:
                return Shard(shard.size, outputs), done
            outputs[step.name] = saved
        return Shard(shard.size, outputs), len(self.steps)

    def run(self, shard: Shard, store: StepStore) -> Shard:
        """Runs each step whose output is not saved, and saves it."""
        store = store.for_one_shard()
        outputs = dict(shard.outputs)
        for step in self.steps:
            key = self.key(step, outputs)
            saved = store.find(key)
            if saved is None or saved.retry:
                given = store.records(outputs[name] for name in (SOURCE, *step.inputs))
                earlier = store.read(saved) if saved else None
                saved = store.save(_patches(step, given, earlier), key)
            outputs[step.name] = saved
        return Shard(shard.size, outputs)

    def key(self, step: Step, outputs: dict[str, Saved]) -> str:
        """What a step's output is saved under, given a shard's earlier outputs."""
        inputs = [outputs[name].digest for name in (SOURCE, *step.inputs)]
        return digest(self._fingerprints[step.name], inputs)


def _patches(step: Step, given: list[Record], earlier: list[Patch] | None) -> list[Patch]:
    """What a step adds to each record. Of an `earlier` try, all is kept but the passing faults."""
    todo = [index for index, record in enumerate(given) if not record.failures]
    results = list(given)
    if earlier is not None:
        results = [merge([asdict(r), patch]) for r, patch in zip(given, earlier, strict=True)]
        todo = _to_retry(results, todo)
    for index, record in zip(todo, _guarded(step, [given[i] for i in todo]), strict=True):
        results[index] = record
    return [changes(before, after) for before, after in zip(given, results, strict=True)]


def _to_retry(records: list[Record], places: list[int]) -> list[int]:
    """The places of the records that failed on a passing fault, and of the rest of their matters."""
    failed = {i for i in places if any(failure.retry for failure in records[i].failures.values())}
    groups = {records[i].document.group for i in failed} - {""}
    return [i for i in places if i in failed or records[i].document.group in groups]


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
    separate = matters(records)
    if len(separate) > 1:
        return [record for matter in separate for record in _guarded(step, matter)]
    return [replace(record, failures={step.name: failure}) for record in records]


def _failure(step: Step, error: Exception) -> Failure:
    if isinstance(error, UnscorableError):
        return refusal(error)
    # A library's message may quote the document, so only the error's type is shareable.
    cause = f"the {step.name} step failed with {type(error).__name__}. Run again to retry it."
    return Failure(cause, "".join(traceback.format_exception(error)), retry=True)
