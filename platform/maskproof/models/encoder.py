"""A hub encoder with its head, on either engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from maskproof.models import onnx
from maskproof.models.hub import Checkpoint, converted, loading
from maskproof.models.onnx import Floats

if TYPE_CHECKING:
    from tokenizers import Tokenizer

Task = Literal["TokenClassification", "QuestionAnswering", "SequenceClassification"]
Engine = Literal["onnx", "torch"]
Tokens = tuple[Sequence[int], Sequence[int]]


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


@dataclass
class Encoder:
    """Token ids and types in, logits out: a row for each token, or one for the sequence."""

    model: Checkpoint
    task: Task
    engine: Engine = "onnx"
    int8: bool = True

    def __post_init__(self) -> None:
        with loading(self.model.name):
            self.tokenizer = load_tokenizer(tokenizer_folder(self.model))
            if self.engine == "onnx":
                recipe = f"onnx-{self.task}-{'int8' if self.int8 else 'fp32'}"
                self._session = onnx.Session(converted(self.model, recipe, self._export))
            else:
                self._network = self._load().to(device())

    def __call__(self, batch: Sequence[Tokens]) -> list[Floats]:
        if self.engine == "onnx":
            return [self._session(*tokens) for tokens in batch]
        return [row for i in range(0, len(batch), 32) for row in self._padded(batch[i : i + 32])]

    def _padded(self, batch: Sequence[Tokens]) -> list[Floats]:
        import torch

        def stack(rows: list[Sequence[int]]) -> Any:
            tensors = [torch.tensor(row) for row in rows]
            return torch.nn.utils.rnn.pad_sequence(tensors, batch_first=True).to(device())

        ids, types = (stack([tokens[column] for tokens in batch]) for column in (0, 1))
        attend = stack([[1] * len(tokens[0]) for tokens in batch])
        with torch.inference_mode():
            logits = self._logits(self._network, ids, types, attend).float().cpu().numpy()
        return [row[: len(tokens[0])] for row, tokens in zip(logits, batch, strict=True)]

    def _load(self, **options: str) -> Any:
        import transformers

        loader = getattr(transformers, f"AutoModelFor{self.task}")
        network, report = loader.from_pretrained(
            self.model.name, **self.model.pin, **options, dtype="float32", output_loading_info=True
        )
        if report["missing_keys"]:
            raise ValueError(f"it is not trained for {self.task}, so its answers would be random")
        return network.eval()

    def _logits(self, network: Any, ids: Any, types: Any, attend: Any = None) -> Any:
        import torch

        typed = {"token_type_ids": types} if self.model.config.get("type_vocab_size", 0) > 1 else {}
        output = network(input_ids=ids, attention_mask=attend, **typed)
        if self.task == "QuestionAnswering":
            return torch.stack([output.start_logits, output.end_logits], dim=-1)
        return output.logits

    def _export(self, folder: Path) -> None:
        network = self._load(attn_implementation="eager")
        onnx.export(lambda i, t: self._logits(network, i, t), network, folder, int8=self.int8)


def softmax(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))
