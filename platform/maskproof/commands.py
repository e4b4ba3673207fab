"""What each verb of the command line does. Each returns the exit status."""

import codecs
import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterable
from contextlib import nullcontext
from functools import partial
from io import BufferedReader
from pathlib import Path
from typing import TYPE_CHECKING, cast

from maskproof.core.errors import InputError, SettingError
from maskproof.store.remote import Remote, is_remote

if TYPE_CHECKING:
    from maskproof.store.run_folder import RunFolder

WORSE, UNSCORED, FAILED = 1, 3, 2


def _say(lines: Iterable[str], *, error: bool = False) -> None:
    for line in lines:
        print(line, file=sys.stderr if error else sys.stdout, flush=True)


def _split(words: list[str], known: dict[str, str]) -> tuple[list[str], dict[str, str]]:
    """Positional words, and the settings among `known`, with their defaults."""
    plain, settings = [], dict(known)
    for word in words:
        key, equals, value = word.partition("=")
        if equals and key in known:
            settings[key] = value
        elif equals and key.replace(".", "").isidentifier() and not Path(word).exists():
            raise SettingError(
                f"There is no setting {key} here. Choose from: {', '.join(known) or 'none'}."
            )
        else:
            plain.append(word)
    return plain, settings


def study(arguments: Namespace) -> int:
    from maskproof.config.job import job
    from maskproof.report import sweep, table

    work = job(
        arguments.verb, arguments.words, sweep=arguments.multirun, config_dir=arguments.config_dir
    )
    if work.dry_run:
        _say(work.plan())
        return 0
    outcome = work.run()
    if outcome.runs and work.sweep:
        _say(["", *sweep.lines(outcome.runs), f"\nReport: {work.out / 'sweep.html'}"])
    elif outcome.runs:
        _say(["", *table.results(outcome.runs[0])])
    _say([f"The run is stored at {work.remote}"] if work.remote else [])
    status = max(map(_verdict, outcome.runs), default=0)
    _say(
        (f"The condition {name} failed: {why}" for name, why in outcome.failures.items()),
        error=True,
    )
    return FAILED if outcome.failures else status


def _verdict(run: "RunFolder") -> int:
    """Says what keeps a run from passing, and gives its exit status."""
    from maskproof.report import gate, table

    breaches = list(gate.breaches(run.manifest(), run.summary()))
    _say(table.unscored(run), error=True)
    _say(
        [*breaches, f"Documents to review: {run.private / 'review.json'}"] if breaches else [],
        error=True,
    )
    return UNSCORED if not run.tolerable() else WORSE if breaches else 0


def anonymize(arguments: Namespace) -> int:
    from maskproof.config.tool import tool

    settings = [
        word
        for word in arguments.words
        if re.match(r"[+~]*[\w.]+=", word) and not Path(word).exists()
    ]
    release = tool("anonymize", settings, arguments.config_dir)
    outcome = release.run([word for word in arguments.words if word not in settings])
    if release.out:
        _say(
            [f"{len(outcome.released):,} released to {release.out}. Keep {release.table} private."],
            error=True,
        )
    else:
        sys.stdout.buffer.write("".join(outcome.released.values()).encode())
    if outcome.held:
        _say(
            [
                f"{len(outcome.held):,} held back, and listed in {outcome.listing}",
                *outcome.held[:10],
            ],
            error=True,
        )
    return UNSCORED if outcome.held else 0


def restore(arguments: Namespace) -> int:
    from maskproof.anonymize import vault
    from maskproof.anonymize.restore import Restorer

    files, settings = _split(arguments.words, {"table": ""})
    if len(files) > 1 or not settings["table"]:
        raise SettingError("Usage: maskproof restore [FILE] table=FILE.")
    saved = vault.load(Path(settings["table"]).expanduser())
    restorer = Restorer(saved.table.names())
    with Path(files[0]).open("rb") if files else nullcontext(sys.stdin.buffer) as source:
        blocks = iter(lambda: cast(BufferedReader, source).read1(1 << 16), b"")
        try:
            for text in saved.restore(
                codecs.iterdecode(blocks, "utf-8"), restorer, Path(*files).name
            ):
                sys.stdout.buffer.write(text.encode())
                sys.stdout.buffer.flush()
        except UnicodeDecodeError:
            raise InputError("The text to restore is not UTF-8. Save it as UTF-8.") from None
    if restorer.unknown:
        _say([f"Not in the table, and left as they are: {', '.join(restorer.unknown)}"], error=True)
    return 0


def write_matters(arguments: Namespace) -> int:
    from maskproof.config.tool import tool

    author = tool("write_matters", arguments.words, arguments.config_dir)
    failed = author.run()
    _say([f"{author.matters.matters - len(failed):,} matters written to {author.out}"])
    _say(failed, error=True)
    return UNSCORED if failed else 0


def reliability(arguments: Namespace) -> int:
    from maskproof.config.tool import tool
    from maskproof.report.table import columns

    _say(columns(tool("reliability", arguments.words, arguments.config_dir).run()))
    return 0


def build_wikipedia(arguments: Namespace) -> int:
    from maskproof.config.tool import tool

    builder = tool("build_wikipedia", arguments.words, arguments.config_dir)
    counts = builder.run()
    _say(f"{count:,} {outcome}" for outcome, count in counts.most_common())
    _say(
        [
            f"Use it with: maskproof reid data=masked_wikipedia data.path={builder.out / 'masked.jsonl'}"
        ]
    )
    return 0 if counts["kept"] else UNSCORED


def report(arguments: Namespace) -> int:
    from maskproof.report import table
    from maskproof.report.build import rebuild
    from maskproof.report.tracking import Tracking
    from maskproof.store.run_folder import open_run

    paths, settings = _split(arguments.words, {"export": "false", "tracking.uri": ""})
    if len(paths) != 1 or settings["export"] not in ("true", "false"):
        raise SettingError("Give one run folder: maskproof report RUN [export=true].")
    folder = open_run(paths[0])
    rebuild(folder, folder.manifest())
    if is_remote(paths[0]):
        Remote(paths[0]).push(folder.path, last="run.json")
    _say(table.results(folder))
    if settings["export"] == "true" and not Tracking(settings["tracking.uri"] or None).export(
        [folder]
    ):
        return FAILED
    return _verdict(folder)


def ratings(arguments: Namespace) -> int:
    from maskproof.config.tool import tool
    from maskproof.models.trust import require_trust
    from maskproof.report import ratings as readability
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
        _say([f"Have each rater fill in a copy of {readability.export_sheet(folder)}"])
        return 0
    if action == "import":
        rated = readability.import_sheets(
            folder, list(map(Path, rest or [folder.private / "ratings.csv"]))
        )
    else:
        model = tool("judge", rest, arguments.config_dir)
        require_trust(model)
        rated = readability.judge(folder, model)
    rebuild(folder, manifest)
    _say([f"{rated:,} documents rated. Report: {folder.report}"])
    return 0


def review(arguments: Namespace) -> int:
    from maskproof.scoring.review import documents_to_review

    extra, settings = _split(arguments.words, {"rate": "0.01", "confidence": "0.95", "leaks": "0"})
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
    _say(
        [
            f"Read {needed:,} documents, drawn at random. If at most {leaks} leak, "
            f"the rate is under {rate:g} with confidence {confidence:g}."
        ]
    )
    return 0


def compare(arguments: Namespace) -> int:
    from maskproof.report import compare as paired
    from maskproof.store.run_folder import open_run

    paths, settings = _split(arguments.words, {"gate": ""})
    if len(paths) != 2:
        raise SettingError("Give two run folders: maskproof compare BEFORE AFTER.")
    differences = paired.compare(*(open_run(path) for path in paths))
    watched = tuple(settings["gate"].split(","))
    if not all(any(d.key.startswith(prefix) for d in differences) for prefix in watched):
        raise SettingError("gate= names no metric of the first run. Try gate=leak,reid.")
    _say(paired.lines(differences))
    worse = [
        d.key for d in differences if d.verdict == "worse" and d.key.startswith((*watched, "run/"))
    ]
    _say([f"\nThe second run is worse on: {', '.join(worse)}." if worse else "\nNo regression."])
    return WORSE if worse else 0


def ui(arguments: Namespace) -> int:
    from maskproof.report.tracking import Tracking

    extra, settings = _split(arguments.words, {"port": "5000", "tracking.uri": ""})
    if extra or not settings["port"].isdigit():
        raise SettingError("Usage: maskproof ui [port=5000].")
    tracking = Tracking(settings["tracking.uri"] or None)
    if tracking.store.startswith(("http://", "https://")):
        _say(["Your runs are on a tracking server: open the address in MLFLOW_TRACKING_URI."])
        return 0
    command = tracking.ui_command(int(settings["port"]))
    _say([f"The MLflow UI is starting at http://127.0.0.1:{settings['port']}"])
    return os.execve(
        command[0], command, os.environ | {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    )


def serve(arguments: Namespace) -> int:
    from maskproof.config.tool import tool

    tool("serve", arguments.words, arguments.config_dir).run()
    return 0


def index(arguments: Namespace) -> int:
    from maskproof.config.tool import tool

    tool("index", arguments.words, arguments.config_dir).build()
    _say(["The index is ready. Give studies the same knowledge.path and knowledge.index."])
    return 0


def nightly(arguments: Namespace) -> int:
    from maskproof.config.job import job
    from maskproof.config.tool import tool

    night = tool("nightly", arguments.words, arguments.config_dir).run(
        partial(job, config_dir=arguments.config_dir)
    )
    _say(
        f"{entry}: {'FAILED: ' + '; '.join(faults) if faults else 'passed'}"
        for entry, faults in night.faults.items()
    )
    return WORSE if any(night.faults.values()) else 0


def trend(arguments: Namespace) -> int:
    from maskproof.report.tracking import Tracking
    from maskproof.report.trend import render
    from maskproof.store.files import write

    extra, settings = _split(arguments.words, {"out": "trend.html", "tracking.uri": ""})
    if extra:
        raise SettingError("Usage: maskproof trend [out=trend.html].")
    write(Path(settings["out"]), render(Tracking(settings["tracking.uri"] or None).nights()))
    _say([f"Trends: {settings['out']}"])
    return 0
