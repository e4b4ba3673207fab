"""Composes one condition's settings from `conf/` and the user's overrides."""

import difflib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import hydra
import yaml
from hydra.errors import HydraException
from omegaconf import OmegaConf
from omegaconf.errors import MissingMandatoryValue, OmegaConfBaseException

from maskproof.config.overrides import Override, parse
from maskproof.config.redact import flatten
from maskproof.core.errors import SettingError

_PACKAGE = Path(__file__).parents[1]
# A wheel carries conf/ inside the package. A checkout has it at the top.
CONF = _PACKAGE / "conf" if (_PACKAGE / "conf").is_dir() else _PACKAGE.parents[1] / "conf"
_SLOT = re.compile(r"__literal_(\d+)__")


@dataclass(frozen=True)
class Config:
    """One condition's settings.

    `written` keeps interpolations as they are, and `resolved` fills them in. `choices` names each
    config group's option.
    """

    written: dict[str, Any]
    resolved: dict[str, Any]
    choices: dict[str, str]


class Composer:
    """Composes one verb's settings. `extra` is a user's own folder of config groups."""

    def __init__(self, verb: str, extra: Path | None = None) -> None:
        self.verb = verb
        self.extra = extra
        self.roots = [CONF, extra] if extra else [CONF]

    def options(self, group: str) -> list[str]:
        return sorted(file.stem for root in self.roots for file in (root / group).glob("*.yaml"))

    def __call__(self, overrides: Sequence[Override]) -> Config:
        words, literals = self._words(overrides)
        try:
            config = self._compose(words)
            settings = OmegaConf.masked_copy(config, [key for key in config if key != "hydra"])
            written = OmegaConf.to_container(settings, resolve=False, throw_on_missing=True)
            resolved = OmegaConf.to_container(settings, resolve=True, throw_on_missing=True)
        except (HydraException, OmegaConfBaseException, yaml.YAMLError) as error:
            raise self._explain(error, words) from None
        # A key with a slash or an at sign is Hydra's own group, or one placed inside another part.
        choices = {
            group: option
            for group, option in config.hydra.runtime.choices.items()
            if option and "/" not in group and "@" not in group
        }
        return Config(_finish(written, literals), _finish(resolved, literals), choices)

    def sweep(self, given: Sequence[Override]) -> list[Override]:
        """The sweep that an experiment preset among some overrides sets for itself."""
        presets = [override for override in given if override.key == "experiment"]
        if not presets:
            return []
        params = self._preview(presets).hydra.sweeper.params or {}
        return [parse(f"{key}={value}", 0) for key, value in params.items()]

    def applicable(self, cells: list[list[Override]]) -> list[list[Override]]:
        """In a sweep over a group, a setting that only some options have is given to those alone."""
        chosen = [[o for o in cell if o.value in self.options(o.key)] for cell in cells]
        if all(options == chosen[0] for options in chosen):
            return cells
        keys_by_cell = [set(_keys(self._preview(options))) for options in chosen]
        keys_of_any = set().union(*keys_by_cell)
        return [
            [
                override
                for override in cell
                if override.key in keys or override.key not in keys_of_any
            ]
            for cell, keys in zip(cells, keys_by_cell, strict=True)
        ]

    def _words(self, overrides: Sequence[Override]) -> tuple[list[str], list[str]]:
        """Hydra's overrides, with a slot in place of each literal, and the literals."""
        words: list[str] = []
        literals: list[str] = []
        if any(o.key == "data.path" for o in overrides) and not self._has_path(overrides):
            words.append("data=files")
        elif self.verb == "audit" and _only_a_release(overrides):
            words.append("data=release_alone")
        for override in overrides:
            words.append(self._word(override, literals))
        return words, literals

    def _word(self, override: Override, literals: list[str]) -> str:
        """One override as Hydra is given it. A literal value is added to `literals`."""
        key, value = override.key, override.value
        options = self.options(key)
        if value in options:
            return f"{key}={value}"
        if options and value == "null":
            return f"~{key}"
        if key == "model":
            # Any model that is not one of the group's options is a hub id or a folder.
            key = "model.name"
        elif options and override.prefix != "~":
            raise SettingError(f"There is no such {key}. Choose one of: {', '.join(options)}.")
        if override.prefix == "~":
            return f"~{key}"
        if override.literal:
            literals.append(value)
            value = f"__literal_{len(literals) - 1}__"
        return f"{override.prefix}{key}={value}"

    def _has_path(self, overrides: Sequence[Override]) -> bool:
        """Whether the corpus that the user or a preset chose takes a path of its own."""
        if any(override.key == "data" for override in overrides):
            return True
        presets = [override for override in overrides if override.key == "experiment"]
        return bool(presets) and "path" in self._preview(presets).data

    def _preview(self, overrides: Sequence[Override]) -> Any:
        """What a few overrides compose to, with literals and interpolations left unfilled."""
        words, _ = self._words(overrides)
        return self._compose(words)

    def _compose(self, words: list[str]) -> Any:
        search = [f"hydra.searchpath=['file://{self.extra.resolve()}']"] if self.extra else []
        with hydra.initialize_config_dir(str(CONF), version_base="1.3"):
            return hydra.compose(self.verb, [*search, *words], return_hydra_config=True)

    def _explain(self, error: Exception, words: list[str]) -> SettingError:
        """Hydra's own messages quote values, which may be secret."""
        if unknown := re.search(r"Could not override '([^']+)'", str(error)):
            groups = [word for word in words if self.options(word.partition("=")[0])]
            config = self._compose(groups)
            known = [key for key in _keys(config) if not key.startswith("hydra.")]
            close = difflib.get_close_matches(unknown[1], [*known, *config], n=1, cutoff=0.7)
            hint = f"Did you mean {close[0]}?" if close else "docs/configuration.md lists them."
            return SettingError(f"{self.verb} has no setting {unknown[1]}. {hint}")
        if isinstance(error, MissingMandatoryValue):
            return SettingError(f"{error.full_key} needs a value. Add it to the command.")
        where = ""
        if isinstance(error, OmegaConfBaseException) and error.full_key:
            where = f" at {error.full_key}"
        elif isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
            where = f" at {error.problem_mark.name}"
        return SettingError(
            f"The settings do not compose{where} ({type(error).__name__}). "
            "Check each key, and use key=value without + for one that exists."
        )


def _only_a_release(overrides: Sequence[Override]) -> bool:
    """Whether released files are given, and nothing chooses or shapes a corpus to pair them with."""
    keys = {override.key for override in overrides if override.value != "null"}
    about_data = {key for key in keys if key.split(".")[0] in ("data", "experiment")}
    return "released.path" in keys and about_data <= {"data.name", "data.public"}


def _keys(config: Any) -> list[str]:
    settings: Any = OmegaConf.to_container(config)
    return [key for key, _ in flatten(settings)]


def _finish(container: Any, literals: list[str]) -> dict[str, Any]:
    settings: dict[str, Any] = _fill(container, literals)
    _add_presets(settings)
    return settings


def _fill(value: Any, literals: list[str]) -> Any:
    if isinstance(value, dict):
        return {key: _fill(item, literals) for key, item in value.items()}
    if isinstance(value, str):
        return _SLOT.sub(lambda slot: literals[int(slot[1])], value)
    return value


@cache
def presets() -> dict[str, dict[str, Any]]:
    return dict(yaml.safe_load((CONF / "models.yaml").read_bytes()))


def _add_presets(settings: dict[str, Any]) -> None:
    """Gives each known language model its size and tuning, where the user has not."""
    if "instruction_tuned" in settings:
        for key, value in presets().get(str(settings.get("name")), {}).items():
            if key in settings and settings[key] is None:
                settings[key] = value
    for value in settings.values():
        if isinstance(value, dict):
            _add_presets(value)
