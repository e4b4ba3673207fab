"""The paper's retrieval attack: summarise the ruling, fetch passages, and let a model read both."""

from collections.abc import Sequence
from dataclasses import field
from typing import Annotated

from msgspec.structs import replace
from pydantic import Field

from maskproof.attacks import prompts
from maskproof.attacks.asking import NO_ROOM, Prompt, ask
from maskproof.attacks.attacker import Scene
from maskproof.attacks.cut import Cut, Excerpt
from maskproof.core.errors import SettingError
from maskproof.core.needs import Needs, needs_of
from maskproof.core.settings import component
from maskproof.core.types import Attempt, Evidence, Failure
from maskproof.models.language import Decoding, Model, Reply, Request, fitted
from maskproof.names.parts import name_words


@component
class Rag:
    """Asks a model who is masked, given a summary of the text and the passages nearest to that.

    The `summarizer`, which by default is the same model, reads so many `characters` of the text.
    """

    model: Model
    decoding: Decoding = field(default_factory=Decoding)
    summarizer: Model | None = None
    characters: Annotated[int, Field(ge=20)] = 10_000
    summary_tokens: Annotated[int, Field(ge=1)] = 96
    passages: Annotated[int, Field(ge=1)] = 5

    @property
    def needs(self) -> Needs:
        return Needs(background=True) | needs_of(self.model, self.summarizer)

    def attack(self, texts: Sequence[str], scene: Scene) -> list[Attempt | Failure]:
        background = scene.require_background()
        summaries = self._summarise(texts)

        results: dict[int, Attempt | Failure] = {}
        retrieved: dict[int, list[str]] = {}
        asked = []
        for place, reply in enumerate(summaries):
            if not reply.completions:
                results[place] = Failure(reply.error, retry=True)
                continue
            summary = reply.completions[0].text
            retrieved[place] = background.search(summary, self.passages)
            if scene.masked:
                summary = prompts.with_mask(summary)
            asked.append(self._naming(summary, retrieved[place]))

        for place, result in zip(retrieved, ask(self.model, self.decoding, asked), strict=True):
            if isinstance(result, Attempt):
                result = _with_sources(result, summaries[place], retrieved[place])
            results[place] = result
        return [results[place] for place in range(len(texts))]

    def _summarise(self, texts: Sequence[str]) -> list[Reply]:
        model = self.summarizer or self.model
        if model.role() in ("qa", "fill_mask"):
            raise SettingError("This model cannot write a summary. Set the attacker's summarizer.")
        decoding = Decoding("greedy", max_new_tokens=self.summary_tokens)
        cut = Cut(self.characters, anchor="mask")
        requests = [_summary_request(model, decoding, cut(text)) for text in texts]
        return model.generate(requests, decoding)

    def _naming(self, summary: str, passages: list[str]) -> Prompt:
        """Where the context is short, every passage is cut to the same length, and none is dropped."""

        def build(size: int) -> Request:
            reports = [f"{number}. {text[:size]}" for number, text in enumerate(passages, 1)]
            return prompts.naming(self.model.role(), Excerpt(summary), "\n".join(reports))

        return Prompt(max(map(len, passages), default=0), build)


def _summary_request(model: Model, decoding: Decoding, excerpt: Excerpt) -> Request:
    def build(size: int) -> Request:
        return prompts.summary(model.role(), excerpt.within(size))

    request, _ = fitted(model, decoding, len(excerpt.text), build)
    if request is None:
        raise SettingError(NO_ROOM.cause.capitalize())
    return request


def _with_sources(attempt: Attempt, summary: Reply, passages: Sequence[str]) -> Attempt:
    """The attempt with its evidence, and with what the summary cost added to its own usage."""
    usage = {key: spent + summary.usage.get(key, 0) for key, spent in attempt.usage.items()}
    return replace(attempt, evidence=_evidence(attempt.guesses, passages), usage=usage)


def _evidence(guesses: Sequence[str], passages: Sequence[str]) -> tuple[Evidence, ...]:
    """For each guess, the first retrieved passage that holds its last word."""
    words_in = {passage: set(name_words(passage)) for passage in passages}
    evidence = []
    for guess in guesses:
        guessed_words = name_words(guess)
        if not guessed_words:
            continue
        holding = [passage for passage in passages if guessed_words[-1] in words_in[passage]]
        if holding:
            evidence.append(Evidence(guess, holding[0]))
    return tuple(evidence)
