"""The verbs that run a study, or prepare its data."""

from argparse import Namespace

from maskproof.commands.terminal import FAILED, UNSCORED, say, warn


def study(arguments: Namespace) -> int:
    from maskproof.commands import ending
    from maskproof.config.job import job

    work = job(
        arguments.verb, arguments.words, sweep=arguments.multirun, config_dir=arguments.config_dir
    )
    if work.dry_run:
        say(work.describe())
        return 0
    outcome = work.run()
    if str(work.out.location) != str(work.out.folder):
        say([f"The run is stored at {work.out.location}"])
    if not work.sweep:
        return ending.of_run(outcome.runs[0], metrics=work.metrics)
    # A path may hold a name, so only the terminal says which condition had which.
    paths = {
        f"{key}={condition.description.swept[key]} is {path}": None
        for condition in work.conditions
        for key, path in condition.paths.items()
    }
    say(paths)
    status = ending.of_sweep(work.out.folder, outcome.runs) if outcome.runs else FAILED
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
