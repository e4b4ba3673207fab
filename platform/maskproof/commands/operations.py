"""The verbs of a standing deployment."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from maskproof.commands.terminal import WORSE, say, split
from maskproof.core.errors import SettingError

if TYPE_CHECKING:
    from maskproof.store.run_folder import RunFolder
    from maskproof.tracking.nightly import Night


def serve(arguments: Namespace) -> int:
    from maskproof.config.tool import tool

    tool("serve", arguments.words, arguments.config_dir).run()
    return 0


def nightly(arguments: Namespace) -> int:
    from maskproof.config.job import job
    from maskproof.config.tool import tool

    def run_study(verb: str, words: list[str]) -> "RunFolder":
        (run,) = job(verb, words, config_dir=arguments.config_dir).run().runs
        return run

    night = tool("nightly", arguments.words, arguments.config_dir).run(run_study)
    for entry in night.faults:
        say(_account_of(night, entry))
    return WORSE if any(night.faults.values()) else 0


def _account_of(night: "Night", entry: str) -> list[str]:
    faults = night.faults[entry]
    lines = [f"{entry}: FAILED: {'; '.join(faults)}" if faults else f"{entry}: passed"]
    if entry in night.runs:
        lines.append(f"  Tonight's run: {night.runs[entry].path}")
    if baseline := night.baselines.get(entry):
        lines.append(f"  Its baseline: MLflow run {baseline.run_id}, of {baseline.day}")
    elif not faults:
        lines.append("  It was compared with no baseline, and is now the baseline.")
    return lines


def trend(arguments: Namespace) -> int:
    from maskproof.store.files import write
    from maskproof.tracking.store import Tracking
    from maskproof.tracking.trend import render

    extra, settings = split(arguments.words, {"out": "trend.html", "tracking.uri": ""})
    if extra:
        raise SettingError("Usage: maskproof trend [out=trend.html].")
    write(Path(settings["out"]), render(Tracking(settings["tracking.uri"] or None).nights()))
    say([f"Trends: {settings['out']}"])
    return 0
