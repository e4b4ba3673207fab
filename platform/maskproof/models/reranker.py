"""A cross-encoder, which reads a query and a passage together."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from maskproof.core.settings import component
from maskproof.models.encoder import Encoder, EncoderModel, load_encoder, tokens_of
from maskproof.models.hub import checkpoint
from maskproof.models.onnx import Floats

_QUERY_CHARACTERS = 400
_TOKENS = 256


@component
class Reranker(EncoderModel):
    """Scores passages for a query. The higher, the more relevant."""

    def __call__(self, query: str, passages: Sequence[str]) -> Floats:
        opening = query[:_QUERY_CHARACTERS]
        pairs = [self._encoder.tokenizer.encode(opening, passage) for passage in passages]
        # Of one label or two, the last is relevance.
        return np.array([logits[-1] for logits in self._encoder.run(tokens_of(pairs))])

    @cached_property
    def _encoder(self) -> Encoder:
        encoder = load_encoder(
            checkpoint(self.name), "SequenceClassification", self.engine, self.int8
        )
        encoder.tokenizer.enable_truncation(_TOKENS)
        return encoder
