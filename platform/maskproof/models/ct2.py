"""Runs T5 and its descendants on CTranslate2, which gives transformers' answers much sooner."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from maskproof.models.hub import Checkpoint, converted, threads
from maskproof.models.language import Completion, Decoding, Reply

if TYPE_CHECKING:
    from tokenizers import Tokenizer


def supports(model: Checkpoint) -> bool:
    """Only the family whose answers have been checked against transformers."""
    return model.config.get("model_type") == "t5"


class Ct2Engine:
    def __init__(self, model: Checkpoint, tokenizer: "Tokenizer", eight_bit: bool) -> None:
        import ctranslate2

        def convert(folder: Path) -> None:
            converter = ctranslate2.converters.TransformersConverter(model.name, **model.pin)
            converter.convert(str(folder), quantization="float32", force=True)

        self._tokenizer = tokenizer
        self._end = tokenizer.id_to_token(model.config["eos_token_id"])
        self._translator = ctranslate2.Translator(
            str(converted(model, "ct2", convert)),
            compute_type="int8" if eight_bit else "float32",
            intra_threads=threads(),
        )

    def generate(self, prompts: Sequence[str], decoding: Decoding, batch_size: int) -> list[Reply]:
        sources = [encoding.tokens for encoding in self._tokenizer.encode_batch(list(prompts))]
        results = self._translator.translate_batch(
            sources,
            max_batch_size=batch_size,
            beam_size=decoding.count,
            num_hypotheses=decoding.count,
            # Like transformers, search on after the first few beams have ended.
            patience=1 if decoding.count == 1 else 5,
            max_input_length=0,
            min_decoding_length=0,
            max_decoding_length=decoding.tokens("seq2seq"),
            return_end_token=True,
        )
        return [
            Reply(
                tuple(map(self._completion, result.hypotheses)),
                {"input_tokens": len(source), "output_tokens": sum(map(len, result.hypotheses))},
            )
            for source, result in zip(sources, results, strict=True)
        ]

    def _completion(self, tokens: list[str]) -> Completion:
        ids = (self._tokenizer.token_to_id(token) for token in tokens)
        text = self._tokenizer.decode([known for known in ids if known is not None])
        return Completion(text, cut_off=self._end not in tokens)
