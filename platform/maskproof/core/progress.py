"""Progress with an ETA: one line redrawn on a terminal, plain lines anywhere else."""

import logging
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol, TypeVar

log = logging.getLogger("maskproof")
_QUIET_SECONDS = 10
T = TypeVar("T")


def clock(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


class Progress:
    """Counts documents towards a `total`, of which `saved` were done by an earlier run."""

    def __init__(self, title: str, total: int, saved: int) -> None:
        self.title = title
        self.total = total
        self.saved = saved
        self.done = saved
        self.started = self.shown = time.monotonic()
        self._paced_from = self.started, saved
        self.redraw = sys.stderr.isatty() and log.isEnabledFor(logging.INFO)
        if saved < total:
            self._show(f"{self._count()}, starting")

    def advance(self, documents: int) -> None:
        self.done += documents
        now = time.monotonic()
        first = self.done - documents == self.saved
        if self.done < self.total and (self.redraw or first or now - self.shown >= _QUIET_SECONDS):
            since, before = self._paced_from
            left = (now - since) * (self.total - self.done) / (self.done - before)
            self._show(f"{self._count()}, ETA {clock(left)}")
            self.shown = now
        if first:
            # The wait for the first documents includes starting workers and loading models.
            self._paced_from = now, self.done

    def finish(self) -> None:
        if self.redraw:
            sys.stderr.write("\r\x1b[K")
        reused = f" ({self.saved:,} saved earlier)" if self.saved else ""
        log.info(f"{self._count()} in {clock(time.monotonic() - self.started)}{reused}")

    def _count(self) -> str:
        return f"{self.title}: {self.done:,}/{self.total:,} documents"

    def _show(self, line: str) -> None:
        if self.redraw:
            print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)
        else:
            log.info(line)


class Track(Protocol):
    """Goes through some documents, and may show how far it has come."""

    def __call__(self, title: str, documents: Sequence[T]) -> Iterable[T]: ...


def tracked(title: str, documents: Sequence[T]) -> Iterator[T]:
    progress = Progress(title, len(documents), 0)
    for document in documents:
        yield document
        progress.advance(1)
    progress.finish()


def untracked(title: str, documents: Sequence[T]) -> Iterable[T]:
    return documents
