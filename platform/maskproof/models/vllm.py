"""A model on vLLM, in this process. vLLM serves causal and chat models only."""

import json
from collections.abc import Sequence
from dataclasses import field
from functools import cached_property, partial
from typing import Annotated, Any, Literal

from pydantic import Field

from maskproof.core.errors import SettingError
from maskproof.core.needs import Needs
from maskproof.core.settings import component
from maskproof.models.beams import beam_search, choices_needed
from maskproof.models.chat import encode
from maskproof.models.hub import checkpoint, loading
from maskproof.models.language import Completion, Decoding, Reply, Request, token_usage
from maskproof.models.pretrained import Pretrained, context_of
from maskproof.models.vllm_engine import VllmEngine, Written, shared_engine

# vLLM sets memory aside for the whole context, so a longer one must be asked for.
_LONGEST_DEFAULT_CONTEXT = 8192


@component
class VllmModel(Pretrained):
    """A language model on vLLM. `gpu_memory` is the share of each GPU that it may take.

    `eager` skips compiling the model, which starts sooner and writes more slowly.
    """

    dtype: Literal["auto", "bfloat16", "float16", "float32"] = "auto"
    quantization: str | None = None
    tensor_parallel: Annotated[int, Field(ge=1)] = field(default=1, compare=False)
    gpu_memory: Annotated[float, Field(gt=0, le=1)] = field(default=0.9, compare=False)
    eager: bool = field(default=False, compare=False)

    @property
    def needs(self) -> Needs:
        return Needs(gpu=True, least_gpus=self.tensor_parallel)

    @property
    def revision(self) -> str:
        # Asked for before a run starts, so this is where a model of the wrong kind is refused.
        if self.role() not in ("causal", "chat"):
            raise SettingError(f"vLLM does not serve {self.role()} models. Use model=NAME alone.")
        return super().revision

    @property
    def room(self) -> int:
        return self.context or min(context_of(checkpoint(self.name)), _LONGEST_DEFAULT_CONTEXT)

    def fits(self, request: Request, decoding: Decoding) -> bool:
        return len(self._encode(request)) + decoding.tokens(self.role()) <= self.room

    def generate(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]:
        if decoding.strategy == "beam_sampling":
            raise SettingError("vLLM cannot sample beams. Choose another decoding.strategy.")
        sources = [self._encode(request) for request in requests]
        if decoding.strategy == "beams":
            written = self._beams(sources, decoding)
        else:
            options = decoding.sampling_options() if decoding.samples else {"temperature": 0.0}
            options["max_tokens"] = decoding.tokens(self.role())
            written = self._engine.write(sources, options, [each.schema for each in requests])
        return [self._reply(*pair) for pair in zip(sources, written, strict=True)]

    def _beams(self, sources: list[list[int]], decoding: Decoding) -> list[list[Written]]:
        count = choices_needed(decoding.count, self._end_tokens)
        found = beam_search(
            partial(self._engine.next_tokens, count=count),
            sources,
            decoding.count,
            decoding.tokens(self.role()),
            self._end_tokens,
        )
        return [[Written(beam.tokens, not beam.ended) for beam in beams] for beams in found]

    def _reply(self, source: list[int], written: list[Written]) -> Reply:
        completions = tuple(
            Completion(self._tokenizer.decode(list(ids), skip_special_tokens=True), cut_off)
            for ids, cut_off in written
        )
        tokens_written = sum(len(ids) for ids, _ in written)
        return Reply(completions, token_usage(len(source), tokens_written))

    def _encode(self, request: Request) -> list[int]:
        return encode(self._tokenizer, request.prompt, chat=self.role() == "chat")

    @cached_property
    def _end_tokens(self) -> set[int]:
        """A chat model often has two: one for the end of its turn, and one for the end of a text."""
        settings = json.loads(checkpoint(self.name).text("generation_config.json") or "{}")
        stated = settings.get("eos_token_id")
        tokens = stated if isinstance(stated, list) else [stated]
        return {token for token in [*tokens, self._tokenizer.eos_token_id] if token is not None}

    @cached_property
    def _tokenizer(self) -> Any:
        from transformers import AutoTokenizer

        model = checkpoint(self.name)
        with loading(self.name):
            return AutoTokenizer.from_pretrained(model.name, **model.pin)

    @cached_property
    def _engine(self) -> VllmEngine:
        model = checkpoint(self.name)
        options = {
            "model": model.name,
            **model.pin,
            "max_model_len": self.room,
            "dtype": self.dtype,
            "quantization": self.quantization,
            "tensor_parallel_size": self.tensor_parallel,
            "gpu_memory_utilization": self.gpu_memory,
            "enforce_eager": self.eager,
            # Each step of a beam search sends the whole prompt again.
            "enable_prefix_caching": True,
            # The model's own sampling defaults would change the study.
            "generation_config": "vllm",
            # A small model that may put any space in its JSON can go on doing so until it is cut off.
            "structured_outputs_config": {"backend": "xgrammar", "disable_any_whitespace": True},
        }
        with loading(self.name):
            return shared_engine(options)
