"""Runs a job's conditions, each into its own run folder, and exports them."""

import logging
import re
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from maskproof.core.errors import MaskproofError, SettingError
from maskproof.core.settings import component
from maskproof.report.figure import Figure
from maskproof.report.sweep import write_sweep
from maskproof.runner.pipeline import Runtime
from maskproof.store.files import private_dir, write
from maskproof.store.remote import Remote
from maskproof.store.run_folder import RESULTS, SAVED_WORK, RunFolder, condition_name
from maskproof.studies.launch import Prepared, prepare
from maskproof.studies.study import Setup
from maskproof.studies.train import PreparedTraining, Training
from maskproof.tracking.store import Tracking

log = logging.getLogger("maskproof")
_OURS = (
    "config.yaml",
    "summary.json",
    "scores.parquet",
    "report.html",
    "run.log",
    "private",
    "README.md",
    "config.json",
)


@dataclass(frozen=True)
class Condition:
    """`swept`, `params` and `config` are already free of secrets and paths."""

    setup: Setup | Training
    runtime: Runtime
    swept: dict[str, str]
    params: dict[str, str]
    config: str

    @property
    def name(self) -> str:
        return condition_name(self.swept)

    def prepare(self, private: Path | Remote) -> Prepared | PreparedTraining:
        setup = self.setup
        return setup.prepare() if isinstance(setup, Training) else prepare(setup, private)


@dataclass
class Outcome:
    runs: list[RunFolder] = field(default_factory=list)
    failures: dict[str, str] = field(default_factory=dict)


@component
class Job:
    """With a `remote`, work is saved there, and `out` holds a local copy of the results."""

    conditions: list[Condition]
    out: Path
    tracking: Tracking
    remote: str | None = None
    sweep: bool = False
    dry_run: bool = False
    figure: Figure | None = None

    def plan(self) -> Iterator[str]:
        """Writes nothing, unless the run folder is there to say what is saved already."""
        self._check_out()
        with tempfile.TemporaryDirectory() as scratch:
            private = self.out / "private"
            for condition in self.conditions:
                yield from filter(None, [condition.name])
                yield from condition.prepare(
                    private if private.exists() else Path(scratch)
                ).describe()
        yield f"\nResults would go to {self.out}"

    def run(self) -> Outcome:
        self._check_out()
        outcome = Outcome()
        with self._locked(), _verbose(), ExitStack() as stack:
            # Equal settings share one runtime, and so one Ray.
            distinct = dict.fromkeys(condition.runtime for condition in self.conditions)
            runtimes = {runtime: stack.enter_context(closing(runtime)) for runtime in distinct}
            lanes = min(runtime.lanes(len(self.conditions)) for runtime in runtimes.values())

            def attempt(number: int, condition: Condition) -> RunFolder | MaskproofError:
                try:
                    return self._run_one(number, condition, runtimes[condition.runtime])
                except MaskproofError as error:
                    if not self.sweep:
                        raise
                    return error

            mapper = map if lanes == 1 else stack.enter_context(ThreadPoolExecutor(lanes)).map
            for condition, result in zip(
                self.conditions, mapper(attempt, count(1), self.conditions), strict=True
            ):
                if isinstance(result, RunFolder):
                    outcome.runs.append(result)
                else:
                    outcome.failures[condition.name] = str(result)
        if self.sweep and outcome.runs:
            write_sweep(self.out, outcome.runs, list(outcome.failures), self.figure)
            if self.remote:
                children = tuple(f"{run.path.name}/" for run in outcome.runs)
                Remote(self.remote).push(self.out, last="sweep.html", skip=(*children, "private/"))
        if outcome.runs:
            self.tracking.export(outcome.runs, self.out if self.sweep else None)
        return outcome

    def _run_one(self, number: int, condition: Condition, runtime: Runtime) -> RunFolder:
        slug = re.sub(r"[^\w.=]+", "-", condition.name.replace("#", ""))[:80]
        child = f"{number:02}-{slug}".strip("-") if self.sweep else ""
        folder, remote = RunFolder(self.out / child), Remote(self.remote) if self.remote else None
        prepared = condition.prepare((remote or self.out) / "private")
        folder.begin()
        if remote:
            for name in RESULTS:
                (remote / child / name).remove()
        write(folder.path / "config.yaml", condition.config)
        with _logged(folder.path / "run.log"):
            if condition.name:
                log.info(f"Condition: {condition.name}")
            prepared.launch(runtime, folder, condition.swept, condition.params)
        if remote:
            (remote / child).push(folder.path, last="run.json", skip=SAVED_WORK)
        return folder

    def _check_out(self) -> None:
        ours = (self.out / "private" / "lock").exists() or (self.out / "run.json").exists()
        if self.out.is_file() or (not ours and any((self.out / name).exists() for name in _OURS)):
            raise SettingError(
                f"{self.out} holds files that a run would overwrite. Choose another out=."
            )
        for condition in self.conditions:
            for path in filter(None, condition.setup.inputs):
                if self.out.resolve().is_relative_to(Path(path).expanduser().resolve()):
                    raise SettingError(
                        f"{self.out} lies inside the input {path}. Choose another out=."
                    )

    @contextmanager
    def _locked(self) -> Iterator[None]:
        marker = private_dir(self.out / "private") / "lock"
        marker.touch()
        try:
            lock = FileLock(f"{marker}.held", blocking=False).acquire()
        except Timeout:
            raise SettingError(
                f"Another run is using {self.out}. Wait, or choose another out=."
            ) from None
        with lock:
            yield


@contextmanager
def _verbose() -> Iterator[None]:
    level = log.level
    log.setLevel(logging.INFO)
    try:
        yield
    finally:
        log.setLevel(level)


@contextmanager
def _logged(path: Path) -> Iterator[None]:
    """Only this thread's own progress is saved. Other libraries' messages may hold text or paths."""
    handler, thread = logging.FileHandler(path, encoding="utf-8"), threading.get_ident()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    handler.addFilter(lambda entry: entry.thread == thread and entry.levelno == logging.INFO)
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)
        handler.close()
