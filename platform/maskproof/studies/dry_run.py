"""What a study would do, with no model loaded."""

from collections.abc import Iterator

from maskproof.attacks.attacker import ShowsPrompt
from maskproof.core.masks import apply
from maskproof.core.types import Document, Mask
from maskproof.data.invented.source import Matters
from maskproof.data.rows import parse
from maskproof.models.http import without_look_ups
from maskproof.names.subject import subject_mentions
from maskproof.runner.ingest import Corpus
from maskproof.runner.stage import Stage
from maskproof.store.location import Location
from maskproof.store.steps import StepStore
from maskproof.studies import corrected, panel
from maskproof.studies.launch import read_inputs
from maskproof.studies.plans import PLANS
from maskproof.studies.study import Study


def describe(study: Study, private: Location) -> Iterator[str]:
    store, corpus, indexes = read_inputs(study, private)
    with without_look_ups():
        stages = PLANS[study.verb](study, corpus, indexes)
    corpus.shards, unapplied = corrected.with_decisions(study, corpus, stages, store)
    yield f"Plan for {study.verb} on {study.data.name}"
    yield (
        f"  {corpus.documents:,} documents ({corpus.unreadable:,} unreadable, "
        f"{corpus.unlabelled:,} unlabelled), {corpus.characters:,} characters, "
        f"{corpus.questions:,} questions, {len(corpus.shards):,} shards"
    )
    if corpus.first_problem:
        yield f"  First problem: {corpus.first_problem}"
    if indexes:
        indexed = all(indexes.of(part).exists() for part in study.searchers)
        state = "indexed already" if indexed else "to index"
        yield f"  {indexes.corpus.documents:,} background texts, {state}"
    yield from _work_left(stages, corpus, store)
    for note in (*panel.notes(study, indexes), *unapplied):
        yield f"  {note}"

    for name, attacker in panel.attackers(study, indexes).items():
        if isinstance(attacker, ShowsPrompt):
            # Private text is not printed, since a terminal is often a shared log.
            if study.data.public:
                whose = "the first document"
                sample = store.records(corpus.shards[0].outputs.values())[0].document
            else:
                whose = "an invented document"
                sample, _ = parse("", next(Matters(1).rows()))
            yield f"\nOne prompt of the {name} attack, for {whose} with its subject masked:\n"
            yield attacker.prompt(_without_subjects(sample))
            break


def _work_left(stages: list[Stage], corpus: Corpus, store: StepStore) -> Iterator[str]:
    finished = corpus.shards
    for number, stage in enumerate(stages, 1):
        restored = [stage.restore(shard, store) for shard in finished]
        finished = [shard for shard, done in restored if done == len(stage.steps)]
        todo = corpus.documents - sum(shard.size for shard in finished)
        names = ", ".join(step.name for step in stage.steps)
        yield f"  {number}. {stage.title} [{names}]: {todo:,} documents to do"


def _without_subjects(document: Document) -> str:
    mentions = subject_mentions(document.text, document.subjects)
    return apply(document.text, (Mask(span.start, span.end) for span in mentions))
