"""Matches a whole release to the background one to one, as an attacker could who knew that no
two documents share a subject. That assumes more than the other scores do, so it stands apart."""

from array import array
from collections.abc import Sequence

import numpy as np

from maskproof.core.types import Attempt
from maskproof.names.parts import same_person


class OneToOne:
    """Gathers a sparse matrix row by row: a score for each document's candidates."""

    def __init__(self) -> None:
        self._rows, self._starts = array("q"), array("i", [0])
        self._columns, self._scores, self._right = array("i"), array("f"), array("B")
        self._people: dict[str, int] = {}

    def add(self, row: int, attempt: Attempt, subjects: Sequence[str]) -> None:
        for name, score in dict(attempt.candidates).items():
            self._columns.append(self._people.setdefault(name, len(self._people)))
            self._scores.append(score + 2)
            self._right.append(any(same_person(name, subject) for subject in subjects))
        self._rows.append(row)
        self._starts.append(len(self._columns))

    def hits(self) -> dict[int, bool]:
        """For each document's row, whether the best joint assignment gives it its subject."""
        from scipy import sparse
        from scipy.sparse.csgraph import min_weight_full_bipartite_matching

        # Each document also has a person of its own, worth least, so that a matching exists.
        scores = sparse.csr_array((self._scores, self._columns, self._starts))
        graph = sparse.hstack([scores, sparse.eye_array(len(self._rows))], format="csr")
        _, chosen = min_weight_full_bipartite_matching(graph, maximize=True)
        taken = np.equal(self._columns, chosen.repeat(np.diff(self._starts)))
        hits = np.logical_or.reduceat(taken & np.array(self._right, bool), self._starts[:-1])
        return dict(zip(self._rows, hits.tolist(), strict=True))
