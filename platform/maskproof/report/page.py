"""`report.html`: one offline file that may be shared."""

from collections.abc import Sequence

from maskproof.core.types import Record
from maskproof.report import html
from maskproof.report.answers import answers
from maskproof.report.rows import attack_rows, breakdowns, figures
from maskproof.report.tradeoff import TRADEOFF, tradeoff_plot
from maskproof.report.view import view
from maskproof.report.wording import describe_breach, describe_sample
from maskproof.results.gate import breaches
from maskproof.scoring import catalogue
from maskproof.store.files import write
from maskproof.store.run_folder import Manifest, RunFolder, Summary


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
        sample=describe_sample(manifest, summary),
        scored=summary.metrics[catalogue.SCORED.key],
        breaches=[describe_breach(breach) for breach in breaches(manifest, summary)],
        answers=answers(manifest, summary),
        chart=chart,
        attacks=attack_rows(manifest, summary),
        breakdowns=breakdowns(summary),
        figures=figures(summary),
        samples=[view(record, manifest) for record in samples],
    )
    write(folder.report, page)
