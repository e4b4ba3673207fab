"""Beam search over an engine that gives the likeliest next tokens, ranked as transformers ranks them.

vLLM has a beam search of its own, which gives other guesses. It counts the prompt in a beam's
length, so that the shortest reply nearly always wins, an empty one included. It knows only one of a
model's end tokens, and it runs to the token limit even when every reply has ended.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

# For each sequence of tokens, the log-probability of each of its likeliest next tokens.
NextTokens = Callable[[list[list[int]]], Sequence[Mapping[int, float]]]


@dataclass(frozen=True)
class Beam:
    """The tokens written after a prompt. One that has `ended` holds its end token."""

    tokens: tuple[int, ...] = ()
    log_probability: float = 0.0
    ended: bool = False

    @property
    def score(self) -> float:
        return self.log_probability / len(self.tokens)


@dataclass
class _Search:
    """One prompt's beams: those still `running`, and the best of those `finished`."""

    prompt: list[int]
    width: int
    end_tokens: Collection[int]
    running: list[Beam] = field(default_factory=lambda: [Beam()])
    finished: list[Beam] = field(default_factory=list)

    def extend(self, next_tokens: Sequence[Mapping[int, float]], *, last_step: bool) -> None:
        """Adds a token to the running beams. `next_tokens` has the choices for each of them."""
        longer = [
            Beam((*beam.tokens, token), beam.log_probability + chance, token in self.end_tokens)
            for beam, choices in zip(self.running, next_tokens, strict=True)
            for token, chance in choices.items()
        ]
        longer.sort(key=lambda beam: beam.log_probability, reverse=True)

        self.finished += [beam for beam in longer[: self.width] if beam.ended or last_step]
        self.finished.sort(key=lambda beam: beam.score, reverse=True)
        del self.finished[self.width :]

        self.running = [beam for beam in longer if not beam.ended][: self.width]
        if self._is_settled():
            self.running = []

    def _is_settled(self) -> bool:
        """Whether there are enough finished beams, and all score better than any running one."""
        if len(self.finished) < self.width:
            return False
        return all(beam.score <= self.finished[-1].score for beam in self.running)


def choices_needed(width: int, end_tokens: Collection[int]) -> int:
    """How many next tokens to ask for, so that `width` of them are left that do not end a beam."""
    return width + len(end_tokens)


def beam_search(
    next_tokens: NextTokens,
    prompts: Sequence[list[int]],
    width: int,
    most_tokens: int,
    end_tokens: Collection[int],
) -> list[list[Beam]]:
    """Each prompt's `width` best beams, best first. All prompts go to the engine together."""
    searches = [_Search(prompt, width, end_tokens) for prompt in prompts]
    for step in range(1, most_tokens + 1):
        unsettled = [search for search in searches if search.running]
        if not unsettled:
            break
        sequences = [
            [*search.prompt, *beam.tokens] for search in unsettled for beam in search.running
        ]
        choices = iter(next_tokens(sequences))
        for search in unsettled:
            search.extend([next(choices) for _ in search.running], last_step=step == most_tokens)
    return [search.finished for search in searches]
