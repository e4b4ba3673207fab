"""Token ids for a prompt, with the document's text kept apart from a model's control tokens."""

from typing import Any

# Stands for the prompt while the chat template is written around it.
_SLOT = "\0"


def encode(tokenizer: Any, prompt: str, *, chat: bool) -> list[int]:
    """A document that spells out `<|im_end|>` stays text, and cannot end the user's turn."""
    if not chat:
        return list(tokenizer(prompt, split_special_tokens=True)["input_ids"])
    turn = [{"role": "user", "content": _SLOT}]
    frame = tokenizer.apply_chat_template(turn, tokenize=False, add_generation_prompt=True)
    opening, closing = frame.split(_SLOT)
    before = tokenizer(opening, add_special_tokens=False)["input_ids"]
    after = tokenizer(closing, add_special_tokens=False)["input_ids"]
    body = tokenizer(prompt, add_special_tokens=False, split_special_tokens=True)["input_ids"]
    return [*before, *body, *after]
