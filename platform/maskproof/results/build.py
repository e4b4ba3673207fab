"""Makes a run's scores, summary and exports from its saved records, with no model."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from maskproof.results import exports, tally
from maskproof.results.listing import REVIEWED_STUDIES, write_listing
from maskproof.results.summary import summarise
from maskproof.scoring.sheet import Sheet
from maskproof.store.run_folder import Manifest, RunFolder, Summary


@dataclass(frozen=True)
class Results:
    """What a run's pages are made from. `worst_first` holds the offset of each record."""

    summary: Summary
    worst_first: NDArray[np.int64]


def write_results(
    folder: RunFolder, manifest: Manifest, sheets: Iterable[Sheet] | None = None
) -> Results:
    """`sheets` are the records' scores, if those have been worked out already."""
    tallied = tally.score(folder, manifest, sheets)
    if manifest.study in REVIEWED_STUDIES:
        write_listing(folder, dict(tallied.triage.to_review()))
    summary = summarise(folder, manifest, tallied)
    folder.save("summary.json", summary)
    exports.write_findings(folder, summary.headline)
    exports.write_review(folder, manifest, tallied.triage)
    if manifest.judged:
        exports.write_people(folder, manifest.attackers)
    if manifest.study == "ner":
        exports.write_labelling_tasks(folder)
    if manifest.study == "harden":
        exports.write_swap_table(folder)
    return Results(summary, tallied.triage.worst_first())
