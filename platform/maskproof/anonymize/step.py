"""The step by which a study runs the anonymising pipeline."""

from collections.abc import Sequence
from dataclasses import dataclass

from maskproof.anonymize.anonymizer import Anonymizer
from maskproof.anonymize.table import SwapTable
from maskproof.core.needs import Needs
from maskproof.core.step import DETECT, RELEASE, each_matter
from maskproof.core.types import Record


@dataclass(frozen=True)
class Anonymize:
    """Releases each matter with a new table.

    What the detector found is saved by a step of its own, so that a sweep over policies shares it.
    """

    anonymizer: Anonymizer
    name: str = RELEASE

    @property
    def inputs(self) -> tuple[str, ...]:
        return (DETECT,) if self.anonymizer.policy.needs_detector else ()

    @property
    def needs(self) -> Needs:
        return self.anonymizer.needs

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return each_matter(lambda matter: self.anonymizer.release(matter, SwapTable()), records)
