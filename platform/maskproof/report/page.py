"""`report.html`: one offline file that may be shared."""

from collections.abc import Sequence

from maskproof.core.types import Record
from maskproof.report import html
from maskproof.report.answers import answers
from maskproof.report.opening import opening
from maskproof.report.rows import attack_rows, breakdowns, figures
from maskproof.report.tradeoff import TRADEOFF, tradeoff_plot
from maskproof.report.view import view
from maskproof.report.wording import attack_label, describe_breach, describe_sample, percent
from maskproof.results.gate import breaches
from maskproof.scoring import catalogue
from maskproof.store.files import write
from maskproof.store.run_folder import Manifest, RunFolder, Summary

_ATTACK_COLUMNS = (
    "Attack",
    "First guess",
    "Five guesses",
    "Part of the name",
    "Last name",
    "By chance",
    "With nothing masked",
    "Whole release matched one to one",
)


def write_report(
    folder: RunFolder, manifest: Manifest, summary: Summary, samples: Sequence[Record]
) -> None:
    """Writes the page and, for a hardened release, the chart that it shows."""
    chart = tradeoff_plot([(manifest, summary)]) if manifest.study == "harden" else None
    if chart:
        write(folder.path / TRADEOFF, chart)
    page = html.render(
        "report.html",
        manifest=manifest,
        summary=summary,
        opening=opening(manifest, summary),
        sample=describe_sample(manifest, summary),
        scored=summary.metrics[catalogue.SCORED.key],
        breaches=[describe_breach(breach) for breach in breaches(manifest, summary)],
        answers=answers(manifest, summary),
        chart=chart,
        attacks=_attacks(manifest, summary),
        breakdowns=breakdowns(summary),
        figures=_figures(summary),
        samples=[view(record, manifest) for record in samples],
    )
    write(folder.report, page)


def _attacks(manifest: Manifest, summary: Summary) -> list[Sequence[str]]:
    rows: list[Sequence[str]] = [_ATTACK_COLUMNS]
    for attack in attack_rows(manifest, summary):
        label = attack_label(attack.name)
        if attack.name == summary.headline:
            label += " (strongest)"
        elif attack.name in manifest.baselines:
            label += " (baseline)"
        scores = (attack.top1, attack.top5, attack.pnms, attack.lnms)
        compared = (attack.chance, attack.unmasked, attack.one_to_one)
        rows.append([label, *(percent(each.value) if each else "" for each in scores + compared)])
    return rows


def _figures(summary: Summary) -> list[Sequence[str]]:
    rows = [(row.label, row.key, row.value, row.interval, row.n) for row in figures(summary)]
    return [("Measure", "Key", "Value", "95% interval", "Out of"), *rows]
