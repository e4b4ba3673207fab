"""The verbs that work on finished runs."""

import os
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from maskproof.commands.terminal import FAILED, UNSCORED, WORSE, say, split
from maskproof.core.errors import SettingError

if TYPE_CHECKING:
    from maskproof.store.run_folder import RunFolder


def verdict(run: "RunFolder") -> int:
    """Says what keeps a run from passing, and gives its exit status."""
    from maskproof.report import table
    from maskproof.results import gate

    breaches = list(gate.breaches(run.manifest(), run.summary()))
    say(table.unscored(run), error=True)
    say(
        [*breaches, f"Documents to review: {run.private / 'review.json'}"] if breaches else [],
        error=True,
    )
    return UNSCORED if not run.tolerable() else WORSE if breaches else 0


def report(arguments: Namespace) -> int:
    from maskproof.report import table
    from maskproof.report.build import rebuild
    from maskproof.store.location import locate
    from maskproof.store.run_folder import open_run
    from maskproof.tracking.store import Tracking

    paths, settings = split(arguments.words, {"export": "false", "tracking.uri": ""})
    if len(paths) != 1 or settings["export"] not in ("true", "false"):
        raise SettingError("Give one run folder: maskproof report RUN [export=true].")
    folder = open_run(paths[0])
    rebuild(folder, folder.manifest())
    locate(paths[0]).upload(folder.path, last="run.json")
    say(table.results(folder))
    if settings["export"] == "true" and not Tracking(settings["tracking.uri"] or None).export(
        [folder]
    ):
        return FAILED
    return verdict(folder)


def compare(arguments: Namespace) -> int:
    from maskproof.results import compare as paired
    from maskproof.store.run_folder import open_run

    paths, settings = split(arguments.words, {"gate": ""})
    if len(paths) != 2:
        raise SettingError("Give two run folders: maskproof compare BEFORE AFTER.")
    differences = paired.compare(open_run(paths[0]), open_run(paths[1]))
    watched = tuple(settings["gate"].split(","))
    if not all(any(d.key.startswith(prefix) for d in differences) for prefix in watched):
        raise SettingError("gate= names no metric of the first run. Try gate=leak,reid.")
    say(paired.lines(differences))
    worse = [
        d.key for d in differences if d.verdict == "worse" and d.key.startswith((*watched, "run/"))
    ]
    say([f"\nThe second run is worse on: {', '.join(worse)}." if worse else "\nNo regression."])
    return WORSE if worse else 0


def ratings(arguments: Namespace) -> int:
    from maskproof.config.tool import tool
    from maskproof.core.trust import require_clearance
    from maskproof.papers import ratings as readability
    from maskproof.report.build import rebuild
    from maskproof.store.run_folder import RunFolder

    if len(arguments.words) < 2 or arguments.words[0] not in ("export", "import", "judge"):
        raise SettingError(
            "Usage: maskproof ratings export RUN | import RUN SHEET... | judge RUN model=..."
        )
    action, run, *rest = arguments.words
    folder = RunFolder(Path(run))
    manifest = folder.manifest()
    if action == "export":
        say([f"Have each rater fill in a copy of {readability.export_sheet(folder)}"])
        return 0
    if action == "import":
        rated = readability.import_sheets(
            folder, list(map(Path, rest or [folder.private / "ratings.csv"]))
        )
    else:
        model = tool("judge", rest, arguments.config_dir)
        require_clearance(model)
        rated = readability.judge(folder, model)
    rebuild(folder, manifest)
    say([f"{rated:,} documents rated. Report: {folder.report}"])
    return 0


def review(arguments: Namespace) -> int:
    from maskproof.scoring.review import documents_to_review

    extra, settings = split(arguments.words, {"rate": "0.01", "confidence": "0.95", "leaks": "0"})
    try:
        rate, confidence, leaks = (
            float(settings["rate"]),
            float(settings["confidence"]),
            int(settings["leaks"]),
        )
        if extra or not (1e-6 <= rate < 1 and 0 < confidence < 1 and leaks >= 0):
            raise ValueError
    except ValueError:
        raise SettingError(
            "Usage: maskproof review rate=0.01 confidence=0.95 leaks=0, with shares between 0 and 1."
        ) from None
    needed = documents_to_review(rate, confidence, leaks)
    say(
        [
            f"Read {needed:,} documents, drawn at random. If at most {leaks} leak, "
            f"the rate is under {rate:g} with confidence {confidence:g}."
        ]
    )
    return 0


def ui(arguments: Namespace) -> int:
    from maskproof.tracking.store import Tracking

    extra, settings = split(arguments.words, {"port": "5000", "tracking.uri": ""})
    if extra or not settings["port"].isdigit():
        raise SettingError("Usage: maskproof ui [port=5000].")
    tracking = Tracking(settings["tracking.uri"] or None)
    if tracking.store.startswith(("http://", "https://")):
        say(["Your runs are on a tracking server: open the address in MLFLOW_TRACKING_URI."])
        return 0
    command = tracking.ui_command(int(settings["port"]))
    say([f"The MLflow UI is starting at http://127.0.0.1:{settings['port']}"])
    return os.execve(
        command[0], command, os.environ | {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    )
