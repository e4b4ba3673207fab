"""The verbs that anonymise and restore files."""

import codecs
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from io import BufferedReader
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, cast

from maskproof.commands.terminal import UNSCORED, say, split, warn
from maskproof.core.errors import InputError, SettingError
from maskproof.store.files import atomic

if TYPE_CHECKING:
    from maskproof.publish.outbox import Listing

_LISTED = 10
_BLOCK = 1 << 16


def anonymize(arguments: Namespace) -> int:
    from maskproof.config.tool import tool

    settings = [word for word in arguments.words if _is_setting(word)]
    files = [word for word in arguments.words if word not in settings]
    release = tool("anonymize", settings, arguments.config_dir)
    outcome = release.run(files)
    if release.out:
        warn(f"{len(outcome.released):,} released to {release.out}. Keep {release.table} private.")
    else:
        sys.stdout.buffer.write(outcome.text)
    _tell(outcome.notes, "{} not as in the original. See {}", "file is", "files are")
    pictures = "{} pictures, whose words were not read or masked. Look at them. See {}"
    _tell(outcome.pictures, pictures, "file has", "files have")
    suspects = "Read {} before you send this. The words are listed in {}"
    _tell(outcome.suspects, suspects, "place", "places")
    _tell(outcome.held, "{} back, and listed in {}", "held", "held")
    return UNSCORED if outcome.held.lines else 0


def _tell(listing: "Listing", heading: str, one: str, several: str) -> None:
    """`heading` has places for the count with its noun, and for the file that has the whole list."""
    if count := len(listing.lines):
        warn(heading.format(f"{count:,} {one if count == 1 else several}", listing.file))
        say(listing.lines[:_LISTED], error=True)


def _is_setting(word: str) -> bool:
    return re.match(r"[+~]*[\w.]+=", word) is not None and not Path(word).exists()


def restore(arguments: Namespace) -> int:
    from maskproof.anonymize import vault
    from maskproof.anonymize.restore import Format, Restorer
    from maskproof.publish.tables import table_for

    files, settings = split(arguments.words, {"table": "", "format": "", "out": ""})
    if len(files) > 1 or not settings["table"]:
        raise SettingError("Usage: maskproof restore [FILE] table=FILE [format=json] [out=FILE].")
    name = Path(files[0]).name if files else ""
    is_docx = name.lower().endswith(".docx")
    _check_restoring(name, settings["out"], is_docx=is_docx)
    saved = vault.load(table_for(Path(settings["table"]).expanduser(), name))
    by_suffix = "json" if name.lower().endswith((".json", ".jsonl")) else "text"
    restorer = Restorer(saved.table.names(), cast(Format, settings["format"] or by_suffix))
    with (
        Path(files[0]).open("rb") if files else nullcontext(sys.stdin.buffer) as source,
        _destination(settings["out"]) as destination,
    ):
        if is_docx:
            from maskproof.publish.restoring import restored_docx

            destination.write(restored_docx(source.read(), saved, restorer, name))
        else:
            for text in saved.restore(_as_it_arrives(cast(BufferedReader, source)), restorer, name):
                destination.write(text.encode())
                destination.flush()
    if restorer.unknown:
        left = ", ".join(restorer.unknown)
        warn(f"Not in the table, or not surely stand-ins, and left as they are: {left}")
    return 0


def _check_restoring(name: str, out: str, *, is_docx: bool) -> None:
    if name.lower().endswith((".pdf", ".xlsx", ".odt", ".doc")):
        raise InputError(f"{name}: names go back into text and DOCX files only. Save it as one.")
    if is_docx and not out and sys.stdout.isatty():
        raise SettingError("Say where the restored DOCX file is to go, with out=FILE.")
    if out and Path(out).expanduser().exists():
        raise SettingError(f"{out} would be overwritten. Choose another out=.")


def _destination(out: str) -> AbstractContextManager[BinaryIO]:
    """A restored file holds real names, so only its owner may read it."""
    return atomic(Path(out).expanduser(), private=True) if out else nullcontext(sys.stdout.buffer)


def _as_it_arrives(source: BufferedReader) -> Iterator[str]:
    blocks = iter(lambda: source.read1(_BLOCK), b"")
    try:
        yield from codecs.iterdecode(blocks, "utf-8")
    except UnicodeDecodeError:
        raise InputError("The text to restore is not UTF-8. Save it as UTF-8.") from None
