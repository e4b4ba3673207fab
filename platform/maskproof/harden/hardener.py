"""The greedy search for extra masks."""

import random
from collections.abc import Sequence
from dataclasses import field
from itertools import count
from typing import Annotated

import numpy as np
from pydantic import Field

from maskproof.attacks.link import LONG, Link, signals
from maskproof.core.masks import apply
from maskproof.core.settings import component
from maskproof.core.text import WORD
from maskproof.core.types import Hardening, Mask, Record
from maskproof.harden.evidence import Weigher
from maskproof.harden.units import Unit, units
from maskproof.names.parts import name_parts
from maskproof.scoring.risk import subjects_of
from maskproof.search.background import Background, unmasked_words

# Stands for each added mask until the step numbers them.
PROBE = "[DETAIL]"


@component
class Budget:
    """Extra masking for a document: `share` of its words or `words`, whichever is more, up to `most`."""

    share: Annotated[float, Field(ge=0, le=1)] = 0.08
    words: Annotated[int, Field(ge=0)] = 45
    most: Annotated[float, Field(ge=0, le=1)] = 0.6

    def __call__(self, total: int) -> int:
        return int(min(max(self.share * total, self.words), self.most * total))


@component
class Hardener:
    """Masks until at least `k` others match better than the subject, under `guide`'s weights.

    Each document's real goal is drawn from `k` to twice `k`, seeded by its original text, since a
    subject always pushed to one rank is as easy to find as one at the top.
    """

    guide: Link
    k: Annotated[int, Field(ge=0)] = 5
    budget: Budget = field(default_factory=Budget)

    def harden(
        self, record: Record, answers: Sequence[str], weigher: Weigher
    ) -> tuple[list[Mask], Hardening]:
        """The masks to add, which have a reason and no number yet."""
        assert record.base is not None
        text, base, background = record.document.text, record.base.masks, weigher.background
        targets = profiles_of(subjects_of(record)[0], background)
        if not targets:
            return [], "unknown"
        goal = self.k + random.Random(text).randint(0, self.k)
        free, added = units(record.document, base, answers), list[Mask]()
        left = whole = self.budget(len(WORD.findall(text)))
        short = len(unmasked_words(record.base.text)) <= LONG
        # A long text costs more to embed, so it gets fewer, larger rounds.
        rounds = 8 if short else 6
        for turn in count():
            released = apply(text, sorted([*base, *added], key=lambda mask: (mask.start, mask.end)))
            subject, order, ahead = self._standing(released, targets, background, short=short)
            free = [unit for unit in free if unit.size <= left]
            # The lesser goals are worth only a little text, unless the subject still tops one.
            met = ahead[0] >= goal and (
                min(ahead) >= goal or (turn >= rounds // 3 and min(ahead) > 0)
            )
            if met or not free or turn == rounds:
                return added, "hidden" if ahead[0] >= self.k else "exposed"
            rivals = order[: 2 * goal]
            gains = weigher.lexical(released, free, subject, rivals)
            gains += (1 if short else 0.5) * weigher.semantic(free, subject, rivals)
            # Rounds start small, since many documents need little.
            allowance = max(1, round(whole * ((turn + 1) / rounds) ** 2) - (whole - left))
            chosen = _cheapest(free, gains, allowance, left)
            if not chosen:
                return added, "hidden" if ahead[0] >= self.k else "exposed"
            for unit in chosen:
                free.remove(unit)
                left -= unit.size
                reason = f"points to {background.profiles.names[subject] or 'the subject'}, then ranked {ahead[0] + 1}"
                added += (
                    Mask(*place, unit.broader or PROBE, reason=reason) for place in unit.places
                )
        raise AssertionError

    def _standing(
        self, text: str, targets: list[int], background: Background, *, short: bool
    ) -> tuple[int, list[int], list[int]]:
        """The best-placed subject, everyone else in order, and how many are ahead of a subject.

        That is counted for the whole attack, and then for meaning and for words alone: another
        attacker may lean on either.
        """
        found, _ = signals(text, background)
        fused = self.guide.fuse(found, short=short)
        others = np.delete(np.arange(len(fused)), targets)
        ahead = [
            int((own[others] > own[targets].max()).sum())
            for own in (fused, found["meaning"], found["words"])
        ]
        order = others[np.argsort(-fused[others], kind="stable")]
        return targets[int(fused[targets].argmax())], order.tolist(), ahead


def _cheapest(free: list[Unit], gains: np.ndarray, allowance: int, left: int) -> list[Unit]:
    chosen = []
    for index in np.argsort(-gains / [unit.cost for unit in free], kind="stable"):
        if gains[index] <= 0 or allowance <= 0:
            break
        if free[index].size <= left:
            chosen.append(free[index])
            allowance, left = allowance - free[index].size, left - free[index].size
    return chosen


def profiles_of(subjects: Sequence[str], background: Background) -> list[int]:
    """The profiles that are about a subject or, where nobody says whom they are about, name one."""
    names = background.profiles.names
    named = {profile for subject in subjects for profile in background.profiles.about(subject)}
    holding = {
        p
        for s in subjects
        if (parts := name_parts(s))
        for p in background.lexical.holders((parts[0], parts[-1]))
    }
    return sorted(named | {profile for profile in holding if not names[profile]})
