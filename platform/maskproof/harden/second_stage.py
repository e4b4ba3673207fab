"""The greedy search for the masks that hide each person in some background text."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from maskproof.attacks.each_person import close_ups_to_attack
from maskproof.attacks.link import Link, best_first, is_short
from maskproof.core.shown import Version
from maskproof.core.text import words
from maskproof.core.types import Record
from maskproof.harden import reasons
from maskproof.harden.draft import Draft
from maskproof.harden.sought import Sought
from maskproof.harden.standing import Standing, standing_of
from maskproof.harden.units import Unit
from maskproof.search.retriever import Retriever, Scores
from maskproof.search.terms import without_stand_ins

# A unit is weighed against this many rivals for each one who must pass the person.
_RIVALS_PER_PLACE = 2
_ROUNDS = 4
# How much a unit's meaning counts beside its words, in a short text and in a long one. In a short
# one it is meaning that carries over to text which the hardener has not seen.
_MEANING_IF_SHORT, _MEANING_IF_LONG = 4.0, 0.5


@dataclass(frozen=True)
class _Result:
    """Where one person stands in the search for one text."""

    name: str
    text: str
    standing: Standing


@dataclass(frozen=True)
class Hiding:
    """Hides some of a record's people, until `goal` others match better than each of them."""

    record: Record
    people: Sequence[Sought]
    guide: Link
    goal: int

    def mask(self, draft: Draft, background: Retriever, most_words: int) -> list[Standing]:
        """Masks until the goal is met, and gives where each person then stands in each search."""
        limit = draft.words_masked + most_words
        results = self._search(draft, background)
        for round_number in range(1, _ROUNDS + 1):
            exposed = [result for result in results if result.standing.is_exposed(self.goal)]
            units = [unit for unit in draft.unmasked if draft.words_masked + unit.size <= limit]
            if not exposed or not units:
                break
            gains = np.array([self._gains(units, result, background) for result in exposed])
            # Rounds start small, since many documents need little.
            held_back = round(most_words * (1 - (round_number / _ROUNDS) ** 2))
            wanted = max(1, limit - held_back - draft.words_masked)
            chosen = _best_value(units, gains.sum(axis=0), wanted, limit - draft.words_masked)
            if not chosen:
                break
            for place in chosen:
                helped = exposed[int(gains[:, place].argmax())]
                draft.mask(units[place], reasons.points_to(helped.name, helped.standing.ahead + 1))
            results = self._search(draft, background)
        return [result.standing for result in results]

    def _search(self, draft: Draft, background: Retriever) -> list[_Result]:
        results = []
        for text, people in self._texts(draft).items():
            candidates = background.candidates(text)
            fused = self.guide.fuse(candidates, short=is_short(text))
            for sought in people:
                rivals = _RIVALS_PER_PLACE * self.goal
                if standing := standing_of(sought.is_found_by, candidates, fused, rivals):
                    results.append(_Result(sought.person.name, text, standing))
        return results

    def _texts(self, draft: Draft) -> dict[str, list[Sought]]:
        """What an attacker would search for, and for whom: the whole document, and each close-up."""
        release = draft.release()
        texts: dict[str, list[Sought]] = defaultdict(list)
        for sought in self.people:
            texts[release.text].append(sought)
        record = replace(self.record, release=release)
        numbers = [sought.number for sought in self.people]
        close_ups = close_ups_to_attack(record, Version.RELEASE, numbers)
        for sought in self.people:
            if sought.number in close_ups:
                texts[close_ups[sought.number]].append(sought)
        return texts

    def _gains(self, units: list[Unit], result: _Result, background: Retriever) -> Scores:
        """How much masking each unit would move a person down towards their nearest rivals."""
        text, standing = result.text, result.standing
        written = set(words(without_stand_ins(text)))
        within = [place for place, unit in enumerate(units) if unit.is_among(written)]
        gains = np.zeros(len(units))
        if not within:
            return gains
        phrases = [units[place].words for place in within]
        gains[within] = background.lexical_leads(text, phrases, standing.profile, standing.rivals)
        # Where only shared words give the person away, no other word need go.
        if min(standing.ahead, standing.ahead_by_meaning) < self.goal:
            by_meaning = background.semantic_leads(phrases, standing.profile, standing.rivals)
            # Meaning alone is too weak a sign to cost a sentence its verb or an ordinary word.
            by_meaning[[not units[place].is_telling for place in within]] = 0
            gains[within] += (
                _MEANING_IF_SHORT if is_short(text) else _MEANING_IF_LONG
            ) * by_meaning
        return gains


def _best_value(units: list[Unit], gains: Scores, wanted: int, limit: int) -> list[int]:
    """The places of the units that gain most for their cost: `wanted` words, and `limit` at most."""
    chosen = []
    covered = 0
    for place in best_first(gains / [unit.cost for unit in units]).tolist():
        if gains[place] <= 0 or covered >= wanted:
            break
        if covered + units[place].size <= limit:
            chosen.append(place)
            covered += units[place].size
    return chosen
