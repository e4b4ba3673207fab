"""Our engines beside their peers, in one process and on the same texts.

usage: OMP_NUM_THREADS=1 python benchmarks/engines.py DATA
"""

import sys
from pathlib import Path

from harness import cpu_timed, read_lines

from maskproof import anonymize_text
from maskproof.anonymize.legal import LegalDetector
from maskproof.anonymize.ner import NerDetector
from maskproof.attacks.attacker import Scene
from maskproof.attacks.guess import Guess
from maskproof.core.types import Mask, Record, Release
from maskproof.data import readers, rows
from maskproof.models.local import LocalModel
from maskproof.scoring.masking import Masking

T5, NER = "google/flan-t5-small", "dslim/bert-base-NER"


def guessing(data: Path) -> None:
    import torch
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    people = read_lines(data / "wiki/people.jsonl")[140:236]
    texts = [
        anonymize_text(p["text"], subjects=p["subjects"], policy="subject", style="blank").text
        for p in people
    ]
    attacker = Guess(LocalModel(T5))
    texts = [text for text in texts if attacker.cut(text).masked]
    network, tokenizer = (
        AutoModelForSeq2SeqLM.from_pretrained(T5),
        AutoTokenizer.from_pretrained(T5),
    )

    def paper() -> list[str]:
        firsts = []
        for start in range(0, len(texts), 32):
            inputs = tokenizer(
                list(map(attacker.prompt, texts[start : start + 32])),
                padding=True,
                return_tensors="pt",
            )
            with torch.inference_mode():
                beams = network.generate(
                    **inputs, num_beams=5, num_return_sequences=5, max_new_tokens=5
                )
            firsts += tokenizer.batch_decode(beams[::5], skip_special_tokens=True)
        return firsts

    attacker.attack(texts[:1], Scene())
    (ours, fast), (theirs, slow) = (
        cpu_timed(lambda: attacker.attack(texts, Scene())),
        cpu_timed(paper),
    )
    same = sum(a.guesses[0] == b.strip() for a, b in zip(ours, theirs, strict=True)) / len(texts)
    print(
        f"Guessing: {len(texts) / fast:.1f} against {len(texts) / slow:.1f} documents a CPU-second, "
        f"{slow / fast:.1f} times; same first guess {same:.1%}"
    )


def detecting(data: Path) -> None:
    from transformers import pipeline

    documents = [rows.parse("", row)[0] for row in readers.read(data / "tab/echr_dev.json")]
    texts, ner = [document.text for document in documents], NerDetector(NER)
    peer = pipeline("token-classification", NER, aggregation_strategy="first", stride=32)

    def recall(found: list[list[tuple[int, int]]]) -> float:
        releases = (Release("", tuple(Mask(*place) for place in sorted(own))) for own in found)
        scores = [
            Masking(Record(d, release=r)).scores()["leak/token_recall"]
            for d, r in zip(documents, releases, strict=True)
        ]
        return sum(score.numerator for score in scores) / sum(score.denominator for score in scores)

    def places(detector: LegalDetector | NerDetector) -> list[list[tuple[int, int]]]:
        return [[(span.start, span.end) for span in own] for own in detector.detect(texts)]

    default = LegalDetector(ner)
    default.detect(["Warm up, Orla Venn."])
    peer("Warm up.")
    theirs, slow = cpu_timed(
        lambda: [[(e["start"], e["end"]) for e in peer(text)] for text in texts]
    )
    print(
        f"The pipeline: {sum(map(len, texts)) / slow:,.0f} characters a CPU-second, token recall {recall(theirs):.3f}"
    )
    for name, detector in (("Our engine alone", ner), ("The default detector", default)):
        found, fast = cpu_timed(lambda detector=detector: places(detector))
        print(
            f"{name}: {sum(map(len, texts)) / fast:,.0f}, {slow / fast:.1f} times; token recall {recall(found):.3f}"
        )


if __name__ == "__main__":
    guessing(Path(sys.argv[1]))
    detecting(Path(sys.argv[1]))
