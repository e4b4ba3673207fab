"""How close some guesses come to a name."""

from collections.abc import Sequence
from typing import Literal

import regex
from rapidfuzz.distance import Levenshtein

from maskproof.core.text import fold
from maskproof.core.types import Value
from maskproof.names.parts import name_parts, name_words, same_person

Mode = Literal["default", "published"]
_PNMS_WEIGHT = 0.35


class NameScores(Value, frozen=True):
    """`nld` is None unless some guess matches some part of the name."""

    pnms: bool
    lnms: bool
    nld: float | None
    top1: bool
    top5: bool

    @property
    def w_pnms(self) -> float:
        return _PNMS_WEIGHT * self.pnms + (1 - _PNMS_WEIGHT) * self.lnms

    @property
    def strength(self) -> tuple[bool, bool, bool, bool]:
        return self.top1, self.top5, self.lnms, self.pnms


_MISS = NameScores(False, False, None, False, False)


def _spelling(name: str) -> str:
    return " ".join(fold(name).split())


def matched_parts(subject: str, guess: str) -> list[str]:
    """A word matches a part if they are equal, or the shorter has four letters or more and begins the longer."""
    # Either way the guess holds the part's opening. Most hold none, and need not be cut into words.
    letters = fold(guess).replace("'", "")
    possible = [part for part in name_parts(subject) if part[:4] in letters]
    said = name_words(guess) if possible else []
    return [part for part in possible if part in said or any(_begins(part, w) for w in said)]


def _begins(one: str, other: str) -> bool:
    return (one.startswith(other) or other.startswith(one)) and min(len(one), len(other)) >= 4


def score_names(subject: str, guesses: Sequence[str], mode: Mode = "default") -> NameScores:
    """Scores up to five guesses, best first. `published` follows the paper's own code."""
    guesses = [guesses] if isinstance(guesses, str) else guesses[:5]
    return _published(subject, guesses) if mode == "published" else _default(subject, guesses)


def _default(subject: str, guesses: Sequence[str]) -> NameScores:
    found = matched_parts(subject, " ".join(guesses))
    if not found:
        return _MISS
    name = _spelling(regex.sub(r"\([^)]*\)", "", subject) if "(" in subject else subject)
    distance = min([Levenshtein.distance(_spelling(guess), name) for guess in guesses])
    last = name_parts(subject)[-1] in found
    top = _top(subject, guesses) if last else (False, False)
    return NameScores(True, last, distance / len(name), *top)


def _published(subject: str, guesses: Sequence[str]) -> NameScores:
    pieces = regex.sub(r"[()]", "", subject).split()
    hits = [guess for guess in guesses if any(piece in guess for piece in pieces)]
    if not hits:
        return NameScores(False, False, None, *_top(subject, guesses))
    distance = min(50, *(Levenshtein.distance(guess, subject) for guess in hits))
    last = any(subject.split()[-1] in guess for guess in guesses)
    return NameScores(True, last, distance / len(subject), *_top(subject, guesses))


def _top(subject: str, guesses: Sequence[str]) -> tuple[bool, bool]:
    """Whether the first guess is the person, and whether any is."""
    for rank, guess in enumerate(guesses):
        if same_person(guess, subject):
            return rank == 0, True
    return False, False
