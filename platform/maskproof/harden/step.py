"""The step that hardens a matter, and tests the method against background text that it had not seen."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.core.needs import Needs, needs_of
from maskproof.core.step import RELEASE, Step, each_matter
from maskproof.core.types import Record
from maskproof.harden.hardener import Hardener
from maskproof.harden.numbering import releases
from maskproof.search.retriever import Retriever

HELD_OUT = "held_out"


@dataclass(frozen=True)
class Harden:
    """Makes each record's `release` from its `base`. If it fails, the matter has no release.

    The steps `on_trial` attack and judge the trial: the text as it stood before the hardener saw
    the held-out background. They run here, since the trial is less safe than the release and is
    never saved. `never` are the terms that are kept on purpose.
    """

    hardener: Hardener
    background: Retriever
    inputs: tuple[str, ...]
    never: tuple[str, ...] = ()
    on_trial: tuple[Step, ...] = ()
    name: str = RELEASE

    @property
    def needs(self) -> Needs:
        return needs_of(self.hardener, self.background, *self.on_trial)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return each_matter(self._matter, records)

    def _matter(self, matter: list[Record]) -> list[Record]:
        answers = [question.answer for record in matter for question in record.document.questions]
        results = [
            self.hardener.harden(record, answers, self.background, self.never) for record in matter
        ]
        trials = releases(matter, [result.trial for result in results])
        released = releases(matter, [result.added for result in results])
        hardened = []
        for record, result, trial, release in zip(matter, results, trials, released, strict=True):
            tried = self._try(replace(record, release=trial))
            if tried.failures:
                hardened.append(
                    replace(record, failures={self.name: next(iter(tried.failures.values()))})
                )
            else:
                hardened.append(replace(tried, release=release, hardening=result.outcome))
        return hardened

    def _try(self, record: Record) -> Record:
        for step in self.on_trial:
            if not record.failures:
                (record,) = step([record])
        return record
