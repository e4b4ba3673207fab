"""Adapts an encoder to legal text before it sees a label: new words, then masked-LM training."""

import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import regex
import torch
import transformers

from maskproof.models.hub import checkpoint, loading
from maskproof.training.loop import IGNORED, Curve, Example, fit
from maskproof.training.recipe import Recipe

_LEAST_DOCUMENTS = 3


def mine(texts: Sequence[str], tokenizer: Any, count: int) -> list[str]:
    """The words whose splitting costs most tokens.

    Only words seen in lower case in several documents qualify, so no name enters the vocabulary.
    """
    seen: Counter[str] = Counter()
    holders: Counter[str] = Counter()
    for text in texts:
        found = regex.findall(r"(?<![\w@./-])\p{Ll}{4,}(?![\w@-]|\.\w)", text)
        seen.update(found)
        holders.update(set(found))
    common = sorted(word for word, number in holders.items() if number >= _LEAST_DOCUMENTS)
    saving = {word: seen[word] * (len(tokenizer.tokenize(f" {word}")) - 1) for word in common}
    return [word for word, gain in Counter(saving).most_common(count) if gain]


def extend(network: Any, tokenizer: Any, new: Sequence[str]) -> None:
    """Adds whole words, each starting from the mean of the pieces that it had."""
    pieces = [tokenizer(f" {word}", add_special_tokens=False)["input_ids"] for word in new]
    tokenizer.add_tokens([transformers.AddedToken(w, single_word=True, lstrip=True) for w in new])
    network.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    table = network.get_input_embeddings().weight
    with torch.no_grad():
        for word, ids in zip(new, pieces, strict=True):
            table[tokenizer.convert_tokens_to_ids(word)] = table[ids].mean(dim=0)


def _cloze(windows: list[list[int]], tokenizer: Any, draw: random.Random) -> list[Example]:
    """BERT's scheme: 15% of tokens are to be guessed; of those 80% are masked and 10% swapped."""
    examples = []
    for window in windows:
        ids, targets = list(window), [IGNORED] * len(window)
        for index in draw.sample(range(1, len(ids) - 1), max(1, round(0.15 * (len(ids) - 2)))):
            targets[index], chance = ids[index], draw.random()
            if chance < 0.9:
                ids[index] = (
                    tokenizer.mask_token_id if chance < 0.8 else draw.randrange(len(tokenizer))
                )
        examples.append((ids, targets))
    return examples


def adapt(recipe: Recipe, texts: Sequence[str], work: Path) -> tuple[Any, Any, Curve]:
    """The adapted encoder with no head, its tokenizer, and the masked-LM curve."""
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
        extend(network, tokenizer, mine(texts, tokenizer, recipe.new_words))
    curve: Curve = []
    if recipe.mlm:
        share = min(1.0, recipe.mlm_characters / sum(map(len, texts)))
        size, ends = recipe.window - 2, (tokenizer.cls_token_id, tokenizer.sep_token_id)
        encoded = (
            tokenizer.backend_tokenizer.encode(t, add_special_tokens=False).ids for t in texts
        )
        windows = [
            [ends[0], *ids[i : i + size], ends[1]]
            for ids in encoded
            for i in range(0, len(ids), size)
        ]

        def examples(draw: random.Random) -> list[Example]:
            return _cloze(
                draw.sample(windows, max(1, round(share * len(windows)))), tokenizer, draw
            )

        curve = fit(
            "Adapting", network, examples, recipe.mlm_schedule, work / "mlm.pt", recipe.seed
        )
    return network.base_model.cpu(), tokenizer, curve
