"""The default detector beside the transformers pipeline with the same model, on the same texts.

usage: python benchmarks/detecting.py DATA
"""

import sys
import time
from pathlib import Path

from maskproof.core.types import Mask, Record, Release
from maskproof.data import readers, rows
from maskproof.detect.legal import LegalDetector
from maskproof.detect.ner import NerDetector
from maskproof.scoring.masking import leak_scores

NER = "dslim/bert-base-NER"


def main(data: Path) -> None:
    from transformers import pipeline

    documents = [rows.parse("", row)[0] for row in readers.read(data / "tab/echr_dev.json")]
    ner = NerDetector(NER)
    peer = pipeline("token-classification", NER, aggregation_strategy="first", stride=32)
    finders = {
        "The pipeline": lambda text: [Mask(e["start"], e["end"]) for e in peer(text)],
        "Our engine alone": lambda text: [Mask(s.start, s.end) for s in ner.detect([text])[0]],
        "The default detector": lambda text: [
            Mask(s.start, s.end) for s in LegalDetector(ner).detect([text])[0]
        ],
    }
    slowest = 0.0
    for name, find in finders.items():
        find("Warm up, Orla Venn.")
        started = time.monotonic()
        records = [Record(d, release=Release("", tuple(find(d.text)))) for d in documents]
        seconds = time.monotonic() - started
        slowest = slowest or seconds
        scores = [leak_scores(record)["leak/token_recall"] for record in records]
        recall = sum(s.numerator for s in scores) / sum(s.denominator for s in scores)
        print(
            f"{name}: {sum(len(d.text) for d in documents) / seconds:,.0f} characters a second, "
            f"{slowest / seconds:.1f} times; token recall {recall:.3f}"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
