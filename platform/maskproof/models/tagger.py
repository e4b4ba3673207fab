"""Runs a token classifier over text of any length, and gives each word its label's odds."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from maskproof.models.encoder import Encoder, softmax
from maskproof.models.onnx import Floats


@dataclass(frozen=True)
class Tagged:
    """One row for each word: its character offsets, and a probability for each label."""

    offsets: NDArray[np.int64]
    probabilities: Floats


def windows(length: int, size: int, overlap: int) -> list[tuple[int, int, int, int]]:
    """(start, end, first, last): a window's tokens, and those whose labels it decides.

    A token is decided by the window that shows it furthest from an edge. Windows are of even
    size, so that the last is never a stub without context.
    """
    count = max(1, -(-(length - overlap) // (size - overlap)))
    step = -(-max(length - overlap, 1) // count)
    starts = [index * step for index in range(count)]
    cuts = [0, *(start + overlap // 2 for start in starts[1:]), length]
    return [
        (start, min(start + step + overlap, length), cuts[index], cuts[index + 1])
        for index, start in enumerate(starts)
    ]


def tag(encoder: Encoder, text: str, size: int, overlap: int) -> Tagged:
    encoding = encoder.tokenizer.encode(text)
    ids, special = encoding.ids, encoding.special_tokens_mask
    body = [index for index, flag in enumerate(special) if not flag]
    if not body:
        labels = len(encoder.labels)
        return Tagged(np.zeros((0, 2), np.int64), np.zeros((0, labels), np.float32))
    low, high = body[0], body[-1] + 1
    head, tail, ids = ids[:low], ids[high:], ids[low:high]
    plan = windows(len(ids), size - len(head) - len(tail), overlap)
    inputs = [head + ids[start:end] + tail for start, end, _, _ in plan]
    outputs = encoder.run([(tokens, [0] * len(tokens)) for tokens in inputs])
    logits = np.concatenate(
        [
            output[low + first - start : low + last - start]
            for output, (start, _, first, last) in zip(outputs, plan, strict=True)
        ]
    )
    # Token classifiers are trained on the first piece of each word.
    owners = np.array(encoding.word_ids[low:high])
    firsts = np.flatnonzero(np.diff(owners, prepend=-1))
    lasts = np.append(firsts[1:], len(owners)) - 1
    pieces = np.array(encoding.offsets[low:high], np.int64)
    offsets = np.stack([pieces[firsts, 0], pieces[lasts, 1]], axis=1)
    return Tagged(offsets, softmax(logits[firsts]))
