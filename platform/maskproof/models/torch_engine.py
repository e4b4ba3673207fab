"""Runs any generating or fill-mask model with transformers, on a CPU or a GPU."""

import zlib
from collections.abc import Sequence
from typing import Any

import torch
import transformers

from maskproof.core.standins import BLANK
from maskproof.models.chat import encode
from maskproof.models.hub import Checkpoint
from maskproof.models.language import Completion, Decoding, Kind, Reply, token_usage

_LOADERS = {"seq2seq": "AutoModelForSeq2SeqLM", "fill_mask": "AutoModelForMaskedLM"}


class TorchEngine:
    """A model and its tokenizer, loaded."""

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
        if kind != "fill_mask":
            self._drop_generation_settings()

    def _drop_generation_settings(self) -> None:
        """A model's own sampling, penalties and lengths would change the study. Its token ids stay."""
        shipped = self._network.generation_config
        self._network.generation_config = transformers.GenerationConfig(
            bos_token_id=shipped.bos_token_id,
            eos_token_id=shipped.eos_token_id,
            decoder_start_token_id=shipped.decoder_start_token_id,
            forced_bos_token_id=shipped.forced_bos_token_id,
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
            batch_replies = self._batch([sources[index] for index in batch], decoding)
            replies.update(zip(batch, batch_replies, strict=True))
        return [replies[index] for index in range(len(sources))]

    def _batch(self, sources: list[list[int]], decoding: Decoding) -> list[Reply]:
        inputs = self._tokenizer.pad({"input_ids": sources}, return_tensors="pt")
        options: dict[str, Any] = {
            "num_beams": decoding.count if decoding.strategy in ("beams", "beam_sampling") else 1,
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
        # An output opens with the decoder's start token, or else with the whole prompt.
        opening = 1 if self._kind == "seq2seq" else inputs["input_ids"].shape[1]
        by_source = output[:, opening:].reshape(len(sources), decoding.count, -1).tolist()
        return [self._reply(source, rows) for source, rows in zip(sources, by_source, strict=True)]

    def _reply(self, source: list[int], rows: list[list[int]]) -> Reply:
        completions = []
        written = 0
        for row in rows:
            length = self._length_to_end(row)
            tokens = row if length is None else row[:length]
            text = self._tokenizer.decode(tokens, skip_special_tokens=True)
            completions.append(Completion(text, cut_off=length is None))
            written += len(tokens)
        return Reply(tuple(completions), token_usage(len(source), written))

    def _length_to_end(self, row: list[int]) -> int | None:
        """The number of tokens up to and with the end token, if the model wrote one."""
        stated = self._network.generation_config.eos_token_id
        end_tokens = stated if isinstance(stated, list) else [stated]
        for length, token in enumerate(row, 1):
            if token in end_tokens:
                return length
        return None

    def fill(self, prompt: str, decoding: Decoding) -> Reply:
        """The likeliest tokens for the prompt's first mask."""
        ids = self._tokenizer(prompt.replace(BLANK, self._tokenizer.mask_token))["input_ids"]
        with torch.inference_mode():
            logits = self._network(torch.tensor([ids], device=self._network.device)).logits[0]
        at_mask = logits[ids.index(self._tokenizer.mask_token_id)]
        best = at_mask.topk(decoding.count).indices.tolist()
        completions = tuple(Completion(self._tokenizer.decode([token])) for token in best)
        return Reply(completions, {"input_tokens": len(ids)})
