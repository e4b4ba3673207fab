"""A run's progress messages, on the terminal and in `run.log`."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

log = logging.getLogger("maskproof")


@contextmanager
def verbose() -> Iterator[None]:
    """Lets progress through for a block, whatever level a Python caller has set."""
    level = log.level
    log.setLevel(logging.INFO)
    try:
        yield
    finally:
        log.setLevel(level)


@contextmanager
def logged_to(path: Path) -> Iterator[None]:
    """Only this thread's own progress is saved. Other libraries' messages may hold text or paths."""
    thread = threading.get_ident()
    handler = logging.FileHandler(path, encoding="utf-8")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    handler.addFilter(lambda entry: entry.thread == thread and entry.levelno == logging.INFO)
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)
        handler.close()
