"""What a hub language model's own files say of it, whichever engine is to run it."""

from dataclasses import field
from functools import cached_property
from typing import Annotated

from pydantic import Field

from maskproof.core.errors import ModelError
from maskproof.core.settings import component
from maskproof.models.hub import Checkpoint, HubModel, checkpoint
from maskproof.models.language import Kind

_CONTEXT_KEYS = ("n_positions", "max_position_embeddings", "seq_length", "max_seq_len")
# In tokens, for a model whose files do not say.
_SEQ2SEQ_CONTEXT = 512
_CAUSAL_CONTEXT = 2048
# RoBERTa and its kin state 514 or 1026, of which two positions are padding.
_ROUND_CONTEXT = 512
_PADDING_POSITIONS = 2


def _kind_of(model: Checkpoint) -> Kind:
    """What a model does, from its files."""
    architecture = " ".join(model.config.get("architectures") or ())
    if "QuestionAnswering" in architecture:
        return "qa"
    if "MaskedLM" in architecture:
        return "fill_mask"
    if model.config.get("is_encoder_decoder"):
        return "seq2seq"
    # Some configs, such as Cerebras-GPT's, name only their family.
    is_gpt = not architecture and model.config.get("model_type") == "gpt2"
    if "CausalLM" not in architecture and "LMHead" not in architecture and not is_gpt:
        raise ModelError(f"{model.name} does not look like a language model. Set its kind.")
    templated = '"chat_template": "' in model.text("tokenizer_config.json")
    return "chat" if templated or model.text("chat_template.jinja") else "causal"


def context_of(model: Checkpoint) -> int:
    """How many tokens a model can read."""
    for key in _CONTEXT_KEYS:
        if model.config.get(key) is not None:
            stated = int(model.config[key])
            if stated % _ROUND_CONTEXT == _PADDING_POSITIONS:
                return stated - _PADDING_POSITIONS
            return stated
    return _SEQ2SEQ_CONTEXT if model.config.get("is_encoder_decoder") else _CAUSAL_CONTEXT


@component
class Pretrained(HubModel):
    """What the back ends that load a language model share.

    `kind` and `context` overrule the model's files. `parameters` (in billions) and
    `instruction_tuned` describe it, and do not change its replies.
    """

    kind: Kind | None = None
    context: Annotated[int, Field(ge=16)] | None = None
    parameters: float | None = field(default=None, compare=False)
    instruction_tuned: bool | None = field(default=None, compare=False)

    def role(self) -> Kind:
        return self._kind

    @cached_property
    def _kind(self) -> Kind:
        return self.kind or _kind_of(checkpoint(self.name))
