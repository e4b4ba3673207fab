"""The step with which the NER study finds mentions. It also keeps the detector's own spans and time."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

from msgspec.structs import replace

from maskproof.core.needs import Needs, needs_of
from maskproof.core.step import DETECT, each_matter, each_record, skipping_failed
from maskproof.core.types import Record
from maskproof.data.relabel import LabelMap
from maskproof.detect.detector import Detector, GoldDetector, Tagger
from maskproof.detect.step import read_document, spread_names


@dataclass(frozen=True)
class Recognise:
    """Does what `Detect` does, and fills `tagged` and `cpu_seconds`.

    `labels` names the tagged spans as the corpus does. The time leaves out the model's loading.
    """

    detector: Detector | GoldDetector
    labels: LabelMap = field(default_factory=LabelMap)
    name: str = DETECT
    inputs: tuple[str, ...] = ()

    @property
    def needs(self) -> Needs:
        return needs_of(self.detector)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return each_matter(self._matter, records)

    def _matter(self, matter: list[Record]) -> list[Record]:
        read = each_record(self.name, self._document, matter)
        return skipping_failed(partial(spread_names, self.detector, ()), read)

    def _document(self, record: Record) -> Record:
        detector = self._loaded
        if isinstance(detector, GoldDetector):
            return read_document(detector, record)
        started = time.process_time()
        record = read_document(detector, record)
        seconds = time.process_time() - started
        if isinstance(detector, Tagger):
            tagged = self.labels(detector.recognise(record.document.text))
        else:
            tagged = self.labels(record.mentions or ())
        return replace(record, tagged=tagged, cpu_seconds=seconds)

    @cached_property
    def _loaded(self) -> Detector | GoldDetector:
        if not isinstance(self.detector, GoldDetector):
            self.detector.detect(["warm up"])
        return self.detector
