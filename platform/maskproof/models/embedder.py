"""A sentence-transformers model, run as it is or exported whole to the fast CPU engine."""

import json
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from maskproof.core.settings import component
from maskproof.models import onnx
from maskproof.models.encoder import EncoderModel, load_tokenizer
from maskproof.models.hub import checkpoint, converted, loading
from maskproof.models.onnx import Floats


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
    def _encode(self) -> Callable[[list[str]], Any]:
        with loading(self.name):
            if self.engine == "torch":
                model = self._load()
                return lambda texts: model.encode(texts, show_progress_bar=False)
            recipe = f"onnx-embedder-{'int8' if self.int8 else 'fp32'}"
            folder = converted(checkpoint(self.name), recipe, self._export)
            session, tokenizer = onnx.Session(folder), load_tokenizer(folder)
            tokenizer.enable_truncation(json.loads((folder / "length.json").read_bytes()))
        return lambda texts: session([(e.ids, e.type_ids) for e in tokenizer.encode_batch(texts)])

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
        (folder / "length.json").write_text(str(model.max_seq_length))
