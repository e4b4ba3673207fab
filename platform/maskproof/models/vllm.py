"""A model on vLLM, in this process. vLLM serves causal and chat models only, and needs a GPU."""

from collections.abc import Sequence
from dataclasses import field
from functools import cached_property
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from maskproof.core.errors import ModelError, SettingError
from maskproof.core.needs import Needs
from maskproof.core.settings import component
from maskproof.models.chat import encode
from maskproof.models.hub import checkpoint, loading
from maskproof.models.language import Completion, Decoding, Reply, Request, token_usage
from maskproof.models.pretrained import Pretrained, context_of

# vLLM sets memory aside for the whole context, so a longer one must be asked for.
_LONGEST_DEFAULT_CONTEXT = 8192


class _Written(NamedTuple):
    """One completion, as tokens."""

    ids: Sequence[int]
    cut_off: bool


@component
class VllmModel(Pretrained):
    """A language model on vLLM. `gpu_memory` is the share of each GPU that it may take."""

    quantization: str | None = None
    tensor_parallel: Annotated[int, Field(ge=1)] = field(default=1, compare=False)
    gpu_memory: Annotated[float, Field(gt=0, le=1)] = field(default=0.9, compare=False)

    @property
    def needs(self) -> Needs:
        return Needs(gpu=True)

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

    def engine_options(self) -> dict[str, Any]:
        model = checkpoint(self.name)
        return {
            "model": model.name,
            **model.pin,
            "max_model_len": self.room,
            "quantization": self.quantization,
            "tensor_parallel_size": self.tensor_parallel,
            "gpu_memory_utilization": self.gpu_memory,
            # The model's own sampling defaults would change the study.
            "generation_config": "vllm",
        }

    def sampling_options(self, decoding: Decoding) -> dict[str, Any]:
        """The arguments of `BeamSearchParams` for beams, and of `SamplingParams` otherwise."""
        if decoding.strategy == "beam_sampling":
            raise SettingError("vLLM cannot sample beams. Choose another decoding.strategy.")
        limit = {"max_tokens": decoding.tokens(self.role())}
        if decoding.samples:
            return decoding.sampling_options() | limit
        if decoding.strategy == "beams":
            return {"beam_width": decoding.count} | limit
        return {"temperature": 0.0, **limit}

    def generate(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]:
        options = self.sampling_options(decoding)
        engine = self._engine
        # Imported after the engine has loaded, which says what to do if vLLM is missing.
        from vllm.sampling_params import BeamSearchParams, SamplingParams

        sources = [self._encode(request) for request in requests]
        prompts = [{"prompt_token_ids": source} for source in sources]
        if decoding.strategy == "beams":
            outputs = engine.beam_search(prompts, BeamSearchParams(**options), use_tqdm=False)
            read = self._beams_reply
        else:
            outputs = engine.generate(prompts, SamplingParams(**options), use_tqdm=False)
            read = self._samples_reply
        return [read(source, output) for source, output in zip(sources, outputs, strict=True)]

    def _beams_reply(self, source: list[int], output: Any) -> Reply:
        """A beam's tokens begin with its prompt's, and only its last says whether it ended."""
        end = self._tokenizer.eos_token_id
        written = [
            _Written(beam.tokens[len(source) :], cut_off=beam.tokens[-1] != end)
            for beam in output.sequences
        ]
        return self._reply(source, written)

    def _samples_reply(self, source: list[int], output: Any) -> Reply:
        written = [
            _Written(sample.token_ids, cut_off=sample.finish_reason == "length")
            for sample in output.outputs
        ]
        return self._reply(source, written)

    def _reply(self, source: list[int], written: list[_Written]) -> Reply:
        completions = tuple(
            Completion(self._tokenizer.decode(ids, skip_special_tokens=True), cut_off)
            for ids, cut_off in written
        )
        tokens_written = sum(len(ids) for ids, _ in written)
        return Reply(completions, token_usage(len(source), tokens_written))

    def _encode(self, request: Request) -> list[int]:
        return encode(self._tokenizer, request.prompt, chat=self.role() == "chat")

    @cached_property
    def _tokenizer(self) -> Any:
        from transformers import AutoTokenizer

        model = checkpoint(self.name)
        with loading(self.name):
            return AutoTokenizer.from_pretrained(model.name, **model.pin)

    @cached_property
    def _engine(self) -> Any:
        try:
            from vllm import LLM
        except ImportError:
            raise ModelError(
                'vLLM is not installed. In a checkout: pip install ".[vllm]"'
            ) from None
        with loading(self.name):
            return LLM(**self.engine_options())
