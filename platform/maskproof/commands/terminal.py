"""Exit statuses, output, and the words of verbs that take no Hydra config."""

import sys
from collections.abc import Iterable
from pathlib import Path

from maskproof.core.errors import SettingError

WORSE, FAILED, UNSCORED = 1, 2, 3


def say(lines: Iterable[str], *, error: bool = False) -> None:
    for line in lines:
        print(line, file=sys.stderr if error else sys.stdout, flush=True)


def warn(line: str) -> None:
    say([line], error=True)


def split(words: list[str], known: dict[str, str]) -> tuple[list[str], dict[str, str]]:
    """Positional words, and the settings among `known`, with their defaults."""
    plain, settings = [], dict(known)
    for word in words:
        key, equals, value = word.partition("=")
        if equals and key in known:
            settings[key] = value
        elif equals and key.replace(".", "").isidentifier() and not Path(word).exists():
            raise SettingError(
                f"There is no setting {key} here. Choose from: {', '.join(known) or 'none'}."
            )
        else:
            plain.append(word)
    return plain, settings


def flag(settings: dict[str, str], key: str) -> bool:
    if settings[key] not in ("true", "false"):
        raise SettingError(f"{key} must be true or false.")
    return settings[key] == "true"
