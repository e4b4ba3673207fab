"""Turns a study's command into a job: one condition, or a sweep of them."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from maskproof.anonymize.terms import WithTerms
from maskproof.config import overrides as grammar
from maskproof.config.compose import Composer, Config
from maskproof.config.description import OF_THE_JOB, describe, is_operational, swept_paths
from maskproof.config.overrides import Cell
from maskproof.config.parts import build, checked
from maskproof.config.redact import flatten, is_secret, redact
from maskproof.core.errors import InputError, MaskproofError, SettingError
from maskproof.core.settings import digest
from maskproof.data.released import ReleaseAlone
from maskproof.data.supplied import Supplies
from maskproof.report.figure import Figure
from maskproof.runner.pipeline import InlineRuntime
from maskproof.store.location import locate
from maskproof.store.run_folder import Description, runs_root
from maskproof.studies.job import Condition, Job, child_name
from maskproof.studies.output import Output
from maskproof.studies.study import Study
from maskproof.studies.train import Training
from maskproof.tracking.store import Tracking

# These reach their parts by interpolation.
_SHARED = ("model", "decoding", "cut", "recipe", "k", "budget", "accept_published")


def job(
    verb: str, words: Sequence[str], *, sweep: bool = False, config_dir: Path | None = None
) -> Job:
    composer = Composer(verb, config_dir)
    given = [grammar.parse(word, position) for position, word in enumerate(words, 2)]
    preset = composer.sweep(given)
    sweep = sweep or bool(preset)
    keys = {override.key for override in given}
    given = [override for override in preset if override.key not in keys] + given

    cells = grammar.grid([grammar.choices(override, sweep=sweep) for override in given])
    configs = [composer(cell) for cell in composer.applicable([c.overrides for c in cells])]
    settings = configs[0].resolved
    for config in configs:
        if any(config.resolved.get(key) != settings.get(key) for key in OF_THE_JOB):
            raise SettingError(f"A sweep cannot vary {', '.join(OF_THE_JOB)}.")

    out = _output(verb, configs)
    descriptions = [describe(*pair) for pair in zip(configs, cells, strict=True)]
    try:
        conditions = [
            _condition(verb, *each) for each in zip(configs, cells, descriptions, strict=True)
        ]
    except InputError:
        if not settings["dry_run"]:
            _withdraw(out, [each.swept for each in descriptions] if sweep else [])
        raise
    figure = settings.get("figure")
    fields = {
        "conditions": conditions,
        "out": out,
        "sweep": sweep,
        "dry_run": settings["dry_run"],
        "metrics": settings["metrics"],
        "tracking": checked(Tracking, "tracking", settings["tracking"]),
        "figure": checked(Figure, "figure", figure) if figure else None,
    }
    return checked(Job, "", fields)


def _output(verb: str, configs: list[Config]) -> Output:
    """With no `out=`, the folder is named by the settings, so that the same command resumes."""
    address = configs[0].resolved["out"]
    name = digest(address or [_identity(config.resolved) for config in configs])[:8]
    default = (runs_root() / f"{verb}-{name}").expanduser()
    location = locate(address or default)
    return Output(location, location.working_folder(default))


def _withdraw(out: Output, swept: list[dict[str, str]]) -> None:
    """An input has gone, so an earlier run's results must not pass for this one's."""
    if out.is_ours:
        with suppress(MaskproofError), out.locked():
            out.withdraw(child_name(number, values) for number, values in enumerate(swept, 1))


def _identity(settings: dict[str, Any]) -> list[tuple[str, Any]]:
    return [
        (key, value)
        for key, value in flatten(settings)
        if not is_secret(key) and not is_operational(key)
    ]


def _condition(verb: str, config: Config, cell: Cell, description: Description) -> Condition:
    parts = {
        key: build(value, key) for key, value in config.resolved.items() if key not in OF_THE_JOB
    }
    for key in _SHARED:
        parts.pop(key, None)
    runtime = parts.pop("runtime", InlineRuntime())
    study = checked(Training, "", parts) if verb == "train" else _study(verb, parts, config.choices)
    saved = yaml.safe_dump(redact(config.written), sort_keys=False, allow_unicode=True)
    return Condition(study, runtime, description, saved, swept_paths(cell))


def _study(verb: str, parts: dict[str, Any], choices: dict[str, str]) -> Study:
    kinds = [kind for kind in ("masks", "released", "guesses") if kind in parts]
    paths = {kind: _path(kind, parts.pop(kind)) for kind in kinds}
    if isinstance(parts["data"], ReleaseAlone):
        # The corpus is itself the release, so there is nothing to pair it with.
        paths["released"] = None
    supplies = Supplies(**paths, table=parts.pop("table", None), whole_files=verb == "audit")
    if "attacker" in parts:
        attacker = parts.pop("attacker")
        is_panel = isinstance(attacker, dict)
        parts["attackers"] = attacker if is_panel else {choices["attacker"]: attacker}
    always, never = parts.pop("always", None), parts.pop("never", None)
    if always or never:
        parts["policy"] = WithTerms(parts["policy"], always, never)
    return checked(Study, "", {"verb": verb, "supplies": supplies, **parts})


def _path(kind: str, settings: Any) -> str | None:
    if not isinstance(settings, dict) or set(settings) != {"path"}:
        raise SettingError(f"Give the {kind} as {kind}.path=PATH.")
    return None if settings["path"] is None else str(settings["path"])
