"""Takes one condition from its inputs to a finished run folder."""

import logging
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from maskproof import __version__
from maskproof.core.settings import anywhere, fingerprint
from maskproof.data.sources import Files
from maskproof.report.build import rebuild
from maskproof.runner import pipeline
from maskproof.runner.ingest import Corpus, ingest
from maskproof.runner.pipeline import Runtime
from maskproof.store.remote import Remote
from maskproof.store.run_folder import Manifest, RunFolder
from maskproof.store.steps import StepStore
from maskproof.studies.dry_run import describe
from maskproof.studies.indexing import background_of, ensure, place, read_background
from maskproof.studies.plans import HARDENER, PLANS, Backgrounds
from maskproof.studies.study import Setup, Study

log = logging.getLogger("maskproof")
# The paper finds that re-identification levels off from about this many billion parameters.
_STRONG_PARAMETERS = 3


@dataclass(frozen=True)
class Prepared:
    """A condition whose inputs have been read and whose stages are known."""

    setup: Setup
    corpus: Corpus
    study: Study
    store: StepStore
    backgrounds: Backgrounds
    knowledge: Corpus | None
    seconds: float

    def describe(self) -> Iterator[str]:
        return describe(self)

    def launch(
        self, runtime: Runtime, folder: RunFolder, swept: dict[str, str], params: dict[str, str]
    ) -> None:
        started = time.monotonic()
        setup, corpus, study, store = self.setup, self.corpus, self.study, self.store
        log.info(
            f"{setup.study}: {corpus.documents:,} documents of {setup.data.name}, digest {corpus.digest}"
        )
        for note in study.notes:
            log.info(note)
        for background in self.backgrounds.values():
            assert self.knowledge is not None
            ensure(background, self.knowledge, store, runtime)
        finished = pipeline.run(study.stages, corpus.shards, store, runtime)
        folder.save_records(finished.records())
        models = [getattr(setup.attackers.get(name), "model", None) for name in study.attackers]
        manifest = Manifest(
            study=setup.study,
            corpus=setup.data.name,
            digest=corpus.digest,
            public=setup.data.public,
            swept=swept,
            version=__version__,
            attackers=study.attackers,
            baselines=tuple(name for name in setup.baselines if name not in study.attackers),
            scoring=setup.scoring,
            leaks=study.leaks,
            external=corpus.external,
            background=self.knowledge.digest
            if self.knowledge
            else "served"
            if anywhere(study.stages, "searches_elsewhere")
            else None,
            strong_model=any(
                (getattr(m, "parameters", 0) or 0) >= _STRONG_PARAMETERS for m in models
            ),
            notes=study.notes,
            tolerate=setup.tolerate,
            thresholds={
                name: limit for name, limit in vars(setup.thresholds).items() if limit is not None
            },
            params=params,
            reused=finished.reused,
            seconds=self.seconds + time.monotonic() - started,
        )
        rebuild(folder, manifest)


def prepare(setup: Setup, private: Path | Remote) -> Prepared:
    """Everything that can fail on a setting or an input. `private` holds the saved steps."""
    started = time.monotonic()
    store = StepStore.under(private)
    corpus = ingest(setup.data, store, setup.supplies, setup.limit, setup.rewrite)
    backgrounds, knowledge = _backgrounds(setup, store, private)
    study = PLANS[setup.study](setup, corpus, backgrounds)
    # Resolves every model's name, so that a wrong one stops the run before any other loads.
    fingerprint(study.stages)
    return Prepared(setup, corpus, study, store, backgrounds, knowledge, time.monotonic() - started)


def _backgrounds(
    setup: Setup, store: StepStore, private: Path | Remote
) -> tuple[Backgrounds, Corpus | None]:
    searchers = {
        name: a for name, a in setup.attackers.items() if getattr(a, "uses_background", False)
    }
    wanted = searchers | ({HARDENER: setup.hardener.guide} if setup.hardener else {})
    knowledge = setup.knowledge
    if knowledge is None or not wanted or setup.supplies.guesses:
        return {}, None
    source = Files(knowledge.path) if knowledge.path else getattr(setup.data, "background", None)
    if source is None:
        return {}, None
    corpus = read_background(source, store)
    root = (
        place(knowledge.index)
        if knowledge.index
        else (private.resolve() if isinstance(private, Path) else private) / "index"
    )
    embedders = {
        name: getattr(part, "embedder", None) or knowledge.embedder for name, part in wanted.items()
    }
    return {
        name: background_of(corpus, embedder, root) for name, embedder in embedders.items()
    }, corpus
