"""The verbs of a standing deployment."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from maskproof.commands.terminal import WORSE, say, split, warn
from maskproof.core.errors import SettingError

if TYPE_CHECKING:
    from maskproof.store.run_folder import RunFolder
    from maskproof.tracking.nightly import Entry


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

    suite = tool("nightly", arguments.words, arguments.config_dir)
    night = suite.run(run_study)
    for name, entry in night.items():
        say(_account_of(name, entry))
    suite.push(night)
    return WORSE if any(entry.faults for entry in night.values()) else 0


def _account_of(name: str, entry: "Entry") -> list[str]:
    lines = [f"{name}: FAILED: {'; '.join(entry.faults)}" if entry.faults else f"{name}: passed"]
    lines.append(f"  Tonight's run: {entry.out}")
    if entry.record:
        lines.append(f"    MLflow run {entry.record.run_id} {entry.record.link}".rstrip())
    if baseline := entry.baseline:
        lines.append(f"  Its baseline, of {baseline.day}: {baseline.folder}".rstrip())
        lines.append(f"    MLflow run {baseline.run_id} {baseline.link}")
    elif not entry.faults:
        lines.append("  It was compared with no baseline, and is now the baseline.")
    elif entry.run:
        lines.append("  It was compared with no baseline, and has not become one.")
    return lines


def trend(arguments: Namespace) -> int:
    from maskproof.store.files import write
    from maskproof.tracking.store import Tracking
    from maskproof.tracking.trend import render

    extra, settings = split(arguments.words, {"out": "trend.html", "tracking.uri": ""})
    if extra:
        raise SettingError("Usage: maskproof trend [out=trend.html].")
    stores = Tracking(settings["tracking.uri"] or None).with_jobs()
    histories = [nights for store in stores if (nights := store.nights())]
    # Each store has its own baselines, so their nights are not mixed.
    nights = max(histories, key=lambda history: history[-1].started, default=[])
    write(Path(settings["out"]), render(nights))
    if not nights:
        warn("No night was found. Give the nightly's store with tracking.uri= or MASKPROOF_RUNS.")
    if len(histories) > 1:
        warn("Both runs/ and ~/maskproof-runs hold nights. Those of the later one are shown.")
    say([f"Trends: {settings['out']}"])
    return 0
