"""A matter that a reader has open."""

from collections.abc import Sequence

from maskproof.core import labels
from maskproof.core.decisions import Decision
from maskproof.core.types import Record, Span
from maskproof.corrections.draft import DraftText
from maskproof.corrections.findings import uncorrected_draft
from maskproof.corrections.occurrences import Searchable
from maskproof.names.linking import link_mentions


class OpenMatter:
    """Its `texts` always have the `decisions` applied. `rows` are its documents' places in the run."""

    def __init__(self, rows: Sequence[int], records: Sequence[Record]) -> None:
        self.rows = list(rows)
        self.records = list(records)
        self.decisions: list[Decision] = []
        self._searchable = [Searchable(record.document.text) for record in records]
        self._draft = uncorrected_draft(records, self._searchable)
        self.stand_ins = {
            mask.entity: mask.identity
            for text in self.texts
            for mask in text.masks
            if mask.identity
        }

    @property
    def texts(self) -> Sequence[DraftText]:
        return self._draft.texts

    def document(self, row: int) -> tuple[Record, DraftText]:
        place = self.rows.index(row)
        return self.records[place], self.texts[place]

    def follow(self, decisions: list[Decision]) -> None:
        """Applies only the new decisions, unless an earlier one has been undone."""
        if decisions[: len(self.decisions)] != self.decisions:
            self._draft = uncorrected_draft(self.records, self._searchable)
            self.decisions = []
        self._draft.apply(decisions[len(self.decisions) :])
        self.decisions = decisions

    def prepare(self, row: int) -> None:
        """Does ahead of time what would slow the first decision: filing words, loading name lists."""
        _, text = self.document(row)
        text.searchable.find("a")
        names = [Span(m.start, m.end, m.label) for m in text.masks if m.label == labels.PERSON]
        if text.text:
            link_mentions([text.text], [names or [Span(0, 1, labels.PERSON)]])
