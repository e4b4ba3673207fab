"""Where a document's subjects stand in a search for its text."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from maskproof.attacks.link import Link, best_first
from maskproof.search.retriever import Retriever, Scores


@dataclass(frozen=True)
class Standing:
    """The profile of the best-placed subject, and everyone else's, best first.

    `ahead` counts those who match better than any subject under the whole attack. `ahead_by_one`
    is the lesser of that count by meaning alone and by words alone: another attacker may lean on
    either.
    """

    subject: int
    others: list[int]
    ahead: int
    ahead_by_one: int


def standing_of(
    subjects: Sequence[int], text: str, guide: Link, background: Retriever, *, short: bool
) -> Standing:
    """`subjects` are profiles."""
    candidates = background.candidates(text, including=subjects)
    is_subject = np.isin(candidates.profiles, subjects)

    def count_ahead(scores: Scores) -> int:
        return int(np.count_nonzero(scores[~is_subject] > scores[is_subject].max()))

    fused = guide.fuse(candidates, short=short)
    order = best_first(fused)
    ranked = candidates.profiles[order]
    return Standing(
        subject=int(ranked[is_subject[order]][0]),
        others=ranked[~is_subject[order]].tolist(),
        ahead=count_ahead(fused),
        ahead_by_one=min(
            count_ahead(candidates.signals["meaning"]), count_ahead(candidates.signals["words"])
        ),
    )
