"""How close some guesses come to a name."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import regex
from rapidfuzz.distance import Levenshtein

from maskproof.core.names import name_parts, name_words, same_person
from maskproof.core.text import fold

Mode = Literal["default", "published"]
_PNMS_WEIGHT = 0.35


@dataclass(frozen=True)
class NameScores:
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


def matches(word: str, part: str) -> bool:
    """Equal, or the shorter has four letters or more and begins the longer."""
    shorter, longer = sorted((word, part), key=len)
    return word == part or (len(shorter) >= 4 and longer.startswith(shorter))


def matched_parts(subject: str, guess: str) -> list[str]:
    guessed = name_words(guess)
    return [part for part in name_parts(subject) if any(matches(word, part) for word in guessed)]


def score_names(subject: str, guesses: Sequence[str], mode: Mode = "default") -> NameScores:
    """Scores up to five guesses, best first. `published` follows the paper's own code."""
    guesses = [guesses] if isinstance(guesses, str) else guesses[:5]
    right = [same_person(guess, subject) for guess in guesses]
    pnms, lnms, nld = (_published if mode == "published" else _default)(subject, guesses)
    return NameScores(pnms, lnms, nld, any(right[:1]), any(right))


def _default(subject: str, guesses: Sequence[str]) -> tuple[bool, bool, float | None]:
    found = {part for guess in guesses for part in matched_parts(subject, guess)}
    if not found:
        return False, False, None
    name = _tidy(regex.sub(r"\([^)]*\)", "", subject))
    distance = min(Levenshtein.distance(_tidy(guess), name) for guess in guesses)
    return True, name_parts(subject)[-1] in found, distance / len(name)


def _tidy(name: str) -> str:
    return " ".join(fold(name).split())


def _published(subject: str, guesses: Sequence[str]) -> tuple[bool, bool, float | None]:
    pieces = regex.sub(r"[()]", "", subject).split()
    hits = [guess for guess in guesses if any(piece in guess for piece in pieces)]
    if not hits:
        return False, False, None
    distance = min(50, *(Levenshtein.distance(guess, subject) for guess in hits))
    return True, any(subject.split()[-1] in guess for guess in guesses), distance / len(subject)
