"""Matches a whole release to the background, one document to one person.

An attacker could do that who knew that no two documents share a subject. It assumes more than the
other scores do, so it stands apart.
"""

from array import array
from collections.abc import Sequence

import numpy as np

from maskproof.core.types import Attempt
from maskproof.names.parts import same_person

# Added to each score, so that any candidate is worth more than a document's spare, which is worth 1.
_ABOVE_THE_SPARE = 2
# A candidate's name, their score, and whether they are a subject of the document.
Entry = tuple[str, float, bool]


def entries_of(attempt: Attempt, subjects: Sequence[str]) -> list[Entry]:
    return [
        (name, score, any(same_person(name, subject) for subject in subjects))
        for name, score in dict(attempt.candidates).items()
    ]


class OneToOne:
    """Gathers a sparse matrix of scores, with a row for each document and a column for each person.

    It is held in flat arrays, in compressed sparse row form, since a corpus may be large.
    """

    def __init__(self) -> None:
        self._column_of_person: dict[str, int] = {}
        # For each document: its position in the corpus, and where its entries start.
        self._documents = array("q")
        self._row_starts = array("i", [0])
        # For each entry: its column, its score, and whether that person is a subject.
        self._columns = array("i")
        self._scores = array("f")
        self._is_subject = array("B")

    def add(self, document: int, entries: Sequence[Entry]) -> None:
        for name, score, is_subject in entries:
            column = self._column_of_person.setdefault(name, len(self._column_of_person))
            self._columns.append(column)
            self._scores.append(score + _ABOVE_THE_SPARE)
            self._is_subject.append(is_subject)
        self._documents.append(document)
        self._row_starts.append(len(self._columns))

    def hits(self) -> dict[int, bool]:
        """For each document, whether the best joint assignment gives it its subject."""
        from scipy import sparse
        from scipy.sparse.csgraph import min_weight_full_bipartite_matching

        scores = sparse.csr_array((self._scores, self._columns, self._row_starts))
        # Each document also has a spare person of its own, so that a matching always exists.
        spares = sparse.eye_array(len(self._documents))
        graph = sparse.hstack([scores, spares], format="csr")
        _, chosen_columns = min_weight_full_bipartite_matching(graph, maximize=True)

        entries_per_row = np.diff(self._row_starts)
        is_chosen = np.equal(self._columns, chosen_columns.repeat(entries_per_row))
        is_hit = is_chosen & np.array(self._is_subject, bool)
        row_has_hit = np.logical_or.reduceat(is_hit, self._row_starts[:-1])
        return dict(zip(self._documents, row_has_hit.tolist(), strict=True))
