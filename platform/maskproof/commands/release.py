"""The verbs that anonymise and restore files."""

import codecs
import re
import sys
from argparse import Namespace
from contextlib import nullcontext
from io import BufferedReader
from pathlib import Path
from typing import cast

from maskproof.commands.terminal import UNSCORED, say, split
from maskproof.core.errors import InputError, SettingError


def anonymize(arguments: Namespace) -> int:
    from maskproof.config.tool import tool

    settings = [
        word
        for word in arguments.words
        if re.match(r"[+~]*[\w.]+=", word) and not Path(word).exists()
    ]
    release = tool("anonymize", settings, arguments.config_dir)
    outcome = release.run([word for word in arguments.words if word not in settings])
    if release.out:
        say(
            [f"{len(outcome.released):,} released to {release.out}. Keep {release.table} private."],
            error=True,
        )
    else:
        sys.stdout.buffer.write("".join(outcome.released.values()).encode())
    if outcome.held:
        say(
            [
                f"{len(outcome.held):,} held back, and listed in {outcome.listing}",
                *outcome.held[:10],
            ],
            error=True,
        )
    return UNSCORED if outcome.held else 0


def restore(arguments: Namespace) -> int:
    from maskproof.anonymize import vault
    from maskproof.anonymize.restore import Restorer

    files, settings = split(arguments.words, {"table": ""})
    if len(files) > 1 or not settings["table"]:
        raise SettingError("Usage: maskproof restore [FILE] table=FILE.")
    saved = vault.load(Path(settings["table"]).expanduser())
    restorer = Restorer(saved.table.names())
    with Path(files[0]).open("rb") if files else nullcontext(sys.stdin.buffer) as source:
        blocks = iter(lambda: cast(BufferedReader, source).read1(1 << 16), b"")
        try:
            for text in saved.restore(
                codecs.iterdecode(blocks, "utf-8"), restorer, Path(*files).name
            ):
                sys.stdout.buffer.write(text.encode())
                sys.stdout.buffer.flush()
        except UnicodeDecodeError:
            raise InputError("The text to restore is not UTF-8. Save it as UTF-8.") from None
    if restorer.unknown:
        say([f"Not in the table, and left as they are: {', '.join(restorer.unknown)}"], error=True)
    return 0
