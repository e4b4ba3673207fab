"""An encoder as a torch network: loading it, running it, and exporting it to ONNX."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, Literal

from maskproof.models import onnx
from maskproof.models.hub import Checkpoint
from maskproof.models.onnx import Floats, Tokens

Task = Literal["TokenClassification", "QuestionAnswering", "SequenceClassification"]
_BATCH_SIZE = 32


def device() -> str:
    import torch

    return "cuda" if torch.cuda.is_available() else "cpu"


def padded(rows: Sequence[Sequence[int]], padding: int = 0) -> Any:
    """Rows of any lengths as one tensor on the device."""
    import torch

    tensors = [torch.tensor(row) for row in rows]
    batch = torch.nn.utils.rnn.pad_sequence(tensors, batch_first=True, padding_value=padding)
    return batch.to(device())


def attention_mask(rows: Sequence[Sequence[int]]) -> Any:
    return padded([[1] * len(row) for row in rows])


def load_network(model: Checkpoint, task: Task, **options: str) -> Any:
    import transformers

    loader = getattr(transformers, f"AutoModelFor{task}")
    network, report = loader.from_pretrained(
        model.name, **model.pin, **options, dtype="float32", output_loading_info=True
    )
    if report["missing_keys"]:
        raise ValueError(f"it is not trained for {task}, so its answers would be random")
    return network.eval()


def run_network(network: Any, task: Task, sequences: Sequence[Tokens]) -> list[Floats]:
    """Each sequence's logits, less those of its padding."""
    import torch

    results = []
    for start in range(0, len(sequences), _BATCH_SIZE):
        ids, types = zip(*sequences[start : start + _BATCH_SIZE], strict=True)
        with torch.inference_mode():
            logits = _logits(network, task, padded(ids), padded(types), attention_mask(ids))
        for row, row_ids in zip(logits.float().cpu().numpy(), ids, strict=True):
            results.append(row[: len(row_ids)])
    return results


def export(model: Checkpoint, task: Task, folder: Path, *, int8: bool) -> None:
    network = load_network(model, task, attn_implementation="eager")
    onnx.export(partial(_logits, network, task), network, folder, int8=int8)


def _logits(network: Any, task: Task, ids: Any, types: Any, mask: Any = None) -> Any:
    import torch

    inputs = {"input_ids": ids, "attention_mask": mask}
    # DistilBERT has no token types, and RoBERTa has only one.
    if getattr(network.config, "type_vocab_size", 0) > 1:
        inputs["token_type_ids"] = types
    output = network(**inputs)
    if task == "QuestionAnswering":
        return torch.stack([output.start_logits, output.end_logits], dim=-1)
    return output.logits
