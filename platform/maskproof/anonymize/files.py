"""`maskproof anonymize`: the user's files in, released text and a swap table out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from maskproof.anonymize import vault
from maskproof.anonymize.anonymizer import Anonymizer
from maskproof.core.errors import SettingError, UnscorableError
from maskproof.core.progress import tracked, untracked
from maskproof.core.settings import component
from maskproof.core.trust import require_clearance
from maskproof.core.types import Finding, Origin, Record
from maskproof.data import readers, rows
from maskproof.data.sources import existing
from maskproof.store.files import write

# Less than this takes a few seconds, and shows no progress.
_QUICK_CHARACTERS = 50_000


@dataclass(frozen=True)
class Suspect:
    """A finding, and the output and the line in which it stands."""

    where: str
    finding: Finding

    @property
    def without_quote(self) -> str:
        return f"{self.where}: {self.finding.level}, {self.finding.reason}"

    @property
    def with_quote(self) -> str:
        return f'{self.without_quote}: "{" ".join(self.finding.quote.split())}" in "{self.finding.context}"'


@dataclass
class Outcome:
    """What a command released, and what it has doubts about.

    `released` is by output name. `held` gives the place and cause of each document held back, and
    `suspects` the leak check's findings in the others. Each of the two is listed in a private file.
    """

    held_file: Path
    suspects_file: Path
    released: dict[str, str] = field(default_factory=dict)
    held: list[str] = field(default_factory=list)
    suspects: list[Suspect] = field(default_factory=list)


@component
class FileRelease:
    """Releases files as one matter, which takes in all that the table has seen before."""

    anonymizer: Anonymizer
    table: Path
    out: Path | None = None

    def run(self, files: Sequence[str]) -> Outcome:
        require_clearance(self.anonymizer)
        table = self.table.expanduser().resolve()
        out = self.out.expanduser().resolve() if self.out else None
        paths = [existing(file).resolve() for file in files]
        _check_places(paths, table, out)
        outcome = Outcome(Path(f"{table}.held.txt"), Path(f"{table}.suspects.txt"))
        matter, marks = _read(paths, outcome.held)
        if out is None and len(matter) + len(outcome.held) != 1:
            raise SettingError("Only one document can go to standard output. Give out=DIR.")

        quick = sum(len(record.document.text) for record in matter) < _QUICK_CHARACTERS
        with vault.editing(table) as saved:
            saved.keep_to(self.anonymizer.style)
            records = self.anonymizer.release(matter, saved.table, untracked if quick else tracked)
            named = {entry.source: entry.output for entry in saved.documents if entry.output}
            fresh = _fresh_names(saved, out)
            for record in self.anonymizer.check(records, saved.table):
                source = record.origin.where
                if record.release is None:
                    outcome.held.append(f"{source}: {record.failure_cause}")
                    continue
                name = (named.get(source) or next(fresh)) if out else ""
                outcome.released[name] = saved.remember(
                    source, name, record.document.text, record.release.masks, marks[source]
                )
                for finding in record.findings or ():
                    line = record.release.text.count("\n", 0, finding.start) + 1
                    outcome.suspects.append(Suspect(f"{name or 'output'}, line {line}", finding))
            if out:
                _check_nothing_is_lost(saved, [out / name for name in outcome.released])

        _write_list(outcome.held_file, outcome.held)
        _write_list(outcome.suspects_file, [suspect.with_quote for suspect in outcome.suspects])
        if out and outcome.released:
            out.mkdir(parents=True, exist_ok=True)
            for name, text in outcome.released.items():
                write(out / name, text)
        return outcome


def _write_list(path: Path, lines: list[str]) -> None:
    """An earlier command's list must not pass for this one's, so an empty list removes the file."""
    path.unlink(missing_ok=True)
    if lines:
        write(path, "\n".join([*lines, ""]), private=True)


def _check_places(paths: list[Path], table: Path, out: Path | None) -> None:
    if not paths:
        raise SettingError(
            "Name the files to anonymise: maskproof anonymize FILE... table=FILE [out=DIR]."
        )
    if out and table.is_relative_to(out):
        raise SettingError(
            "The swap table would be released with the documents. Put it outside out=."
        )
    if out and any(path.is_relative_to(out) or out.is_relative_to(path) for path in paths):
        raise SettingError(
            "The originals and the released files would share a folder. Choose another out=."
        )
    if any(table.is_relative_to(path) for path in paths):
        raise SettingError("The swap table lies among the files to anonymise. Put it elsewhere.")


def _check_nothing_is_lost(saved: vault.Vault, targets: list[Path]) -> None:
    """A file is replaced only if it holds what this table released under that name."""
    ours = {(entry.output, entry.sha256) for entry in saved.documents}
    for target in filter(Path.exists, targets):
        if (target.name, vault.sha256(target.read_bytes())) not in ours:
            raise SettingError(
                f"{target} would be overwritten, and it was edited or made with another table. "
                "Move it away, or choose another out=."
            )


def _read(paths: list[Path], held: list[str]) -> tuple[list[Record], dict[str, str]]:
    """The documents, and the byte-order mark of each by its place. The unreadable go into `held`."""
    records: dict[str, Record] = {}
    marks: dict[str, str] = {}
    for path in paths:
        for row in readers.read(path):
            try:
                document, _ = rows.parse("", row)
            except UnscorableError as error:
                held.append(f"{row.where}: {error}")
                continue
            records[row.where] = Record(document, Origin(where=row.where))
            marks[row.where] = row.mark
    return list(records.values()), marks


def _fresh_names(saved: vault.Vault, out: Path | None) -> Iterator[str]:
    """A file's own name may hold a party's, so outputs are numbered. No stranger's file is replaced."""
    used = {document.output for document in saved.documents}
    for number in count(1):
        name = f"document-{number:04}.txt"
        if name not in used and not (out and (out / name).exists()):
            yield name
