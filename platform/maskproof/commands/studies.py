"""The verbs that run a study, or prepare its data."""

from argparse import Namespace

from maskproof.commands.results import verdict
from maskproof.commands.terminal import FAILED, UNSCORED, say, warn


def study(arguments: Namespace) -> int:
    from maskproof.config.job import job
    from maskproof.report import sweep, table

    work = job(
        arguments.verb, arguments.words, sweep=arguments.multirun, config_dir=arguments.config_dir
    )
    if work.dry_run:
        say(work.describe())
        return 0
    outcome = work.run()
    if outcome.runs and work.sweep:
        say(["", *sweep.lines(outcome.runs), f"\nReport: {work.out.folder / 'sweep.html'}"])
    elif outcome.runs:
        say(["", *table.results(outcome.runs[0])])
    if str(work.out.location) != str(work.out.folder):
        say([f"The run is stored at {work.out.location}"])
    status = max(map(verdict, outcome.runs), default=0)
    for name, why in outcome.failures.items():
        warn(f"The condition {name} failed: {why}")
    return FAILED if outcome.failures else status


def write_matters(arguments: Namespace) -> int:
    from maskproof.config.tool import tool

    author = tool("write_matters", arguments.words, arguments.config_dir)
    failed = author.run()
    say([f"{author.matters.matters - len(failed):,} matters written to {author.out}"])
    say(failed, error=True)
    return UNSCORED if failed else 0


def reliability(arguments: Namespace) -> int:
    from maskproof.config.tool import tool
    from maskproof.report.table import columns

    say(columns(tool("reliability", arguments.words, arguments.config_dir).run()))
    return 0


def build_wikipedia(arguments: Namespace) -> int:
    from maskproof.config.tool import tool

    builder = tool("build_wikipedia", arguments.words, arguments.config_dir)
    counts = builder.run()
    say(f"{count:,} {outcome}" for outcome, count in counts.most_common())
    say(
        [
            f"Use it with: maskproof reid data=masked_wikipedia data.path={builder.out / 'masked.jsonl'}"
        ]
    )
    return 0 if counts["kept"] else UNSCORED


def index(arguments: Namespace) -> int:
    from maskproof.config.tool import tool

    tool("index", arguments.words, arguments.config_dir).build()
    say(["The index is ready. Give studies the same knowledge.path and knowledge.index."])
    return 0
