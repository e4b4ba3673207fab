"""An attacker who knows how hardening works."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.core.needs import Needs
from maskproof.core.types import Attempt, Record

ADAPTIVE = "adaptive"


@dataclass(frozen=True)
class SkipTheTop:
    """Takes a search's ranking, and guesses just below the `k` that hardening puts above the subject."""

    search: str
    k: int
    name: str = ADAPTIVE
    needs: Needs = Needs()

    @property
    def inputs(self) -> tuple[str, ...]:
        return (self.search,)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return [
            replace(r, attempts={self.name: self._skip(r.attempts[self.search])}) for r in records
        ]

    def _skip(self, ranked: Attempt) -> Attempt:
        # Goals run from k to 2k and rounds overshoot them, so the subject is likeliest near 2k.
        start = min(2 * self.k, max(0, len(ranked.candidates) - 5))
        guesses = tuple(name for name, _ in ranked.candidates[start : start + 5])
        return Attempt(guesses, "guessed" if guesses else "left_out", pool=ranked.pool)
