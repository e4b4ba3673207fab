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
from maskproof.core.types import Document, Record
from maskproof.data.relabel import LabelMap
from maskproof.data.sources import Files, OnDisk, Source
from maskproof.data.supplied import Supplies
from maskproof.models.hub import checkpoint
from maskproof.report import html
from maskproof.report.build import rebuild
from maskproof.report.rows import figures
from maskproof.runner.ingest import Corpus, ingest
from maskproof.runner.pipeline import Finished
from maskproof.scoring.family import Topic
from maskproof.scoring.label_screen import LabelScreen
from maskproof.store.files import write
from maskproof.store.location import locate
from maskproof.store.run_folder import Description, Manifest, RunFolder
from maskproof.store.steps import StepStore
from maskproof.training.trainer import Trained, Trainer

log = logging.getLogger("maskproof")
_MOST_UNREADABLE = 0.05


@component
class Training:
    """The settings of `train`: a labelled corpus, its label map, and how to learn from it."""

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
        """What a dry run says."""
        _, documents = self._labelled()
        trainer = self.trainer
        spans = sum(len(document.spans or ()) for document in documents)
        return [
            f"Plan for train on {self.data.name}",
            f"  {len(documents):,} labelled documents, {spans:,} spans, "
            f"{len(self._unlabelled()):,} unlabelled texts",
            f"  {trainer.folds} of {trainer.parts} parts held out; "
            f"up to {trainer.recipe.schedule.epochs} epochs each",
        ]

    def launch(self, folder: RunFolder, description: Description) -> None:
        corpus, documents = self._labelled()
        started = time.monotonic()
        trained = self.trainer(documents, self._unlabelled(), folder.path)
        folder.save_records(trained.held_out)
        folder.save("curves.json", trained.curves)
        manifest = Manifest(
            study="train",
            corpus=self.data.name,
            digest=corpus.digest,
            public=self.data.public,
            version=__version__,
            seconds=time.monotonic() - started,
        )
        manifest = description.of(manifest)
        rebuild(folder, manifest)
        self._write_card(folder, manifest, trained)
        _remove_training_text(folder)

    def _labelled(self) -> tuple[Corpus, list[Document]]:
        """The corpus, and those of its documents that have spans, under the label map."""
        # A wrong name stops the run before the corpus is read.
        checkpoint(self.trainer.recipe.encoder)
        corpus, records = _read(self.data, self.limit)
        labelled = []
        for record in records:
            if record.document.spans is not None:
                document = replace(record.document, spans=self.labels(record.document.spans))
                labelled.append(replace(record, document=document))
        if not self.data.public:
            _refuse_names_in_labels(labelled)
        return corpus, [record.document for record in labelled]

    def _unlabelled(self) -> list[str]:
        """The text to adapt the encoder to, if the recipe adapts it to any but the training text."""
        recipe = self.trainer.recipe
        if not recipe.corpus_path or not (recipe.mlm or recipe.vocabulary):
            return []
        _, records = _read(Files(recipe.corpus_path), limit=None)
        return [record.document.text for record in records]

    def _write_card(self, folder: RunFolder, manifest: Manifest, trained: Trained) -> None:
        card = html.render(
            "card.md",
            manifest=manifest,
            languages=self.trainer.languages,
            tags=trained.tags,
            threshold=trained.threshold,
            figures=figures(folder.summary(), Topic.LEAK, Topic.NER),
        )
        write(folder.path / "README.md", card)


def _refuse_names_in_labels(records: list[Record]) -> None:
    """A model's own files list its labels, so one that may hold a name cannot just be numbered."""
    screen = LabelScreen(lambda: records)
    for record in records:
        for span in record.document.spans or ():
            if not screen.passes(span.label):
                raise InputError(
                    f"{record.origin.where}: the label of the span at characters {span.start} to "
                    f"{span.end} may hold a name, and a detector's labels are shared with it. "
                    "Change it in the corpus to an ordinary word, such as PERSON or WITNESS."
                )


def _remove_training_text(folder: RunFolder) -> None:
    """People share a model's folder whole, so no training text may stay in it."""
    for leftover in folder.private.iterdir():
        if leftover.is_dir():
            shutil.rmtree(leftover)
        elif not leftover.name.startswith("lock"):
            leftover.unlink()


def _read(source: Source, limit: int | None) -> tuple[Corpus, list[Record]]:
    """The corpus, and the records of it that could be read."""
    with tempfile.TemporaryDirectory() as scratch:
        store = StepStore(locate(scratch))
        corpus = ingest(source, store, Supplies(), limit)
        records = list(Finished(corpus.shards, store, reused=0).records())
    if corpus.unreadable > _MOST_UNREADABLE * corpus.documents:
        raise InputError(
            f"Over {_MOST_UNREADABLE:.0%} of the rows cannot be read. "
            f"The first is {corpus.first_problem}"
        )
    if corpus.unreadable:
        log.warning(
            f"Leaving out {corpus.unreadable:,} unreadable rows. The first is {corpus.first_problem}"
        )
    return corpus, [record for record in records if not record.failures]
