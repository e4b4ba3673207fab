"""Runs one training condition, and records its held-out scores as a run."""

import logging
import shutil
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from msgspec.structs import replace
from pydantic import Field

from maskproof import __version__
from maskproof.core.errors import InputError
from maskproof.core.settings import component
from maskproof.core.types import Document
from maskproof.data.relabel import LabelMap
from maskproof.data.sources import Files, Source
from maskproof.data.supplied import Supplies
from maskproof.models.hub import checkpoint
from maskproof.report import html
from maskproof.report.build import rebuild
from maskproof.report.table import figures
from maskproof.runner.ingest import Corpus, ingest
from maskproof.runner.pipeline import Finished, Runtime
from maskproof.store.files import write
from maskproof.store.run_folder import Manifest, RunFolder
from maskproof.store.steps import StepStore
from maskproof.training.trainer import Trainer

log = logging.getLogger("maskproof")


@component
class Training:
    data: Source
    labels: LabelMap
    trainer: Trainer
    limit: Annotated[int, Field(ge=1)] | None = None

    @property
    def inputs(self) -> list[str | None]:
        return [getattr(self.data, "path", None), self.trainer.recipe.corpus_path]

    def prepare(self) -> "PreparedTraining":
        recipe = self.trainer.recipe
        checkpoint(recipe.encoder)
        corpus, documents = _read(self.data, self.limit)
        labelled = [
            replace(d, spans=self.labels(d.spans)) for d in documents if d.spans is not None
        ]
        wanted = recipe.corpus_path and (recipe.mlm or recipe.vocabulary)
        texts = [d.text for d in _read(Files(recipe.corpus_path or ""), None)[1]] if wanted else []
        return PreparedTraining(self, corpus, labelled, texts)


def _read(source: Source, limit: int | None) -> tuple[Corpus, list[Document]]:
    with tempfile.TemporaryDirectory() as scratch:
        store = StepStore(Path(scratch))
        corpus = ingest(source, store, Supplies(), limit)
        records = list(Finished(corpus.shards, store, 0).records())
    if corpus.unreadable > 0.05 * corpus.documents:
        raise InputError(f"Over 5% of the rows cannot be read. The first is {corpus.first_problem}")
    if corpus.unreadable:
        log.warning(
            f"Leaving out {corpus.unreadable:,} unreadable rows. The first is {corpus.first_problem}"
        )
    return corpus, [record.document for record in records if not record.failures]


@dataclass(frozen=True)
class PreparedTraining:
    setup: Training
    corpus: Corpus
    documents: list[Document]
    unlabelled: list[str]

    def describe(self) -> list[str]:
        trainer, spans = self.setup.trainer, sum(len(d.spans or ()) for d in self.documents)
        return [
            f"Plan for train on {self.setup.data.name}",
            f"  {len(self.documents):,} labelled documents, {spans:,} spans, {len(self.unlabelled):,} unlabelled texts",
            f"  {trainer.folds} of {trainer.parts} parts held out; up to {trainer.recipe.schedule.epochs} epochs each",
        ]

    def launch(
        self, runtime: Runtime, folder: RunFolder, swept: dict[str, str], params: dict[str, str]
    ) -> None:
        started, setup = time.monotonic(), self.setup
        trained = setup.trainer(self.documents, self.unlabelled, folder.path)
        folder.save_records(trained.held_out)
        folder.save("curves.json", trained.curves)
        manifest = Manifest(
            "train",
            setup.data.name,
            self.corpus.digest,
            swept=swept,
            version=__version__,
            params=params,
            seconds=time.monotonic() - started,
        )
        rebuild(folder, manifest)
        card = html.render(
            "card.md",
            manifest=manifest,
            languages=setup.trainer.languages,
            tags=trained.tags,
            threshold=trained.threshold,
            figures=[
                row for row in figures(folder.summary()) if row[1].startswith(("ner/", "leak/"))
            ],
        )
        write(folder.path / "README.md", card)
        # People share a model's folder whole, so no training text may stay in it.
        for leftover in folder.private.iterdir():
            if not leftover.name.startswith("lock"):
                shutil.rmtree(leftover) if leftover.is_dir() else leftover.unlink()
