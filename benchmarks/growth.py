"""Whole commands, on inputs of two sizes: time should grow no faster than the work, and memory not at all.

usage: python benchmarks/growth.py DATA [guesses] [length] [background] [start]
"""

import json
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

from harness import QUIET, command, read_lines, write_lines


def guesses(data: Path, work: Path) -> None:
    people = read_lines(data / "wiki/people.jsonl")
    for count in (10_000, 100_000):
        rows = [
            person | {"id": number} for number, person in enumerate(islice(cycle(people), count))
        ]
        names = (
            {
                "id": row["id"],
                "guesses": [
                    f"{name} {row['id']}"
                    for name in ("Ann Lee", *row["subjects"], "Bo", "Cy", "Di")
                ],
            }
            for row in rows
        )
        inputs = (
            f"data.path={write_lines(work / 'in.jsonl', rows)}",
            f"guesses.path={write_lines(work / 'g.jsonl', names)}",
        )
        seconds, memory = command("reid", *inputs, *QUIET, f"out={work}/guesses{count}")
        print(f"Scoring {count:,} documents' guesses: {seconds:.1f} s, {memory:.0f} MB")


def length(data: Path, work: Path) -> None:
    text = "\n\n".join(row["text"] for row in read_lines(data / "tab/long/background.jsonl"))
    for size in (100_000, 1_000_000):
        source = write_lines(work / "long.jsonl", [{"text": text[:size]}])
        seconds, memory = command("ner", f"data.path={source}", *QUIET, f"out={work}/length{size}")
        print(f"One judgment of {size:,} characters: {seconds:.1f} s, {memory:.0f} MB")


def background(data: Path, work: Path) -> None:
    words = " ".join(row["text"] for row in read_lines(data / "wiki/background.jsonl")).split()
    for count in (10_000, 100_000):
        rows = (
            {"about": f"Person {n // 10}", "text": " ".join(words[3 * n : 3 * n + 20])}
            for n in range(count)
        )
        source = write_lines(work / "background.jsonl", rows)
        seconds, memory = command(
            "index", f"knowledge.path={source}", f"knowledge.index={work}/index", "runtime=inline"
        )
        print(f"Indexing {count:,} short passages: {seconds:.1f} s, {memory:.0f} MB")


def start(data: Path, work: Path) -> None:
    (work / "page.txt").write_text(
        json.loads((data / "tab/echr_dev.json").read_bytes())[0]["text"][:3000]
    )
    audit = ("audit", f"out={work}/audit", f"tracking.uri=sqlite:///{work}/mlflow.db")
    for label, words in (
        ("--help", ["--help"]),
        ("anonymize on one page", ["anonymize", work / "page.txt", f"table={work}/table.json"]),
        ("The built-in audit, on Ray", audit),
        ("The same again", audit),
    ):
        print(f"{label}: {command(*words)[0]:.2f} s")


if __name__ == "__main__":
    for part in (start, guesses, length, background):
        if part.__name__ in (sys.argv[2:] or [part.__name__]):
            with tempfile.TemporaryDirectory() as scratch:
                part(Path(sys.argv[1]), Path(scratch))
