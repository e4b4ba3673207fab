"""Results as text, for the terminal."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import islice

import msgspec

from maskproof.core.types import Metric
from maskproof.report.answers import answers
from maskproof.scoring.catalogue import CATALOGUE
from maskproof.store.run_folder import RunFolder, Summary

_LISTED = 10
_BREAKDOWNS = {
    "By type of entity": r"ner/type/(?P<row>.+)/(?P<column>\w+)",
    "Kinds of error": r"ner/(?P<column>error)/(?P<row>\w+)",
    "By length of document": r"ner/length/(?P<row>\w+)/(?P<column>\w+)",
    "By type of question": r"utility/type/(?P<row>\w+)/(?P<column>.+)",
    "By slice": r"(?P<family>\w+)/slice/(?P<row>[^/]+)/(?P<column>.+)",
}


def number(value: float | None) -> str:
    """Three places, or more where rounding would turn a few into none or nearly all into all."""
    if value is None:
        return "unavailable"
    return f"{value:.6f}" if round(value, 3) in (0, 1) and value not in (0, 1) else f"{value:.3f}"


def _cells(key: str, metric: Metric) -> tuple[str, str, str]:
    if key.startswith("run/"):
        return f"{metric.value:,.{2 if key.endswith('second') else 0}f}", "", ""
    if metric.value is None:
        return "unavailable", "", ""
    value = number(metric.value) + (" (estimate)" if metric.estimated else "")
    return value, f"{number(metric.low)} to {number(metric.high)}", f"{metric.n:,}"


def figures(summary: Summary) -> list[tuple[str, str, str, str, str]]:
    """Label, key, value, interval and n for each headline metric."""
    return [
        (CATALOGUE[key].label, key, *_cells(key, metric))
        for key, metric in summary.metrics.items()
        if key in CATALOGUE
    ]


def breakdowns(summary: Summary) -> dict[str, list[Sequence[str]]]:
    """Tables, each with its header, of the keys that break a metric down."""
    tables: dict[str, list[Sequence[str]]] = {}
    for title, pattern in _BREAKDOWNS.items():
        cells: dict[str, dict[str, str]] = {}
        for key, metric in summary.metrics.items():
            if match := re.fullmatch(pattern, key):
                column = (
                    "/".join(filter(None, (match["family"], match["column"])))
                    if "family" in match.groupdict()
                    else match["column"]
                )
                cells.setdefault(match["row"], {})[column] = number(metric.value)
        if header := sorted({column for row in cells.values() for column in row}):
            tables[title] = [
                ("", *header),
                *((name, *(row.get(c, "") for c in header)) for name, row in cells.items()),
            ]
    return tables


def columns(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()


def results(folder: RunFolder) -> Iterator[str]:
    manifest, summary = folder.manifest(), folder.summary()
    yield from columns(
        [("metric", "value", "95% interval", "n"), *(row[1:] for row in figures(summary))]
    )
    keys = ("top1", "top5", "pnms", "lnms", "unmasked/top1")
    attacks = [
        (
            name,
            *(
                number(m.value) if (m := summary.metrics.get(f"reid/{name}/{key}")) else ""
                for key in keys
            ),
        )
        for name in (*manifest.attackers, *manifest.baselines)
    ]
    if attacks:
        yield ""
        yield from columns([("attacker", *keys), *attacks])
    for title, rows in breakdowns(summary).items():
        yield f"\n{title}"
        yield from columns(rows)
    for answer in answers(manifest, summary):
        yield f"\n{answer.question} {answer.headline}"
        yield textwrap.fill(
            " ".join(answer.details), 100, initial_indent="  ", subsequent_indent="  "
        )
    yield f"\nReport: {folder.report}"
    if (documents := folder.private / "documents.html").exists():
        yield f"Each document (private): {documents}"


def unscored(folder: RunFolder) -> Iterator[str]:
    """Each unscored document's place and cause. Neither quotes its text."""
    total = sum(folder.summary().unscored.values())
    if not total:
        return
    listing = folder.private / "unscored.jsonl"
    yield f"{total:,} unscored, and so not known to be safe. All are listed in {listing}"
    if listing.exists():
        with listing.open("rb") as file:
            for entry in map(msgspec.json.decode, islice(file, _LISTED)):
                yield f"  {entry['where']}: {entry['cause']}"
