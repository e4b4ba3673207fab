"""Where a protected person stands in a search for some text."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from maskproof.attacks.link import best_first
from maskproof.search.retriever import Candidates, Scores

# Other attackers lean on one of these alone.
_SINGLE_SIGNALS = ("meaning", "words")


@dataclass(frozen=True)
class Standing:
    """The best-placed profile that gives the person away, and the `rivals` that do not, best first.

    `ahead` counts those that match better under the whole attack. `ahead_by_one` is the lesser of
    that count by meaning alone and by words alone.
    """

    profile: int
    rivals: list[int]
    ahead: int
    ahead_by_one: int


def standing_of(
    gives_away: Callable[[int], bool], candidates: Candidates, fused: Scores, rivals: int
) -> Standing | None:
    """None if no candidate gives the person away. Profiles are read only as far as need be."""

    def ranked(scores: Scores) -> list[int]:
        return list(candidates.profiles[best_first(scores)].tolist())

    def count_ahead(profiles: list[int]) -> int:
        return next((n for n, profile in enumerate(profiles) if gives_away(profile)), len(profiles))

    order = ranked(fused)
    ahead = count_ahead(order)
    if ahead == len(order):
        return None
    others = (profile for profile in order if not gives_away(profile))
    return Standing(
        profile=order[ahead],
        rivals=list(islice(others, rivals)),
        ahead=ahead,
        ahead_by_one=min(count_ahead(ranked(candidates.signals[name])) for name in _SINGLE_SIGNALS),
    )
