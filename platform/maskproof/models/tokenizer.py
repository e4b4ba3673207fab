"""A model's tokenizer, loaded without transformers."""

from pathlib import Path
from typing import TYPE_CHECKING

from maskproof.models.hub import Checkpoint, converted

if TYPE_CHECKING:
    from tokenizers import Tokenizer


def load_tokenizer(folder: Path) -> "Tokenizer":
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_truncation()
    tokenizer.no_padding()
    # A document that spells out "[SEP]" must not steer the model.
    tokenizer.encode_special_tokens = True
    return tokenizer


def tokenizer_folder(model: Checkpoint) -> Path:
    """The model's tokenizer in the one-file form that `load_tokenizer` reads."""

    def save(folder: Path) -> None:
        from transformers import AutoTokenizer

        AutoTokenizer.from_pretrained(model.name, **model.pin).save_pretrained(folder)

    return converted(model, "tokenizer", save)
