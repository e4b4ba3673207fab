"""Runs an encoder on ONNX Runtime, the fast CPU engine. Only the first export imports torch."""

import logging
import warnings
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maskproof.models.hub import threads

Floats = NDArray[np.float32]
# A sequence's token ids, and its token types.
Tokens = tuple[Sequence[int], Sequence[int]]
_MODEL_FILE = "model.onnx"


def recipe(kind: str, *, int8: bool) -> str:
    """The name under which an export is cached."""
    precision = "int8" if int8 else "fp32"
    return f"onnx-{kind}-{precision}"


def export(forward: Callable[[Any, Any], Any], model: Any, folder: Path, *, int8: bool) -> None:
    """Writes `forward(ids, types)`, over one unpadded sequence, as `model.onnx`."""
    import torch

    class Wrapper(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, ids: Any, types: Any) -> Any:
            return forward(ids, types)

    target = folder / _MODEL_FILE
    full = folder / "full.onnx" if int8 else target
    # Any few tokens will do to trace the model.
    ids = torch.arange(5, 21).unsqueeze(0)
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            Wrapper().eval(),
            (ids, torch.zeros_like(ids)),
            str(full),
            input_names=["ids", "types"],
            output_names=["output"],
            dynamic_axes={"ids": {1: "tokens"}, "types": {1: "tokens"}},
            opset_version=17,
            dynamo=False,
        )
    if int8:
        _quantise(full, target)
        full.unlink()


def _quantise(source: Path, target: Path) -> None:
    from onnxruntime.quantization import QuantType, quantize_dynamic

    logging.disable(logging.WARNING)
    try:
        # reduce_range keeps processors without VNNI from saturating, and so from wrong answers.
        quantize_dynamic(
            source,
            target,
            weight_type=QuantType.QInt8,
            per_channel=True,
            reduce_range=True,
            op_types_to_quantize=["MatMul"],
        )
    finally:
        logging.disable(logging.NOTSET)


class Session:
    """Runs each sequence by itself, on one core, and as many at once as there are cores.

    Quantisation scales are set by the whole input, so a padded batch would make a document's result
    depend on its neighbours. Sharing one sequence among cores is over a quarter slower.
    """

    def __init__(self, folder: Path) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(
            folder / _MODEL_FILE,
            options,
            providers=["CPUExecutionProvider"],
            # On a CPU the fused kernel is several times slower than the two that it replaces.
            disabled_optimizers=["SkipLayerNormFusion"],
        )
        self._inputs = [node.name for node in self._session.get_inputs()]
        self._map = ThreadPoolExecutor(threads()).map if threads() > 1 else map

    def __call__(self, batch: Sequence[Tokens]) -> list[Floats]:
        return list(self._map(self._run, batch))

    def _run(self, tokens: Tokens) -> Floats:
        ids, types = tokens
        arrays = {"ids": np.array([ids], np.int64), "types": np.array([types], np.int64)}
        # The export drops the token types of a model that does not read them.
        feed = {name: arrays[name] for name in self._inputs}
        (batch,) = self._session.run(None, feed)
        return np.asarray(batch[0])
