"""A sentence-transformers model, run as it is or exported whole to the fast CPU engine."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from maskproof.core.settings import component
from maskproof.models import onnx
from maskproof.models.encoder import EncoderModel, tokens_of
from maskproof.models.hub import checkpoint, converted, loading
from maskproof.models.onnx import Floats
from maskproof.models.tokenizer import load_tokenizer

_Encode = Callable[[list[str]], Any]
# Holds the most tokens that the exported model reads.
_LENGTH_FILE = "length.json"


@component
class Embedder(EncoderModel):
    """Texts in, unit vectors out. Some models want a prefix that says which side a text is on."""

    query_prefix: str = ""
    passage_prefix: str = ""

    def queries(self, texts: Sequence[str]) -> Floats:
        return self._embed([self.query_prefix + text for text in texts])

    def passages(self, texts: Sequence[str]) -> Floats:
        return self._embed([self.passage_prefix + text for text in texts])

    def _embed(self, texts: list[str]) -> Floats:
        vectors = np.asarray(self._encode(texts), np.float32)
        return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))

    @cached_property
    def _encode(self) -> _Encode:
        with loading(self.name):
            return self._on_torch() if self.engine == "torch" else self._on_onnx()

    def _on_torch(self) -> _Encode:
        return partial(self._load().encode, show_progress_bar=False)

    def _on_onnx(self) -> _Encode:
        recipe = onnx.recipe("embedder", int8=self.int8)
        folder = converted(checkpoint(self.name), recipe, self._export)
        session = onnx.Session(folder)
        tokenizer = load_tokenizer(folder)
        tokenizer.enable_truncation(int((folder / _LENGTH_FILE).read_text()))
        return lambda texts: session(tokens_of(tokenizer.encode_batch(texts)))

    def _load(self, **options: Any) -> Any:
        from sentence_transformers import SentenceTransformer

        model = checkpoint(self.name)
        return SentenceTransformer(model.name, **model.pin, **options)

    def _export(self, folder: Path) -> None:
        import torch

        options = {"attn_implementation": "eager", "dtype": "float32"}
        model = self._load(device="cpu", model_kwargs=options)

        def forward(ids: Any, _: Any) -> Any:
            features = {"input_ids": ids, "attention_mask": torch.ones_like(ids)}
            return model(features)["sentence_embedding"]

        onnx.export(forward, model, folder, int8=self.int8)
        model.tokenizer.save_pretrained(folder)
        (folder / _LENGTH_FILE).write_text(str(model.max_seq_length))
