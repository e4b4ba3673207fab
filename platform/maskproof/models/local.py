"""A hub model or folder, run in this process on the best engine for it."""

from collections.abc import Sequence
from dataclasses import field
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from maskproof.core.errors import SettingError
from maskproof.core.needs import Needs
from maskproof.core.settings import component
from maskproof.models import ct2
from maskproof.models.encoder import Encoder, Engine, load_encoder
from maskproof.models.extractive import extract
from maskproof.models.hub import checkpoint, loading
from maskproof.models.language import Completion, Decoding, Reply, Request
from maskproof.models.pretrained import Pretrained, context_of
from maskproof.models.tokenizer import load_tokenizer, tokenizer_folder

if TYPE_CHECKING:
    from tokenizers import Tokenizer

    from maskproof.models.torch_engine import TorchEngine


@component
class LocalModel(Pretrained):
    """A language model in this process.

    `engine=auto` takes a fast CPU engine where it gives the same answers, else transformers.
    """

    engine: Literal["auto", "transformers"] = "auto"
    device: Literal["cpu", "cuda"] = "cpu"
    eight_bit: bool = False
    batch_size: Annotated[int, Field(ge=1)] = field(default=16, compare=False)

    @property
    def needs(self) -> Needs:
        return Needs(gpu=self.device == "cuda")

    def fits(self, request: Request, decoding: Decoding) -> bool:
        room = self.context or context_of(checkpoint(self.name))
        if self.role() in ("causal", "chat"):
            return len(self._torch.encode(request.prompt)) + decoding.tokens(self.role()) <= room
        return len(self._tokenizer.encode(request.prompt, request.question or None)) <= room

    def generate(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]:
        if self.role() == "qa":
            extracted = extract(self._encoder, requests, decoding.count)
            return [Reply(tuple(map(Completion, answers))) for answers in extracted]
        prompts = [request.prompt for request in requests]
        if self.role() == "fill_mask":
            return [self._torch.fill(prompt, decoding) for prompt in prompts]
        if self._on_fast_engine and not decoding.samples and ct2.supports(checkpoint(self.name)):
            return self._ct2.generate(prompts, decoding, self.batch_size)
        return self._torch.generate(prompts, decoding, self.batch_size)

    @property
    def _on_fast_engine(self) -> bool:
        return self.engine == "auto" and self.device == "cpu"

    @cached_property
    def _tokenizer(self) -> "Tokenizer":
        with loading(self.name):
            return load_tokenizer(tokenizer_folder(checkpoint(self.name)))

    @cached_property
    def _encoder(self) -> Encoder:
        if self.eight_bit and not self._on_fast_engine:
            raise SettingError(
                "An extractive QA model runs in 8 bits only with model.device=cpu and "
                "model.engine=auto. Set model.eight_bit=false: such a model is small."
            )
        engine: Engine = "onnx" if self._on_fast_engine else "torch"
        return load_encoder(checkpoint(self.name), "QuestionAnswering", engine, self.eight_bit)

    @cached_property
    def _ct2(self) -> ct2.Ct2Engine:
        with loading(self.name):
            return ct2.Ct2Engine(checkpoint(self.name), self._tokenizer, self.eight_bit)

    @cached_property
    def _torch(self) -> "TorchEngine":
        from maskproof.models.torch_engine import TorchEngine

        if self.eight_bit and self.device == "cpu":
            raise SettingError(
                "model.eight_bit needs model.device=cuda, or a T5 model with greedy or beam decoding."
            )
        with loading(self.name):
            return TorchEngine(checkpoint(self.name), self.role(), self.device, self.eight_bit)
