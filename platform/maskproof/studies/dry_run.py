"""What a run would do, with no model loaded."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from maskproof.anonymize.replace import apply
from maskproof.core.types import Mask
from maskproof.data.invented.source import Matters
from maskproof.names.subject import subject_mentions
from maskproof.runner.worker import Worker

if TYPE_CHECKING:
    from maskproof.studies.launch import Prepared


def describe(prepared: "Prepared") -> Iterator[str]:
    setup, corpus = prepared.setup, prepared.corpus
    yield f"Plan for {setup.study} on {setup.data.name}"
    yield (
        f"  {corpus.documents:,} documents ({corpus.unreadable:,} unreadable, "
        f"{corpus.unlabelled:,} unlabelled), {corpus.characters:,} characters, "
        f"{corpus.questions:,} questions, {len(corpus.shards):,} shards"
    )
    if corpus.first_problem:
        yield f"  First problem: {corpus.first_problem}"
    if prepared.knowledge:
        state = (
            "indexed already"
            if all(b.exists() for b in prepared.backgrounds.values())
            else "to index"
        )
        yield f"  {prepared.knowledge.documents:,} background texts, {state}"
    shards = corpus.shards
    for number, stage in enumerate(prepared.study.stages, 1):
        worker = Worker.of(stage, prepared.store)
        restored = map(worker.restore, shards)
        shards = [shard for shard, done in restored if done == len(stage.steps)]
        todo = corpus.documents - sum(shard.size for shard in shards)
        names = ", ".join(step.name for step in stage.steps)
        yield f"  {number}. {stage.title} [{names}]: {todo:,} documents to do"
    yield from (f"  {note}" for note in prepared.study.notes)
    for name in prepared.study.attackers:
        if prompt := getattr(setup.attackers.get(name), "prompt", None):
            text, whose = _sample(prepared)
            yield f"\nOne prompt of the {name} attack, for {whose} with its subject masked:\n"
            yield prompt(text)
            break


def _sample(prepared: "Prepared") -> tuple[str, str]:
    """Private text is not printed, since a terminal is often a shared log."""
    fields = next(Matters(1).rows()).fields
    text, subjects, whose = fields["text"], fields["subjects"], "an invented document"
    if prepared.setup.data.public:
        first = prepared.store.records(prepared.corpus.shards[0].outputs.values())[0].document
        text, subjects, whose = first.text, first.subjects, "the first document"
    return apply(text, (Mask(s.start, s.end) for s in subject_mentions(text, subjects))), whose
