"""`report.html`: one offline file that may be shared."""

from collections.abc import Sequence

from maskproof.core.types import Record
from maskproof.report import html
from maskproof.report.answers import answers
from maskproof.report.documents import view
from maskproof.report.table import breakdowns, figures
from maskproof.store.run_folder import Manifest, Summary


def render(manifest: Manifest, summary: Summary, samples: Sequence[Record]) -> str:
    return html.render(
        "report.html",
        manifest=manifest,
        summary=summary,
        metrics=summary.metrics,
        answers=answers(manifest, summary),
        figures=figures(summary),
        breakdowns=breakdowns(summary),
        samples=[view(record, manifest) for record in samples],
    )
