"""Turns a study's command into a job: one condition, or a sweep of them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from maskproof.anonymize.terms import WithTerms
from maskproof.config import overrides as grammar
from maskproof.config.compose import Composed, Composer
from maskproof.config.overrides import Override
from maskproof.config.parts import build, checked
from maskproof.config.redact import PRIVATE, SECRET, flatten, is_secret, redact
from maskproof.core.errors import SettingError
from maskproof.core.settings import digest
from maskproof.data.supplied import Supplies
from maskproof.report.figure import Figure
from maskproof.runner.pipeline import InlineRuntime
from maskproof.store.remote import is_remote
from maskproof.store.run_folder import runs_root
from maskproof.studies.job import Condition, Job
from maskproof.studies.study import Setup
from maskproof.studies.train import Training
from maskproof.tracking.store import Tracking

# These say how a job runs or is recorded, not what it finds.
_OF_THE_JOB = ("out", "dry_run", "tracking", "figure")
_OPERATIONAL = (
    *_OF_THE_JOB,
    "runtime",
    "tolerate",
    "batch_size",
    "concurrency",
    "retries",
    "timeout",
)
# These reach their parts by interpolation.
_SHARED = ("model", "decoding", "cut", "recipe", "k", "budget")


def job(
    verb: str, words: Sequence[str], *, sweep: bool = False, config_dir: Path | None = None
) -> Job:
    composer = Composer(verb, config_dir)
    given = [grammar.parse(word, position) for position, word in enumerate(words, 2)]
    if presets := [override for override in given if override.key == "experiment"]:
        own = composer.sweep(presets)
        unset = [
            f"{key}={value}" for key, value in own.items() if key not in {o.key for o in given}
        ]
        given, sweep = [*(grammar.parse(word, 0) for word in unset), *given], sweep or bool(own)
    cells = grammar.grid([grammar.choices(override, sweep=sweep) for override in given])
    composed = [composer(overrides) for overrides in composer.applicable([own for own, _ in cells])]
    first = composed[0].resolved
    if any(other.resolved.get(key) != first.get(key) for other in composed for key in _OF_THE_JOB):
        raise SettingError(f"A sweep cannot vary {', '.join(_OF_THE_JOB)}.")
    conditions = [
        _condition(verb, one, dict(_shown(*pair) for pair in swept))
        for one, (_, swept) in zip(composed, cells, strict=True)
    ]
    remote = first["out"] if is_remote(first["out"]) else None
    default = (
        runs_root()
        / f"{verb}-{digest(remote or [_identity(one.resolved) for one in composed])[:8]}"
    )
    out = default if remote or not first["out"] else first["out"]
    settings = {
        "conditions": conditions,
        "out": Path(out).expanduser(),
        "remote": remote,
        "sweep": sweep,
        "dry_run": first["dry_run"],
        "tracking": checked(Tracking, "tracking", first["tracking"]),
        "figure": checked(Figure, "figure", first["figure"]) if first.get("figure") else None,
    }
    return checked(Job, "", settings)


def _shown(override: Override, place: int) -> tuple[str, str]:
    """A swept value as it may be shared. A private one is known by its place in the sweep."""
    value = redact(override.value, override.key)
    return override.key, f"#{place + 1}" if value in (PRIVATE, SECRET) else value


def _identity(settings: dict[str, Any]) -> list[tuple[str, Any]]:
    return [
        (key, value)
        for key, value in flatten(settings)
        if not is_secret(key) and set(key.split(".")).isdisjoint(_OPERATIONAL)
    ]


def _condition(verb: str, composed: Composed, swept: dict[str, str]) -> Condition:
    parts = {
        key: build(value, key) for key, value in composed.resolved.items() if key not in _OF_THE_JOB
    }
    for key in _SHARED:
        parts.pop(key, None)
    runtime = parts.pop("runtime", InlineRuntime())
    setup = (
        checked(Training, "", parts) if verb == "train" else _setup(verb, parts, composed.choices)
    )
    shareable = redact(composed.written)
    flat = {
        k: v
        for k, v in flatten(shareable)
        if not k.endswith("_target_") and not str(v).startswith("${")
    }
    params = {
        key: str(value)
        for key, value in (composed.choices | flat).items()
        if key.split(".")[0] not in _OF_THE_JOB
    }
    return Condition(
        setup,
        runtime,
        swept,
        params,
        yaml.safe_dump(shareable, sort_keys=False, allow_unicode=True),
    )


def _setup(verb: str, parts: dict[str, Any], choices: dict[str, str]) -> Setup:
    paths = {
        kind: _path(kind, parts.pop(kind))
        for kind in ("masks", "released", "guesses")
        if kind in parts
    }
    if "attacker" in parts:
        attacker = parts.pop("attacker")
        parts["attackers"] = (
            attacker if isinstance(attacker, dict) else {choices["attacker"]: attacker}
        )
    if any(terms := {key: parts.pop(key, None) for key in ("always", "never")}.values()):
        parts["policy"] = WithTerms(parts["policy"], *terms)
    return checked(Setup, "", {"study": verb, "supplies": Supplies(**paths), **parts})


def _path(kind: str, settings: Any) -> str | None:
    if not isinstance(settings, dict) or set(settings) != {"path"}:
        raise SettingError(f"Give the {kind} as {kind}.path=PATH.")
    return None if settings["path"] is None else str(settings["path"])
