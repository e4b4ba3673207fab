"""A hub encoder with its head, on either engine."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from maskproof.core.needs import Needs
from maskproof.core.settings import component
from maskproof.models import onnx
from maskproof.models.hub import Checkpoint, HubModel, converted, loading
from maskproof.models.network import Task, device, export, load_network, run_network
from maskproof.models.onnx import Floats, Tokens
from maskproof.models.tokenizer import load_tokenizer, tokenizer_folder

if TYPE_CHECKING:
    from tokenizers import Encoding, Tokenizer

Engine = Literal["onnx", "torch"]


def engine_needs(engine: Engine) -> Needs:
    """ONNX Runtime is the CPU's engine, and torch the GPU's."""
    return Needs(gpu=engine == "torch")


@component
class EncoderModel(HubModel):
    """What the parts that run one hub encoder share. `int8` applies to the ONNX engine."""

    engine: Engine = "onnx"
    int8: bool = True

    @property
    def needs(self) -> Needs:
        return engine_needs(self.engine)


@dataclass(frozen=True)
class Encoder:
    """Token ids and types in, logits out: a row for each token, or one for the sequence."""

    tokenizer: "Tokenizer"
    labels: list[str]
    run: Callable[[Sequence[Tokens]], list[Floats]]


def tokens_of(encodings: Iterable["Encoding"]) -> list[Tokens]:
    return [(encoding.ids, encoding.type_ids) for encoding in encodings]


def load_encoder(
    model: Checkpoint,
    task: Task,
    engine: Engine = "onnx",
    int8: bool = True,
    exported: Path | None = None,
) -> Encoder:
    """Loads a model for a task. `exported` is a folder that already holds its tokenizer and ONNX file."""
    label_of = model.config.get("id2label", {})
    labels = [label_of[str(index)] for index in range(len(label_of))]
    with loading(model.name):
        tokenizer = load_tokenizer(exported or tokenizer_folder(model))
        if engine == "torch":
            network = load_network(model, task).to(device())
            return Encoder(tokenizer, labels, partial(run_network, network, task))
        if exported is None:
            recipe = onnx.recipe(task, int8=int8)
            exported = converted(model, recipe, partial(export, model, task, int8=int8))
        return Encoder(tokenizer, labels, onnx.Session(exported))
