"""A detector made by `maskproof train`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated

import msgspec
from pydantic import Field

from maskproof.core.errors import ModelError
from maskproof.core.needs import Needs
from maskproof.core.settings import component
from maskproof.core.text import Plain
from maskproof.core.types import Span
from maskproof.detect.guards import require_findings
from maskproof.detect.overlaps import coverage
from maskproof.detect.rules import certain
from maskproof.detect.tags import TagReader
from maskproof.models.encoder import Encoder, Engine, engine_needs, load_encoder
from maskproof.models.hub import checkpoint
from maskproof.models.tagger import Tagged, tag

FORMAT = 1
SETTINGS_FILE = "maskproof.json"
EXPORT = "onnx"


@dataclass(frozen=True)
class Settings:
    """`maskproof.json`: how the model in a detector's folder is to be run."""

    threshold: float
    window: int
    overlap: int
    languages: tuple[str, ...]
    format: int = FORMAT


def with_rules(spans: list[Span], ruled: list[Span]) -> list[Span]:
    """Adds what rules found and the model did not mask. Its corpus may never have shown it any."""
    masked = coverage(span for span in spans if span.identifier != "none")
    return spans + [span for span in ruled if not masked.covers(span.start, span.end)]


@component
class TrainedDetector:
    """Runs the tagger in the folder at `path`, with the surest rules as a floor under it.

    `threshold` overrides the one chosen in training. Lower masks more.
    """

    path: str
    threshold: Annotated[float, Field(gt=0, lt=1)] | None = None
    engine: Engine = "onnx"

    def __post_init__(self) -> None:
        if self._settings.format != FORMAT:
            raise ModelError(f"{self.path} was trained by a newer maskproof. Upgrade to use it.")

    @property
    def needs(self) -> Needs:
        return engine_needs(self.engine)

    @property
    def revision(self) -> str:
        return checkpoint(self.path).revision

    @property
    def languages(self) -> tuple[str, ...]:
        return self._settings.languages

    def detect(self, texts: Sequence[str]) -> list[list[Span]]:
        return [self._find(Plain(text), guarded=True) for text in texts]

    def scan(self, texts: Sequence[str]) -> list[list[Span]]:
        """In released text, finding nothing is no sign that the model has failed."""
        return [self._find(Plain(text), guarded=False) for text in texts]

    def recognise(self, text: str) -> list[Span]:
        plain = Plain(text)
        return plain.restore(self._reader.entities(self._tag(plain)))

    def _find(self, plain: Plain, *, guarded: bool) -> list[Span]:
        threshold = self.threshold or self._settings.threshold
        spans = self._reader.maskable(plain.text, self._tag(plain), threshold)
        if guarded:
            require_findings(plain.text, spans)
        return plain.restore(with_rules(spans, list(certain.find(plain.text))))

    def _tag(self, plain: Plain) -> Tagged:
        return tag(self._encoder, plain.text, self._settings.window, self._settings.overlap)

    @cached_property
    def _settings(self) -> Settings:
        file = Path(self.path).expanduser() / SETTINGS_FILE
        try:
            return msgspec.json.decode(file.read_bytes(), type=Settings)
        except (OSError, msgspec.DecodeError):
            raise ModelError(
                f"{self.path} has no readable {SETTINGS_FILE}. "
                "Give the out= folder of a finished `maskproof train`."
            ) from None

    @cached_property
    def _encoder(self) -> Encoder:
        exported = Path(self.path).expanduser() / EXPORT
        return load_encoder(
            checkpoint(self.path), "TokenClassification", self.engine, exported=exported
        )

    @cached_property
    def _reader(self) -> TagReader:
        return TagReader(tuple(self._encoder.labels))
