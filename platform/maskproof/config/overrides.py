"""Reads `key=value` words. Paths, names and secrets are kept from Hydra's grammar, as plain text."""

import re
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.errors import HydraException

from maskproof.config.redact import is_secret
from maskproof.core.errors import SettingError

_KEY = re.compile(r"(\+{0,2}|~)([A-Za-z_][\w.@/-]*)")
_LITERAL_KEYS = frozenset(
    "path out index name model base_url mark party uri table always never pushgateway host encoder corpus_path".split()
)


@dataclass(frozen=True)
class Override:
    """One `key=value` word. A `literal` value is text as typed; any other is in Hydra's grammar."""

    prefix: str
    key: str
    value: str
    literal: bool

    def __str__(self) -> str:
        return f"{self.prefix}{self.key}={self.value}"


def parse(word: str, position: int) -> Override:
    head, equals, value = word.partition("=")
    match = _KEY.fullmatch(head)
    if not match or not (equals or match[1] == "~"):
        raise SettingError(f"Argument {position} is not a setting. Write each as key=value.")
    prefix, key = match.groups()
    last = key.rpartition(".")[2]
    from_environment = is_secret(last) and re.fullmatch(r"\$\{oc\.env:\w+\}", value)
    is_text = last in _LITERAL_KEYS or is_secret(last)
    literal = is_text and value != "null" and not from_environment
    if literal and len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        value = value[1:-1]
    if literal and not value and prefix != "~":
        raise SettingError(f"{key} is empty. Give it a value, or leave it out.")
    return Override(prefix, key, value, literal)


def choices(override: Override, *, sweep: bool) -> list[Override]:
    """The values that one override sweeps over."""
    values = [override.value]
    if override.literal:
        whole = override.key == "out" or is_secret(override.key) or _exists(override.value)
        if sweep and not whole:
            values = override.value.split(",")
    elif override.prefix != "~":
        try:
            parsed = OverridesParser.create().parse_override(str(override))
        except HydraException:
            raise SettingError(
                f"The value of {override.key} is malformed. Try quoting it."
            ) from None
        if parsed.is_sweep_override():
            if not sweep:
                raise SettingError(f"{override.key} has several values. Add -m to sweep over them.")
            values = list(parsed.sweep_string_iterator())
    return [Override(override.prefix, override.key, value, override.literal) for value in values]


def _exists(path: str) -> bool:
    try:
        return Path(path).expanduser().exists()
    except OSError:
        return False


@dataclass(frozen=True)
class Cell:
    """One combination of a sweep. `swept` has those that vary, each with its place among its options."""

    overrides: list[Override]
    swept: list[tuple[Override, int]]


def grid(options: list[list[Override]]) -> list[Cell]:
    """Every way of taking one override from each list of options."""
    cells = []
    for places in product(*(range(len(choices)) for choices in options)):
        picks = list(zip(options, places, strict=True))
        overrides = [choices[place] for choices, place in picks]
        swept = [(choices[place], place) for choices, place in picks if len(choices) > 1]
        cells.append(Cell(overrides, swept))
    return cells
