"""The step that the NER study adds: a detector's own spans, and the time that it takes."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from maskproof.anonymize.steps import Detect
from maskproof.core.types import Record, Span
from maskproof.data.relabel import LabelMap
from maskproof.detect.detector import Detector


@dataclass(frozen=True)
class Recognise(Detect):
    """Times `detect` alone, once the model has loaded.

    A detector with `recognise(text)` gives its strict spans by that. `labels` then names them as
    the corpus does.
    """

    labels: LabelMap = field(default_factory=LabelMap)
    _warmed: list[bool] = field(default_factory=list, compare=False)

    def _found(self, detector: Detector, record: Record, texts: list[str]) -> Record:
        if not self._warmed:
            detector.detect(["warm up"])
            self._warmed.append(True)
        started = time.process_time()
        record = super()._found(detector, record, texts)
        seconds = time.process_time() - started
        own: Sequence[Span] = (record.found or [()])[0]
        if recognise := getattr(detector, "recognise", None):
            own = recognise(texts[0])
        return replace(record, tagged=self.labels(own), cpu_seconds=seconds)
