"""The verbs that work on finished runs."""

import os
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from maskproof.commands.terminal import FAILED, UNSCORED, WORSE, say, split
from maskproof.core.errors import SettingError

if TYPE_CHECKING:
    from maskproof.store.run_folder import RunFolder

_RATINGS_USAGE = "Usage: maskproof ratings export RUN | import RUN SHEET... | judge RUN model=..."


def verdict(run: "RunFolder") -> int:
    """Says what keeps a run from passing, and gives its exit status."""
    from maskproof.report import table
    from maskproof.report.wording import describe_breach
    from maskproof.results.exports import review_file
    from maskproof.results.gate import Ending, breaches, ending

    manifest = run.manifest()
    summary = run.summary()
    say(table.unscored(run), error=True)
    unmet = [describe_breach(breach) for breach in breaches(manifest, summary)]
    if unmet:
        say([*unmet, f"Documents to review: {review_file(run)}"], error=True)
    statuses = {Ending.PASSED: 0, Ending.BREACHED: WORSE, Ending.TOO_MANY_UNSCORED: UNSCORED}
    return statuses[ending(manifest, summary)]


def report(arguments: Namespace) -> int:
    from maskproof.report import table
    from maskproof.report.build import rebuild
    from maskproof.store.location import locate
    from maskproof.store.run_folder import open_run
    from maskproof.tracking.store import Tracking

    paths, settings = split(arguments.words, {"export": "false", "tracking.uri": ""})
    if len(paths) != 1 or settings["export"] not in ("true", "false"):
        raise SettingError("Give one run folder: maskproof report RUN [export=true].")
    (address,) = paths
    folder = open_run(address)
    rebuild(folder, folder.manifest())
    locate(address).upload(folder.path, last="run.json")
    say(table.results(folder))
    if settings["export"] == "true":
        exported = Tracking(settings["tracking.uri"] or None).export([folder])
        if not exported:
            return FAILED
    return verdict(folder)


def compare(arguments: Namespace) -> int:
    from maskproof.report import table
    from maskproof.results import compare as paired
    from maskproof.store.run_folder import open_run

    paths, settings = split(arguments.words, {"gate": ""})
    if len(paths) != 2:
        raise SettingError("Give two run folders: maskproof compare BEFORE AFTER.")
    before, after = paths
    differences = paired.compare(open_run(before), open_run(after))
    regressions = paired.regressions(differences, prefixes=settings["gate"].split(","))
    say(table.comparison(differences))
    if not regressions:
        say(["\nNo regression."])
        return 0
    keys = ", ".join(regression.family.key for regression in regressions)
    say([f"\nThe second run is worse on: {keys}."])
    return WORSE


def ratings(arguments: Namespace) -> int:
    from maskproof.config.tool import tool
    from maskproof.core.trust import require_clearance
    from maskproof.papers import ratings as readability
    from maskproof.report.build import rebuild
    from maskproof.store.run_folder import RunFolder

    if len(arguments.words) < 2 or arguments.words[0] not in ("export", "import", "judge"):
        raise SettingError(_RATINGS_USAGE)
    action, run, *words = arguments.words
    folder = RunFolder(Path(run))
    manifest = folder.manifest()
    if action == "export":
        say([f"Have each rater fill in a copy of {readability.export_sheet(folder)}"])
        return 0
    if action == "import":
        sheets = [Path(word) for word in words] or [readability.sheet_of(folder)]
        rated = readability.import_sheets(folder, sheets)
    else:
        model = tool("judge", words, arguments.config_dir)
        require_clearance(model)
        rated = readability.judge(folder, model)
    rebuild(folder, manifest)
    say([f"{rated:,} documents rated. Report: {folder.report}"])
    return 0


def review(arguments: Namespace) -> int:
    from maskproof.commands import reviewing

    return reviewing.review(arguments.words)


def ui(arguments: Namespace) -> int:
    from maskproof.tracking.store import Tracking

    extra, settings = split(arguments.words, {"port": "5000", "tracking.uri": ""})
    if extra or not settings["port"].isdigit():
        raise SettingError("Usage: maskproof ui [port=5000].")
    tracking = Tracking(settings["tracking.uri"] or None)
    if tracking.is_server:
        say(["Your runs are on a tracking server: open the address in MLFLOW_TRACKING_URI."])
        return 0
    command = tracking.ui_command(int(settings["port"]))
    say([f"The MLflow UI is starting at http://127.0.0.1:{settings['port']}"])
    environment = os.environ | {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    return os.execve(command[0], command, environment)
