"""Chooses a document's extra masks: what tells in any archive, and then what a search finds."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from msgspec.structs import replace
from pydantic import Field

from maskproof.attacks.known import LookUpPeople
from maskproof.attacks.link import Link, is_short
from maskproof.attacks.people import protected_people
from maskproof.core.needs import Needs, needs_of
from maskproof.core.settings import component
from maskproof.core.shown import Version, shown
from maskproof.core.text import WORD
from maskproof.core.types import Hardening, Known, Mask, Person, Record
from maskproof.harden import reasons
from maskproof.harden.draft import Draft
from maskproof.harden.first_stage import rarest, units_in
from maskproof.harden.page import Page
from maskproof.harden.second_stage import Hiding
from maskproof.harden.sought import sought_in
from maskproof.harden.spared import spared_in
from maskproof.lang.identify import language_to_read
from maskproof.search.retriever import Retriever

# In a long text, the first stage takes at least this much of the budget's share.
_FOR_THE_RAREST = 0.4
# The share of the search's words that may be spent before the held-out text is looked at.
_FOR_THE_TRIAL = 0.6


@component
class Budget:
    """How many more words of a document may be masked.

    That is a `share` of its words or so many `words`, whichever is more, but at `most` this share.
    What identifies a person in any archive goes whatever the budget. If fewer than `rarest` words
    are then masked in all, the rarest of the others make up the number.
    """

    share: Annotated[float, Field(ge=0, le=1)] = 0.08
    words: Annotated[int, Field(ge=0)] = 34
    most: Annotated[float, Field(ge=0, le=1)] = 0.75
    rarest: Annotated[int, Field(ge=0)] = 20

    def __call__(self, total: int) -> int:
        wanted = max(self.share * total, self.words)
        return int(min(wanted, self.most * total))

    def for_rarest(self, total: int, spent: int, in_base: int) -> int:
        """How many of the rarest words go, once `spent` have. `in_base` were masked before."""
        wanted = max(self.rarest - in_base, int(_FOR_THE_RAREST * self.share * total))
        return max(0, min(wanted, self(total)) - spent)

    def for_search(self, total: int, spent: int) -> int:
        """What the first stage has left. However much that took, the search keeps its `share`."""
        kept = min(self.share * total, self.most * total - spent)
        return max(0, self(total) - spent, int(kept))


@dataclass(frozen=True)
class Hardened:
    """The masks to add to a document, which have no numbers yet, and what they achieve.

    `trial` are those that had been chosen before the held-out text was looked at.
    """

    added: list[Mask]
    outcome: Hardening
    trial: list[Mask]


@component
class Hardener:
    """Masks until at least `k` others match better than each person, under `guide`'s weights.

    Each document's real goal is drawn from `k` to twice `k`, seeded by its original text, since a
    person always pushed to one rank is as easy to find as one at the top.
    """

    guide: Link
    k: Annotated[int, Field(ge=0)] = 5
    budget: Budget = field(default_factory=Budget)

    @property
    def needs(self) -> Needs:
        return needs_of(self.guide)

    def harden(
        self,
        record: Record,
        answers: Sequence[str],
        background: Retriever,
        never: Sequence[str] = (),
    ) -> Hardened:
        """Starts from the record's base. `answers` and the `never` terms are spared."""
        total = len(WORD.findall(record.document.text))
        draft = first_draft(record, answers, never, self.budget)
        people = tuple(protected_people(record)) if record.people is None else record.people
        record = replace(record, people=people)
        known = _look_up(record, background)
        goal = self.k + random.Random(draft.text).randint(0, self.k)
        hiding = Hiding(record, sought_in(background, people, known), self.guide, goal)
        words = self.budget.for_search(total, draft.words_masked)
        limit = draft.words_masked + words

        hiding.mask(draft, background.part(held_out=False), int(_FOR_THE_TRIAL * words))
        trial = draft.added
        standings = hiding.mask(draft, background, limit - draft.words_masked)
        if any(standing.is_exposed(self.k) for standing in standings):
            return Hardened(draft.added, "exposed", trial)
        return Hardened(draft.added, "hidden" if _are_tested(people, known) else "unknown", trial)


def first_draft(
    record: Record, answers: Sequence[str], never: Sequence[str], budget: Budget
) -> Draft:
    """The record's base after the first stage, which needs no background text."""
    document = record.document
    text = document.text
    base = shown(record, Version.BASE).masks
    mentions = record.mentions or document.spans or ()
    language = language_to_read(text, document.language)
    spared = spared_in(text, language, answers, never, record.officials)
    page = Page(text, language, base, mentions, spared)
    draft = Draft(text, base, units_in(page))
    for unit in [unit for unit in draft.unmasked if unit.reason]:
        draft.mask(unit, unit.reason)

    in_base = sum(len(WORD.findall(text, mask.start, mask.end)) for mask in base)
    words = budget.for_rarest(len(WORD.findall(text)), draft.words_masked, in_base)
    for unit in rarest(draft.unmasked, words, short=is_short(text)):
        draft.mask(unit, reasons.AMONG_THE_RAREST)
    return draft


def _look_up(record: Record, background: Retriever) -> tuple[Known, ...]:
    step = LookUpPeople("", background)
    return step([record])[0].known[step.name]


def _are_tested(people: Sequence[Person], known: Sequence[Known]) -> bool:
    """Whether the background tells of every subject or, where none is given, of anybody."""
    of_subjects = [entry for person, entry in zip(people, known, strict=True) if person.is_subject]
    if of_subjects:
        return all(entry.tested for entry in of_subjects)
    return any(entry.tested for entry in known)
