"""Runs any generating or fill-mask model with transformers, on a CPU or a GPU."""

import zlib
from collections.abc import Sequence
from typing import Any

import torch
import transformers

from maskproof.core.standins import BLANK
from maskproof.models.chat import encode
from maskproof.models.hub import Checkpoint
from maskproof.models.language import Completion, Decoding, Kind, Reply

_LOADERS = {"seq2seq": "AutoModelForSeq2SeqLM", "fill_mask": "AutoModelForMaskedLM"}


class TorchEngine:
    def __init__(self, model: Checkpoint, kind: Kind, device: str, eight_bit: bool) -> None:
        options: dict[str, Any] = {"dtype": "float32"}
        if device == "cuda":
            options = {"dtype": "auto", "device_map": "auto"}
        if eight_bit:
            options["quantization_config"] = transformers.BitsAndBytesConfig(load_in_8bit=True)
        loader = getattr(transformers, _LOADERS.get(kind, "AutoModelForCausalLM"))
        self._kind = kind
        self._network = loader.from_pretrained(model.name, **model.pin, **options).eval()
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(model.name, **model.pin)
        self._tokenizer.padding_side = "right" if kind == "seq2seq" else "left"
        self._tokenizer.pad_token = self._tokenizer.pad_token or self._tokenizer.eos_token
        # A model's own generation settings (sampling, penalties, lengths) would change the study.
        own = self._network.generation_config if kind != "fill_mask" else None
        ids = ("bos_token_id", "eos_token_id", "decoder_start_token_id", "forced_bos_token_id")
        self._network.generation_config = transformers.GenerationConfig(
            **{name: getattr(own, name, None) for name in ids},
            pad_token_id=self._tokenizer.pad_token_id,
        )

    def encode(self, prompt: str) -> list[int]:
        return encode(self._tokenizer, prompt, chat=self._kind == "chat")

    def generate(self, prompts: Sequence[str], decoding: Decoding, batch_size: int) -> list[Reply]:
        sources = [self.encode(prompt) for prompt in prompts]
        order = sorted(range(len(sources)), key=lambda index: len(sources[index]))
        # Sampled one by one, each from its own seed, so that no reply depends on its batch.
        size = 1 if decoding.samples else batch_size
        replies: dict[int, Reply] = {}
        for start in range(0, len(order), size):
            batch = order[start : start + size]
            torch.manual_seed(zlib.crc32(prompts[batch[0]].encode(), decoding.seed))
            replies.update(
                zip(batch, self._batch([sources[i] for i in batch], decoding), strict=True)
            )
        return [replies[index] for index in range(len(sources))]

    def _batch(self, sources: list[list[int]], decoding: Decoding) -> list[Reply]:
        inputs = self._tokenizer.pad({"input_ids": sources}, return_tensors="pt")
        options: dict[str, Any] = {
            "num_beams": decoding.count if "beam" in decoding.strategy else 1,
            "do_sample": decoding.samples,
        }
        if decoding.samples:
            options |= {
                "temperature": decoding.temperature,
                "top_k": decoding.top_k if decoding.strategy == "top_k" else 0,
                "top_p": decoding.top_p if decoding.strategy == "top_p" else 1.0,
            }
        with torch.inference_mode():
            output = self._network.generate(
                **inputs.to(self._network.device),
                **options,
                num_return_sequences=decoding.count,
                max_new_tokens=decoding.tokens(self._kind),
            )
        written = output[:, 1 if self._kind == "seq2seq" else inputs["input_ids"].shape[1] :]
        rows = written.reshape(len(sources), decoding.count, -1).tolist()
        return [self._reply(source, row) for source, row in zip(sources, rows, strict=True)]

    def _reply(self, source: list[int], rows: list[list[int]]) -> Reply:
        stops = self._network.generation_config.eos_token_id
        ends = set(stops if isinstance(stops, list) else [stops])
        lengths = [next((i + 1 for i, token in enumerate(row) if token in ends), 0) for row in rows]
        rows = [row[: length or None] for row, length in zip(rows, lengths, strict=True)]
        texts = self._tokenizer.batch_decode(rows, skip_special_tokens=True)
        return Reply(
            tuple(
                Completion(text, not length) for text, length in zip(texts, lengths, strict=True)
            ),
            {"input_tokens": len(source), "output_tokens": sum(map(len, rows))},
        )

    def fill(self, prompt: str, decoding: Decoding) -> Reply:
        """The likeliest tokens for the prompt's first mask."""
        ids = self._tokenizer(prompt.replace(BLANK, self._tokenizer.mask_token))["input_ids"]
        with torch.inference_mode():
            logits = self._network(torch.tensor([ids], device=self._network.device)).logits[0]
        best = logits[ids.index(self._tokenizer.mask_token_id)].topk(decoding.count).indices
        texts = (self._tokenizer.decode([token]) for token in best.tolist())
        return Reply(tuple(map(Completion, texts)), {"input_tokens": len(ids)})
