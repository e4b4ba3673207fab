"""Makes every result of a run from its saved records, with no model."""

from maskproof.report import documents, page
from maskproof.report.figure import TRADEOFF, tradeoff_plot
from maskproof.results import exports, tally
from maskproof.store.files import write
from maskproof.store.run_folder import Manifest, RunFolder


def rebuild(folder: RunFolder, manifest: Manifest) -> None:
    """`run.json` is written last: it marks the run as finished."""
    if folder.records_file.exists():
        counted = tally.score(folder, manifest)
        summary = tally.summarise(folder, manifest, counted)
        folder.save("summary.json", summary)
        exports.findings(folder, summary.headline)
        exports.review(folder, counted.triage)
        if manifest.study == "ner":
            exports.labelling_tasks(folder)
        if manifest.study == "harden":
            exports.swap_table(folder)
        offsets = counted.triage.worst_first()
        documents.write_pages(folder, manifest, offsets)
        worst = folder.records_at(offsets[:2] if manifest.public else ())
        # Where nobody knows the subject, a guess might be a true re-identification.
        samples = [record for record in worst if record.document.subjects and not record.failures]
    else:
        # A run that was shared without private/ still has all that the report needs.
        summary, samples = folder.summary(), []
    chart = tradeoff_plot([(manifest, summary)]) if manifest.study == "harden" else None
    if chart:
        write(folder.path / TRADEOFF, chart)
    write(folder.report, page.render(manifest, summary, samples, chart))
    folder.save("run.json", manifest)
