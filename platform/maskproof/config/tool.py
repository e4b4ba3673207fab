"""Settings for the verbs that are not studies."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from maskproof.config import overrides
from maskproof.config.compose import Composer
from maskproof.config.parts import build


def tool(verb: str, words: Sequence[str], config_dir: Path | None = None, key: str = "tool") -> Any:
    """The object under one key of a verb's config. The other keys reach it by interpolation."""
    given = [overrides.parse(word, position) for position, word in enumerate(words, 2)]
    for override in given:
        overrides.choices(override, sweep=False)
    return build(Composer(verb, config_dir)(given).resolved[key], "")
