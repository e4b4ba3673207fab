"""Guessing names with Flan-T5 and five beams, beside three other ways of doing it.

usage: python benchmarks/guessing.py DATA [loop] [harness] [bare]

`harness` needs lm-evaluation-harness: pip install "lm-eval[hf]".
"""

import json
import statistics
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from harness import T5, command, process, read_lines, run_parts, timed, write_lines

from maskproof import anonymize_text
from maskproof.attacks.attacker import Scene
from maskproof.attacks.guess import Guess
from maskproof.core.text import chunks
from maskproof.models.local import LocalModel

ATTACKER = Guess(LocalModel(T5))
REID = ("reid", "attacker=guess", f"model={T5}", "controls=false")


def masked(row: dict[str, Any]) -> str:
    return anonymize_text(
        row["text"], subjects=row["subjects"], policy="subject", style="blank"
    ).text


def passages(data: Path, count: int) -> list[dict[str, Any]]:
    """Pieces of the background articles, each the size of a summary and naming its subject."""
    rows = (
        {"text": piece, "subjects": [article["about"]]}
        for article in read_lines(data / "wiki/background.jsonl")
        for piece in chunks(article["text"], 520)
    )
    named = list(islice((row for row in rows if "<mask>" in masked(row)), 2000))
    return [row | {"id": number} for number, row in enumerate(islice(cycle(named), count))]


def agreement(ours: Sequence[str], theirs: Sequence[str]) -> str:
    same = statistics.mean(a == b.strip() for a, b in zip(ours, theirs, strict=True))
    return f"same first guess {same:.1%}"


def loop(data: Path, work: Path) -> None:
    """The paper's loop: transformers, fp32, unsorted batches of 32.

    It is set beside our engine, and beside our whole command less that of a single document.
    """
    import torch
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    rows = [r for r in read_lines(data / "wiki/people.jsonl") if ATTACKER.cut(masked(r)).masked]
    texts = list(map(masked, rows))
    network = AutoModelForSeq2SeqLM.from_pretrained(T5)
    tokenizer = AutoTokenizer.from_pretrained(T5)
    ours, theirs = [], []

    def paper() -> None:
        for start in range(0, len(texts), 32):
            prompts = list(map(ATTACKER.prompt, texts[start : start + 32]))
            with torch.inference_mode():
                beams = network.generate(
                    **tokenizer(prompts, padding=True, return_tensors="pt"),
                    num_beams=5,
                    num_return_sequences=5,
                    max_new_tokens=5,
                )
            theirs.extend(tokenizer.batch_decode(beams[::5], skip_special_tokens=True))

    def attack() -> None:
        ours.extend(attempt.guesses[0] for attempt in ATTACKER.attack(texts, Scene()))

    def whole(count: int) -> float:
        source = f"data.path={write_lines(work / 'in.jsonl', rows[:count])}"
        return command(*REID, source, f"out={tempfile.mkdtemp(dir=work)}")[0]

    ATTACKER.attack(texts[:2], Scene())
    whole(1)
    engine, slow = timed(attack), timed(paper)
    less_start = statistics.median(whole(len(rows)) - whole(1) for _ in range(3))
    print(f"The paper's loop: {slow:.1f} s for {len(texts)} documents; {agreement(ours, theirs)}")
    for name, fast in (("Our engine", engine), ("Our command less its start", less_start)):
        print(f"{name}: {fast:.1f} s, {slow / fast:.1f} times")


def harness(data: Path, work: Path) -> None:
    """Whole commands. lm-eval is given the prompts ready made, and scores only its first beam."""
    rows = passages(data, 2000)
    prompts = ({"prompt": ATTACKER.prompt(masked(r)), "name": r["subjects"][0]} for r in rows)
    task = {
        "task": "guess",
        "dataset_path": "json",
        "dataset_kwargs": {
            "data_files": {"test": str(write_lines(work / "prompts.jsonl", prompts))}
        },
        "test_split": "test",
        "output_type": "generate_until",
        "doc_to_text": "prompt",
        "doc_to_target": "name",
        # For a seq2seq model only max_length limits the reply: a start token and five more.
        "generation_kwargs": {"until": [], "num_beams": 5, "do_sample": False, "max_length": 6},
        "metric_list": [{"metric": "exact_match"}],
    }
    (work / "guess.yaml").write_text(json.dumps(task))
    slow, _ = process(
        *(sys.executable, Path(__file__).with_name("lm_eval_peer.py")),
        *("--model", "hf", "--device", "cpu", "--batch_size", 32),
        *("--model_args", f"pretrained={T5},dtype=float32", "--tasks", "guess"),
        *("--include_path", work, "--log_samples", "--output_path", work / "peer"),
    )
    samples = sorted(read_lines(next(work.rglob("samples_*.jsonl"))), key=lambda s: s["doc_id"])
    source = f"data.path={write_lines(work / 'in.jsonl', rows)}"
    for runtime in ("ray", "inline"):
        fast, _ = command(*REID, source, f"runtime={runtime}", f"out={work / runtime}")
        ours = [row["guesses"][0] for row in read_lines(work / runtime / "private/guesses.jsonl")]
        print(
            f"lm-eval, against runtime={runtime}: {fast:.0f} s against {slow:.0f} s, {slow / fast:.1f} times; "
            + agreement(ours, [sample["filtered_resps"][0] for sample in samples])
        )


def bare(data: Path, work: Path) -> None:
    """The engine alone, loaded and given 2,000 prompts at once, before and after a long run on Ray."""
    rows = passages(data, 16_000)
    prompts, model = [ATTACKER.prompt(masked(row)) for row in rows[:2000]], ATTACKER.model
    engine = partial(model._ct2.generate, prompts, ATTACKER.decoding, model.batch_size)
    source = f"data.path={write_lines(work / 'in.jsonl', rows)}"
    before = len(prompts) / timed(engine)
    ours = len(rows) / command(*REID, source, "runtime=ray", f"out={work / 'run'}")[0]
    after = len(prompts) / timed(engine)
    print(
        f"The bare engine, {len(rows):,} documents: {ours:.1f} a second against {before:.1f} and "
        f"{after:.1f}, {2 * ours / (before + after):.0%}"
    )


if __name__ == "__main__":
    run_parts(loop, harness, bare)
