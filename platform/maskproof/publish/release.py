"""`maskproof anonymize`: the user's files in, released files and a swap table out."""

import logging
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import field
from pathlib import Path

from maskproof.anonymize import corrected, vault
from maskproof.anonymize.anonymizer import Anonymizer
from maskproof.anonymize.table import SwapTable
from maskproof.core.errors import SettingError
from maskproof.core.progress import tracked, untracked
from maskproof.core.settings import component
from maskproof.core.trust import require_clearance
from maskproof.corrections.setting import Corrections
from maskproof.data.sources import existing
from maskproof.publish import originals
from maskproof.publish.drafts import Draft
from maskproof.publish.originals import Format, Original
from maskproof.publish.outbox import Outbox, Outcome, remember
from maskproof.publish.separately import as_one_matter, each_by_itself
from maskproof.publish.tables import own_table, own_tables
from maskproof.runner.pipeline import InlineRuntime, Runtime
from maskproof.store.files import private_dir
from maskproof.store.location import locate
from maskproof.store.steps import StepStore

log = logging.getLogger("maskproof")
# Less than this takes a few seconds, and shows no progress.
_QUICK_CHARACTERS = 50_000


@component
class FileRelease:
    """Releases files as one matter, which takes in all that the table has seen before.

    Unless they are `one_matter`, each document has a table of its own, and the `runtime` shares
    them out.
    """

    anonymizer: Anonymizer
    table: Path
    out: Path | None = None
    format: Format = "text"
    one_matter: bool = True
    corrections: Corrections = field(default_factory=Corrections)
    runtime: Runtime = field(default_factory=InlineRuntime)

    def run(self, files: Sequence[str]) -> Outcome:
        require_clearance(self.anonymizer)
        table = self.table.expanduser().resolve()
        out = self.out.expanduser().resolve() if self.out else None
        paths = [existing(file).resolve() for file in files]
        _check_places(paths, table, out)
        documents = originals.read(paths, self.format)
        if out is None:
            return self._to_standard_output(list(documents), table)
        return self._to_folder(documents, table, out)

    def _to_standard_output(self, documents: list[Original], table: Path) -> Outcome:
        if self.format == "same" or not self.one_matter:
            raise SettingError("format=same and one_matter=false write files. Give out=DIR.")
        if len(documents) != 1:
            raise SettingError("Only one document can go to standard output. Give out=DIR.")
        outcome = Outcome(table)
        with vault.editing(table) as saved:
            self._keep_to_table(saved, table)
            (draft,) = self._together(documents, saved)
            if not draft.held:
                remember(saved, draft, "")
        outcome.add(draft, "")
        outcome.text = draft.content
        outcome.save()
        return outcome

    def _to_folder(self, documents: Iterator[Original], table: Path, out: Path) -> Outcome:
        outcome = Outcome(table)
        table.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{table.name}.", dir=table.parent) as scratch:
            with vault.editing(table) as saved:
                self._keep_to_table(saved, table)
                outbox = Outbox(saved, out, Path(scratch))
                if self.one_matter:
                    for draft in self._together(list(documents), saved):
                        outcome.add(draft, outbox.add(draft))
                else:
                    store = StepStore.under(locate(scratch))
                    self._apart(documents, table, store, outbox, outcome)
            outcome.save()
            outbox.send()
        return outcome

    def _keep_to_table(self, saved: vault.Vault, table: Path) -> None:
        """In a table of both kinds, one stand-in would mean several people."""
        saved.keep_to(self.anonymizer.style)
        was_one_matter = not own_tables(table).exists()
        if saved.documents and was_one_matter != self.one_matter:
            raise SettingError(
                f"The swap table was made with one_matter={str(was_one_matter).lower()}. "
                "Use that setting, or a new table."
            )
        if not saved.documents and not was_one_matter and self.one_matter:
            raise SettingError(f"{own_tables(table)} is left from another table. Move it away.")

    def _together(self, documents: list[Original], saved: vault.Vault) -> list[Draft]:
        quick = sum(len(original.document.text) for original in documents) < _QUICK_CHARACTERS
        track = untracked if quick else tracked
        self._say_what_is_not_applied(self._remember_decisions(documents, saved.table))
        return as_one_matter(self.anonymizer, documents, saved.table, self.format, track)

    def _remember_decisions(self, documents: list[Original], table: SwapTable) -> set[str]:
        """Returns the ids of the decisions that the table now holds."""
        corrected.remember(self.corrections, [original.record for original in documents], table)
        return {decision.id for decision in table.decisions}

    def _say_what_is_not_applied(self, applied: set[str]) -> None:
        for note in self.corrections.notes(applied):
            log.warning(note)

    def _apart(
        self,
        documents: Iterator[Original],
        table: Path,
        store: StepStore,
        outbox: Outbox,
        outcome: Outcome,
    ) -> None:
        applied: set[str] = set()

        def earlier_table(original: Original) -> SwapTable:
            stem = outbox.stem_of(original.where)
            names = vault.load(own_table(table, stem)).table if stem else SwapTable()
            applied.update(self._remember_decisions([original], names))
            return names

        given = ((original, earlier_table(original)) for original in documents)
        with closing(self.runtime) as runtime:
            for draft, names in each_by_itself(self.anonymizer, given, self.format, runtime, store):
                name = outbox.add(draft)
                outcome.add(draft, name)
                if name:
                    private_dir(own_tables(table))
                    with vault.editing(own_table(table, name)) as saved:
                        saved.keep_to(self.anonymizer.style)
                        saved.table = names
                        remember(saved, draft, name)
        self._say_what_is_not_applied(applied)


def _check_places(paths: list[Path], table: Path, out: Path | None) -> None:
    if not paths:
        raise SettingError(
            "Name the files to anonymise: maskproof anonymize FILE... table=FILE [out=DIR]."
        )
    if out and (table.is_relative_to(out) or out.is_relative_to(own_tables(table))):
        raise SettingError(
            "The swap table would be released with the documents. Put it outside out=."
        )
    if out and any(path.is_relative_to(out) or out.is_relative_to(path) for path in paths):
        raise SettingError(
            "The originals and the released files would share a folder. Choose another out=."
        )
    if any(table.is_relative_to(path) for path in paths):
        raise SettingError("The swap table lies among the files to anonymise. Put it elsewhere.")
