"""The greedy search for extra masks."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from maskproof.attacks.link import Link, best_first, is_short
from maskproof.attacks.people import protected_people
from maskproof.core.masks import apply
from maskproof.core.needs import Needs, needs_of
from maskproof.core.settings import component
from maskproof.core.shown import Version, shown
from maskproof.core.text import WORD
from maskproof.core.types import Hardening, Mask, Record
from maskproof.harden.standing import Standing, standing_of
from maskproof.harden.units import Unit, units
from maskproof.search.retriever import Retriever, Scores

# A unit is weighed against this many rivals for each one who must pass the subject.
_RIVALS_PER_PLACE = 2


@dataclass(frozen=True)
class _Pace:
    """How many rounds a text gets, and how much a unit's meaning counts beside its words."""

    rounds: int
    meaning_weight: float

    def words_by_end_of(self, round_number: int, budget: int) -> int:
        """Rounds start small, since many documents need little. They count from 1."""
        return round(budget * (round_number / self.rounds) ** 2)

    def is_past_first_third(self, rounds_done: int) -> bool:
        return rounds_done >= self.rounds // 3


_SHORT_TEXT = _Pace(rounds=8, meaning_weight=1.0)
# A long text costs more to embed, so it gets fewer, larger rounds.
_LONG_TEXT = _Pace(rounds=6, meaning_weight=0.5)


@component
class Budget:
    """How many more words of a document may be masked.

    That is a `share` of its words or so many `words`, whichever is more, but at `most` this share.
    """

    share: Annotated[float, Field(ge=0, le=1)] = 0.08
    words: Annotated[int, Field(ge=0)] = 45
    most: Annotated[float, Field(ge=0, le=1)] = 0.6

    def __call__(self, total: int) -> int:
        wanted = max(self.share * total, self.words)
        return int(min(wanted, self.most * total))


@dataclass(frozen=True)
class Hardened:
    """The masks to add to a document, which have no number or entity yet, and what they achieve."""

    added: list[Mask]
    outcome: Hardening


@component
class Hardener:
    """Masks until at least `k` others match better than the subject, under `guide`'s weights.

    Each document's real goal is drawn from `k` to twice `k`, seeded by its original text, since a
    subject always pushed to one rank is as easy to find as one at the top.
    """

    guide: Link
    k: Annotated[int, Field(ge=0)] = 5
    budget: Budget = field(default_factory=Budget)

    @property
    def needs(self) -> Needs:
        return needs_of(self.guide)

    def harden(self, record: Record, answers: Sequence[str], background: Retriever) -> Hardened:
        """Starts from the record's base. Words in `answers` are masked last."""
        base = shown(record, Version.BASE)
        names = [person.name for person in protected_people(record)]
        subjects = profiles_of(names, background)
        if not subjects:
            return Hardened([], "unknown")

        text = record.document.text
        short = is_short(base.text)
        pace = _SHORT_TEXT if short else _LONG_TEXT
        goal = self.k + random.Random(text).randint(0, self.k)
        budget = self.budget(len(WORD.findall(text)))
        spent = 0
        unmasked = units(text, base.masks, answers)
        added: list[Mask] = []

        released = apply(text, in_order(base.masks))
        standing = standing_of(subjects, released, self.guide, background, short=short)
        for rounds_done in range(pace.rounds):
            unmasked = [unit for unit in unmasked if unit.size <= budget - spent]
            if not unmasked or _is_enough(standing, goal, pace.is_past_first_third(rounds_done)):
                break
            gains = _gains(released, unmasked, standing, goal, pace, background)
            wanted = max(1, pace.words_by_end_of(rounds_done + 1, budget) - spent)
            chosen = _best_value(unmasked, gains, wanted, limit=budget - spent)
            if not chosen:
                break
            name = background.name_of(standing.subject) or "the subject"
            for unit in chosen:
                unmasked.remove(unit)
                spent += unit.size
                added += unit.masks(reason=f"points to {name}, then ranked {standing.ahead + 1}")
            released = apply(text, in_order([*base.masks, *added]))
            standing = standing_of(subjects, released, self.guide, background, short=short)
        return Hardened(added, "hidden" if standing.ahead >= self.k else "exposed")


def in_order(masks: Iterable[Mask]) -> list[Mask]:
    return sorted(masks, key=lambda mask: (mask.start, mask.end))


def profiles_of(names: Sequence[str], background: Retriever) -> list[int]:
    """The profiles by which any of some people could be found."""
    return sorted({profile for name in names for profile in background.profiles_of(name)})


def _is_enough(standing: Standing, goal: int, tried_a_while: bool) -> bool:
    """The goal must be met under the whole attack.

    Meeting it under each single signal is worth only a little text, unless the subject tops one.
    """
    if standing.ahead < goal:
        return False
    if standing.ahead_by_one >= goal:
        return True
    return tried_a_while and standing.ahead_by_one > 0


def _gains(
    released: str,
    unmasked: list[Unit],
    standing: Standing,
    goal: int,
    pace: _Pace,
    background: Retriever,
) -> Scores:
    """How much masking each unit would move the subject down towards their nearest rivals."""
    phrases = [unit.words for unit in unmasked]
    rivals = standing.others[: _RIVALS_PER_PLACE * goal]
    gains = background.lexical_leads(released, phrases, standing.subject, rivals)
    gains += pace.meaning_weight * background.semantic_leads(phrases, standing.subject, rivals)
    return gains


def _best_value(unmasked: list[Unit], gains: Scores, wanted: int, limit: int) -> list[Unit]:
    """The units that gain most for their cost, until they cover `wanted` words, and `limit` at most."""
    costs = [unit.cost for unit in unmasked]
    chosen = []
    covered = 0
    for place in best_first(gains / costs):
        if gains[place] <= 0 or covered >= wanted:
            break
        unit = unmasked[place]
        if covered + unit.size <= limit:
            chosen.append(unit)
            covered += unit.size
    return chosen
