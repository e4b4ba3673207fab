"""Extractive question answering: the likeliest stretches of a context."""

from typing import Any

import numpy as np

from maskproof.models.encoder import Encoder

_LONGEST = 24


def extract(encoder: Encoder, question: str, context: str, count: int) -> list[tuple[str, float]]:
    """Up to `count` distinct answers with their scores, best first. The pair must fit the model."""
    pair: Any = encoder.tokenizer.encode(question, context)
    inside = np.flatnonzero([sequence == 1 for sequence in pair.sequence_ids])
    if not len(inside):
        return []
    logits = encoder.run([(pair.ids, pair.type_ids)])[0][inside]
    scores = logits[:, :1] + logits[:, 1]
    length = np.arange(len(inside)) - np.arange(len(inside))[:, None]
    scores[(length < 0) | (length >= _LONGEST)] = -np.inf
    answers: dict[str, float] = {}
    word_ids = pair.word_ids
    for flat in np.argsort(-scores, axis=None, kind="stable")[: 8 * count]:
        first, last = divmod(int(flat), len(inside))
        if np.isfinite(scores[first, last]):
            start = pair.word_to_chars(word_ids[inside[first]], 1)[0]
            end = pair.word_to_chars(word_ids[inside[last]], 1)[1]
            answers.setdefault(context[start:end], float(scores[first, last]))
    return list(answers.items())[:count]
