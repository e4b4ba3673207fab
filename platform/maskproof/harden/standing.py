"""Where a protected person stands in a search for some text."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from maskproof.attacks.link import best_first
from maskproof.search.retriever import Candidates, Scores


@dataclass(frozen=True)
class Standing:
    """The best-placed profile that gives the person away, and the `rivals` that do not, best first.

    `ahead` counts those that match better under the whole attack. The other two count them under
    one signal, since another attacker may lean on either.
    """

    profile: int
    rivals: list[int]
    ahead: int
    ahead_by_meaning: int
    ahead_by_words: int

    def is_exposed(self, goal: int) -> bool:
        """So many must be ahead under the whole attack, and the person must top no single signal."""
        tops_a_signal = 0 in (self.ahead_by_meaning, self.ahead_by_words)
        return self.ahead < goal or (goal > 0 and tops_a_signal)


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
        ahead_by_meaning=count_ahead(ranked(candidates.signals["meaning"])),
        ahead_by_words=count_ahead(ranked(candidates.signals["words"])),
    )
