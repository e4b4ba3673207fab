"""Makes every result and page of a run from its saved records, with no model."""

from maskproof.core.types import Record
from maskproof.report import documents, page
from maskproof.results.build import Results, write_results
from maskproof.results.records import read_records_at
from maskproof.store.run_folder import Manifest, RunFolder

_MOST_SAMPLES = 2


def rebuild(folder: RunFolder, manifest: Manifest, results: Results | None = None) -> None:
    """Writes the `results` too, unless they are given. `run.json` comes last: it marks the end."""
    if folder.records_file.exists():
        results = results or write_results(folder, manifest)
        documents.write_pages(folder, manifest, results.worst_first)
        page.write_report(folder, manifest, results.summary, _samples(folder, manifest, results))
    else:
        # A run that was shared without private/ still has all that the report needs.
        page.write_report(folder, manifest, folder.summary(), samples=[])
    folder.save("run.json", manifest)


def _samples(folder: RunFolder, manifest: Manifest, results: Results) -> list[Record]:
    """The worst documents, if the shareable report may quote them and the guesses at them."""
    if not manifest.samples:
        return []
    worst = read_records_at(folder, results.worst_first[:_MOST_SAMPLES])
    # Where nobody knows the subject, a guess might be a true re-identification.
    return [record for record in worst if record.document.subjects and not record.failures]
