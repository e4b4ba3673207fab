"""The same work through each interface, on one page and on 42 judgments.

usage: python benchmarks/interfaces.py DATA [start] [anonymize] [audit] [job]

Commands and jobs start cold. Python and HTTP calls are timed once the models have loaded.
"""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from harness import command, read_lines, run_parts, timed, write_lines
from servers import cluster, free_port, serving

import maskproof


def inputs(data: Path, work: Path) -> Iterator[tuple[str, list[str], Path]]:
    judgments = [row["text"] for row in read_lines(data / "tab/long/judgments.jsonl")]
    for size, texts in (("one page", [judgments[0][:3000]]), ("42 judgments", judgments)):
        yield size, texts, write_lines(work / f"{len(texts)}.jsonl", ({"text": t} for t in texts))


def start(data: Path, work: Path) -> None:
    for label, word in (("--help", "--help"), ("The built-in audit", "audit"), ("Again", "audit")):
        print(f"{label}: {command(word)[0]:.2f} s")


def anonymize(data: Path, work: Path) -> None:
    maskproof.anonymize_text("Warm up, Orla Venn.")
    for size, texts, path in inputs(data, work):
        cold, _ = command("anonymize", path, f"table={path}.table", f"out={path}.out")
        warm = timed(partial(list, map(maskproof.anonymize_text, texts)))
        print(f"Anonymising {size}: command {cold:.1f} s, Python {warm:.1f} s")
    port = free_port()
    serve = [sys.executable, "-m", "maskproof", "serve", "model=null", f"port={port}"]
    with serving(serve, port, "/healthz") as http:
        for size, texts, _ in inputs(data, work):
            seconds = timed(
                lambda t=texts: http.post("/anonymize", json={"texts": t}).raise_for_status()
            )
            print(f"Anonymising {size}: HTTP {seconds:.1f} s")


def audit(data: Path, work: Path) -> None:
    for size, texts, path in inputs(data, work):
        for runtime in ("auto", "inline", "ray"):
            words = (f"data.path={path}", f"runtime={runtime}", f"out={path}.{runtime}")
            print(f"Auditing {size}: runtime={runtime} {command('audit', *words)[0]:.1f} s")
        python = timed(partial(maskproof.audit, texts, out=f"{path}.python"))
        print(f"Auditing {size}: Python {python:.1f} s")


def job(data: Path, work: Path) -> None:
    with cluster() as submit:
        for size, _, path in inputs(data, work):
            seconds = submit("audit", f"data.path={path}", f"out={path}.job")
            print(f"Auditing {size}: Ray job {seconds:.1f} s")


if __name__ == "__main__":
    run_parts(start, anonymize, audit, job)
