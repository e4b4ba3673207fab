"""The settings of a training run."""

from typing import Annotated

from pydantic import Field

from maskproof.core.settings import component
from maskproof.data.sources import existing

Count = Annotated[int, Field(ge=1)]
Share = Annotated[float, Field(ge=0, le=1)]


@component
class Schedule:
    """AdamW, with a linear warm-up and decay. `patience` stops after that many epochs with no gain."""

    epochs: Count = 8
    learning_rate: Annotated[float, Field(gt=0)] = 3e-5
    batch_size: Count = 16
    weight_decay: Annotated[float, Field(ge=0)] = 0.01
    warmup: Share = 0.06
    patience: Count | None = None


@component
class Recipe:
    """Which encoder to start from, and how to adapt and fine-tune it.

    The paper's three adaptations are `vocabulary`, `mlm` and `span_aligned`. `corpus_path` is the
    unlabelled text for the first two, and defaults to the training text.
    Without `span_aligned`, a word's later pieces go unlabelled, and are not taught to continue it.
    `layers` keeps only an encoder's first layers, and `rename` is the share of documents whose
    people get other names in each epoch.
    """

    encoder: str
    schedule: Schedule
    mlm_schedule: Schedule
    layers: Count | None = None
    window: Annotated[int, Field(ge=16)] = 128
    overlap: Annotated[int, Field(ge=0)] = 16
    vocabulary: bool = False
    new_words: Count = 1245
    mlm: bool = False
    mlm_characters: Count = 1_000_000
    corpus_path: str | None = None
    span_aligned: bool = True
    rename: Share = 0.0
    seed: int = 0

    def __post_init__(self) -> None:
        if self.corpus_path:
            existing(self.corpus_path)
