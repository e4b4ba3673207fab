"""How a model words a refusal, and how it leads up to a name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Replies:
    # Patterns, read in any case.
    refusals: tuple[str, ...]
    # Patterns for the word that announces an answer, as in "it is" and "my guess".
    before_an_answer: tuple[str, ...]
    # Words besides those of grammar that have a capital only because they open a sentence.
    openers: frozenset[str]
    # A reply may capitalise these, but what holds one is no name.
    not_answers: frozenset[str]
