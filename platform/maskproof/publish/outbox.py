"""Names the files of a release, records them in its swap table, and puts them in their folder."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from maskproof.anonymize import vault
from maskproof.core.errors import SettingError
from maskproof.publish.drafts import Draft, quoted
from maskproof.store.files import write


@dataclass
class Listing:
    """Lines for the user to read, all of which go into a private file. `lines` quote no document."""

    file: Path
    lines: list[str] = field(default_factory=list)
    _in_full: list[str] = field(default_factory=list)

    def add(self, line: str, quote: str = "") -> None:
        self.lines.append(line)
        self._in_full.append(f"{line}: {quote}" if quote else line)

    def save(self) -> None:
        """An earlier command's list must not pass for this one's, so an empty list removes the file."""
        self.file.unlink(missing_ok=True)
        if self.lines:
            write(self.file, "\n".join([*self._in_full, ""]), private=True)


class Outcome:
    """What a command released, and what it has doubts about. The lists lie beside the `table`.

    `released` has the names of the files. `text` is a release that has no folder to go to.
    """

    def __init__(self, table: Path) -> None:
        self.released: list[str] = []
        self.text = b""
        self.held = Listing(Path(f"{table}.held.txt"))
        self.suspects = Listing(Path(f"{table}.suspects.txt"))
        self.pictures = Listing(Path(f"{table}.pictures.txt"))
        self.notes = Listing(Path(f"{table}.notes.txt"))

    def add(self, draft: Draft, name: str) -> None:
        if draft.held:
            cause = draft.held.removesuffix(".") if draft.detail else draft.held
            self.held.add(f"{draft.original.where}: {cause}", draft.detail)
            return
        self.released.append(name)
        for suspect in draft.suspects:
            finding = suspect.finding
            line = f"{name or 'output'}, {suspect.where}: {finding.level}, {finding.reason}"
            self.suspects.add(line, quoted(finding))
        if draft.pictures:
            self.pictures.add(f"{name}: {', '.join(draft.pictures)}")
        for note in draft.notes:
            self.notes.add(f"{name}: {note}")

    def save(self) -> None:
        for listing in (self.held, self.suspects, self.pictures, self.notes):
            listing.save()


class Outbox:
    """Files wait in `staging` until the table that restores them is on the disk."""

    def __init__(self, saved: vault.Vault, out: Path, staging: Path) -> None:
        self._saved = saved
        self._out = out
        self._staging = staging
        self._ours = {(entry.output, entry.sha256) for entry in saved.documents}
        self._stems = {e.source: Path(e.output).stem for e in saved.documents if e.output}
        self._fresh = self._fresh_stems()
        self._waiting: list[str] = []

    def stem_of(self, where: str) -> str | None:
        """A source keeps its number from one command to the next."""
        return self._stems.get(where)

    def add(self, draft: Draft) -> str:
        """Returns the file's name, or nothing if it is held back."""
        if draft.held:
            return ""
        name = (self.stem_of(draft.original.where) or next(self._fresh)) + draft.suffix
        target = self._out / name
        if target.exists() and (name, vault.sha256(target.read_bytes())) not in self._ours:
            raise SettingError(
                f"{target} would be overwritten, and it was edited or made with another table. "
                "Move it away, or choose another out=."
            )
        remember(self._saved, draft, name)
        (self._staging / name).write_bytes(draft.content)
        self._waiting.append(name)
        return name

    def send(self) -> None:
        for name in self._waiting:
            self._out.mkdir(parents=True, exist_ok=True)
            write(self._out / name, (self._staging / name).read_bytes())

    def _fresh_stems(self) -> Iterator[str]:
        """A file's own name may hold a party's, so outputs are numbered. No stranger's file is replaced."""
        used = {*self._stems.values(), *(path.stem for path in self._out.glob("document-*"))}
        stems = (f"document-{number:04}" for number in count(1))
        return (stem for stem in stems if stem not in used)


def remember(saved: vault.Vault, draft: Draft, name: str) -> None:
    """A file that is more than its text gets a second entry, by which its bytes are known."""
    original = draft.original
    text = saved.remember(original.where, name, original.document.text, draft.masks, original.mark)
    if draft.content != text.encode():
        digest = vault.sha256(draft.content)
        saved.documents.append(vault.Released(original.where, name, digest, "", 0, ()))
