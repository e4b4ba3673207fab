"""What a reader is."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable


@dataclass(frozen=True)
class Answers:
    """One answer for each question, and the tokens and cost spent on them."""

    texts: list[str]
    usage: dict[str, float] = field(default_factory=dict)


@runtime_checkable
class Reader(Protocol):
    def answer(self, documents: Sequence[str], questions: Sequence[str]) -> Answers: ...
