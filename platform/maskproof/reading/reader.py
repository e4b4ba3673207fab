"""What a reader is."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from maskproof.models.language import Reply


@dataclass(frozen=True)
class Answers:
    """One answer for each question, and the tokens and cost spent on them."""

    texts: list[str]
    usage: dict[str, float] = field(default_factory=dict)


@runtime_checkable
class Reader(Protocol):
    """Answers a matter's questions from its documents."""

    def answer(self, documents: Sequence[str], questions: Sequence[str]) -> Answers: ...


def total_usage(replies: Iterable[Reply]) -> dict[str, float]:
    total: Counter[str] = Counter()
    for reply in replies:
        total.update(reply.usage)
    return dict(total)
