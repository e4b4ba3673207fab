"""A study is data: what to read, which stages to run, and how the records are to be scored."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec.structs import replace
from pydantic import Field

from maskproof.anonymize.policy import Policy
from maskproof.anonymize.styles import Style
from maskproof.anonymize.table import Linking
from maskproof.attacks.attacker import Attacker
from maskproof.core.settings import component
from maskproof.core.step import Stage
from maskproof.core.types import Document
from maskproof.data.noise import Noise, spoil
from maskproof.data.relabel import LabelMap
from maskproof.data.sources import Source, existing
from maskproof.data.supplied import Supplies
from maskproof.detect.detector import Detector, GoldDetector
from maskproof.harden.hardener import Hardener
from maskproof.models.embedder import Embedder
from maskproof.reading.reader import Reader


@component
class Knowledge:
    """Background text. `index` is a folder for its index, to share that between runs."""

    embedder: Embedder
    path: str | None = None
    index: str | None = None

    def __post_init__(self) -> None:
        if self.path:
            existing(self.path)


@component
class Thresholds:
    """The most that a release may have: leaking documents, people named, and accuracy lost."""

    leak_rate: Annotated[float, Field(ge=0, le=1)] | None = None
    risk: Annotated[float, Field(ge=0, le=1)] | None = None
    utility_loss: Annotated[float, Field(ge=0, le=1)] | None = None


@component
class Setup:
    """One condition's parts, built from its settings and checked, with no model loaded."""

    study: str
    data: Source
    supplies: Supplies
    detector: Detector | GoldDetector
    policy: Policy
    style: Style
    attackers: dict[str, Attacker] = field(default_factory=dict)
    baselines: dict[str, Attacker] = field(default_factory=dict)
    knowledge: Knowledge | None = None
    reader: Reader | None = None
    labels: LabelMap = field(default_factory=LabelMap)
    hardener: Hardener | None = None
    thresholds: Thresholds = field(default_factory=Thresholds)
    linking: Linking = "pipeline"
    second_scan: bool = False
    repeats: Annotated[int, Field(ge=1)] = 1
    noise: Noise = "none"
    controls: bool = True
    scoring: Literal["default", "published"] = "default"
    limit: Annotated[int, Field(ge=1)] | None = None
    tolerate: Annotated[float, Field(ge=0, le=1)] = 0.0

    @property
    def inputs(self) -> list[str | None]:
        paths = (getattr(part, "path", None) for part in (self.data, self.knowledge))
        return [*paths, self.supplies.released]

    def rewrite(self, document: Document) -> Document:
        spans = document.spans and self.labels(document.spans)
        return spoil(document if spans is None else replace(document, spans=spans), self.noise)


@dataclass(frozen=True)
class Study:
    """`notes` tell the user what could not be run, and why."""

    stages: tuple[Stage, ...]
    attackers: tuple[str, ...] = ()
    leaks: bool = False
    notes: tuple[str, ...] = ()
