"""`private/documents.html`: each document, worst first, with masks, misses and guesses marked."""

import numpy as np
from numpy.typing import NDArray

from maskproof.report import html
from maskproof.report.view import view
from maskproof.results.records import read_records_at
from maskproof.store.files import write
from maskproof.store.run_folder import Manifest, RunFolder

# A browser copes with some hundreds on a page.
_PER_PAGE = 500
# Nobody reads further. `review.json` lists every document that needs a look.
_MOST_SHOWN = 5000


def page_name(number: int) -> str:
    """Pages count from 1."""
    return "documents.html" if number == 1 else f"documents-{number}.html"


def write_pages(folder: RunFolder, manifest: Manifest, worst_first: NDArray[np.int64]) -> None:
    """`worst_first` holds the offsets of all the records."""
    shown = worst_first[:_MOST_SHOWN]
    starts = range(0, len(shown), _PER_PAGE)
    for number, start in enumerate(starts, 1):
        offsets = shown[start : start + _PER_PAGE]
        page = html.render(
            "documents.html",
            manifest=manifest,
            script=html.render("documents.js"),
            views=(view(record, manifest) for record in read_records_at(folder, offsets)),
            first=start + 1,
            last=start + len(offsets),
            total=len(worst_first),
            previous=page_name(number - 1) if number > 1 else None,
            following=page_name(number + 1) if number < len(starts) else None,
        )
        write(folder.private / page_name(number), page, private=True)
