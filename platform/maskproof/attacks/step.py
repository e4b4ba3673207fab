"""The steps that show an attacker one text of each document, and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from maskproof.attacks.attacker import GIVEN, MOST_GUESSES, Attacker, Scene
from maskproof.core.errors import UnscorableError
from maskproof.core.needs import Needs, needs_of
from maskproof.core.shown import NOT_MASKED, Version, is_masked, shown
from maskproof.core.step import SUPPLIED, each_record, skipping_failed
from maskproof.core.trust import cleared_to_leave, require_clearance
from maskproof.core.types import Attempt, Failure, Record
from maskproof.search.retriever import Retriever


@dataclass(frozen=True)
class Attack:
    """Runs an attacker on one version of each document.

    With `may_leave`, text in which something is masked may go to an untrusted host.
    """

    name: str
    attacker: Attacker
    version: Version
    background: Retriever | None = None
    may_leave: bool = False

    @property
    def inputs(self) -> tuple[str, ...]:
        return self.version.inputs

    @property
    def needs(self) -> Needs:
        return needs_of(self.attacker, self.background)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return skipping_failed(self._attack, each_record(self.name, self._check, records))

    def _check(self, record: Record) -> Record:
        """Fails a record that lacks this version, or whose text may not go where it would be sent."""
        shown(record, self.version)
        if self._leaves and not is_masked(record, self.version):
            raise UnscorableError(NOT_MASKED)
        return record

    @cached_property
    def _leaves(self) -> bool:
        return self.may_leave and self.needs.untrusted_host

    def _attack(self, records: list[Record]) -> list[Record]:
        texts = [shown(record, self.version).text for record in records]
        scene = Scene(self.background, masked=self.version is not Version.ORIGINAL)
        cleared = self.may_leave and all(is_masked(record, self.version) for record in records)
        with cleared_to_leave(cleared):
            require_clearance(self.attacker)
            results = self.attacker.attack(texts, scene)
        attacked = []
        for record, result in zip(records, results, strict=True):
            if isinstance(result, Failure):
                attacked.append(replace(record, failures={self.name: result}))
            else:
                attacked.append(replace(record, attempts={self.name: result}))
        return attacked


@dataclass(frozen=True)
class TakeGuesses:
    """Takes guesses made elsewhere, as they are."""

    name: str = GIVEN
    inputs: tuple[str, ...] = (SUPPLIED,)
    needs: Needs = Needs()

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return [self._take(record) for record in records]

    def _take(self, record: Record) -> Record:
        if record.supplied is None:
            return record
        guesses = record.supplied.guesses or ()
        return replace(record, attempts={self.name: Attempt(guesses[:MOST_GUESSES])})
