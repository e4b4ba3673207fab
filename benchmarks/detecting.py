"""The default detector's speed beside Presidio's, on the same judgments and one thread.

usage: OMP_NUM_THREADS=1 python benchmarks/detecting.py DATA

It needs the presidio extra. The two take turns on each document, so that a busy machine slows both
alike. Presidio is timed on its analyser alone. Our time also has the check of the language and the
spreading of names. Loading is left out, and each document is read once, so no cache has seen it.
"""

import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from maskproof.core.types import Document, Record
from maskproof.data import readers, rows
from maskproof.detect.legal import LegalDetector
from maskproof.detect.ner import NerDetector
from maskproof.detect.peers import PresidioDetector
from maskproof.detect.step import find_mentions

NER = "dslim/distilbert-NER"
PEER = "Presidio"


def judgments(path: Path) -> list[Document]:
    return [rows.parse("", row)[0] for row in readers.read(path)]


def main(data: Path) -> None:
    ours, presidio = LegalDetector(NerDetector(NER)), PresidioDetector()
    finders: dict[str, Callable[[Document], object]] = {
        PEER: lambda document: presidio.detect([document.text]),
        "The default detector": lambda document: find_mentions(ours, [Record(document)]),
        "Its second scan": lambda document: ours.scan([document.text]),
    }
    for find in finders.values():
        find(judgments(data / "tab/echr_train.json")[0])
    documents = judgments(data / "tab/echr_dev.json")
    nanoseconds: Counter[str] = Counter()
    for document in documents:
        for name, find in finders.items():
            started = time.process_time_ns()
            find(document)
            nanoseconds[name] += time.process_time_ns() - started
    characters = sum(len(document.text) for document in documents)
    for name, spent in nanoseconds.items():
        print(
            f"{name}: {characters / spent * 1e9:,.0f} characters a CPU-second, "
            f"{nanoseconds[PEER] / spent:.2f} times Presidio's"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
