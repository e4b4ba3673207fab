"""The `maskproof` command. It imports nothing heavy until a verb needs it."""

import argparse
import atexit
import gc
import logging
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from maskproof import __version__
from maskproof.commands import (
    doctor,
    help,
    operations,
    release,
    results,
    reviewing,
    studies,
    submitted,
)
from maskproof.commands.terminal import FAILED, say
from maskproof.core.errors import MaskproofError

VERBS = {
    "audit": studies.study,
    "review": reviewing.review,
    "harden": studies.study,
    "anonymize": release.anonymize,
    "restore": release.restore,
    "report": results.report,
    "compare": results.compare,
    "ui": results.ui,
    "doctor": doctor.doctor,
    "index": studies.index,
    "serve": operations.serve,
    "nightly": operations.nightly,
    "trend": operations.trend,
    "reid": studies.study,
    "ner": studies.study,
    "train": studies.study,
    "utility": studies.study,
    "ratings": results.ratings,
    "reliability": studies.reliability,
    "write-matters": studies.write_matters,
    "build-wikipedia": studies.build_wikipedia,
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="maskproof", usage="maskproof VERB [key=value ...]. See --help.", add_help=False
    )
    parser.add_argument("verb", nargs="?", choices=VERBS, metavar="VERB")
    parser.add_argument("words", nargs="*", default=[])
    parser.add_argument("-h", "--help", action="store_true")
    parser.add_argument("-m", "--multirun", action="store_true")
    parser.add_argument("--config-dir", type=Path)
    parser.add_argument("--version", action="version", version=__version__)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    # Left alone, the collector slows imports and scoring by a tenth, and takes a second over the exit.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    arguments = _parser().parse_intermixed_args(argv)
    if arguments.help or not arguments.verb:
        say(help.of_verb(arguments.verb) if arguments.verb else help.overview())
        return 0 if arguments.help else FAILED
    status = _run(arguments)
    submitted.say_ending(status)
    return status


def _run(arguments: argparse.Namespace) -> int:
    log = logging.getLogger("maskproof")
    handler = logging.StreamHandler(sys.stderr)
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
    try:
        submitted.keep_results(arguments.verb, arguments.words)
        return VERBS[arguments.verb](arguments)
    except MaskproofError as error:
        message = str(error)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        message = f"{where}{error.strerror or type(error).__name__}. Put that right, and run again to resume."
    except KeyboardInterrupt:
        print("\nmaskproof: stopped. Run the same command again to resume.", file=sys.stderr)
        return 130
    finally:
        log.removeHandler(handler)
    print(f"maskproof: {message}", file=sys.stderr)
    return FAILED
