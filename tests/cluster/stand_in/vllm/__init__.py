"""Stands in for vLLM, whose wheel runs only on a GPU. It loads nothing, and writes a fixed word."""

import os
from types import SimpleNamespace

_END, _WORD = 2, 1000


class LLM:
    def __init__(self, tensor_parallel_size, **options):
        reserved = [gpu for gpu in os.environ.get("CUDA_VISIBLE_DEVICES", "").split(",") if gpu]
        if len(reserved) != tensor_parallel_size:
            raise RuntimeError(f"{tensor_parallel_size} GPUs are needed, and Ray gave {reserved}")

    def generate(self, prompts, parameters, **options):
        tokens = [_END, *range(_WORD, _WORD + 20)]
        choices = {token: SimpleNamespace(logprob=-1.0 - n) for n, token in enumerate(tokens)}
        output = SimpleNamespace(token_ids=[_WORD], finish_reason="stop", logprobs=[choices])
        return [SimpleNamespace(outputs=[output]) for _ in prompts]
