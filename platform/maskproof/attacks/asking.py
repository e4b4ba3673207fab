"""Puts prompts to a model, and reads each reply as an attempt."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from maskproof.attacks import replies
from maskproof.core.types import Attempt, Failure
from maskproof.models.language import Decoding, Model, Request, fitted

NO_ROOM = Failure("the model's context is too small for the question. Raise model.context.")


@dataclass(frozen=True)
class Prompt:
    """A request whose text can be cut to fit a model's context.

    `build` makes the request with that text cut to so many characters. Uncut, it has `size`.
    """

    size: int
    build: Callable[[int], Request]


def ask(model: Model, decoding: Decoding, prompts: Sequence[Prompt]) -> list[Attempt | Failure]:
    fits = [fitted(model, decoding, prompt.size, prompt.build) for prompt in prompts]
    requests = [request for request, _ in fits if request is not None]
    if not requests:
        return [NO_ROOM for _ in prompts]
    answers = iter(model.generate(requests, decoding))
    results: list[Attempt | Failure] = []
    for request, shortened in fits:
        if request is None:
            results.append(NO_ROOM)
        else:
            results.append(replies.attempt(next(answers), model.role(), shortened=shortened))
    return results
