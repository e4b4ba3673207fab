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
from maskproof.commands import doctor, operations, release, results, studies, submitted
from maskproof.commands.terminal import FAILED
from maskproof.core.errors import MaskproofError

_VERBS = {
    "audit": (
        studies.study,
        "anonymise, or take another tool's output; then leaks, attacks and cost",
    ),
    "harden": (
        studies.study,
        "mask the least extra text that defeats the attack, and audit again",
    ),
    "reid": (studies.study, "the re-identification study alone"),
    "ner": (studies.study, "the detector study alone; also writes tasks for Label Studio"),
    "utility": (studies.study, "the name-swapping study alone"),
    "anonymize": (release.anonymize, "FILE... table=FILE [out=DIR]: write released text"),
    "restore": (release.restore, "[FILE] table=FILE: put the real names back"),
    "train": (studies.study, "adapt and fine-tune a detector into out="),
    "ratings": (results.ratings, "export|import|judge RUN: readability, from 1 to 5"),
    "review": (results.review, "rate=0.01: how many documents to read to claim a leak rate"),
    "reliability": (studies.reliability, "how often a language-model detector returns nothing"),
    "write-matters": (studies.write_matters, "have a chat model write invented matters"),
    "build-wikipedia": (
        studies.build_wikipedia,
        "make a masked, paraphrased set from biographies",
    ),
    "report": (results.report, "RUN: rebuild a run's scores and report, with no model"),
    "compare": (results.compare, "RUN RUN: paired differences; exits 1 if the second is worse"),
    "serve": (
        operations.serve,
        "the Ray Serve application: model, retriever, anonymise and restore",
    ),
    "index": (studies.index, "build a background index ahead of time"),
    "doctor": (
        doctor.doctor,
        "[VERB]: check a job's cluster, GPUs, models, shared folder and MLflow",
    ),
    "nightly": (operations.nightly, "run a fixed suite, and fail on a regression"),
    "trend": (operations.trend, "a static page of nightly trends"),
    "ui": (results.ui, "open the MLflow UI on this folder's runs"),
}
_STATUSES = ", ".join(f"{status} {meaning}" for status, meaning in submitted.ENDINGS.items())
_SETTINGS = f"""common settings:
  data.path=PATH       your documents: a folder of text files, JSON Lines, or TAB's JSON
  released.path=DIR    another tool's or a clerk's output, paired by file name
  table=FILE           pairs the output of anonymize with its originals
  masks.path=FILE      another tool's masks
  knowledge.path=PATH  background text for the attacker to search
  detector= policy= attacker= reader= model=   choose the parts
  runtime=inline       run in this process, not on Ray
  out=DIR  limit=N  dry_run=true  tolerate=SHARE

example:
  maskproof audit data.path=judgments/ released.path=published/ knowledge.path=news.jsonl

exit status: {_STATUSES}"""


def _parser() -> argparse.ArgumentParser:
    verbs = "\n".join(f"  {verb:<16} {summary}" for verb, (_, summary) in _VERBS.items())
    parser = argparse.ArgumentParser(
        prog="maskproof",
        description=f"Says what leaked, who can still be found, and what the masking cost.\n\nverbs:\n{verbs}",
        epilog=_SETTINGS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("verb", choices=_VERBS, metavar="VERB")
    parser.add_argument("words", nargs="*", default=[], metavar="key=value", help="Hydra overrides")
    parser.add_argument("-m", "--multirun", action="store_true", help="sweep over key=a,b")
    parser.add_argument(
        "--config-dir", type=Path, metavar="DIR", help="a folder of your own config groups"
    )
    parser.add_argument("--version", action="version", version=__version__)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    # Left alone, the collector slows imports and scoring by a tenth, and takes a second over the exit.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    status = _run(_parser().parse_intermixed_args(argv))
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
        command, _ = _VERBS[arguments.verb]
        return command(arguments)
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
