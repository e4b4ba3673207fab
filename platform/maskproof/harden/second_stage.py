"""The greedy search for the masks that hide each person in some background text."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from maskproof.attacks.link import Link, best_first, is_short
from maskproof.harden import reasons
from maskproof.harden.draft import Draft
from maskproof.harden.sought import Query, Sought, queries_for
from maskproof.harden.standing import Standing, standing_of
from maskproof.harden.units import Unit
from maskproof.search.retriever import Retriever, Scores

# A unit is weighed against this many rivals for each one who must pass the person.
_RIVALS_PER_PLACE = 2
_ROUNDS = 5
# How much a unit's meaning counts beside its words, in a short text and in a long one.
_MEANING_IF_SHORT, _MEANING_IF_LONG = 1.0, 0.5


@dataclass(frozen=True)
class _Result:
    """Where one person stands in one search."""

    name: str
    query: Query
    standing: Standing


@dataclass(frozen=True)
class Hiding:
    """Hides some people in a `background`, until `goal` others match better than each."""

    people: Sequence[Sought]
    guide: Link
    background: Retriever
    goal: int

    def mask(self, draft: Draft, words: int) -> int | None:
        """Masks at most so many more words.

        Gives the fewest others who are then ahead of anybody, or None if nobody is in the background.
        """
        limit = draft.words_masked + words
        results = self._search(draft)
        for round_number in range(1, _ROUNDS + 1):
            exposed = [result for result in results if self._is_exposed(result.standing)]
            # Rounds start small, since many documents need little.
            held_back = round(words * (1 - (round_number / _ROUNDS) ** 2))
            if not exposed or not self._mask_best(draft, exposed, limit - held_back, limit):
                break
            results = self._search(draft)
        return min((result.standing.ahead for result in results), default=None)

    def _search(self, draft: Draft) -> list[_Result]:
        """People who are sought with the same text share one search."""
        release = draft.release()
        seeking: dict[Query, list[Sought]] = defaultdict(list)
        for sought in self.people:
            for query in queries_for(sought.person, draft.text, release):
                seeking[query].append(sought)
        results = []
        for query, people in seeking.items():
            profiles = sorted({profile for sought in people for profile in sought.profiles})
            candidates = self.background.candidates(query.text, including=profiles)
            for sought in people:
                if np.isin(sought.profiles, candidates.profiles).any():
                    short = is_short(query.text)
                    standing = standing_of(sought.profiles, candidates, self.guide, short=short)
                    results.append(_Result(sought.person.name, query, standing))
        return results

    def _is_exposed(self, standing: Standing) -> bool:
        """The goal must be met under the whole attack, and the person must top no single signal."""
        return standing.ahead < self.goal or (self.goal > 0 and standing.ahead_by_one == 0)

    def _mask_best(self, draft: Draft, exposed: list[_Result], wanted: int, limit: int) -> bool:
        """Masks the units that gain most for their cost, and says whether there were any.

        It stops once the draft has `wanted` words masked, and never passes the `limit`.
        """
        units = [unit for unit in draft.unmasked if draft.words_masked + unit.size <= limit]
        if not units:
            return False
        gains = np.array([self._gains(units, result) for result in exposed])
        value = gains.sum(axis=0) / [unit.cost for unit in units]
        before = draft.words_masked
        for place in best_first(value):
            if value[place] <= 0 or draft.words_masked >= max(wanted, before + 1):
                break
            if draft.words_masked + units[place].size <= limit:
                helped = exposed[int(gains[:, place].argmax())]
                draft.mask(units[place], reasons.points_to(helped.name, helped.standing.ahead + 1))
        return draft.words_masked > before

    def _gains(self, units: list[Unit], result: _Result) -> Scores:
        """How much masking each unit would move a person down towards their nearest rivals."""
        query, standing = result.query, result.standing
        gains = np.zeros(len(units))
        within = [place for place, unit in enumerate(units) if query.holds(unit)]
        rivals = standing.others[: _RIVALS_PER_PLACE * self.goal]
        if within and rivals:
            phrases = [units[place].words for place in within]
            by_words = self.background.lexical_leads(query.text, phrases, standing.profile, rivals)
            by_meaning = self.background.semantic_leads(phrases, standing.profile, rivals)
            weight = _MEANING_IF_SHORT if is_short(query.text) else _MEANING_IF_LONG
            gains[within] = by_words + weight * by_meaning
        return gains
