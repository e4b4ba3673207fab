"""Makes every result of a run from its saved records, with no model."""

from maskproof.anonymize import vault
from maskproof.data import label_studio
from maskproof.report import documents, page, tally
from maskproof.report.figure import TRADEOFF, tradeoff_plot
from maskproof.report.triage import Triage
from maskproof.store.files import write
from maskproof.store.run_folder import Manifest, RunFolder


def rebuild(folder: RunFolder, manifest: Manifest) -> None:
    """`run.json` is written last: it marks the run as finished."""
    if folder.records_file.exists():
        counted = tally.score(folder, manifest)
        summary = tally.summarise(folder, manifest, counted)
        folder.save("summary.json", summary)
        folder.export(summary.headline)
        if manifest.study == "ner":
            tasks = (
                label_studio.task(r.document, r.found[0]) for _, r in folder.records() if r.found
            )
            folder.save_list("label_studio.json", tasks)
        offsets = counted.triage.worst_first()
        _save_review(folder, counted.triage)
        if manifest.study == "harden":
            _save_table(folder)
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


def _save_review(folder: RunFolder, triage: Triage) -> None:
    records = folder.records_at(offset for offset, _ in triage.to_review())
    pairs = zip(records, triage.to_review(), strict=True)
    folder.save_list(
        "review.json", ({"id": r.document.id, "reasons": why} for r, (_, why) in pairs)
    )


def _save_table(folder: RunFolder) -> None:
    """A swap table with which `maskproof restore` turns each released text back into its original."""
    path = folder.private / "table.json"
    path.unlink(missing_ok=True)
    with vault.editing(path) as saved:
        for _, record in folder.records():
            if record.release:
                saved.remember(
                    record.origin.where,
                    f"{record.document.id}.txt",
                    record.document.text,
                    record.release.masks,
                )
