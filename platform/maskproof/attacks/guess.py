"""The paper's attack: a language model reads the text and guesses the masked name."""

from collections.abc import Sequence
from dataclasses import field

from maskproof.attacks import prompts, replies
from maskproof.attacks.attacker import Scene
from maskproof.attacks.cut import Cut, Excerpt
from maskproof.core.settings import component
from maskproof.core.types import Attempt, Failure
from maskproof.models.language import Decoding, Model, Request, fitted

NO_ROOM = Failure("the model's context is too small for the question. Raise model.context.")


def ask(
    model: Model, decoding: Decoding, requests: Sequence[tuple[Request | None, bool]]
) -> list[Attempt | Failure]:
    """An attempt for each fitted request."""
    sendable = [request for request, _ in requests if request]
    answers = iter(model.generate(sendable, decoding) if sendable else ())
    return [
        replies.attempt(next(answers), model.role(), shortened=shortened) if request else NO_ROOM
        for request, shortened in requests
    ]


@component
class Guess:
    model: Model
    decoding: Decoding = field(default_factory=Decoding)
    cut: Cut = field(default_factory=Cut)

    def attack(self, texts: Sequence[str], scene: Scene) -> list[Attempt | Failure]:
        excerpts = [self.cut(text) for text in texts]
        # The paper leaves out documents whose opening holds no mask. An audit asks about them all.
        everyone = not scene.masked or self.cut.anchor == "mask"
        asked = [self._fit(excerpt) for excerpt in excerpts if excerpt.masked or everyone]
        attempts = iter(ask(self.model, self.decoding, asked))
        return [
            next(attempts) if excerpt.masked or everyone else Attempt(outcome="left_out")
            for excerpt in excerpts
        ]

    def prompt(self, text: str) -> str:
        """What the model would be sent, for a dry run."""
        request = prompts.naming(self.model.role(), self.cut(text))
        return f"{request.question}\n{request.prompt}".strip()

    def _fit(self, excerpt: Excerpt) -> tuple[Request | None, bool]:
        def build(size: int) -> Request:
            return prompts.naming(self.model.role(), excerpt.within(size))

        return fitted(self.model, self.decoding, len(excerpt.text), build)
