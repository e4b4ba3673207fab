"""Trains a detector from labelled documents into a Hugging Face folder."""

import dataclasses
import logging
import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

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
from maskproof.models.hub import checkpoint
from maskproof.models.network import export
from maskproof.store.files import private_dir, write
from maskproof.training.recipe import Recipe
from maskproof.training.split import stratified
from maskproof.training.threshold import HeldOut

if TYPE_CHECKING:
    from maskproof.training.finetune import FineTuner
    from maskproof.training.loop import Curve

log = logging.getLogger("maskproof")
_TIMED_CHARACTERS = 100_000


@dataclass(frozen=True)
class Trained:
    """What there is to report of a finished detector.

    `held_out` are the documents that chose the threshold, as the detector released them.
    """

    held_out: list[Record]
    curves: dict[str, list[dict[str, float]]]
    threshold: float
    tags: list[str]


@dataclass(frozen=True)
class _Validated:
    """The network to keep, what the folds made of the documents that they held out, and all curves."""

    network: Any
    held_out: HeldOut
    curves: dict[str, "Curve"]


@component
class Trainer:
    """Trains a detector, and chooses its threshold by cross-validation.

    The documents are dealt into `parts`, and `folds` of those are held out in turn. With one fold,
    its model is the result. With more, a last model learns from every document.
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

        documents = [edited(document, Plain.edits(document.text)) for document in documents]
        parts = stratified(documents, self.parts, self.recipe.seed)
        tags = tag_set(documents)
        if not all(parts) or tags == ["O"]:
            raise InputError(
                f"Training needs spans, in at least {self.parts} documents or matters."
            )
        work = self._work_folder(documents, unlabelled, out)
        texts = unlabelled or [document.text for document in documents]
        adapted = adapt(self.recipe, texts, work)
        tuner = FineTuner(adapted.encoder, adapted.tokenizer, tags, self.recipe)
        validated = self._cross_validate(tuner, documents, parts, work)

        threshold = self._threshold(validated.held_out)
        self._save(validated.network, adapted.tokenizer, threshold, out)
        records = _timed(_scorable(validated.held_out, threshold), TrainedDetector(str(out)))
        curves = {"mlm": adapted.curve} if adapted.curve else {}
        return Trained(records, curves | validated.curves, threshold, tags)

    def _work_folder(self, documents: list[Document], unlabelled: Sequence[str], out: Path) -> Path:
        """Where checkpoints go. Only the same training finds them again."""
        content = msgspec.json.encode([documents, unlabelled]).decode()
        revision = checkpoint(self.recipe.encoder).revision
        key = digest(content, repr(self.recipe), self.parts, revision)
        return private_dir(private_dir(out / "private") / f"checkpoints-{key}")

    def _cross_validate(
        self, tuner: "FineTuner", documents: list[Document], parts: list[list[int]], work: Path
    ) -> _Validated:
        from maskproof.training.loop import best_epoch

        schedule = self.recipe.schedule
        curves = {}
        held_out = []
        tagged = []
        for number, part in enumerate(parts[: self.folds], 1):
            aside = set(part)
            testing = [documents[index] for index in part]
            training = [document for index, document in enumerate(documents) if index not in aside]
            saved = work / f"fold{number}.pt"
            network, curve = tuner.train(f"Fold {number}", training, testing, schedule, saved)
            curves[f"fold{number}"] = curve
            held_out += testing
            tagged += tuner.predict(network, testing)
        if self.folds > 1:
            schedule = dataclasses.replace(schedule, epochs=max(map(best_epoch, curves.values())))
            network, curve = tuner.train("Final model", documents, (), schedule, work / "final.pt")
            curves["final"] = curve
        return _Validated(network, HeldOut(held_out, tagged, TagReader(tuple(tuner.tags))), curves)

    def _threshold(self, held_out: HeldOut) -> float:
        threshold = held_out.choose(self.recall)
        reached = held_out.recall(threshold)
        if reached < self.recall:
            log.warning(
                f"No threshold reaches a recall of {self.recall}. The lowest reaches {reached:.3f}."
            )
        return threshold

    def _save(self, network: Any, tokenizer: Any, threshold: float, out: Path) -> None:
        """Our own settings are removed first and written last: they mark a finished detector."""
        (out / SETTINGS_FILE).unlink(missing_ok=True)
        network.cpu().save_pretrained(out)
        shutil.rmtree(out / EXPORT, ignore_errors=True)
        for folder in (out, out / EXPORT):
            tokenizer.save_pretrained(folder)
        export(checkpoint(str(out)), "TokenClassification", out / EXPORT, int8=True)
        settings = Settings(threshold, self.recipe.window, self.recipe.overlap, self.languages)
        write(out / SETTINGS_FILE, msgspec.json.format(msgspec.json.encode(settings)))


def _scorable(held_out: HeldOut, threshold: float) -> list[Record]:
    """Each document's release, with the likeliest entities that strict scoring needs."""
    return [
        replace(record, tagged=tuple(held_out.reader.entities(tagged)))
        for record, tagged in zip(held_out.records(threshold), held_out.tagged, strict=True)
    ]


def _timed(records: list[Record], detector: TrainedDetector) -> list[Record]:
    """Times the finished detector on the first few documents."""
    detector.detect(["warm up"])
    timed = list(records)
    characters = 0
    for index, record in enumerate(records):
        if characters >= _TIMED_CHARACTERS:
            break
        started = time.process_time()
        with suppress(UnscorableError):
            detector.detect([record.document.text])
        timed[index] = replace(record, cpu_seconds=time.process_time() - started)
        characters += len(record.document.text)
    return timed
