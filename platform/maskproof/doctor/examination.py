"""Every check of one job, in order. A fault stops only the checks that depend on it."""

import tempfile
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from maskproof.core.errors import MaskproofError
from maskproof.core.needs import Needs, needs_of
from maskproof.doctor import folders, gpus, models, trial
from maskproof.doctor.check import Check, attempt, fault, note, ok, skipped
from maskproof.doctor.machines import Machines, join
from maskproof.runner.ingest import Corpus
from maskproof.runner.pipeline import Runtime
from maskproof.runner.ray_runtime import RayRuntime
from maskproof.runner.ray_session import RaySession
from maskproof.store.location import locate
from maskproof.studies.indexing import Indexes
from maskproof.studies.job import Job
from maskproof.studies.launch import read_inputs
from maskproof.studies.plans import PLANS
from maskproof.studies.study import Study
from maskproof.studies.train import Training
from maskproof.tracking import probe
from maskproof.tracking.store import Tracking


def examine(job: Job, *, with_trial: bool) -> Iterator[Check]:
    """What holds for several conditions of a sweep is said once."""
    runtimes = [each.runtime for each in job.conditions if isinstance(each.runtime, RayRuntime)]
    machines = Machines()
    said: set[Check] = set()
    # While this is open, the trials' runtimes use it too.
    with closing(RaySession(runtimes[0].address if runtimes else None)) as session:
        if runtimes:
            yield from _unsaid(join(machines, session), said)
        yield from _unsaid(_check_without_loading(job, machines), said)
        if not with_trial:
            yield skipped("trial", "No model was loaded, and no endpoint asked.")
        elif any(check.is_fault for check in said):
            yield skipped("trial", "It needs the faults above put right.")
        else:
            yield from _trials(job)
    yield _check_tracking(job.tracking)


def _unsaid(checks: Iterator[Check], said: set[Check]) -> Iterator[Check]:
    for check in checks:
        if check not in said:
            said.add(check)
            yield check


def _check_without_loading(job: Job, machines: Machines) -> Iterator[Check]:
    for condition in job.conditions:
        if isinstance(condition.study, Training):
            yield from _check_training(condition.study)
        else:
            yield from _check_study(condition.study, condition.runtime, machines)
    inputs = [path for condition in job.conditions for path in condition.study.inputs]
    refusal = attempt(partial(job.out.check, inputs))
    if isinstance(refusal, MaskproofError):
        yield fault("folder", str(refusal))
    else:
        yield from folders.check_writable("out", job.out.location, machines)


def _check_training(training: Training) -> Iterator[Check]:
    """Training runs in one process, and on a GPU if there is one."""
    plan = attempt(training.describe)
    if isinstance(plan, MaskproofError):
        yield fault("inputs", str(plan))
    else:
        yield ok("inputs", "The labelled documents and the encoder were found.")
    yield gpus.check_here(Needs(gpu=True))


def _check_study(study: Study, runtime: Runtime, machines: Machines) -> Iterator[Check]:
    # Should the plan fail, these parts still say whether a GPU is wanted.
    needs = needs_of(study.detector, study.reader, *study.attackers.values())
    with tempfile.TemporaryDirectory() as scratch:
        inputs = attempt(partial(read_inputs, study, locate(Path(scratch))))
        if isinstance(inputs, MaskproofError):
            yield fault("inputs", str(inputs))
            yield skipped("models", "Which ones are needed depends on the inputs.")
        else:
            _, corpus, indexes = inputs
            yield _check_corpus(corpus, study.tolerate)
            stages = attempt(partial(PLANS[study.verb], study, corpus, indexes))
            if isinstance(stages, MaskproofError):
                yield fault("models", str(stages))
            else:
                needs = needs_of(*stages)
                yield from models.check(stages, machines)
                yield from _check_index(study, indexes, machines)

    if not isinstance(runtime, RayRuntime):
        yield gpus.check_here(needs)
    elif machines.session:
        yield from gpus.check_cluster(needs, runtime, machines.session, machines)
    else:
        yield skipped("GPUs", "No node could be asked.")


def _check_corpus(corpus: Corpus, tolerate: float) -> Check:
    if not corpus.unreadable:
        return ok("inputs", f"Documents: {corpus.documents:,}.")
    count = f"{corpus.unreadable:,} of {corpus.documents:,} documents cannot be read."
    message = f"{count} The first is {corpus.first_problem}"
    if corpus.unreadable / corpus.documents <= tolerate:
        return note("inputs", message)
    return fault("inputs", f"{message} Mend them, or allow for them with tolerate=.")


def _check_index(study: Study, indexes: Indexes | None, machines: Machines) -> Iterator[Check]:
    """Without `knowledge.index`, the index lies within `out`."""
    if indexes is None or not indexes.knowledge.index:
        return
    for part in study.searchers:
        background = indexes.of(part)
        if background.exists():
            yield from folders.check_built_index(background, machines)
        else:
            yield from folders.check_writable("knowledge.index", indexes.root, machines)


def _trials(job: Job) -> Iterator[Check]:
    for condition in job.conditions:
        if isinstance(condition.study, Training):
            yield skipped("trial", "Training has none.")
            return
        for check in trial.run(job, condition, condition.study):
            yield Check(check.state, check.topic, f"{condition.name}: {check.message}".lstrip(": "))


def _check_tracking(tracking: Tracking) -> Check:
    if not tracking.enabled:
        return ok("MLflow", "The job records nothing.")
    refusal = attempt(partial(probe.record_and_delete, tracking))
    if isinstance(refusal, MaskproofError):
        return fault("MLflow", str(refusal))
    return ok("MLflow", "It took a run and a file.")
