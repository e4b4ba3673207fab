"""How a condition's settings are told to other people: in its report, its folder's name and MLflow."""

from pathlib import PurePath

from maskproof.config.compose import Config
from maskproof.config.overrides import Cell, Override
from maskproof.config.redact import PRIVATE, SECRET, flatten, redact
from maskproof.store.run_folder import Description

# These say how a job runs or is recorded, not what it finds.
OF_THE_JOB = ("out", "dry_run", "metrics", "file_names", "tracking", "figure")
_OPERATIONAL = (
    *OF_THE_JOB,
    "runtime",
    "tolerate",
    "batch_size",
    "concurrency",
    "retries",
    "timeout",
)


def is_operational(key: str) -> bool:
    return not set(key.split(".")).isdisjoint(_OPERATIONAL)


def describe(config: Config, cell: Cell) -> Description:
    """With `file_names=true`, the user allows a path to be shown by its last part."""
    file_names = config.resolved["file_names"] is True
    params = _params(config)
    swept = {}
    for override, place in cell.swept:
        value = redact(override.value, override.key)
        swept[override.key] = f"#{place + 1}" if value in (PRIVATE, SECRET) else value

    given = {}
    for override in cell.overrides:
        key = override.key
        if key == "model" and params.get(key) != override.value:
            key = "model.name"
        if is_operational(key) or key == "data.name":
            continue
        if file_names and _is_a_path(override):
            given[key] = PurePath(override.value).name
            if override.key in swept:
                swept[override.key] = given[key]
        elif params.get(key, PRIVATE) not in (PRIVATE, SECRET):
            given[key] = params[key]
    return Description(swept, params, given)


def swept_paths(cell: Cell) -> dict[str, str]:
    return {override.key: override.value for override, _ in cell.swept if _is_a_path(override)}


def _is_a_path(override: Override) -> bool:
    """A folder may stand for a model. A list of terms or a URL is private too, but names no file."""
    may_be = override.key.endswith("path") or override.key in ("model", "model.name")
    return may_be and redact(override.value, override.key) == PRIVATE


def _params(config: Config) -> dict[str, str]:
    """The flat settings that MLflow shows: each group's option, and each value of its own."""
    params = dict(config.choices)
    for key, value in flatten(redact(config.written)):
        if not key.endswith("_target_") and not str(value).startswith("${"):
            params[key] = str(value)
    return {key: value for key, value in params.items() if key.split(".")[0] not in OF_THE_JOB}
