"""Runs one training condition, and records its held-out scores as a run."""

import logging
import shutil
import tempfile
import time
from typing import Annotated

from msgspec.structs import replace
from pydantic import Field

from maskproof import __version__
from maskproof.core.errors import InputError
from maskproof.core.settings import component
from maskproof.core.types import Document
from maskproof.data.relabel import LabelMap
from maskproof.data.sources import Files, OnDisk, Source
from maskproof.data.supplied import Supplies
from maskproof.models.hub import checkpoint
from maskproof.report import html
from maskproof.report.build import rebuild
from maskproof.report.table import figures
from maskproof.runner.ingest import Corpus, ingest
from maskproof.runner.pipeline import Finished
from maskproof.store.files import write
from maskproof.store.location import locate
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
    def inputs(self) -> list[str]:
        """The paths that are read."""
        paths = [self.trainer.recipe.corpus_path]
        if isinstance(self.data, OnDisk):
            paths.append(self.data.path)
        return [path for path in paths if path]

    def describe(self) -> list[str]:
        _, documents = self._labelled()
        trainer, spans = self.trainer, sum(len(document.spans or ()) for document in documents)
        return [
            f"Plan for train on {self.data.name}",
            f"  {len(documents):,} labelled documents, {spans:,} spans, "
            f"{len(self._unlabelled()):,} unlabelled texts",
            f"  {trainer.folds} of {trainer.parts} parts held out; "
            f"up to {trainer.recipe.schedule.epochs} epochs each",
        ]

    def launch(self, folder: RunFolder, swept: dict[str, str], params: dict[str, str]) -> None:
        corpus, documents = self._labelled()
        started = time.monotonic()
        trained = self.trainer(documents, self._unlabelled(), folder.path)
        folder.save_records(trained.held_out)
        folder.save("curves.json", trained.curves)
        manifest = Manifest(
            "train",
            self.data.name,
            corpus.digest,
            swept=swept,
            version=__version__,
            params=params,
            seconds=time.monotonic() - started,
        )
        rebuild(folder, manifest)
        card = html.render(
            "card.md",
            manifest=manifest,
            languages=self.trainer.languages,
            tags=trained.tags,
            threshold=trained.threshold,
            figures=[
                row for row in figures(folder.summary()) if row[1].startswith(("ner/", "leak/"))
            ],
        )
        write(folder.path / "README.md", card)
        _remove_training_text(folder)

    def _labelled(self) -> tuple[Corpus, list[Document]]:
        # A wrong name stops the run before the corpus is read.
        checkpoint(self.trainer.recipe.encoder)
        corpus, documents = _read(self.data, self.limit)
        labelled = [
            replace(document, spans=self.labels(document.spans))
            for document in documents
            if document.spans is not None
        ]
        return corpus, labelled

    def _unlabelled(self) -> list[str]:
        """The text to adapt the encoder to, if the recipe adapts it to any but the training text."""
        recipe = self.trainer.recipe
        if not recipe.corpus_path or not (recipe.mlm or recipe.vocabulary):
            return []
        _, documents = _read(Files(recipe.corpus_path), None)
        return [document.text for document in documents]


def _remove_training_text(folder: RunFolder) -> None:
    """People share a model's folder whole, so no training text may stay in it."""
    for leftover in folder.private.iterdir():
        if leftover.is_dir():
            shutil.rmtree(leftover)
        elif not leftover.name.startswith("lock"):
            leftover.unlink()


def _read(source: Source, limit: int | None) -> tuple[Corpus, list[Document]]:
    with tempfile.TemporaryDirectory() as scratch:
        store = StepStore(locate(scratch))
        corpus = ingest(source, store, Supplies(), limit)
        records = list(Finished(corpus.shards, store, 0).records())
    if corpus.unreadable > 0.05 * corpus.documents:
        raise InputError(f"Over 5% of the rows cannot be read. The first is {corpus.first_problem}")
    if corpus.unreadable:
        log.warning(
            f"Leaving out {corpus.unreadable:,} unreadable rows. The first is {corpus.first_problem}"
        )
    return corpus, [record.document for record in records if not record.failures]
