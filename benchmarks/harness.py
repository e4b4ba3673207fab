"""What the benchmarks share."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
QUIET = ("runtime=inline", "tracking.enabled=false")


def cpu_timed(work: Callable[[], T]) -> tuple[T, float]:
    started = time.process_time()
    return work(), time.process_time() - started


def command(*words: object) -> tuple[float, float]:
    """Runs maskproof. Gives its seconds on the clock, and its own peak memory in MB."""
    started = time.monotonic()
    arguments = [sys.executable, "-m", "maskproof", *map(str, words)]
    process = subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"Failed: maskproof {' '.join(arguments[3:])}")
    return time.monotonic() - started, usage.ru_maxrss / 1024


def write_lines(path: Path, rows: Iterable[Any]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(row) + "\n" for row in rows)
    return path


def read_lines(path: Path) -> list[Any]:
    with path.open(encoding="utf-8") as file:
        return list(map(json.loads, file))
