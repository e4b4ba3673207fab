"""Runs T5 and its descendants on CTranslate2, which gives transformers' answers much sooner."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from maskproof.models.hub import Checkpoint, converted, threads
from maskproof.models.language import Completion, Decoding, Reply, token_usage

if TYPE_CHECKING:
    from tokenizers import Tokenizer

_USUAL_TOKENS = 128
_MOST_LANES = 4
# Like transformers, search on after the first few beams have ended.
_BEAM_PATIENCE = 5


def supports(model: Checkpoint) -> bool:
    """Only the family whose answers have been checked against transformers."""
    return model.config.get("model_type") == "t5"


def _lanes(cores: int) -> int:
    """How many batches to run side by side. On few cores each, they beat one batch on all."""
    return max(lanes for lanes in range(1, _MOST_LANES + 1) if cores % lanes == 0)


class Ct2Engine:
    """A model converted once for each machine, and loaded."""

    def __init__(self, model: Checkpoint, tokenizer: "Tokenizer", eight_bit: bool) -> None:
        import ctranslate2

        def convert(folder: Path) -> None:
            converter = ctranslate2.converters.TransformersConverter(model.name, **model.pin)
            converter.convert(str(folder), quantization="float32", force=True)

        self._tokenizer = tokenizer
        self._end = tokenizer.id_to_token(model.config["eos_token_id"])
        self._lanes = _lanes(threads())
        self._translator = ctranslate2.Translator(
            str(converted(model, "ct2", convert)),
            compute_type="int8" if eight_bit else "float32",
            inter_threads=self._lanes,
            intra_threads=threads() // self._lanes,
        )

    def generate(self, prompts: Sequence[str], decoding: Decoding, batch_size: int) -> list[Reply]:
        sources = [encoding.tokens for encoding in self._tokenizer.encode_batch(list(prompts))]
        results = self._translator.translate_batch(
            sources,
            max_batch_size=self._batch_tokens(sources, batch_size),
            batch_type="tokens",
            beam_size=decoding.count,
            num_hypotheses=decoding.count,
            patience=1 if decoding.count == 1 else _BEAM_PATIENCE,
            max_input_length=0,
            min_decoding_length=0,
            max_decoding_length=decoding.tokens("seq2seq"),
            return_end_token=True,
        )
        return [
            self._reply(source, result.hypotheses)
            for source, result in zip(sources, results, strict=True)
        ]

    def _reply(self, source: list[str], hypotheses: list[list[str]]) -> Reply:
        usage = token_usage(read=len(source), written=sum(map(len, hypotheses)))
        return Reply(tuple(map(self._completion, hypotheses)), usage)

    def _batch_tokens(self, sources: list[list[str]], batch_size: int) -> int:
        """Counting tokens, short prompts go in larger batches. Every lane gets a batch if it can."""
        return min(batch_size * _USUAL_TOKENS, sum(map(len, sources)) // self._lanes + 1)

    def _completion(self, tokens: list[str]) -> Completion:
        ids = map(self._tokenizer.token_to_id, tokens)
        text = self._tokenizer.decode([token_id for token_id in ids if token_id is not None])
        return Completion(text, cut_off=self._end not in tokens)
