"""Indexes a large archive, attacks judgments against it, and adds some articles to it.

usage: python benchmarks/archive.py DATA FILE WORK

FILE is what benchmarks/padding.py wrote. WORK must not exist yet, and takes the index and the runs.
Each command's processes are listed with their peak memory, which counts mapped files too.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from fit_link import fully_masked, read_documents
from harness import read_lines, write_lines

from maskproof.attacks.attacker import Scene
from maskproof.config.job import job
from maskproof.config.tool import tool

NEW_ARTICLES = 100
LEAST_LISTED_MB = 100


def family(pid: int) -> list[int]:
    """A process and all its descendants, as Linux lists them. Any may end at any moment."""
    found = [pid]
    with suppress(OSError):
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in listing.read_text().split():
                found += family(int(child))
    return found


def usage_of(pid: int) -> tuple[float, str, float] | None:
    """A process's peak memory in MB, its name and its CPU seconds, unless it has ended."""
    with suppress(OSError):
        if peak := re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text()):
            opening, _, fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")
            ticks = sum(map(int, fields.split()[11:13]))
            return int(peak[1]) / 1024, opening.partition("(")[2], ticks / os.sysconf("SC_CLK_TCK")
    return None


def watched(title: str, *words: object) -> None:
    """Runs a command, and prints its time and the peak memory of each of its processes."""
    started = time.monotonic()
    peaks: dict[int, tuple[float, str, float]] = {}
    with tempfile.TemporaryFile() as log:
        command = [sys.executable, "-m", "maskproof", *map(str, words)]
        running = subprocess.Popen(command, stdout=log, stderr=log)
        while running.poll() is None:
            for pid in family(running.pid):
                if usage := usage_of(pid):
                    peaks[pid] = usage
            time.sleep(0.5)
        if running.returncode:
            log.seek(0)
            raise SystemExit(log.read().decode()[-2000:])
    megabytes, _, seconds = peaks[running.pid]
    peaks[running.pid] = (megabytes, "the driver", seconds)
    cpu = sum(seconds for _, _, seconds in peaks.values())
    print(f"{title}: {time.monotonic() - started:.0f} s, {cpu:.0f} CPU-seconds")
    for megabytes, name, seconds in sorted(peaks.values(), reverse=True):
        if megabytes >= LEAST_LISTED_MB:
            print(f"  {megabytes:6.0f} MB {seconds:5.0f} CPU-s  {name}")
    small = sum(megabytes < LEAST_LISTED_MB for megabytes, _, _ in peaks.values())
    print(f"  and {small} processes of under {LEAST_LISTED_MB} MB", flush=True)


def time_attacks(judgments: Path, knowledge: list[str]) -> None:
    """Each whole judgment, with nothing cached. The first also opens the index and the models."""
    texts = fully_masked(read_documents(judgments))
    for name in ("link", "tfidf"):
        (condition,) = job("reid", [f"data.path={judgments}", f"attacker={name}"]).conditions
        (attacker,) = condition.study.attackers.values()
        scene = Scene(tool("index", knowledge).build())
        seconds = []
        for text in texts:
            started = time.process_time()
            attacker.attack([text], scene)
            seconds.append(time.process_time() - started)
        first, *later = seconds
        print(
            f"{name}: {sum(later) / len(later):.2f} CPU-seconds a judgment, at most "
            f"{max(later):.2f}; {first:.1f} for the first",
            flush=True,
        )


def main(data: Path, archive: Path, work: Path) -> None:
    news = work / "news"
    news.mkdir(parents=True)
    (news / "archive.jsonl").symlink_to(archive)
    os.environ["MASKPROOF_RUNS"] = str(work / "runs")
    knowledge = [f"knowledge.path={news}", f"knowledge.index={work / 'index'}"]
    judgments = data / "tab/long/judgments.jsonl"

    watched("Indexing", "index", *knowledge)
    size = sum(path.stat().st_size for path in (work / "index").rglob("*"))
    print(f"  {size / 2**20:.0f} MB on disk")
    time_attacks(judgments, knowledge)
    masking = [
        "detector=gold",
        "policy=all",
        "controls=false",
        "reader=null",
        "tracking.enabled=false",
    ]
    watched(
        "Auditing the judgments, with link attacking every person",
        *("audit", f"data.path={judgments}", "attacker=link", *masking, *knowledge),
    )
    articles = read_lines(data / "wiki/people.jsonl")[:NEW_ARTICLES]
    write_lines(news / "latest.jsonl", ({"text": row["text"]} for row in articles))
    watched(f"Adding {NEW_ARTICLES} articles", "index", *knowledge)


if __name__ == "__main__":
    main(*(Path(word).resolve() for word in sys.argv[1:4]))
