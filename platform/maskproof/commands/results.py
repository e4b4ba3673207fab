"""The verbs that work on finished runs."""

import os
from argparse import Namespace
from pathlib import Path

from maskproof.commands.terminal import FAILED, WORSE, flag, say, split
from maskproof.core.errors import SettingError

_RATINGS_USAGE = "Usage: maskproof ratings export RUN | import RUN SHEET... | judge RUN model=..."


def report(arguments: Namespace) -> int:
    from maskproof.commands import ending
    from maskproof.report.build import rebuild
    from maskproof.report.sweep import PAGE, open_sweep
    from maskproof.store.location import locate
    from maskproof.store.run_folder import open_run
    from maskproof.tracking.store import Tracking

    defaults = {"export": "false", "metrics": "false", "tracking.uri": ""}
    paths, settings = split(arguments.words, defaults)
    if len(paths) != 1:
        raise SettingError("Give one run's folder, or a sweep's: maskproof report RUN.")
    export, metrics = flag(settings, "export"), flag(settings, "metrics")
    (address,) = paths
    folder = open_run(address)
    sweep = open_sweep(folder.path)
    for run in sweep.runs if sweep else [folder]:
        rebuild(run, run.manifest())
    if sweep:
        sweep.write()
    locate(address).upload(folder.path, last=PAGE if sweep else "run.json")
    if export and not Tracking(settings["tracking.uri"] or None).export(sweep or folder):
        return FAILED
    if sweep is None:
        return ending.of_run(folder, metrics=metrics)
    status = ending.of_sweep(sweep.folder, sweep.runs)
    say((f"The condition {name} failed." for name in sweep.failed), error=True)
    return FAILED if sweep.failed else status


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
    say(["The MLflow UI is starting. Each of these opens on a study's runs, the latest first:"])
    say(
        f"  {study}: http://127.0.0.1:{settings['port']}/{page}" for study, page in tracking.pages()
    )
    environment = os.environ | {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    return os.execve(command[0], command, environment)
