"""Makes every result of a run from its saved records, with no model."""

from maskproof.data import label_studio
from maskproof.report import documents, page, tally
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
        offsets = [int(key[-1]) for key in counted.ranking]
        documents.write_pages(folder, manifest, offsets)
        worst = map(folder.record_at, offsets[:2] if manifest.public else ())
        # Where nobody knows the subject, a guess might be a true re-identification.
        samples = [record for record in worst if record.document.subjects and not record.failures]
    else:
        # A run that was shared without private/ still has all that the report needs.
        summary, samples = folder.summary(), []
    write(folder.report, page.render(manifest, summary, samples))
    folder.save("run.json", manifest)
