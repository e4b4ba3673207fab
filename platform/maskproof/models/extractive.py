"""Extractive question answering: the likeliest stretches of a context."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from maskproof.models.encoder import Encoder
from maskproof.models.language import Request
from maskproof.models.onnx import Floats

_LONGEST = 24


def extract(encoder: Encoder, requests: Sequence[Request], count: int) -> list[list[str]]:
    """Up to `count` distinct answers for each request, best first. Each must fit the model."""
    pairs = encoder.tokenizer.encode_batch([(r.question, r.prompt) for r in requests])
    outputs = encoder.run([(pair.ids, pair.type_ids) for pair in pairs])
    return [
        _answers(request.prompt, pair, logits, count)
        for request, pair, logits in zip(requests, pairs, outputs, strict=True)
    ]


def _answers(context: str, pair: Any, logits: Floats, count: int) -> list[str]:
    inside = np.flatnonzero([sequence == 1 for sequence in pair.sequence_ids])
    logits = logits[inside]
    scores = logits[:, :1] + logits[:, 1]
    length = np.arange(len(inside)) - np.arange(len(inside))[:, None]
    scores[(length < 0) | (length >= _LONGEST)] = -np.inf
    answers = []
    word_ids = pair.word_ids
    for flat in np.argsort(-scores, axis=None, kind="stable")[: 8 * count]:
        first, last = divmod(int(flat), len(inside))
        if np.isfinite(scores[first, last]):
            start = pair.word_to_chars(word_ids[inside[first]], 1)[0]
            end = pair.word_to_chars(word_ids[inside[last]], 1)[1]
            answers.append(context[start:end])
    return list(dict.fromkeys(answers))[:count]
