"""A swap table on disk, with what it takes to restore each released document exactly."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

import msgspec
from filelock import FileLock

from maskproof.anonymize.replace import apply
from maskproof.anonymize.restore import Restorer
from maskproof.anonymize.table import SwapTable
from maskproof.core.errors import InputError
from maskproof.core.standins import BLANK
from maskproof.core.text import splice
from maskproof.core.types import Mask
from maskproof.store.files import write

FORMAT = 1
_HEAD = 48


@dataclass(frozen=True)
class Released:
    """`undo` holds the edits that turn the released text back into its source."""

    source: str
    output: str
    sha256: str
    head: str
    length: int
    undo: tuple[tuple[int, int, str], ...]


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


@dataclass
class Vault:
    format: int
    style: str = ""
    table: SwapTable = field(default_factory=SwapTable)
    documents: list[Released] = field(default_factory=list)

    def remember(self, source: str, output: str, text: str, masks: Sequence[Mask]) -> str:
        """Records a release, and gives its text."""
        undo, shift = [], 0
        for mask in masks:
            size = len(BLANK if mask.replacement is None else mask.replacement)
            undo.append(
                (mask.start + shift, mask.start + shift + size, text[mask.start : mask.end])
            )
            shift += size - (mask.end - mask.start)
        released = apply(text, masks)
        entry = Released(
            source, output, _sha256(released), released[:_HEAD], len(released), tuple(undo)
        )
        self.documents.append(entry)
        return released

    def restore(self, pieces: Iterable[str], restorer: Restorer, output: str = "") -> Iterator[str]:
        """Text is held only while it could still be one of the released documents, untouched."""
        rest, held, possible = iter(pieces), "", self.documents
        for piece in rest:
            held += piece
            possible = [
                d for d in possible if len(held) <= d.length and d.head.startswith(held[:_HEAD])
            ]
            if not possible:
                break
        else:
            sha256 = _sha256(held)
            same = [document for document in possible if document.sha256 == sha256]
            # Two sources can give the same released text. Then only the file's name tells them apart.
            undos = {d.undo for d in same if d.output == output} or {d.undo for d in same}
            if len(undos) == 1:
                yield splice(held, undos.pop())
                return
        yield from restorer.stream(chain([held], rest))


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
    return decode(path.read_bytes(), path)


def load_or_new(path: Path) -> Vault:
    return load(path) if path.exists() and path.stat().st_size else Vault(FORMAT)


@contextmanager
def editing(path: Path) -> Iterator[Vault]:
    """One writer at a time. The file is replaced whole, and is on the disk when the block ends."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(f"{path}.lock", mode=0o600):
        vault = load_or_new(path)
        yield vault
        vault.documents = list(dict.fromkeys(vault.documents))
        write(
            path,
            msgspec.json.format(msgspec.json.encode(vault), indent=1),
            private=True,
            durable=True,
        )
