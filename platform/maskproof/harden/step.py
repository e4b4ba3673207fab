"""The step that hardens a matter."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.core.needs import Needs, needs_of
from maskproof.core.step import RELEASE, each_matter
from maskproof.core.types import Record
from maskproof.harden.hardener import Hardener
from maskproof.harden.numbering import releases
from maskproof.search.retriever import Retriever


@dataclass(frozen=True)
class Harden:
    """Makes each record's `release` from its `base`. If it fails, the matter has no release."""

    hardener: Hardener
    background: Retriever
    inputs: tuple[str, ...]
    never: tuple[str, ...] = ()
    name: str = RELEASE

    @property
    def needs(self) -> Needs:
        return needs_of(self.hardener, self.background)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return each_matter(self._matter, records)

    def _matter(self, matter: list[Record]) -> list[Record]:
        answers = [question.answer for record in matter for question in record.document.questions]
        results = [
            self.hardener.harden(record, answers, self.background, self.never) for record in matter
        ]
        released = releases(matter, [result.added for result in results])
        return [
            replace(record, release=release, hardening=result.outcome)
            for record, release, result in zip(matter, released, results, strict=True)
        ]
