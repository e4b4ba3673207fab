"""A study's settings."""

from dataclasses import asdict, field
from typing import Annotated, Literal

from msgspec.structs import replace
from pydantic import Field

from maskproof.anonymize.anonymizer import Anonymizer
from maskproof.anonymize.policy import Policy
from maskproof.anonymize.styles import Style
from maskproof.anonymize.table import Linking
from maskproof.attacks.attacker import Attacker
from maskproof.core.needs import needs_of
from maskproof.core.settings import component
from maskproof.core.types import Document
from maskproof.corrections.setting import Corrections
from maskproof.data.noise import Noise, spoil
from maskproof.data.relabel import LabelMap
from maskproof.data.released import ReleaseAlone
from maskproof.data.sources import Files, HasBackground, OnDisk, Source
from maskproof.data.supplied import Supplies
from maskproof.detect.detector import Detector, GoldDetector
from maskproof.harden.hardener import Hardener
from maskproof.reading.reader import Reader
from maskproof.studies.indexing import Knowledge


@component
class Thresholds:
    """The most that a release may have: leaking and flagged documents, people named, accuracy lost."""

    leak_rate: Annotated[float, Field(ge=0, le=1)] | None = None
    flagged: Annotated[float, Field(ge=0, le=1)] | None = None
    risk: Annotated[float, Field(ge=0, le=1)] | None = None
    utility_loss: Annotated[float, Field(ge=0, le=1)] | None = None

    def given(self) -> dict[str, float]:
        return {name: limit for name, limit in asdict(self).items() if limit is not None}


@component
class Study:
    """What one run reads, and the parts that it uses. They are checked, and no model is loaded.

    `verb` is the command, which picks the stages. With `one_matter`, all documents share their
    stand-ins, as the files of one `anonymize` do.
    """

    verb: str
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
    corrections: Corrections = field(default_factory=Corrections)
    linking: Linking = "pipeline"
    second_scan: bool = False
    one_matter: bool = False
    format: Literal["text", "same"] = "text"
    repeats: Annotated[int, Field(ge=1)] = 1
    noise: Noise = "none"
    controls: bool = True
    scoring: Literal["default", "published"] = "default"
    limit: Annotated[int, Field(ge=1)] | None = None
    tolerate: Annotated[float, Field(ge=0, le=1)] = 0.0

    @property
    def anonymizer(self) -> Anonymizer:
        # A detector that is not used must not be looked up on the hub, nor key the saved work.
        detector = self.detector if self.policy.needs_detector else None
        return Anonymizer(detector, self.policy, self.style, self.second_scan, self.linking)

    @property
    def has_original(self) -> bool:
        return not isinstance(self.data, ReleaseAlone)

    @property
    def attacks(self) -> bool:
        """Whether attackers run. With no original, nobody could say whether a guess is right."""
        return self.has_original and not self.supplies.guesses

    @property
    def attacks_each_person(self) -> bool:
        """The re-identification study asks about whole documents alone, as its paper does."""
        return self.attacks and self.verb in ("audit", "harden")

    @property
    def judges(self) -> bool:
        """Whether the run says who was found. A search must: plain news gives it no name to guess."""
        return self.attacks_each_person or self.background is not None

    @property
    def searchers(self) -> list[object]:
        """The parts that search background text."""
        if not self.attacks:
            return []
        parts: list[object] = [a for a in self.attackers.values() if needs_of(a).background]
        if self.hardener:
            parts.append(self.hardener.guide)
        return parts

    @property
    def background(self) -> Source | None:
        """The user's background text, or else the corpus's own, if anything searches it."""
        if self.knowledge is None or not self.searchers:
            return None
        if self.knowledge.path:
            return Files(self.knowledge.path, public=self.knowledge.public)
        return self.data.background if isinstance(self.data, HasBackground) else None

    @property
    def checks_leaks(self) -> bool:
        """The re-identification study masks only its subjects, so all else would count as a leak."""
        return self.verb != "reid"

    @property
    def inputs(self) -> list[str]:
        """The paths that are read."""
        paths = [self.supplies.released, self.knowledge.path if self.knowledge else None]
        if isinstance(self.data, OnDisk):
            paths.append(self.data.path)
        return [path for path in paths if path]

    def rewrite(self, document: Document) -> Document:
        """A document as the study sees it: relabelled, regrouped and spoilt, as its settings say."""
        if document.spans is not None:
            document = replace(document, spans=self.labels(document.spans))
        if self.one_matter:
            document = replace(document, group="matter")
        return spoil(document, self.noise)
