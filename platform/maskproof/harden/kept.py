"""Keeps hardening off the words that a reader has said need no mask."""

from collections.abc import Sequence
from dataclasses import replace

from maskproof.anonymize.corrected import Around
from maskproof.core.step import each_matter
from maskproof.core.types import Record
from maskproof.corrections.findings import uncorrected_draft
from maskproof.harden.step import Harden


class SparingKept(Around[Harden]):
    """Words that show in one place can be searched for, so they are spared in the whole matter."""

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return each_matter(self._matter, records)

    def _matter(self, matter: list[Record]) -> list[Record]:
        if not matter[0].decisions:
            return self.step(matter)
        texts = uncorrected_draft(matter).apply(matter[0].decisions).texts
        kept = sorted({text.text[start:end] for text in texts for start, end in text.kept})
        return replace(self.step, never=(*self.step.never, *kept))(matter)
