"""What the terminal says of a finished run or sweep, and the exit status that goes with it."""

from collections.abc import Sequence
from pathlib import Path

from maskproof.commands.terminal import UNSCORED, WORSE, say
from maskproof.report import table
from maskproof.report.sweep import PAGE
from maskproof.report.wording import describe_breach
from maskproof.results.exports import review_file
from maskproof.results.gate import Ending, breaches, ending
from maskproof.store.run_folder import RunFolder

_STATUSES = {Ending.PASSED: 0, Ending.BREACHED: WORSE, Ending.TOO_MANY_UNSCORED: UNSCORED}


def of_run(run: RunFolder, *, metrics: bool) -> int:
    if metrics:
        say(table.metrics(run))
    say(table.findings(run))
    status = _status(run)
    say(table.last_words(run))
    return status


def of_sweep(folder: Path, runs: Sequence[RunFolder]) -> int:
    say([*table.leaderboard(runs), f"\nReport: {folder / PAGE}"])
    return max(map(_status, runs))


def _status(run: RunFolder) -> int:
    """Says too what keeps a run from passing."""
    manifest = run.manifest()
    summary = run.summary()
    say(table.unscored(run), error=True)
    unmet = [describe_breach(breach) for breach in breaches(manifest, summary)]
    if unmet:
        say([*unmet, f"Documents to review: {review_file(run)}"], error=True)
    return _STATUSES[ending(manifest, summary)]
