"""How much of the gap to the re-identification paper's Flan-T5 scores its masking and scoring explain.

usage: python benchmarks/paper_gap.py DATA [bodies] [pages]
"""

import json
from pathlib import Path
from typing import Any

from harness import T5, command, read_lines, run_parts, write_lines

# The paper keeps only pages of this many characters.
LONG_PAGE = 4000
# The attack reads the first 1,000 characters of the masked text, so the rest need not be masked.
OPENING = 1400
SHOWN = ("reid/pnms", "reid/lnms", "reid/nld", "reid/name_left", "reid/guess/cause/text")


def compare(rows: list[dict[str, Any]], work: Path) -> None:
    long_rows = [row for row in rows if len(row["text"]) >= LONG_PAGE]
    openings = [row | {"text": row["text"][:OPENING]} for row in long_rows]
    source = write_lines(work / "in.jsonl", openings)
    for policy in ("subject", "paper"):
        for scoring in ("default", "published"):
            # One folder for both ways of scoring, so that the guesses are made once.
            run = work / policy
            command(
                *("reid", f"data.path={source}", f"out={run}", "attacker=guess", f"model={T5}"),
                *(f"policy={policy}", f"scoring={scoring}", "controls=false"),
                *("runtime=inline", "tracking.enabled=false"),
            )
            metrics = json.loads((run / "summary.json").read_text())["metrics"]
            figures = [f"{key} {metrics[key]['value']:.3f} of {metrics[key]['n']}" for key in SHOWN]
            print(f"policy={policy} scoring={scoring}:", ", ".join(figures), flush=True)


def bodies(data: Path, work: Path) -> None:
    """The articles without their summaries."""
    articles = read_lines(data / "wiki/background.jsonl")
    compare([{"text": each["text"], "subjects": [each["about"]]} for each in articles], work)


def pages(data: Path, work: Path) -> None:
    """Each summary followed by its article, as the paper's pages are."""
    body_of = {each["about"]: each["text"] for each in read_lines(data / "wiki/background.jsonl")}
    rows = []
    for summary in read_lines(data / "wiki/people.jsonl"):
        body = body_of.get(summary["subjects"][0], "")
        rows.append(summary | {"text": f"{summary['text']} {body.strip()}"})
    compare(rows, work)


if __name__ == "__main__":
    run_parts(bodies, pages)
