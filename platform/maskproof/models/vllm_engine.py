"""The calls that are made to vLLM, in plain values: token ids in, and token ids out."""

import json
import os
from collections.abc import Sequence
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from maskproof.core.errors import ModelError


class Written(NamedTuple):
    """One completion, as tokens."""

    ids: Sequence[int]
    cut_off: bool


class VllmEngine:
    """A model that vLLM has loaded. `options` are the arguments of its `LLM`."""

    def __init__(self, options: dict[str, Any]) -> None:
        # The engine's processes are all on this machine. Without these, vLLM looks for its own
        # address by a route to the internet, and listens there.
        os.environ.setdefault("VLLM_HOST_IP", "127.0.0.1")
        os.environ.setdefault("GLOO_SOCKET_IFNAME", "lo")
        try:
            from vllm import LLM
        except ImportError:
            raise ModelError(
                'vLLM is not installed. In a checkout: pip install ".[vllm]"'
            ) from None
        self._llm = LLM(**options)

    def write(
        self, prompts: list[list[int]], options: dict[str, Any], schemas: list[str]
    ) -> list[list[Written]]:
        """Each prompt's completions. `options` are arguments of `SamplingParams`.

        A prompt's schema, unless it is empty, holds its completions to JSON of that shape.
        """
        from vllm.sampling_params import SamplingParams, StructuredOutputsParams

        parameters = []
        for schema in schemas:
            shape = StructuredOutputsParams(json=schema) if schema else None
            parameters.append(SamplingParams(**options, structured_outputs=shape))
        return [
            [
                Written(list(each.token_ids), each.finish_reason == "length")
                for each in result.outputs
            ]
            for result in self._generate(prompts, parameters)
        ]

    def next_tokens(self, sequences: list[list[int]], count: int) -> list[dict[int, float]]:
        """The log-probabilities of the `count` likeliest tokens to follow each sequence."""
        from vllm.sampling_params import SamplingParams

        parameters = SamplingParams(temperature=0.0, max_tokens=1, logprobs=count, detokenize=False)
        choices = []
        for result in self._generate(sequences, parameters):
            (likeliest,) = result.outputs[0].logprobs
            choices.append({token: entry.logprob for token, entry in likeliest.items()})
        return choices

    def _generate(self, sequences: list[list[int]], parameters: Any) -> Any:
        prompts = [{"prompt_token_ids": tokens} for tokens in sequences]
        return self._llm.generate(prompts, parameters, use_tqdm=False)


_LOADED: WeakValueDictionary[str, VllmEngine] = WeakValueDictionary()


def shared_engine(options: dict[str, Any]) -> VllmEngine:
    """An engine takes most of its GPU's memory, so all parts that use one model must share one."""
    key = json.dumps(options, sort_keys=True)
    engine = _LOADED.get(key)
    if engine is None:
        engine = VllmEngine(options)
        _LOADED[key] = engine
    return engine
