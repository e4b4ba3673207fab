"""The text of `maskproof --help` and `maskproof VERB --help`, laid out from `help.toml`."""

import textwrap
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from maskproof.commands.submitted import ENDINGS

_WIDTH = 100
_VERB_COLUMN, _SETTING_COLUMN = 19, 26


def read() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def overview() -> Iterator[str]:
    text = read()
    yield "usage: maskproof VERB [key=value ...]"
    yield f"\n{text['about']}"
    for title, verbs in text["groups"].items():
        yield f"\n{title}:"
        yield from (_row(verb, text["verbs"][verb]["summary"], _VERB_COLUMN) for verb in verbs)
    yield "\nmaskproof VERB --help gives a verb's settings and an example."
    yield "maskproof --version gives the version."


def of_verb(verb: str) -> Iterator[str]:
    text = read()
    entry = text["verbs"][verb]
    yield f"usage: maskproof {verb} {entry.get('usage', '[key=value ...]')}"
    yield f"\n{entry['summary']}"
    yield "\nsettings:"
    shared = [text["shared"][name] for name in entry.get("shares", ())]
    for settings in (entry["settings"], *shared):
        yield from (_row(key, meaning, _SETTING_COLUMN) for key, meaning in settings.items())
    yield f"\nexample:\n  maskproof {verb} {entry['example']}"
    yield f"\nexit status: {', '.join(f'{status} {words}' for status, words in ENDINGS.items())}"
    yield f"more: docs/{entry['page']}.md"


def _row(term: str, meaning: str, column: int) -> str:
    opening = f"  {term}  ".ljust(column)
    return textwrap.fill(meaning, _WIDTH, initial_indent=opening, subsequent_indent=" " * column)
