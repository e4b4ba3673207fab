"""Sets a release aside as the base that hardening starts from."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.core.needs import Needs
from maskproof.core.step import BASE, Step
from maskproof.core.types import Record


@dataclass(frozen=True)
class AsBase:
    """Runs a step that releases, and keeps its text as `base`.

    The record is left with no release, so if hardening fails there is nothing to publish.
    """

    releasing: Step
    name: str = BASE

    @property
    def inputs(self) -> tuple[str, ...]:
        return self.releasing.inputs

    @property
    def needs(self) -> Needs:
        return self.releasing.needs

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return [
            replace(record, base=record.release, release=None) for record in self.releasing(records)
        ]
