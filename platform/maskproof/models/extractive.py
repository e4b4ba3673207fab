"""Extractive question answering: the likeliest stretches of a context."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from maskproof.models.encoder import Encoder, tokens_of
from maskproof.models.language import Request
from maskproof.models.onnx import Floats

_LONGEST_ANSWER_TOKENS = 24
# Many stretches of tokens widen to the same words, so more are tried than are wanted.
_TRIES_PER_ANSWER = 8
# The question is a pair's first sequence, and the context its second.
_CONTEXT = 1


def extract(encoder: Encoder, requests: Sequence[Request], count: int) -> list[list[str]]:
    """Up to `count` distinct answers for each request, best first. Each must fit the model."""
    texts = [(request.question, request.prompt) for request in requests]
    pairs = encoder.tokenizer.encode_batch(texts)
    outputs = encoder.run(tokens_of(pairs))
    return [
        _answers(request.prompt, pair, logits, count)
        for request, pair, logits in zip(requests, pairs, outputs, strict=True)
    ]


def _answers(context: str, pair: Any, logits: Floats, count: int) -> list[str]:
    tokens = np.flatnonzero([sequence == _CONTEXT for sequence in pair.sequence_ids])
    scores = _stretch_scores(logits[tokens])
    best = np.argsort(-scores, axis=None, kind="stable")[: _TRIES_PER_ANSWER * count]
    word_ids = pair.word_ids
    answers = []
    for flat_index in best:
        first, last = divmod(int(flat_index), len(tokens))
        if np.isfinite(scores[first, last]):
            start, _ = pair.word_to_chars(word_ids[tokens[first]], _CONTEXT)
            _, end = pair.word_to_chars(word_ids[tokens[last]], _CONTEXT)
            answers.append(context[start:end])
    return list(dict.fromkeys(answers))[:count]


def _stretch_scores(logits: Floats) -> Floats:
    """A score for each first token (the row) and last token (the column) of an answer."""
    start_logits, end_logits = logits.T
    scores: Floats = start_logits[:, None] + end_logits
    positions = np.arange(len(logits))
    distance = positions - positions[:, None]
    scores[(distance < 0) | (distance >= _LONGEST_ANSWER_TOKENS)] = -np.inf
    return scores
