"""Adapts an encoder to legal text before it sees a label: new words, then masked-LM training."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import regex
import torch
import transformers

from maskproof.models.hub import checkpoint, loading
from maskproof.training.loop import IGNORED, SPECIAL_TOKENS, Curve, Example, fit
from maskproof.training.recipe import Recipe

_LEAST_DOCUMENTS = 3
# A word in lower case that is no part of an address, a path or a hyphenated name.
_PLAIN_WORD = regex.compile(r"(?<![\w@./-])\p{Ll}{4,}(?![\w@-]|\.\w)")
# BERT's scheme: 15% of tokens are to be guessed. Of those, 80% are masked and 10% swapped.
_GUESSED = 0.15
_MASKED = 0.8
_MASKED_OR_SWAPPED = 0.9


@dataclass(frozen=True)
class Adapted:
    """An encoder with no head, its tokenizer, and the curve of its masked-LM training, if any."""

    encoder: Any
    tokenizer: Any
    curve: Curve


def costly_words(texts: Sequence[str], tokenizer: Any, count: int) -> list[str]:
    """The words whose splitting costs most tokens.

    Only words seen in lower case in several documents qualify, so no name enters the vocabulary.
    """
    occurrences: Counter[str] = Counter()
    documents: Counter[str] = Counter()
    for text in texts:
        words = _PLAIN_WORD.findall(text)
        occurrences.update(words)
        documents.update(set(words))
    wasted_tokens: Counter[str] = Counter()
    for word in sorted(documents):
        if documents[word] >= _LEAST_DOCUMENTS:
            extra_pieces = len(tokenizer.tokenize(f" {word}")) - 1
            wasted_tokens[word] = occurrences[word] * extra_pieces
    return [word for word, wasted in wasted_tokens.most_common(count) if wasted]


def add_words(network: Any, tokenizer: Any, words: Sequence[str]) -> None:
    """Adds whole words, each starting from the mean of the pieces that it had."""
    pieces = [tokenizer(f" {word}", add_special_tokens=False)["input_ids"] for word in words]
    tokens = [transformers.AddedToken(word, single_word=True, lstrip=True) for word in words]
    tokenizer.add_tokens(tokens)
    network.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    embeddings = network.get_input_embeddings().weight
    with torch.no_grad():
        for word, ids in zip(words, pieces, strict=True):
            embeddings[tokenizer.convert_tokens_to_ids(word)] = embeddings[ids].mean(dim=0)


def adapt(recipe: Recipe, texts: Sequence[str], work: Path) -> Adapted:
    """Loads the recipe's encoder and adapts it. `work` holds the state from which to resume."""
    base = checkpoint(recipe.encoder)
    layers = {"num_hidden_layers": recipe.layers} if recipe.layers else {}
    torch.manual_seed(recipe.seed)
    with loading(base.name):
        tokenizer = transformers.AutoTokenizer.from_pretrained(base.name, **base.pin)
        network = transformers.AutoModelForMaskedLM.from_pretrained(
            base.name, **base.pin, **layers, dtype="float32"
        )
    # Some encoders are saved with a length to cut at, which would drop most of each document.
    tokenizer.backend_tokenizer.no_truncation()
    tokenizer.backend_tokenizer.no_padding()
    if recipe.vocabulary:
        add_words(network, tokenizer, costly_words(texts, tokenizer, recipe.new_words))
    curve = _train_masked_lm(network, tokenizer, recipe, texts, work) if recipe.mlm else []
    return Adapted(network.base_model.cpu(), tokenizer, curve)


def _train_masked_lm(
    network: Any, tokenizer: Any, recipe: Recipe, texts: Sequence[str], work: Path
) -> Curve:
    """Each epoch takes a new sample of the text, of about `mlm_characters`."""
    windows = _windows(texts, tokenizer, recipe.window - SPECIAL_TOKENS)
    share = min(1.0, recipe.mlm_characters / sum(map(len, texts)))
    windows_per_epoch = max(1, round(share * len(windows)))

    def examples(draw: random.Random) -> list[Example]:
        sample = draw.sample(windows, windows_per_epoch)
        return [_cloze(window, tokenizer, draw) for window in sample]

    return fit("Adapting", network, examples, recipe.mlm_schedule, work / "mlm.pt", recipe.seed)


def _windows(texts: Sequence[str], tokenizer: Any, size: int) -> list[list[int]]:
    windows = []
    for text in texts:
        ids = tokenizer.backend_tokenizer.encode(text, add_special_tokens=False).ids
        for start in range(0, len(ids), size):
            body = ids[start : start + size]
            windows.append([tokenizer.cls_token_id, *body, tokenizer.sep_token_id])
    return windows


def _cloze(window: list[int], tokenizer: Any, draw: random.Random) -> Example:
    ids = list(window)
    targets = [IGNORED] * len(window)
    body = range(1, len(window) - 1)
    for index in draw.sample(body, max(1, round(_GUESSED * len(body)))):
        targets[index] = window[index]
        chance = draw.random()
        if chance < _MASKED:
            ids[index] = tokenizer.mask_token_id
        elif chance < _MASKED_OR_SWAPPED:
            ids[index] = draw.randrange(len(tokenizer))
    return Example(ids, targets)
