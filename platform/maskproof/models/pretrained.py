"""What a hub language model's own files say of it, whichever engine is to run it."""

from dataclasses import field
from functools import cached_property
from typing import Annotated

from pydantic import Field

from maskproof.core.errors import ModelError
from maskproof.core.settings import component
from maskproof.models.hub import Checkpoint, checkpoint
from maskproof.models.language import Kind

_CONTEXT_KEYS = ("n_positions", "max_position_embeddings", "seq_length", "max_seq_len")


def _kind_of(model: Checkpoint) -> Kind:
    """What a model does, from its files."""
    architecture = " ".join(model.config.get("architectures") or ())
    if "QuestionAnswering" in architecture:
        return "qa"
    if "MaskedLM" in architecture:
        return "fill_mask"
    if model.config.get("is_encoder_decoder"):
        return "seq2seq"
    if "CausalLM" not in architecture and "LMHead" not in architecture:
        raise ModelError(f"{model.name} does not look like a language model. Set its kind.")
    templated = '"chat_template": "' in model.text("tokenizer_config.json")
    return "chat" if templated or model.text("chat_template.jinja") else "causal"


def context_of(model: Checkpoint) -> int:
    stated = next((model.config[key] for key in _CONTEXT_KEYS if key in model.config), None)
    if stated is None:
        return 512 if model.config.get("is_encoder_decoder") else 2048
    # RoBERTa and its kin count two padding positions.
    return int(stated) - 2 if stated % 512 == 2 else int(stated)


@component
class Pretrained:
    """`kind` and `context` overrule the files. `parameters` and `instruction_tuned` only label results."""

    name: str
    kind: Kind | None = None
    context: Annotated[int, Field(ge=16)] | None = None
    parameters: float | None = field(default=None, compare=False)
    instruction_tuned: bool | None = field(default=None, compare=False)

    @property
    def revision(self) -> str:
        return checkpoint(self.name).revision

    def role(self) -> Kind:
        return self._kind

    @cached_property
    def _kind(self) -> Kind:
        return self.kind or _kind_of(checkpoint(self.name))
