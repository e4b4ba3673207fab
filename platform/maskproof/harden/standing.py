"""Where a protected person stands in a search for some text."""

from dataclasses import dataclass

import numpy as np

from maskproof.attacks.link import Link, best_first, is_short
from maskproof.search.retriever import Candidates, Scores


@dataclass(frozen=True)
class Standing:
    """The best-placed profile that names the person, and those that do not, best first.

    `ahead` counts those that match better under the whole attack. `ahead_by_one` is the lesser of
    that count by meaning alone and by words alone: another attacker may lean on either.
    """

    profile: int
    others: list[int]
    ahead: int
    ahead_by_one: int


def standing_of(own: list[int], candidates: Candidates, guide: Link, *, short: bool) -> Standing:
    """`own` are the person's profiles, of which some must be among the candidates."""
    is_own = np.isin(candidates.profiles, own)

    def count_ahead(scores: Scores) -> int:
        return int(np.count_nonzero(scores[~is_own] > scores[is_own].max()))

    fused = guide.fuse(candidates, short=short)
    order = best_first(fused)
    ranked = candidates.profiles[order]
    return Standing(
        profile=int(ranked[is_own[order]][0]),
        others=ranked[~is_own[order]].tolist(),
        ahead=count_ahead(fused),
        ahead_by_one=min(
            count_ahead(candidates.signals["meaning"]), count_ahead(candidates.signals["words"])
        ),
    )
