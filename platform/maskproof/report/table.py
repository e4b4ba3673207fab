"""Results as text, for the terminal."""

import shlex
import textwrap
from collections.abc import Iterator, Sequence
from itertools import islice

import msgspec

from maskproof.report import documents, sweep
from maskproof.report.answers import answers
from maskproof.report.opening import opening
from maskproof.report.rows import attack_rows, breakdowns, figures
from maskproof.report.wording import describe_sample, number
from maskproof.results.compare import Change, Difference
from maskproof.results.exports import unscored_file
from maskproof.results.verdict import Tone
from maskproof.store.run_folder import Manifest, RunFolder, Summary

_WIDTH = 100
_INDENT = "  "
_MOST_UNSCORED_LISTED = 10
_CHANGES = {Change.BETTER: "better", Change.WORSE: "worse", Change.NEITHER: ""}


def columns(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """A line for each row, with the cells lined up."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        padded = [cell.ljust(width) for cell, width in zip(row, widths, strict=True)]
        yield "  ".join(padded).rstrip()


def metrics(folder: RunFolder) -> Iterator[str]:
    """A finished run's tables of figures."""
    manifest = folder.manifest()
    summary = folder.summary()
    headlines = [(row.key, row.value, row.interval, row.n) for row in figures(summary)]
    yield ""
    yield from columns([("metric", "value", "95% interval", "n"), *headlines])
    if manifest.attackers or manifest.baselines:
        yield ""
        yield from _attacks(manifest, summary)
    for title, rows in breakdowns(summary).items():
        yield f"\n{title}"
        yield from columns(rows)


def findings(folder: RunFolder) -> Iterator[str]:
    """A finished run's three answers, and where to read more."""
    manifest = folder.manifest()
    summary = folder.summary()
    if sample := describe_sample(manifest, summary):
        yield f"\n{sample}"
    for answer in answers(manifest, summary):
        yield f"\n{answer.question} {answer.headline}"
        yield textwrap.fill(
            " ".join(answer.details), _WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT
        )
    yield f"\nReport: {folder.report}"
    first_page = folder.private / documents.page_name(1)
    if first_page.exists():
        yield f"Each document (private): {first_page}"


def last_words(folder: RunFolder) -> Iterator[str]:
    """What the report opens with."""
    said = opening(folder.manifest(), folder.summary(), shlex.quote(str(folder.path)))
    yield f"\n{said.call}: {said.why}"
    yield f"Next: {said.step}:"
    yield _INDENT + said.command


def leaderboard(runs: Sequence[RunFolder]) -> Iterator[str]:
    rows = sweep.leaderboard(runs, intervals=False)
    yield ""
    yield from columns(rows)
    if any(cell.endswith(sweep.ESTIMATE_MARK) for row in rows for cell in row[1:]):
        yield f"{sweep.ESTIMATE_MARK} An estimate, made with no labels."
    for run in runs:
        said = opening(run.manifest(), run.summary())
        if said.tone is not Tone.NEUTRAL:
            yield f"{run.manifest().condition}: {said.call}: {said.why}".removeprefix(": ")


def unscored(folder: RunFolder) -> Iterator[str]:
    """The place and cause of the first few unscored documents. Neither quotes any text."""
    total = sum(folder.summary().unscored.values())
    if not total:
        return
    listing = unscored_file(folder)
    yield f"{total:,} unscored, and so not known to be safe. All are listed in {listing}"
    if listing.exists():
        with listing.open("rb") as file:
            for line in islice(file, _MOST_UNSCORED_LISTED):
                entry = msgspec.json.decode(line)
                yield f"{_INDENT}{entry['where']}: {entry['cause']}"


def comparison(differences: Sequence[Difference]) -> Iterator[str]:
    rows = [("metric", "first", "second", "change", "95% interval", "")]
    for difference in differences:
        change = ""
        interval = ""
        if difference.after is not None and difference.interval is not None:
            low, high = difference.interval
            change = f"{difference.after - difference.before:+.3f}"
            interval = f"{low:+.3f} to {high:+.3f}"
        first = number(difference.before)
        second = number(difference.after)
        judged = _CHANGES[difference.change]
        rows.append((difference.family.key, first, second, change, interval, judged))
    return columns(rows)


def _attacks(manifest: Manifest, summary: Summary) -> Iterator[str]:
    rows = [["attacker", "top1", "top5", "pnms", "lnms", "unmasked/top1"]]
    for attack in attack_rows(manifest, summary):
        shown = (attack.top1, attack.top5, attack.pnms, attack.lnms, attack.unmasked)
        rows.append([attack.name, *(number(metric.value) if metric else "" for metric in shown)])
    return columns(rows)
