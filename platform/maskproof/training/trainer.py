"""Trains a detector from labelled documents into a Hugging Face folder."""

import dataclasses
import logging
import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace
from pydantic import Field

from maskproof.core.errors import InputError, UnscorableError
from maskproof.core.settings import component, digest
from maskproof.core.text import Plain
from maskproof.core.types import Document, Record
from maskproof.data.noise import edited
from maskproof.detect.tags import TagReader
from maskproof.detect.trained import EXPORT, SETTINGS_FILE, Settings, TrainedDetector
from maskproof.models.encoder import export
from maskproof.models.hub import checkpoint
from maskproof.store.files import private_dir, write
from maskproof.training.recipe import Recipe
from maskproof.training.split import stratified
from maskproof.training.threshold import HeldOut

log = logging.getLogger("maskproof")
_TIMED_CHARACTERS = 100_000


@dataclass(frozen=True)
class Trained:
    """`held_out` are the documents that chose the threshold, as the detector released them."""

    held_out: list[Record]
    curves: dict[str, list[dict[str, float]]]
    threshold: float
    tags: list[str]


@component
class Trainer:
    """The documents are dealt into `parts`, and `folds` of those are held out in turn.

    With one fold, its model is the result. With more, a last model learns from every document.
    `recall` is the share of entities needing a mask that the threshold must hide.
    """

    recipe: Recipe
    parts: Annotated[int, Field(ge=2)] = 6
    folds: Annotated[int, Field(ge=1)] = 1
    recall: Annotated[float, Field(gt=0, le=1)] = 0.92
    languages: tuple[str, ...] = ("en",)

    def __call__(
        self, documents: Sequence[Document], unlabelled: Sequence[str], out: Path
    ) -> Trained:
        from maskproof.training.adapt import adapt
        from maskproof.training.finetune import FineTuner, tag_set
        from maskproof.training.loop import best_epoch

        recipe, documents = self.recipe, [edited(d, Plain.edits(d.text)) for d in documents]
        parts, tags = stratified(documents, self.parts, recipe.seed), tag_set(documents)
        if not all(parts) or len(tags) == 1:
            raise InputError(
                f"Training needs spans, in at least {self.parts} documents or matters."
            )
        content = msgspec.json.encode([documents, unlabelled]).decode()
        key = digest(content, repr(recipe), self.parts, checkpoint(recipe.encoder).revision)
        work = private_dir(private_dir(out / "private") / f"checkpoints-{key}")
        base, tokenizer, adapting = adapt(recipe, unlabelled or [d.text for d in documents], work)
        tuner, curves = (
            FineTuner(base, tokenizer, tags, recipe),
            {"mlm": adapting} if adapting else {},
        )
        held, tagged, best = [], [], []
        for number, part in enumerate(parts[: self.folds], 1):
            aside = set(part)
            test, rest = (
                [documents[i] for i in part],
                [d for i, d in enumerate(documents) if i not in aside],
            )
            network, curve = tuner.train(
                f"Fold {number}", rest, test, recipe.schedule, work / f"fold{number}.pt"
            )
            curves[f"fold{number}"] = curve
            best.append(best_epoch(curve))
            held += test
            tagged += tuner.predict(network, test)
        if self.folds > 1:
            schedule = dataclasses.replace(recipe.schedule, epochs=max(best))
            network, curves["final"] = tuner.train(
                "Final model", documents, (), schedule, work / "final.pt"
            )
        validation = HeldOut(held, tagged, TagReader(tuple(tags)))
        threshold = validation.choose(self.recall)
        if (reached := validation.recall(threshold)) < self.recall:
            log.warning(
                f"No threshold reaches a recall of {self.recall}. The lowest reaches {reached:.3f}."
            )
        (out / SETTINGS_FILE).unlink(missing_ok=True)
        network.cpu().save_pretrained(out)
        self._export(tokenizer, threshold, out)
        records = [
            replace(record, tagged=tuple(validation.reader.entities(own)))
            for record, own in zip(validation.records(threshold), tagged, strict=True)
        ]
        return Trained(_timed(records, TrainedDetector(str(out))), curves, threshold, tags)

    def _export(self, tokenizer: Any, threshold: float, out: Path) -> None:
        """Our own settings go last: they mark the folder as a finished detector."""
        shutil.rmtree(out / EXPORT, ignore_errors=True)
        for folder in (out, out / EXPORT):
            tokenizer.save_pretrained(folder)
        export(checkpoint(str(out)), "TokenClassification", out / EXPORT, int8=True)
        settings = Settings(threshold, self.recipe.window, self.recipe.overlap, self.languages)
        write(out / SETTINGS_FILE, msgspec.json.format(msgspec.json.encode(settings)))


def _timed(records: list[Record], detector: TrainedDetector) -> list[Record]:
    """Times the finished detector on the first few documents."""
    detector.detect(["warm up"])
    characters = 0
    for index, record in enumerate(records):
        if characters < _TIMED_CHARACTERS:
            started = time.process_time()
            with suppress(UnscorableError):
                detector.detect([record.document.text])
            records[index] = replace(record, cpu_seconds=time.process_time() - started)
            characters += len(record.document.text)
    return records
