"""Shows the progress of a detector that runs outside a study."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from maskproof.core.progress import Progress
from maskproof.core.types import Span
from maskproof.detect.detector import Detector, scan

Found = list[list[Span]]


class Watched:
    """A detector that counts its calls, one for each document in each pass."""

    def __init__(self, detector: Detector, documents: int) -> None:
        self.languages, self._detector, self._documents = detector.languages, detector, documents
        self._progress: Progress | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._detector, name)

    def detect(self, texts: Sequence[str]) -> Found:
        return self._counted("Finding names", partial(self._detector.detect, texts))

    def scan(self, texts: list[str]) -> Found:
        return self._counted("Scanning the release", partial(scan, self._detector, texts))

    def close(self) -> None:
        if self._progress:
            self._progress.finish()

    def _counted(self, title: str, work: Callable[[], Found]) -> Found:
        if not self._progress or self._progress.title != title:
            self.close()
            self._progress = Progress(title, self._documents, 0)
        found = work()
        # Later looks at a document do not count again.
        if self._progress.done < self._documents:
            self._progress.advance(1)
        return found
