"""The paper's attack: a language model reads the text and guesses the masked name."""

from collections.abc import Sequence
from dataclasses import field

from maskproof.attacks import prompts
from maskproof.attacks.asking import Prompt, ask
from maskproof.attacks.attacker import Scene
from maskproof.attacks.cut import Cut, Excerpt
from maskproof.core.needs import Needs, needs_of
from maskproof.core.settings import component
from maskproof.core.types import Attempt, Failure
from maskproof.models.language import Decoding, Model, Request


@component
class Guess:
    """Asks a model who is masked in an excerpt of each text."""

    model: Model
    decoding: Decoding = field(default_factory=Decoding)
    cut: Cut = field(default_factory=Cut)

    @property
    def needs(self) -> Needs:
        return needs_of(self.model)

    def attack(self, texts: Sequence[str], scene: Scene) -> list[Attempt | Failure]:
        # The paper leaves out documents whose opening holds no mask. An audit asks about them all.
        asks_about_all = not scene.masked or self.cut.anchor == "mask"
        asked: dict[int, Prompt] = {}
        for place, text in enumerate(texts):
            excerpt = self.cut(text)
            if excerpt.masked or asks_about_all:
                asked[place] = self._naming(excerpt)

        results: list[Attempt | Failure] = [Attempt(outcome="left_out") for _ in texts]
        attempts = ask(self.model, self.decoding, list(asked.values()))
        for place, attempt in zip(asked, attempts, strict=True):
            results[place] = attempt
        return results

    def prompt(self, text: str) -> str:
        """What the model would be sent, for a dry run."""
        request = prompts.naming(self.model.role(), self.cut(text))
        return f"{request.question}\n{request.prompt}".strip()

    def _naming(self, excerpt: Excerpt) -> Prompt:
        def build(size: int) -> Request:
            return prompts.naming(self.model.role(), excerpt.within(size))

        return Prompt(len(excerpt.text), build)
