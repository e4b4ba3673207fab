"""What a command must do differently under `ray job submit`."""

import os
from collections.abc import Sequence
from pathlib import Path

from maskproof.commands.terminal import FAILED, UNSCORED, WORSE, warn
from maskproof.core.errors import SettingError

ENDINGS = {
    0: "done",
    WORSE: "a gate failed",
    FAILED: "bad settings or input",
    UNSCORED: "some documents are unscored",
}
_WRITTEN = ("out", "knowledge.index")


def keep_results(verb: str, words: Sequence[str]) -> None:
    """Keeps results out of a job's working folder, if that is a copy which Ray will delete."""
    if not _is_a_job() or "working_dir_files" not in Path.cwd().parts:
        return
    from maskproof.store.run_folder import job_runs_root

    os.environ["MASKPROOF_RUNS"] = str(job_runs_root())
    # Every other verb only reads its table.
    written = (*_WRITTEN, "table") if verb == "anonymize" else _WRITTEN
    for word in words:
        key, _, value = word.lstrip("+").partition("=")
        if key in written and _is_relative(value.strip("'\"")):
            raise SettingError(
                f"A submitted job runs in a folder that Ray deletes, so a relative {key}= would be "
                "lost. Give an absolute path, on a mount that every node has."
            )


def say_ending(status: int) -> None:
    """`ray job submit` exits with 1 whatever the failure, so the log's last line says which it was."""
    if _is_a_job() and status:
        warn(f"maskproof: exit status {status}: {ENDINGS.get(status, 'stopped')}")


def _is_a_job() -> bool:
    return "RAY_JOB_CONFIG_JSON_ENV_VAR" in os.environ


def _is_relative(address: str) -> bool:
    return address != "null" and not address.startswith(("/", "~", "s3://"))
