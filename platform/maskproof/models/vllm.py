"""A model on vLLM, in this process. vLLM serves causal and chat models only, and needs a GPU."""

from collections.abc import Sequence
from dataclasses import field
from functools import cached_property
from typing import Annotated, Any, ClassVar

from pydantic import Field

from maskproof.core.errors import ModelError, SettingError
from maskproof.core.settings import component
from maskproof.models.chat import encode
from maskproof.models.hub import checkpoint, loading
from maskproof.models.language import Completion, Decoding, Reply, Request
from maskproof.models.pretrained import Pretrained, context_of


@component
class VllmModel(Pretrained):
    uses_gpu: ClassVar[bool] = True
    quantization: str | None = None
    tensor_parallel: Annotated[int, Field(ge=1)] = field(default=1, compare=False)
    gpu_memory: Annotated[float, Field(gt=0, le=1)] = field(default=0.9, compare=False)

    @property
    def revision(self) -> str:
        # Asked for before a run starts, so this is where a model of the wrong kind is refused.
        if self.role() not in ("causal", "chat"):
            raise SettingError(f"vLLM does not serve {self.role()} models. Use model=NAME alone.")
        return super().revision

    @property
    def room(self) -> int:
        return self.context or min(context_of(checkpoint(self.name)), 8192)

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
        sampling = {"n": decoding.count, "temperature": decoding.temperature, "seed": decoding.seed}
        options: dict[str, dict[str, Any]] = {
            "greedy": {"temperature": 0.0},
            "beams": {"beam_width": decoding.count},
            "top_k": sampling | {"top_k": decoding.top_k},
            "top_p": sampling | {"top_p": decoding.top_p},
        }
        return options[decoding.strategy] | {"max_tokens": decoding.tokens(self.role())}

    def generate(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]:
        options, engine = self.sampling_options(decoding), self._engine
        from vllm.sampling_params import BeamSearchParams, SamplingParams

        sources = [self._encode(request) for request in requests]
        prompts = [{"prompt_token_ids": source} for source in sources]
        if decoding.strategy == "beams":
            found = engine.beam_search(prompts, BeamSearchParams(**options), use_tqdm=False)
            # A beam's tokens begin with its prompt's, and only its last says whether it ended.
            end = self._tokenizer.eos_token_id
            written = [
                [(b.tokens[len(source) :], b.tokens[-1] != end) for b in output.sequences]
                for source, output in zip(sources, found, strict=True)
            ]
        else:
            found = engine.generate(prompts, SamplingParams(**options), use_tqdm=False)
            written = [
                [(c.token_ids, c.finish_reason == "length") for c in output.outputs]
                for output in found
            ]
        return [self._reply(source, own) for source, own in zip(sources, written, strict=True)]

    def _reply(self, source: list[int], written: list[tuple[Sequence[int], bool]]) -> Reply:
        decode = self._tokenizer.decode
        return Reply(
            tuple(
                Completion(decode(ids, skip_special_tokens=True), cut_off)
                for ids, cut_off in written
            ),
            {"input_tokens": len(source), "output_tokens": sum(len(ids) for ids, _ in written)},
        )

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
