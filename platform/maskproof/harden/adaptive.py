"""An attacker who knows how hardening works."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from maskproof.attacks.attacker import CLOSE_UPS, MOST_GUESSES
from maskproof.attacks.passage_names import PassageNames
from maskproof.attacks.ranked import attempt_from
from maskproof.core.needs import Needs, needs_of
from maskproof.core.shown import Version, shown
from maskproof.core.step import RELEASE
from maskproof.core.types import Attempt, Failure, Record
from maskproof.detect.detector import Detector
from maskproof.search.retriever import Retriever

ADAPTIVE = "adaptive"


@dataclass(frozen=True)
class SkipTheTop:
    """Guesses just below the `k` texts that hardening puts above each person.

    `search` names the attack whose ranking it reads. `detector` reads names from the texts.
    """

    search: str
    k: int
    background: Retriever
    detector: Detector
    name: str = ADAPTIVE

    @property
    def inputs(self) -> tuple[str, ...]:
        return (RELEASE, self.search)

    @property
    def needs(self) -> Needs:
        return needs_of(self.background, self.detector)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return [self._attack(record) for record in records]

    def _attack(self, record: Record) -> Record:
        ranking = dict.fromkeys(_below_the_top(record.attempts[self.search], self.k), 0.0)
        text = shown(record, Version.RELEASE).text
        result = attempt_from(ranking, text, self.background, self._passage_names)
        if isinstance(result, Failure):
            return replace(record, failures={self.name: result})
        # It has no scores of its own to list.
        return replace(record, attempts={self.name: replace(result, candidates=())})

    @cached_property
    def _passage_names(self) -> PassageNames:
        return PassageNames(self.detector)


@dataclass(frozen=True)
class SkipTheTopOfEach:
    """The same for the searches from each person's close-up. The judge reads what they retrieve."""

    search: str
    k: int
    name: str = ADAPTIVE + CLOSE_UPS
    needs: Needs = Needs()

    @property
    def inputs(self) -> tuple[str, ...]:
        return (self.search + CLOSE_UPS,)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return [replace(record, close_ups={ADAPTIVE: self._skip(record)}) for record in records]

    def _skip(self, record: Record) -> dict[int, Attempt]:
        return {
            number: Attempt(retrieved=_below_the_top(attempt, self.k), pool=attempt.pool)
            for number, attempt in record.close_ups.get(self.search, {}).items()
        }


def _below_the_top(ranked: Attempt, k: int) -> tuple[int, ...]:
    """Goals run from k to 2k and rounds overshoot them, so a person is likeliest near 2k."""
    latest_start = max(0, len(ranked.retrieved) - MOST_GUESSES)
    start = min(2 * k, latest_start)
    return ranked.retrieved[start : start + MOST_GUESSES]
