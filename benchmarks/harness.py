"""What the benchmarks share."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

T5 = "google/flan-t5-small"


def timed(work: Callable[[], object]) -> float:
    started = time.monotonic()
    work()
    return time.monotonic() - started


def process(*words: object) -> tuple[float, float]:
    """Runs a program. Gives its seconds on the clock, and its own peak memory in MB."""
    started, peak = time.monotonic(), 0
    with tempfile.TemporaryFile() as log:
        running = subprocess.Popen(list(map(str, words)), stdout=log, stderr=log)
        # Read from Linux as it runs, since wait4 would give that of its largest descendant.
        while running.poll() is None:
            status = Path(f"/proc/{running.pid}/status").read_text()
            peak = max([peak, *map(int, re.findall(r"VmHWM:\s+(\d+)", status))])
            time.sleep(0.01)
        if running.returncode:
            log.seek(0)
            raise SystemExit(log.read().decode()[-2000:])
    return time.monotonic() - started, peak / 1024


def command(*words: object) -> tuple[float, float]:
    return process(sys.executable, "-m", "maskproof", *words)


def run_parts(*parts: Callable[[Path, Path], None]) -> None:
    """Runs those named after DATA on the command line, or all. Each gets DATA and a scratch folder."""
    for part in parts:
        if part.__name__ in (sys.argv[2:] or [part.__name__]):
            with tempfile.TemporaryDirectory() as scratch:
                os.environ["MASKPROOF_RUNS"] = f"{scratch}/runs"
                part(Path(sys.argv[1]).resolve(), Path(scratch))


def write_lines(path: Path, rows: Iterable[Any]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(row) + "\n" for row in rows)
    return path


def read_lines(path: Path) -> list[Any]:
    with path.open(encoding="utf-8") as file:
        return list(map(json.loads, file))
