"""A swap table on disk, with what it takes to restore each released document exactly."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

import msgspec
from filelock import FileLock

from maskproof.anonymize.restore import Restorer
from maskproof.anonymize.styles import Style
from maskproof.anonymize.table import SwapTable
from maskproof.core.errors import InputError, SettingError
from maskproof.core.masks import apply, edits_of
from maskproof.core.offsets import Edit, Offsets, splice
from maskproof.core.types import Mask
from maskproof.store.files import write

FORMAT = 1
_HEAD = 48


@dataclass(frozen=True)
class Released:
    """One released document. `undo` holds the edits that turn the released text back into its source."""

    source: str
    output: str
    sha256: str
    head: str
    length: int
    undo: tuple[Edit, ...]

    def could_begin_with(self, text: str) -> bool:
        return len(text) <= self.length and self.head.startswith(text[:_HEAD])


def sha256(content: str | bytes) -> str:
    encoded = content.encode(errors="surrogatepass") if isinstance(content, str) else content
    return hashlib.sha256(encoded).hexdigest()


@dataclass
class Vault:
    format: int
    style: str = ""
    table: SwapTable = field(default_factory=SwapTable)
    documents: list[Released] = field(default_factory=list)

    def keep_to(self, style: Style) -> None:
        """A table holds stand-ins of one style."""
        if self.style not in ("", repr(style)):
            raise SettingError(
                "The swap table holds stand-ins of another style. Use that style, or a new table."
            )
        self.style = repr(style)

    def remember(
        self, source: str, output: str, text: str, masks: Sequence[Mask], mark: str = ""
    ) -> str:
        """Records a release, and gives its text. `mark` is the byte-order mark of its source."""
        released = mark + apply(text, masks)
        undo = tuple(
            (len(mark) + start, len(mark) + end, text[mask.start : mask.end])
            for mask, (start, end) in zip(masks, Offsets(edits_of(masks)).replacements, strict=True)
        )
        entry = Released(source, output, sha256(released), released[:_HEAD], len(released), undo)
        self.documents.append(entry)
        return released

    def undo_for(self, text: str, output: str) -> tuple[Edit, ...] | None:
        """The edits that give the source of a whole text, if it is as it was released."""
        return _undo_for(text, self.documents, output)

    def restore(self, pieces: Iterable[str], restorer: Restorer, output: str = "") -> Iterator[str]:
        """Text is held only while it could still be one of the released documents, untouched."""
        remaining = iter(pieces)
        held = ""
        possible = self.documents
        for piece in remaining:
            held += piece
            possible = [entry for entry in possible if entry.could_begin_with(held)]
            if not possible:
                break
        undo = _undo_for(held, possible, output)
        if undo is None:
            yield from restorer.stream(chain([held], remaining))
        else:
            yield splice(held, undo)


def _undo_for(text: str, entries: list[Released], output: str) -> tuple[Edit, ...] | None:
    """The edits that give a text's source, if it is an untouched release of just one."""
    digest = sha256(text)
    same = [entry for entry in entries if entry.sha256 == digest]
    # Two sources can give the same released text. Then only the file's name tells them apart.
    named = [entry for entry in same if entry.output == output]
    undos = {entry.undo for entry in named or same}
    return undos.pop() if len(undos) == 1 else None


def decode(content: bytes, place: object) -> Vault:
    try:
        if msgspec.json.decode(content, type=dict).get("format", FORMAT) != FORMAT:
            raise InputError(f"{place} was written by a newer maskproof. Upgrade to open it.")
        return msgspec.json.decode(content, type=Vault)
    except msgspec.DecodeError:
        raise InputError(
            f"{place} is not a swap table, or is damaged. It was left as it is."
        ) from None


def load(path: Path) -> Vault:
    if not path.exists():
        raise InputError(f"{path}: no such swap table. Check table=.")
    content = path.read_bytes()
    if not content:
        # Starting afresh would give its stand-ins to other people.
        raise InputError(
            f"{path} is empty, so it may have lost its names. Put back a copy of it or, "
            "if it never held any, delete it."
        )
    return decode(content, path)


@contextmanager
def editing(path: Path) -> Iterator[Vault]:
    """One writer at a time. The file is replaced whole, and is on the disk when the block ends."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(f"{path}.lock", mode=0o600):
        vault = load(path) if path.exists() else Vault(FORMAT)
        yield vault
        vault.documents = list(dict.fromkeys(vault.documents))
        write(
            path,
            msgspec.json.format(msgspec.json.encode(vault), indent=1),
            private=True,
            durable=True,
        )
