"""Span-aligned BIO fine-tuning over windows."""

import copy
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers

from maskproof.core.labels import KEEP
from maskproof.core.types import Document, Span
from maskproof.data.noise import edited, renamed
from maskproof.detect.tags import TagReader
from maskproof.models.encoder import Encoder, run_torch
from maskproof.models.tagger import Tagged, tag
from maskproof.scoring.ner import strict_scores
from maskproof.training.loop import IGNORED, Curve, Example, fit
from maskproof.training.recipe import Recipe, Schedule

_NAME_LOCALES = (
    "en_GB",
    "en_IN",
    "de_DE",
    "fr_FR",
    "es_ES",
    "it_IT",
    "pl_PL",
    "tr_TR",
    "sv_SE",
    "ro_RO",
)


def tag_of(span: Span) -> str:
    return span.label + (KEEP if span.identifier == "none" else "")


def tag_set(documents: Sequence[Document]) -> list[str]:
    kinds = sorted({tag_of(span) for document in documents for span in document.spans or ()})
    return ["O", *(f"{role}-{kind}" for kind in kinds for role in "BI")]


@dataclass
class FineTuner:
    base: Any
    tokenizer: Any
    tags: list[str]
    recipe: Recipe

    def targets(self, text: str, spans: Sequence[Span]) -> Example:
        """A word takes the tag of the span that it touches, and its later pieces continue it."""
        encoding = self.tokenizer.backend_tokenizer.encode(text, add_special_tokens=False)
        offsets, owners = np.array(encoding.offsets).reshape(-1, 2), np.array(encoding.word_ids)
        targets = np.zeros(len(offsets), np.int64)
        # Longest last, so that of nested spans the outer one stands.
        for span in sorted(spans, key=lambda span: span.end - span.start):
            first = np.searchsorted(offsets[:, 1], span.start, side="right")
            last = np.searchsorted(offsets[:, 0], span.end, side="left")
            if first < last:
                first = np.searchsorted(owners, owners[first], side="left")
                last = np.searchsorted(owners, owners[last - 1], side="right")
                targets[first:last] = self.tags.index(f"I-{tag_of(span)}")
                targets[first] = self.tags.index(f"B-{tag_of(span)}")
        if not self.recipe.span_aligned:
            targets[1:][owners[1:] == owners[:-1]] = IGNORED
        return encoding.ids, targets.tolist()

    def examples(self, documents: Sequence[Document], draw: random.Random) -> list[Example]:
        """An epoch's windows. Each epoch draws an annotator for each document, and where to cut it."""
        size, found = self.recipe.window - 2, []
        first, last = self.tokenizer.cls_token_id, self.tokenizer.sep_token_id
        for document in documents:
            if draw.random() < self.recipe.rename:
                document = edited(document, renamed(document, draw, _NAME_LOCALES))
            annotator = draw.choice(document.annotators)
            ids, targets = self.targets(
                document.text, [s for s in document.spans or () if s.annotator == annotator]
            )
            cuts = (
                [0, *range(draw.randint(size // 2, size), len(ids), size)]
                if len(ids) > size
                else [0]
            )
            found += [
                ([first, *ids[start:end], last], [IGNORED, *targets[start:end], IGNORED])
                for start, end in zip(cuts, [*cuts[1:], len(ids)], strict=True)
                if end > start
            ]
        return found

    def train(
        self,
        title: str,
        documents: Sequence[Document],
        held_out: Sequence[Document],
        schedule: Schedule,
        saved: Path,
    ) -> tuple[Any, Curve]:
        config = copy.deepcopy(self.base.config)
        config.id2label = dict(enumerate(self.tags))
        config.label2id = {name: number for number, name in enumerate(self.tags)}
        torch.manual_seed(self.recipe.seed)
        network = transformers.AutoModelForTokenClassification.from_config(config)
        network.base_model.load_state_dict(self.base.state_dict())
        evaluate = partial(self._evaluate, network, held_out) if held_out else None
        examples = partial(self.examples, documents)
        return network, fit(title, network, examples, schedule, saved, self.recipe.seed, evaluate)

    def predict(self, network: Any, documents: Sequence[Document]) -> list[Tagged]:
        encoder = Encoder(self.tokenizer.backend_tokenizer, self.tags, partial(run_torch, network))
        return [tag(encoder, d.text, self.recipe.window, self.recipe.overlap) for d in documents]

    def _evaluate(self, network: Any, documents: Sequence[Document]) -> dict[str, float]:
        reader = TagReader(tuple(self.tags))
        found = map(reader.entities, self.predict(network, documents))
        scores = [strict_scores(*pair) for pair in zip(documents, found, strict=True)]
        return {
            name: sum(s[name].numerator for s in scores)
            / max(1, sum(s[name].denominator for s in scores))
            for name in ("precision", "recall", "f1")
        }
