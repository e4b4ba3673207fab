"""The setting `corrections.path=`."""

from collections.abc import Collection
from functools import cached_property
from pathlib import Path

from maskproof.core.decisions import Decision
from maskproof.core.errors import InputError
from maskproof.core.settings import component
from maskproof.corrections.log import Log, in_force
from maskproof.corrections.matching import Decisions
from maskproof.data.sources import existing


@component
class Corrections:
    """A corrections file, or none. It is read once, so a run is not changed by later decisions."""

    path: str | None = None

    def __post_init__(self) -> None:
        # A file that cannot be read stops the command before any model loads.
        _ = self.log

    @cached_property
    def log(self) -> Log | None:
        if self.path is None:
            return None
        file = existing(self.path)
        if not file.is_file():
            raise InputError(f"{self.path} is a folder. Give the file that `review` names.")
        return Log(Path(file).resolve())

    @property
    def lines(self) -> list[Decision]:
        return self.log.lines if self.log else []

    @cached_property
    def decisions(self) -> Decisions:
        return Decisions(in_force(self.lines))

    def notes(self, used: Collection[str]) -> list[str]:
        """Says what was not applied. `used` has the ids of the decisions that found their matter."""
        notes = []
        unused = sum(d.corrects and d.id not in used for d in self.decisions.all)
        if unused:
            notes.append(
                f"Corrections not applied, as their text is not in this input: {unused:,}. "
                "If a document was renamed and changed, review it again."
            )
        if self.log and self.log.torn:
            notes.append(
                f"Lines of the corrections file that a crash cut short: {self.log.torn:,}. "
                "They were never shown as saved, and are left out."
            )
        return notes
