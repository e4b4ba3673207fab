"""A hub encoder with its head, on either engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from maskproof.core.settings import component
from maskproof.models import onnx
from maskproof.models.hub import Checkpoint, checkpoint, converted, loading
from maskproof.models.onnx import Floats, Tokens

if TYPE_CHECKING:
    from tokenizers import Tokenizer

Task = Literal["TokenClassification", "QuestionAnswering", "SequenceClassification"]
Engine = Literal["onnx", "torch"]


@component
class EncoderModel:
    """What the parts that run one hub encoder share. `int8` applies to the ONNX engine."""

    name: str
    engine: Engine = "onnx"
    int8: bool = True

    @property
    def uses_gpu(self) -> bool:
        return self.engine == "torch"

    @property
    def revision(self) -> str:
        return checkpoint(self.name).revision


def device() -> str:
    import torch

    return "cuda" if torch.cuda.is_available() else "cpu"


def load_tokenizer(folder: Path) -> "Tokenizer":
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_truncation()
    tokenizer.no_padding()
    # A document that spells out "[SEP]" must not steer the model.
    tokenizer.encode_special_tokens = True
    return tokenizer


def tokenizer_folder(model: Checkpoint) -> Path:
    """The model's tokenizer in the one-file form that loads without transformers."""

    def save(folder: Path) -> None:
        from transformers import AutoTokenizer

        AutoTokenizer.from_pretrained(model.name, **model.pin).save_pretrained(folder)

    return converted(model, "tokenizer", save)


def stack(rows: Sequence[Sequence[int]], padding: int = 0) -> Any:
    import torch

    tensors = [torch.tensor(row) for row in rows]
    return torch.nn.utils.rnn.pad_sequence(tensors, batch_first=True, padding_value=padding).to(
        device()
    )


def _logits(network: Any, ids: Any, types: Any, attend: Any = None) -> Any:
    import torch

    typed = {"token_type_ids": types} if getattr(network.config, "type_vocab_size", 0) > 1 else {}
    output = network(input_ids=ids, attention_mask=attend, **typed)
    if hasattr(output, "start_logits"):
        return torch.stack([output.start_logits, output.end_logits], dim=-1)
    return output.logits


def run_torch(network: Any, batch: Sequence[Tokens]) -> list[Floats]:
    import torch

    rows: list[Floats] = []
    for start in range(0, len(batch), 32):
        ids, types = zip(*batch[start : start + 32], strict=True)
        attend = stack([[1] * len(own) for own in ids])
        with torch.inference_mode():
            logits = _logits(network, stack(ids), stack(types), attend).float().cpu().numpy()
        rows += (row[: len(own)] for row, own in zip(logits, ids, strict=True))
    return rows


def load_network(model: Checkpoint, task: Task, **options: str) -> Any:
    import transformers

    loader = getattr(transformers, f"AutoModelFor{task}")
    network, report = loader.from_pretrained(
        model.name, **model.pin, **options, dtype="float32", output_loading_info=True
    )
    if report["missing_keys"]:
        raise ValueError(f"it is not trained for {task}, so its answers would be random")
    return network.eval()


def export(model: Checkpoint, task: Task, folder: Path, *, int8: bool) -> None:
    network = load_network(model, task, attn_implementation="eager")
    onnx.export(lambda ids, types: _logits(network, ids, types), network, folder, int8=int8)


@dataclass(frozen=True)
class Encoder:
    """Token ids and types in, logits out: a row for each token, or one for the sequence."""

    tokenizer: "Tokenizer"
    labels: list[str]
    run: Callable[[Sequence[Tokens]], list[Floats]]


def load_encoder(
    model: Checkpoint,
    task: Task,
    engine: Engine = "onnx",
    int8: bool = True,
    exported: Path | None = None,
) -> Encoder:
    """`exported` is a folder that already holds the model's tokenizer and ONNX file."""
    table = model.config.get("id2label", {})
    labels = [table[str(index)] for index in range(len(table))]
    with loading(model.name):
        tokenizer = load_tokenizer(exported or tokenizer_folder(model))
        if engine == "torch":
            return Encoder(
                tokenizer, labels, partial(run_torch, load_network(model, task).to(device()))
            )
        recipe = f"onnx-{task}-{'int8' if int8 else 'fp32'}"
        session = onnx.Session(
            exported or converted(model, recipe, partial(export, model, task, int8=int8))
        )
    return Encoder(tokenizer, labels, session)


def softmax(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))
