"""Runs a job's conditions, each into its own run folder, and exports them."""

import logging
import re
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

from maskproof.core.errors import MaskproofError
from maskproof.core.settings import component
from maskproof.report.figure import Figure
from maskproof.report.sweep import PAGE, Sweep
from maskproof.runner.pipeline import Runtime
from maskproof.store.files import private_dir, write
from maskproof.store.location import locate
from maskproof.store.run_folder import SAVED_WORK, Description, RunFolder, condition_name
from maskproof.studies import dry_run
from maskproof.studies.launch import launch
from maskproof.studies.output import Output
from maskproof.studies.run_log import logged_to, verbose
from maskproof.studies.study import Study
from maskproof.studies.train import Training
from maskproof.tracking.store import Tracking

log = logging.getLogger("maskproof")


@dataclass(frozen=True)
class Condition:
    """One study of a job, where it runs, and how it is described to other people.

    `config` is free of secrets and paths. `paths` has those that were swept, for the terminal.
    """

    study: Study | Training
    runtime: Runtime
    description: Description
    config: str
    paths: dict[str, str]

    @property
    def name(self) -> str:
        return condition_name(self.description.swept)


@dataclass
class Outcome:
    runs: list[RunFolder] = field(default_factory=list)
    failures: dict[str, str] = field(default_factory=dict)


def child_name(number: int, swept: dict[str, str]) -> str:
    """The folder of a sweep's condition. `number` counts from 1."""
    slug = re.sub(r"[^\w.=]+", "-", condition_name(swept).replace("#", ""))[:80]
    return f"{number:02}-{slug}".strip("-")


@component
class Job:
    """What one command runs: a single condition, or a sweep of them.

    `metrics` says whether the terminal is to show the tables of figures.
    """

    conditions: list[Condition]
    out: Output
    tracking: Tracking
    sweep: bool = False
    dry_run: bool = False
    metrics: bool = True
    figure: Figure | None = None

    def describe(self) -> Iterator[str]:
        """Writes nothing, unless the run folder is there to say what is saved already."""
        self._check_out()
        with tempfile.TemporaryDirectory() as scratch:
            private = self.out.folder / "private"
            saved_work = locate(private if private.exists() else Path(scratch))
            for condition in self.conditions:
                if condition.name:
                    yield condition.name
                if isinstance(condition.study, Training):
                    yield from condition.study.describe()
                else:
                    yield from dry_run.describe(condition.study, saved_work)
        yield f"\nResults would go to {self.out.folder}"

    def run(self) -> Outcome:
        self._check_out()
        with self.out.locked(), verbose():
            self.out.withdraw(self._children)
            outcome = self._run_conditions()
            if not outcome.failures:
                self.out.forget_previous()
        if not outcome.runs:
            return outcome
        if not self.sweep:
            self.tracking.export(outcome.runs[0])
            return outcome
        sweep = Sweep(
            self.out.folder, outcome.runs, list(outcome.failures), self.figure or Figure()
        )
        sweep.write()
        uploaded = tuple(f"{child}/" for child in self._children)
        self.out.location.upload(self.out.folder, last=PAGE, skip=(*uploaded, "private/"))
        self.tracking.export(sweep)
        return outcome

    @property
    def _children(self) -> list[str]:
        """Each condition's folder within `out`."""
        if not self.sweep:
            return [""]
        numbered = enumerate(self.conditions, 1)
        return [child_name(n, condition.description.swept) for n, condition in numbered]

    def _check_out(self) -> None:
        self.out.check(path for condition in self.conditions for path in condition.study.inputs)

    def _run_conditions(self) -> Outcome:
        outcome = Outcome()
        with ExitStack() as stack:
            # Equal settings share one runtime, and so one Ray.
            distinct = dict.fromkeys(condition.runtime for condition in self.conditions)
            runtimes = {runtime: stack.enter_context(closing(runtime)) for runtime in distinct}
            lanes = min(runtime.lanes(len(self.conditions)) for runtime in runtimes.values())

            def attempt(condition: Condition, child: str) -> RunFolder | MaskproofError:
                try:
                    return self._run_one(condition, child, runtimes[condition.runtime])
                except MaskproofError as error:
                    if not self.sweep:
                        raise
                    return error

            if lanes == 1:
                results = list(map(attempt, self.conditions, self._children))
            else:
                pool = stack.enter_context(ThreadPoolExecutor(lanes))
                results = list(pool.map(attempt, self.conditions, self._children))
        for condition, result in zip(self.conditions, results, strict=True):
            if isinstance(result, RunFolder):
                outcome.runs.append(result)
            else:
                outcome.failures[condition.name] = str(result)
        return outcome

    def _run_one(self, condition: Condition, child: str, runtime: Runtime) -> RunFolder:
        folder, study = RunFolder(self.out.folder / child), condition.study
        private_dir(folder.private)
        write(folder.path / "config.yaml", condition.config)
        with logged_to(folder.path / "run.log"):
            if condition.name:
                log.info(f"Condition: {condition.name}")
            if isinstance(study, Training):
                study.launch(folder, condition.description)
            else:
                saved_work = self.out.location / "private"
                launch(study, runtime, saved_work, folder, condition.description)
        unshared = (*SAVED_WORK, "private/previous/")
        (self.out.location / child).upload(folder.path, last="run.json", skip=unshared)
        return folder
