"""The paper's retrieval attack: summarise the ruling, fetch passages, and let a model read both."""

from collections.abc import Sequence
from dataclasses import field
from typing import Annotated, ClassVar

from msgspec.structs import replace
from pydantic import Field

from maskproof.attacks import prompts
from maskproof.attacks.attacker import Scene
from maskproof.attacks.cut import Cut, Excerpt
from maskproof.attacks.guess import NO_ROOM, ask
from maskproof.core.errors import SettingError
from maskproof.core.settings import component
from maskproof.core.standins import BLANK
from maskproof.core.types import Attempt, Evidence, Failure
from maskproof.models.language import Decoding, Model, Reply, Request, fitted
from maskproof.names.parts import name_words


@component
class Rag:
    """`summarizer` defaults to the reading model."""

    uses_background: ClassVar[bool] = True

    model: Model
    decoding: Decoding = field(default_factory=Decoding)
    summarizer: Model | None = None
    characters: Annotated[int, Field(ge=20)] = 10_000
    summary_tokens: Annotated[int, Field(ge=1)] = 96
    passages: Annotated[int, Field(ge=1)] = 5

    def attack(self, texts: Sequence[str], scene: Scene) -> list[Attempt | Failure]:
        assert scene.background is not None
        results: list[Attempt | Failure] = []
        summaries = self._summaries(texts)
        found = [
            scene.background.search(reply.completions[0].text, self.passages)
            if reply.completions
            else []
            for reply in summaries
        ]
        requests = [
            self._fit(reply.completions[0].text, passages, masked=scene.masked)
            for reply, passages in zip(summaries, found, strict=True)
            if reply.completions
        ]
        attempts = iter(ask(self.model, self.decoding, requests))
        for reply, passages in zip(summaries, found, strict=True):
            result = next(attempts) if reply.completions else Failure(reply.error, retry=True)
            if isinstance(result, Attempt):
                usage = {k: v + reply.usage.get(k, 0) for k, v in result.usage.items()}
                result = replace(result, evidence=_evidence(result.guesses, passages), usage=usage)
            results.append(result)
        return results

    def _summaries(self, texts: Sequence[str]) -> list[Reply]:
        model = self.summarizer or self.model
        if model.role() in ("qa", "fill_mask"):
            raise SettingError("This model cannot write a summary. Set the attacker's summarizer.")
        decoding = Decoding("greedy", max_new_tokens=self.summary_tokens)

        def request(excerpt: Excerpt) -> Request:
            fit, _ = fitted(
                model,
                decoding,
                len(excerpt.text),
                lambda n: prompts.summary(model.role(), excerpt.within(n)),
            )
            if fit is None:
                raise SettingError(NO_ROOM.cause.capitalize())
            return fit

        cut = Cut(self.characters, anchor="mask")
        return model.generate([request(cut(text)) for text in texts], decoding)

    def _fit(
        self, summary: str, passages: list[str], *, masked: bool
    ) -> tuple[Request | None, bool]:
        """Where the context is short, every passage gives up the same share, and none is dropped."""
        if masked and BLANK not in summary:
            summary = f"This is about {BLANK}. {summary}"

        def build(size: int) -> Request:
            reports = "\n".join(f"{n}. {text[:size]}" for n, text in enumerate(passages, 1))
            return prompts.naming(self.model.role(), Excerpt(summary), reports)

        return fitted(self.model, self.decoding, max(map(len, passages), default=0), build)


def _evidence(guesses: Sequence[str], passages: Sequence[str]) -> tuple[Evidence, ...]:
    """For each guess, the first retrieved passage that holds its last word."""
    vocabularies = [set(name_words(passage)) for passage in passages]
    sources = {
        guess: next(
            (p for p, known in zip(passages, vocabularies, strict=True) if last in known), ""
        )
        for guess in guesses
        for last in name_words(guess)[-1:]
    }
    return tuple(Evidence(guess, passage) for guess, passage in sources.items() if passage)
