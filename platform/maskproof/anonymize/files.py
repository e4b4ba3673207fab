"""`maskproof anonymize`: the user's files in, released text and a swap table out."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from maskproof.anonymize import vault
from maskproof.anonymize.anonymizer import Anonymizer
from maskproof.anonymize.table import SwapTable
from maskproof.core.errors import SettingError, UnscorableError
from maskproof.core.settings import component
from maskproof.core.types import Failure, Span
from maskproof.data import readers, rows
from maskproof.data.sources import existing
from maskproof.models.trust import require_trust
from maskproof.runner.watched import Watched
from maskproof.store.files import write

# Less than this takes a few seconds, and shows no progress.
_QUICK_CHARACTERS = 50_000


@dataclass(frozen=True)
class Outcome:
    """`released` is by output name. `held` gives the place and cause of each document held back."""

    released: dict[str, str]
    held: list[str]
    listing: Path


@component
class FileRelease:
    anonymizer: Anonymizer
    table: Path
    out: Path | None = None

    def run(self, files: Sequence[str]) -> Outcome:
        table, out = self.table.expanduser().resolve(), self.out and self.out.expanduser().resolve()
        paths = [existing(file).resolve() for file in files]
        self._check(paths, table, out)
        earlier = vault.load_or_new(table)
        sources, texts, held = _read(paths)
        if out is None and len(sources) + len(held) != 1:
            raise SettingError("Only one document can go to standard output. Give out=DIR.")
        chosen = self._choose(texts, earlier.table)
        released = {}
        with vault.editing(table) as saved:
            style = repr(self.anonymizer.style)
            if saved.style not in ("", style):
                raise SettingError(
                    f"{self.table} holds stand-ins of another style. Use that style, or a new table."
                )
            saved.style, fresh = style, _fresh_names(saved, out)
            named = {d.source: d.output for d in saved.documents if d.output}
            for source, text, masks in zip(
                sources, texts, self.anonymizer.swap(texts, chosen, saved.table), strict=True
            ):
                if isinstance(masks, Failure):
                    held.append(f"{source}: {masks.cause}")
                else:
                    name = (named.get(source) or next(fresh)) if out else ""
                    released[name] = saved.remember(source, name, text, masks)
        listing = table.with_name(f"{table.name}.held.txt")
        listing.unlink(missing_ok=True)
        if held:
            write(listing, "\n".join([*held, ""]), private=True)
        for name, text in released.items() if out else ():
            assert out is not None
            out.mkdir(parents=True, exist_ok=True)
            write(out / name, text)
        return Outcome(released, held, listing)

    def _choose(self, texts: list[str], table: SwapTable) -> list[list[Span] | Failure]:
        if sum(map(len, texts)) < _QUICK_CHARACTERS:
            return self.anonymizer.choose(texts, table)
        with closing(Watched(self.anonymizer.detector, len(texts))) as watched:
            return replace(self.anonymizer, detector=watched).choose(texts, table)

    def _check(self, paths: list[Path], table: Path, out: Path | None) -> None:
        require_trust(self.anonymizer.detector)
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
            raise SettingError(
                "The swap table lies among the files to anonymise. Put it elsewhere."
            )


def _read(paths: list[Path]) -> tuple[list[str], list[str], list[str]]:
    found, held = {}, []
    for row in (row for path in paths for row in readers.read(path)):
        try:
            # A byte-order mark must come back when the text is restored.
            found[row.where] = row.mark + rows.parse("", row)[0].text
        except UnscorableError as error:
            held.append(f"{row.where}: {error}")
    return list(found), list(found.values()), held


def _fresh_names(saved: vault.Vault, out: Path | None) -> Iterator[str]:
    """A file's own name may hold a party's, so outputs are numbered. No stranger's file is replaced."""
    used = {document.output for document in saved.documents}
    names = (f"document-{number:04}.txt" for number in count(1))
    return (name for name in names if name not in used and not (out and (out / name).exists()))
