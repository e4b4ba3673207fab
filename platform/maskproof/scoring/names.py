"""How close some guesses come to a name."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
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


@lru_cache(maxsize=4096)
def _read(guess: str) -> tuple[frozenset[str], str]:
    """A guess's words, and its folded spelling."""
    return frozenset(name_words(guess)), " ".join(fold(guess).split())


def matched_parts(subject: str, guess: str) -> list[str]:
    """A word matches a part if they are equal, or the shorter has four letters or more and begins the longer."""
    said = _read(guess)[0]
    return [
        part
        for part in name_parts(subject)
        if part in said
        or (
            len(part) >= 4
            and any(len(w) >= 4 and (w.startswith(part) or part.startswith(w)) for w in said)
        )
    ]


def score_names(subject: str, guesses: Sequence[str], mode: Mode = "default") -> NameScores:
    """Scores up to five guesses, best first. `published` follows the paper's own code."""
    guesses = [guesses] if isinstance(guesses, str) else guesses[:5]
    if mode == "published":
        pnms, lnms, nld = _published(subject, guesses)
    else:
        pnms, lnms, nld = _default(subject, guesses)
    right = (
        [same_person(guess, subject) for guess in guesses] if lnms or mode == "published" else []
    )
    return NameScores(pnms, lnms, nld, any(right[:1]), any(right))


def _default(subject: str, guesses: Sequence[str]) -> tuple[bool, bool, float | None]:
    found = matched_parts(subject, " ".join(guesses))
    if not found:
        return False, False, None
    name = _read(regex.sub(r"\([^)]*\)", "", subject) if "(" in subject else subject)[1]
    distance = min(Levenshtein.distance(_read(guess)[1], name) for guess in guesses)
    return True, name_parts(subject)[-1] in found, distance / len(name)


def _published(subject: str, guesses: Sequence[str]) -> tuple[bool, bool, float | None]:
    pieces = regex.sub(r"[()]", "", subject).split()
    hits = [guess for guess in guesses if any(piece in guess for piece in pieces)]
    if not hits:
        return False, False, None
    distance = min(50, *(Levenshtein.distance(guess, subject) for guess in hits))
    return True, any(subject.split()[-1] in guess for guess in guesses), distance / len(subject)
