"""An attacker who knows how hardening works."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.attacks.attacker import MOST_GUESSES
from maskproof.core.needs import Needs
from maskproof.core.types import Attempt, Record

ADAPTIVE = "adaptive"


@dataclass(frozen=True)
class SkipTheTop:
    """Guesses just below the `k` people whom hardening puts above the subject.

    `search` names the attack whose ranking it reads.
    """

    search: str
    k: int
    name: str = ADAPTIVE
    needs: Needs = Needs()

    @property
    def inputs(self) -> tuple[str, ...]:
        return (self.search,)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        attacked = []
        for record in records:
            attempt = self._skip(record.attempts[self.search])
            attacked.append(replace(record, attempts={self.name: attempt}))
        return attacked

    def _skip(self, ranked: Attempt) -> Attempt:
        names = [name for name, _ in ranked.candidates]
        if not names:
            return Attempt(outcome="left_out", pool=ranked.pool)
        # Goals run from k to 2k and rounds overshoot them, so the subject is likeliest near 2k.
        latest_start = max(0, len(names) - MOST_GUESSES)
        start = min(2 * self.k, latest_start)
        return Attempt(tuple(names[start : start + MOST_GUESSES]), pool=ranked.pool)
