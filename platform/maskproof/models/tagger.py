"""Runs a token classifier over text of any length, and gives each word its label's odds."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from maskproof.models.encoder import Encoder
from maskproof.models.onnx import Floats


@dataclass(frozen=True)
class Tagged:
    """One row for each word: its character offsets, and a probability for each label."""

    offsets: NDArray[np.int64]
    probabilities: Floats


class Window(NamedTuple):
    """The tokens that a model is shown at once, and those among them whose labels it decides."""

    start: int
    end: int
    decides_from: int
    decides_to: int


def windows(length: int, size: int, overlap: int) -> list[Window]:
    """Covers `length` tokens with windows of at most `size`.

    A token is decided by the window that shows it furthest from an edge. Windows are of even
    size, so that the last is never a stub without context.
    """
    to_cover = max(length - overlap, 1)
    count = max(math.ceil((length - overlap) / (size - overlap)), 1)
    step = math.ceil(to_cover / count)
    starts = [index * step for index in range(count)]
    cuts = [0, *(start + overlap // 2 for start in starts[1:]), length]
    return [
        Window(start, min(start + step + overlap, length), cuts[index], cuts[index + 1])
        for index, start in enumerate(starts)
    ]


def tag(encoder: Encoder, text: str, size: int, overlap: int) -> Tagged:
    """Tags a text in windows of `size` tokens, each sharing `overlap` with the next."""
    encoding = encoder.tokenizer.encode(text)
    ordinary = [index for index, special in enumerate(encoding.special_tokens_mask) if not special]
    if not ordinary:
        return Tagged(np.zeros((0, 2), np.int64), np.zeros((0, len(encoder.labels)), np.float32))
    body = slice(ordinary[0], ordinary[-1] + 1)
    logits = _token_logits(encoder, encoding.ids, body, size, overlap)

    # Token classifiers are trained on the first piece of each word.
    word_ids = np.array(encoding.word_ids[body])
    first_pieces = np.flatnonzero(np.diff(word_ids, prepend=-1))
    last_pieces = np.append(first_pieces[1:], len(word_ids)) - 1
    piece_offsets = np.array(encoding.offsets[body], np.int64)
    offsets = np.stack([piece_offsets[first_pieces, 0], piece_offsets[last_pieces, 1]], axis=1)
    return Tagged(offsets, _softmax(logits[first_pieces]))


def _token_logits(encoder: Encoder, ids: list[int], body: slice, size: int, overlap: int) -> Floats:
    """A row for each token of the body. Every window gets the special tokens around it."""
    opening = ids[: body.start]
    closing = ids[body.stop :]
    body_ids = ids[body]
    plan = windows(len(body_ids), size - len(opening) - len(closing), overlap)
    inputs = [opening + body_ids[window.start : window.end] + closing for window in plan]
    outputs = encoder.run([(tokens, [0] * len(tokens)) for tokens in inputs])
    decided = []
    for window, output in zip(plan, outputs, strict=True):
        shift = len(opening) - window.start
        decided.append(output[window.decides_from + shift : window.decides_to + shift])
    return np.concatenate(decided)


def _softmax(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))
