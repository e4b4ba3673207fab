"""A cross-encoder, which reads a query and a passage together."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from maskproof.core.settings import component
from maskproof.models.encoder import Encoder, EncoderModel, load_encoder
from maskproof.models.hub import checkpoint
from maskproof.models.onnx import Floats

_QUERY_CHARACTERS = 400
_TOKENS = 256


@component
class Reranker(EncoderModel):
    def __call__(self, query: str, passages: Sequence[str]) -> Floats:
        pairs = [self._encoder.tokenizer.encode(query[:_QUERY_CHARACTERS], p) for p in passages]
        return np.array(
            [row[-1] for row in self._encoder.run([(p.ids, p.type_ids) for p in pairs])]
        )

    @cached_property
    def _encoder(self) -> Encoder:
        encoder = load_encoder(
            checkpoint(self.name), "SequenceClassification", self.engine, self.int8
        )
        encoder.tokenizer.enable_truncation(_TOKENS)
        return encoder
