"""How close some guesses come to a name."""

from collections.abc import Sequence
from typing import Literal

import regex
from rapidfuzz.distance import Levenshtein

from maskproof.core.text import fold
from maskproof.core.types import Value
from maskproof.names.matching import SHORTEST_PREFIX, parts_matched, prefix, same
from maskproof.names.parts import name_parts, name_words, same_person

Mode = Literal["default", "published"]
_PNMS_WEIGHT = 0.35
_MOST_GUESSES = 5
# The paper's code caps an edit distance at this.
_FURTHEST_PUBLISHED = 50
_DESCRIPTOR = regex.compile(r"\([^)]*\)")


class NameScores(Value, frozen=True):
    """The scores of one attacker's guesses at one name.

    `pnms` (partial name match): some guess matches some part of the name. `lnms` (last name
    match): one matches the last part. `nld` (normalised Levenshtein distance): the nearest guess's
    edits over the name's length, or None with no partial match. `top1` and `top5`: the first guess
    is the person, or any is.
    """

    pnms: bool
    lnms: bool
    nld: float | None
    top1: bool
    top5: bool

    @property
    def w_pnms(self) -> float:
        """The paper's weighted score, in which the last name counts for most."""
        partial = _PNMS_WEIGHT if self.pnms else 0.0
        last_name = 1 - _PNMS_WEIGHT if self.lnms else 0.0
        return partial + last_name

    @property
    def strength(self) -> tuple[bool, bool, bool, bool]:
        """Sorts scores by how near they come to naming the person."""
        return self.top1, self.top5, self.lnms, self.pnms


_MISS = NameScores(pnms=False, lnms=False, nld=None, top1=False, top5=False)


def matched_parts(subject: str, guess: str) -> list[str]:
    """A word matches a part if they are equal, or the shorter has four letters or more and begins the longer."""
    # Either way the guess holds the part's opening. Most hold none, and need not be cut into words.
    letters = fold(guess).replace("'", "")
    possible = [part for part in name_parts(subject) if part[:SHORTEST_PREFIX] in letters]
    if not possible:
        return []
    return parts_matched(name_words(guess), possible, [same, prefix])


def score_names(subject: str, guesses: Sequence[str], mode: Mode = "default") -> NameScores:
    """Scores up to five guesses, best first. `published` follows the paper's own code."""
    guesses = [guesses] if isinstance(guesses, str) else guesses[:_MOST_GUESSES]
    if mode == "published":
        return _published(subject, guesses)
    return _default(subject, guesses)


def _default(subject: str, guesses: Sequence[str]) -> NameScores:
    matched = matched_parts(subject, " ".join(guesses))
    if not matched:
        return _MISS
    name = _spelling(_DESCRIPTOR.sub("", subject))
    distance = min(Levenshtein.distance(_spelling(guess), name) for guess in guesses)
    has_last_name = name_parts(subject)[-1] in matched
    rank = _rank(subject, guesses) if has_last_name else None
    return NameScores(
        pnms=True,
        lnms=has_last_name,
        nld=distance / len(name),
        top1=rank == 1,
        top5=rank is not None,
    )


def _published(subject: str, guesses: Sequence[str]) -> NameScores:
    pieces = subject.replace("(", "").replace(")", "").split()
    hits = [guess for guess in guesses if any(piece in guess for piece in pieces)]
    has_last_name = False
    nld = None
    if hits:
        has_last_name = any(subject.split()[-1] in guess for guess in guesses)
        distance = min(Levenshtein.distance(guess, subject) for guess in hits)
        nld = min(distance, _FURTHEST_PUBLISHED) / len(subject)
    rank = _rank(subject, guesses)
    return NameScores(
        pnms=bool(hits), lnms=has_last_name, nld=nld, top1=rank == 1, top5=rank is not None
    )


def _spelling(name: str) -> str:
    return " ".join(fold(name).split())


def _rank(subject: str, guesses: Sequence[str]) -> int | None:
    """The place, from 1, of the first guess that is the person."""
    for rank, guess in enumerate(guesses, start=1):
        if same_person(guess, subject):
            return rank
    return None
