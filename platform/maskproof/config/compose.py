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
    """`extra` is a user's own folder of config groups."""

    def __init__(self, verb: str, extra: Path | None = None) -> None:
        self.verb, self.extra = verb, extra
        self.roots = [CONF, *([extra] if extra else [])]

    def options(self, group: str) -> list[str]:
        files = ((root / group).glob("*.yaml") for root in self.roots)
        return sorted(file.stem for found in files for file in found)

    def __call__(self, overrides: Sequence[Override]) -> Config:
        words, literals = self._words(overrides)
        try:
            config = self._compose(words)
            run = config.hydra
            choices = {
                k: v for k, v in run.runtime.choices.items() if "/" not in k and "@" not in k and v
            }
            own = OmegaConf.masked_copy(config, [key for key in config if key != "hydra"])
            written, resolved = (
                _fill(OmegaConf.to_container(own, resolve=resolve, throw_on_missing=True), literals)
                for resolve in (False, True)
            )
        except (HydraException, OmegaConfBaseException, yaml.YAMLError) as error:
            raise self._explain(error, words) from None
        for settings in (written, resolved):
            _add_presets(settings)
        return Config(written, resolved, choices)

    def sweep(self, given: Sequence[Override]) -> list[Override]:
        """The sweep that an experiment preset among some overrides sets for itself."""
        presets = [override for override in given if override.key == "experiment"]
        if not presets:
            return []
        params = self._compose(self._words(presets)[0]).hydra.sweeper.params or {}
        return [parse(f"{key}={value}", 0) for key, value in params.items()]

    def applicable(self, cells: list[list[Override]]) -> list[list[Override]]:
        """In a sweep over a group, a setting that only some options have is given to those alone."""
        groups = [
            [o for o in cell if self.options(o.key) and o.value in self.options(o.key)]
            for cell in cells
        ]
        if all(chosen == groups[0] for chosen in groups):
            return cells
        containers: list[Any] = [
            OmegaConf.to_container(self._compose(self._words(chosen)[0])) for chosen in groups
        ]
        known = [{key for key, _ in flatten(settings)} for settings in containers]
        anywhere = set().union(*known)
        return [
            [o for o in cell if o.key in own or o.key not in anywhere]
            for cell, own in zip(cells, known, strict=True)
        ]

    def _words(self, overrides: Sequence[Override]) -> tuple[list[str], list[str]]:
        """Hydra's overrides, with a slot in place of each literal, and the literals."""
        keys = {override.key for override in overrides}
        words = ["data=files"] if "data.path" in keys and not self._has_path(overrides) else []
        literals: list[str] = []
        for override in overrides:
            key, options = override.key, self.options(override.key)
            if options and override.value in options:
                words.append(f"{key}={override.value}")
                continue
            if options and override.value == "null":
                words.append(f"~{key}")
                continue
            if key == "model":
                key = "model.name"
            elif options and override.prefix != "~":
                raise SettingError(f"There is no such {key}. Choose one of: {', '.join(options)}.")
            value = f"__literal_{len(literals)}__" if override.literal else override.value
            literals += [override.value] if override.literal else []
            words.append(f"~{key}" if override.prefix == "~" else f"{override.prefix}{key}={value}")
        return words, literals

    def _has_path(self, overrides: Sequence[Override]) -> bool:
        """Whether the corpus that the user or a preset chose takes a path of its own."""
        chosen = [override for override in overrides if override.key in ("data", "experiment")]
        return any(o.key == "data" for o in chosen) or (
            bool(chosen) and "path" in self._compose(self._words(chosen)[0]).data
        )

    def _compose(self, words: list[str]) -> Any:
        search = [f"hydra.searchpath=['file://{self.extra.resolve()}']"] if self.extra else []
        with hydra.initialize_config_dir(str(CONF), version_base="1.3"):
            return hydra.compose(self.verb, [*search, *words], return_hydra_config=True)

    def _explain(self, error: Exception, words: list[str]) -> SettingError:
        """Hydra's own messages quote values, which may be secret."""
        if unknown := re.search(r"Could not override '([^']+)'", str(error)):
            groups = [word for word in words if self.options(word.partition("=")[0])]
            settings: Any = OmegaConf.to_container(self._compose(groups))
            known = [key for key, _ in flatten(settings) if not key.startswith("hydra.")]
            close = difflib.get_close_matches(unknown[1], [*known, *settings], n=1, cutoff=0.7)
            hint = f"Did you mean {close[0]}?" if close else "docs/configuration.md lists them."
            return SettingError(f"{self.verb} has no setting {unknown[1]}. {hint}")
        if isinstance(error, MissingMandatoryValue):
            return SettingError(f"{error.full_key} needs a value. Add it to the command.")
        where = getattr(error, "full_key", None) or getattr(
            getattr(error, "problem_mark", None), "name", None
        )
        return SettingError(
            f"The settings do not compose{f' at {where}' if where else ''} ({type(error).__name__}). "
            "Check each key, and use key=value without + for one that exists."
        )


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
