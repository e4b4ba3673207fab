"""Span-aligned BIO fine-tuning over windows."""

import copy
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers

from maskproof.core.types import Document, Span
from maskproof.data.noise import edited, renamed
from maskproof.data.relabel import tag_of
from maskproof.detect.tags import TagReader
from maskproof.models.encoder import Encoder
from maskproof.models.network import run_network
from maskproof.models.tagger import Tagged, tag
from maskproof.scoring.ner import strict_scores
from maskproof.training.loop import IGNORED, SPECIAL_TOKENS, Curve, Example, fit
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


def tag_set(documents: Sequence[Document]) -> list[str]:
    """The BIO tags that some documents' spans call for."""
    kinds = sorted({tag_of(span) for document in documents for span in document.spans or ()})
    return ["O", *(f"{role}-{kind}" for kind in kinds for role in "BI")]


@dataclass
class FineTuner:
    """Teaches the tags to copies of one `base` encoder."""

    base: Any
    tokenizer: Any
    tags: list[str]
    recipe: Recipe

    def targets(self, text: str, spans: Sequence[Span]) -> Example:
        """A word takes the tag of the span that it touches, and its later pieces continue it."""
        encoding = self.tokenizer.backend_tokenizer.encode(text, add_special_tokens=False)
        starts, ends = np.array(encoding.offsets).reshape(-1, 2).T
        word_ids = np.array(encoding.word_ids)
        targets = np.zeros(len(word_ids), np.int64)
        # Longest last, so that of nested spans the outer one stands.
        for span in sorted(spans, key=lambda span: span.end - span.start):
            first = np.searchsorted(ends, span.start, side="right")
            last = np.searchsorted(starts, span.end, side="left")
            if first < last:
                first = np.searchsorted(word_ids, word_ids[first], side="left")
                last = np.searchsorted(word_ids, word_ids[last - 1], side="right")
                targets[first:last] = self.tags.index(f"I-{tag_of(span)}")
                targets[first] = self.tags.index(f"B-{tag_of(span)}")
        if not self.recipe.span_aligned:
            later_pieces = np.flatnonzero(word_ids[1:] == word_ids[:-1]) + 1
            targets[later_pieces] = IGNORED
        return Example(encoding.ids, targets.tolist())

    def examples(self, documents: Sequence[Document], draw: random.Random) -> list[Example]:
        """An epoch's windows. Each epoch draws an annotator for each document, and where to cut it."""
        examples = []
        for document in documents:
            if draw.random() < self.recipe.rename:
                document = edited(document, renamed(document, draw, _NAME_LOCALES))
            annotator = draw.choice(document.annotators)
            spans = [span for span in document.spans or () if span.annotator == annotator]
            examples += self._windows(self.targets(document.text, spans), draw)
        return examples

    def _windows(self, whole: Example, draw: random.Random) -> list[Example]:
        """Cuts a document up. The first window's length is drawn, so the cuts move in each epoch."""
        size = self.recipe.window - SPECIAL_TOKENS
        length = len(whole.ids)
        if length == 0:
            return []
        cuts = range(draw.randint(size // 2, size), length, size) if length > size else ()
        windows = []
        for start, end in pairwise([0, *cuts, length]):
            ids = [self.tokenizer.cls_token_id, *whole.ids[start:end], self.tokenizer.sep_token_id]
            windows.append(Example(ids, [IGNORED, *whole.targets[start:end], IGNORED]))
        return windows

    def train(
        self,
        title: str,
        documents: Sequence[Document],
        held_out: Sequence[Document],
        schedule: Schedule,
        saved: Path,
    ) -> tuple[Any, Curve]:
        """A trained network and its curve. It resumes from `saved`, and `held_out` picks its epoch."""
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
        run = partial(run_network, network, "TokenClassification")
        encoder = Encoder(self.tokenizer.backend_tokenizer, self.tags, run)
        return [
            tag(encoder, document.text, self.recipe.window, self.recipe.overlap)
            for document in documents
        ]

    def _evaluate(self, network: Any, documents: Sequence[Document]) -> dict[str, float]:
        reader = TagReader(tuple(self.tags))
        by_document = [
            strict_scores(document, reader.entities(tagged))
            for document, tagged in zip(documents, self.predict(network, documents), strict=True)
        ]
        totals = {}
        for name in ("precision", "recall", "f1"):
            numerator = sum(scores[name].numerator for scores in by_document)
            denominator = sum(scores[name].denominator for scores in by_document)
            totals[name] = numerator / max(1, denominator)
        return totals
