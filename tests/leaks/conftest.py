import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from support import SCRIPTED, metrics, write_lines

OUT = Path("out")


@dataclass
class Audited:
    status: int
    said: str

    @property
    def metrics(self):
        return metrics(OUT)

    @property
    def state(self):
        """The verdict on a corpus whose documents all fare alike."""
        shares = self.metrics["leak/clean_documents"], self.metrics["leak/flagged_documents"]
        return {(0, 1): "leaks", (1, 1): "suspect", (1, 0): "nothing found"}.get(shares, shares)

    @property
    def findings(self):
        review = json.loads((OUT / "private/review.json").read_text())
        return [finding for entry in review for finding in entry["findings"]]

    @property
    def page(self):
        return (OUT / "private/documents.html").read_text()


@pytest.fixture
def check(run):
    """Audits rows, or paths given as settings, with the scripted detector unless another is named."""

    def call(rows, *words):
        given = [f"data.path={write_lines(Path('in.jsonl'), rows)}"] if rows else []
        ended = run("audit", *given, *SCRIPTED, "out=out", *words)
        return Audited(ended.status, " ".join((ended.out + ended.err).split()))

    return call
