"""The verbs that anonymise and restore files."""

import codecs
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import nullcontext
from io import BufferedReader
from pathlib import Path
from typing import cast

from maskproof.commands.terminal import UNSCORED, say, split, warn
from maskproof.core.errors import InputError, SettingError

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
        sys.stdout.buffer.write("".join(outcome.released.values()).encode())
    if outcome.suspects:
        count = "1 place" if len(outcome.suspects) == 1 else f"{len(outcome.suspects):,} places"
        warn(f"Read {count} before you send this. The words are listed in {outcome.suspects_file}")
        say((suspect.without_quote for suspect in outcome.suspects[:_LISTED]), error=True)
    if not outcome.held:
        return 0
    warn(f"{len(outcome.held):,} held back, and listed in {outcome.held_file}")
    say(outcome.held[:_LISTED], error=True)
    return UNSCORED


def _is_setting(word: str) -> bool:
    return re.match(r"[+~]*[\w.]+=", word) is not None and not Path(word).exists()


def restore(arguments: Namespace) -> int:
    from maskproof.anonymize import vault
    from maskproof.anonymize.restore import Format, Restorer

    files, settings = split(arguments.words, {"table": "", "format": ""})
    if len(files) > 1 or not settings["table"]:
        raise SettingError("Usage: maskproof restore [FILE] table=FILE [format=json].")
    saved = vault.load(Path(settings["table"]).expanduser())
    name = Path(files[0]).name if files else ""
    by_suffix = "json" if name.lower().endswith((".json", ".jsonl")) else "text"
    restorer = Restorer(saved.table.names(), cast(Format, settings["format"] or by_suffix))
    with Path(files[0]).open("rb") if files else nullcontext(sys.stdin.buffer) as source:
        for text in saved.restore(_as_it_arrives(cast(BufferedReader, source)), restorer, name):
            sys.stdout.buffer.write(text.encode())
            sys.stdout.buffer.flush()
    if restorer.unknown:
        left = ", ".join(restorer.unknown)
        warn(f"Not in the table, or not surely stand-ins, and left as they are: {left}")
    return 0


def _as_it_arrives(source: BufferedReader) -> Iterator[str]:
    blocks = iter(lambda: source.read1(_BLOCK), b"")
    try:
        yield from codecs.iterdecode(blocks, "utf-8")
    except UnicodeDecodeError:
        raise InputError("The text to restore is not UTF-8. Save it as UTF-8.") from None
