"""`report.html`: one offline file that may be shared."""

import base64
from collections.abc import Sequence

from maskproof.core.types import Record
from maskproof.report import html
from maskproof.report.answers import answers
from maskproof.report.documents import view
from maskproof.report.table import breakdowns, figures
from maskproof.results.gate import breaches
from maskproof.store.run_folder import Manifest, Summary


def render(
    manifest: Manifest, summary: Summary, samples: Sequence[Record], chart: bytes | None
) -> str:
    return html.render(
        "report.html",
        manifest=manifest,
        summary=summary,
        metrics=summary.metrics,
        answers=answers(manifest, summary),
        figures=figures(summary),
        breakdowns=breakdowns(summary),
        breaches=list(breaches(manifest, summary)),
        chart=base64.b64encode(chart).decode() if chart else "",
        samples=[view(record, manifest) for record in samples],
    )
