"""How much of the gap to the re-identification paper's Flan-T5 scores its masking and scoring explain.

usage: python benchmarks/paper_gap.py DATA WORK [MODEL]
"""

import json
import sys
from pathlib import Path
from typing import Any

from harness import T5, command, read_lines, write_lines

# The attack reads the first 1,000 characters of the masked text, so the rest need not be masked.
OPENING = 1500


def bodies(data: Path) -> list[dict[str, Any]]:
    """The articles, which begin after their summaries."""
    return [
        {"text": article["text"][:OPENING], "subjects": [article["about"]]}
        for article in read_lines(data / "wiki/background.jsonl")
        if len(article["text"]) >= OPENING
    ]


def main(data: Path, work: Path, model: str) -> None:
    work.mkdir(parents=True, exist_ok=True)
    source = write_lines(work / "bodies.jsonl", bodies(data))
    for policy in ("subject", "paper"):
        for scoring in ("default", "published"):
            # One folder for both ways of scoring, so that the guesses are made once.
            run = work / policy
            command(
                *("reid", f"data.path={source}", f"out={run}", "attacker=guess", f"model={model}"),
                *(f"policy={policy}", f"scoring={scoring}", "controls=false", "tolerate=1"),
                *("runtime=inline", "tracking.enabled=false"),
            )
            metrics = json.loads((run / "summary.json").read_text())["metrics"]
            print(policy, scoring, {key: (m["value"], m["n"]) for key, m in metrics.items()})


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3] if len(sys.argv) > 3 else T5)
