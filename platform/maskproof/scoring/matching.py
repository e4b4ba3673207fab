"""Matches a whole release to the background one to one, as an attacker could who knew that no
two documents share a subject. That assumes more than the other scores do, so it stands apart."""

from dataclasses import dataclass, field

from maskproof.core.names import same_person
from maskproof.core.types import Attempt


@dataclass
class OneToOne:
    _rows: list[int] = field(default_factory=list)
    _edges: list[tuple[int, int, float]] = field(default_factory=list)
    _right: set[tuple[int, int]] = field(default_factory=set)
    _people: dict[str, int] = field(default_factory=dict)

    def add(self, row: int, attempt: Attempt, subjects: list[str]) -> None:
        for name, score in attempt.candidates:
            edge = len(self._rows), self._people.setdefault(name, len(self._people))
            self._edges.append((*edge, score))
            if any(same_person(name, subject) for subject in subjects):
                self._right.add(edge)
        self._rows.append(row)

    def hits(self) -> dict[int, bool]:
        """For each document's row, whether the best joint assignment gives it its subject."""
        from scipy.sparse import csr_array
        from scipy.sparse.csgraph import min_weight_full_bipartite_matching

        # Each document also has a person of its own, worth nothing, so that a matching exists.
        spare = [(index, len(self._people) + index, -1.0) for index in range(len(self._rows))]
        documents, people, scores = zip(*self._edges, *spare, strict=True)
        graph = csr_array(([score + 2 for score in scores], (documents, people)))
        chosen = zip(*min_weight_full_bipartite_matching(graph, maximize=True), strict=True)
        return {self._rows[index]: (index, person) in self._right for index, person in chosen}
