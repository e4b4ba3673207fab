"""Takes one condition from its inputs to a finished run folder."""

import logging
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from maskproof import __version__
from maskproof.attacks.background import Background, Embed
from maskproof.core.errors import InputError
from maskproof.core.settings import digest, fingerprint
from maskproof.core.step import Stage
from maskproof.data.sources import Files
from maskproof.data.supplied import Supplies
from maskproof.report.build import rebuild
from maskproof.runner import pipeline
from maskproof.runner.ingest import Corpus, ingest
from maskproof.runner.pipeline import Runtime
from maskproof.store.files import private_dir
from maskproof.store.run_folder import Manifest, RunFolder
from maskproof.store.steps import StepStore
from maskproof.studies.dry_run import describe
from maskproof.studies.plans import PLANS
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
    background: Background | None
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
        background, knowledge = self.background, self.knowledge
        if background and knowledge and not background.folder.exists():
            stage = Stage("Indexing the background", (Embed(background.embedder),))
            embedded = pipeline.run([stage], knowledge.shards, store, runtime)
            background.build(embedded.records())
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
            background=knowledge.digest if knowledge else None,
            strong_model=any(
                (getattr(m, "parameters", 0) or 0) >= _STRONG_PARAMETERS for m in models
            ),
            notes=study.notes,
            tolerate=setup.tolerate,
            params=params,
            reused=finished.reused,
            seconds=self.seconds + time.monotonic() - started,
        )
        rebuild(folder, manifest)


def prepare(setup: Setup, private: Path) -> Prepared:
    """Everything that can fail on a setting or an input. `private` holds the saved steps."""
    started = time.monotonic()
    store = StepStore(private_dir(private_dir(private.resolve()) / "steps"))
    corpus = ingest(setup.data, store, setup.supplies, setup.limit, setup.rewrite)
    background, knowledge = _background(setup, store)
    study = PLANS[setup.study](setup, corpus, background)
    # Resolves every model's name, so that a wrong one stops the run before any other loads.
    fingerprint(study.stages)
    return Prepared(setup, corpus, study, store, background, knowledge, time.monotonic() - started)


def _background(setup: Setup, store: StepStore) -> tuple[Background | None, Corpus | None]:
    wanted = any(getattr(a, "uses_background", False) for a in setup.attackers.values())
    knowledge = setup.knowledge
    if knowledge is None or not wanted or setup.supplies.guesses:
        return None, None
    source = Files(knowledge.path) if knowledge.path else getattr(setup.data, "background", None)
    if source is None:
        return None, None
    corpus = ingest(source, store, Supplies())
    if corpus.unreadable > corpus.empty:
        # The missing text might be the one that identifies somebody.
        raise InputError(f"In the background text, {corpus.first_problem}")
    root = (
        Path(knowledge.index).expanduser().resolve()
        if knowledge.index
        else store.root.parent / "index"
    )
    key = digest(corpus.digest, fingerprint(knowledge.embedder))
    return Background(key, knowledge.embedder, root), corpus
