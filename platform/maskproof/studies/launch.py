"""Takes one study from its inputs to a finished run folder."""

import logging
import time
from dataclasses import replace

from maskproof import __version__
from maskproof.leaks.crossed import with_crossed_names
from maskproof.report.build import rebuild
from maskproof.results.build import write_results
from maskproof.results.readings import save_applied
from maskproof.results.tally import rubric_of
from maskproof.runner import pipeline
from maskproof.runner.ingest import Corpus, ingest
from maskproof.runner.pipeline import InlineRuntime, Runtime
from maskproof.runner.sheets import Scoring
from maskproof.store.location import Location, locate
from maskproof.store.run_folder import Description, Manifest, RunFolder
from maskproof.store.steps import StepStore
from maskproof.studies import corrected, hardening, panel
from maskproof.studies.indexing import Indexes, ensure, read_background
from maskproof.studies.plans import PLANS
from maskproof.studies.study import Study

log = logging.getLogger("maskproof")


def read_inputs(study: Study, private: Location) -> tuple[StepStore, Corpus, Indexes | None]:
    """Reads the corpus into saved shards, and the background text too if anything searches it."""
    store = StepStore.under(private)
    corpus = ingest(study.data, store, study.supplies, study.limit, study.rewrite)
    source = study.background
    if source is None or study.knowledge is None:
        return store, corpus, None
    root = locate(study.knowledge.index) if study.knowledge.index else private / "index"
    background = read_background(source, store)
    indexes = Indexes(background, root.absolute(), study.knowledge, source.public)
    return store, corpus, indexes


def launch(
    study: Study,
    runtime: Runtime,
    private: Location,
    folder: RunFolder,
    description: Description,
) -> None:
    """`private` holds the saved work."""
    started = time.monotonic()
    corrected.take_saved_work(study.corrections, private)
    store, corpus, indexes = read_inputs(study, private)
    stages = PLANS[study.verb](study, corpus, indexes)
    shards, unapplied = corrected.with_decisions(study, corpus, stages, store)
    notes = (*panel.notes(study, indexes), *unapplied)
    log.info(
        f"{study.verb}: {corpus.documents:,} documents of {study.data.name}, digest {corpus.digest}"
    )
    for note in notes:
        log.info(note)

    if indexes:
        for part in study.searchers:
            ensure(indexes.of(part), indexes.corpus, store, runtime)
    manifest = _manifest(study, corpus, indexes, notes)
    scoring = Scoring(rubric_of(manifest))
    # With no workers, it is quicker to score the records as they are written out.
    on_workers = None if isinstance(runtime, InlineRuntime) else scoring
    finished = pipeline.run(stages, shards, store, runtime, on_workers)
    may_be_crossed = corpus.external and study.checks_leaks
    records = with_crossed_names(finished.records) if may_be_crossed else finished.records()
    sheets = scoring.save_records(folder, records, finished.shards, store)
    save_applied(folder, study.corrections)

    if study.format == "same":
        hardening.write_files(study, folder)

    seconds = time.monotonic() - started
    manifest = replace(description.of(manifest), reused=finished.reused, seconds=seconds)
    rebuild(folder, manifest, write_results(folder, manifest, sheets))


def _manifest(
    study: Study,
    corpus: Corpus,
    indexes: Indexes | None,
    notes: tuple[str, ...],
) -> Manifest:
    attackers = panel.attackers(study, indexes)
    names = (*panel.names(study, indexes), *hardening.added_attackers(study))
    served = any(map(panel.searches_elsewhere, attackers.values()))
    background = "served" if served else None
    if indexes:
        background = indexes.corpus.digest
    # Nothing is known of a service's background text, so it is taken to be private.
    public_background = not served and (indexes is None or indexes.public)
    return Manifest(
        study=study.verb,
        corpus=study.data.name,
        digest=corpus.digest,
        public=study.data.public,
        samples=study.data.public and public_background,
        version=__version__,
        attackers=names,
        able=tuple(name for name, attacker in attackers.items() if panel.is_able(attacker)),
        guide=hardening.guide(study),
        judged=study.judges and bool(names),
        guesses_supplied=bool(study.supplies.guesses),
        baselines=tuple(name for name in study.baselines if names and name not in names),
        random_baseline=panel.random_baseline(study),
        scoring=study.scoring,
        leaks=study.checks_leaks,
        external=corpus.external,
        supplied=corpus.supplied_digest,
        has_original=study.has_original,
        drawn_from=corpus.available if corpus.available > corpus.documents else None,
        background=background,
        notes=notes,
        tolerate=study.tolerate,
        thresholds=study.thresholds.given(),
    )
