"""Which kind of thing a word stands for, so that a mask can say what it hides."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Kinds:
    """Each word is as a dictionary gives it. The `general_words` stay when a name is masked."""

    occupations: frozenset[str]
    occupation_endings: tuple[str, ...]
    health: frozenset[str]
    health_endings: tuple[str, ...]
    pastimes: frozenset[str]
    instruments: frozenset[str]
    offences: frozenset[str]
    achievements: frozenset[str]
    religions: frozenset[str]
    relatives: frozenset[str]
    general_words: frozenset[str]
