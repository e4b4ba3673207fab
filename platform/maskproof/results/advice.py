"""The one answer to "may this be released?", and what to do next. `report` puts it into words."""

from dataclasses import dataclass
from enum import Enum, auto

from maskproof.results.gate import breaches
from maskproof.results.listing import REVIEWED_STUDIES
from maskproof.results.measured import Measurement, measured
from maskproof.results.verdict import LeakFinding, RiskFinding, Tone, decide, leak_ceiling
from maskproof.scoring import catalogue
from maskproof.store.run_folder import Manifest, Summary


class Call(Enum):
    """The best of these says only that nothing was found."""

    DO_NOT_RELEASE = auto()
    READ_FIRST = auto()
    NOTHING_FOUND = auto()


class Limit(Enum):
    """What a run that found nothing has not shown."""

    ONLY_A_SAMPLE = auto()
    NO_CEILING = auto()
    RISK_NOT_SHOWN = auto()


class NextStep(Enum):
    MEND_UNSCORED = auto()
    REVIEW = auto()
    HARDEN = auto()
    AUDIT_ALL = auto()
    ADD_BACKGROUND = auto()
    ADD_ORIGINALS = auto()
    WRITE_FILES = auto()
    WRITE_HARDENED_FILES = auto()
    LOOK_AT_FILES = auto()


@dataclass(frozen=True)
class Grounds:
    """What stands against a release. All count documents, but `found` people and `unmet` thresholds.

    `named` is for a run that did not judge each person. `exposed` are those that hardening gave up on.
    """

    unscored: int
    leaking: int
    found: int
    named: int
    exposed: int
    unmet: int
    suspect: int

    @property
    def at_risk(self) -> bool:
        return bool(self.found or self.named or self.exposed)

    @property
    def call(self) -> Call:
        if self.unscored or self.leaking or self.at_risk or self.unmet:
            return Call.DO_NOT_RELEASE
        return Call.READ_FIRST if self.suspect else Call.NOTHING_FOUND


@dataclass(frozen=True)
class Advice:
    """`ceiling` is the most that the leak rate may be, where labels or a read sample show that.

    `untested` is the share of the people whom no attacker could have named.
    """

    grounds: Grounds
    limits: tuple[Limit, ...]
    ceiling: float | None
    untested: Measurement | None
    step: NextStep

    @property
    def tone(self) -> Tone:
        if self.grounds.call is Call.DO_NOT_RELEASE:
            return Tone.BAD
        return Tone.UNKNOWN if self.grounds.suspect or self.limits else Tone.GOOD


def advise(manifest: Manifest, summary: Summary) -> Advice | None:
    """None for a study that measures one part, and does not judge a release."""
    if manifest.study not in REVIEWED_STUDIES:
        return None
    verdict = decide(manifest, summary)
    leaks = verdict.leaks or LeakFinding(Tone.UNKNOWN)
    risk = verdict.risk or RiskFinding(Tone.UNKNOWN, "", None, None)
    metrics = measured(summary)
    exposed = metrics.get(catalogue.EXPOSED.key)
    grounds = Grounds(
        unscored=round(metrics[catalogue.UNSCORED.key].value),
        leaking=leaks.leaking_documents,
        found=risk.found.count if risk.found else 0,
        named=risk.named.count if risk.named and not manifest.judged else 0,
        exposed=exposed.count if exposed else 0,
        unmet=len(breaches(manifest, summary)),
        suspect=leaks.suspect_documents,
    )
    ceiling = leak_ceiling(metrics)
    limits = []
    if manifest.drawn_from is not None:
        limits.append(Limit.ONLY_A_SAMPLE)
    if ceiling is None:
        limits.append(Limit.NO_CEILING)
    if risk.tone is not Tone.GOOD:
        limits.append(Limit.RISK_NOT_SHOWN)
    step = _next_step(manifest, grounds, limits)
    return Advice(grounds, tuple(limits), ceiling, risk.untested, step)


def _next_step(manifest: Manifest, grounds: Grounds, limits: list[Limit]) -> NextStep:
    """Leaks come before hardening, which cannot hide somebody whose name is still in the text."""
    if grounds.unscored:
        return NextStep.MEND_UNSCORED
    if grounds.leaking:
        return NextStep.REVIEW
    if grounds.at_risk and manifest.study == "audit":
        return NextStep.HARDEN if manifest.background else NextStep.ADD_BACKGROUND
    if grounds.at_risk or grounds.suspect:
        return NextStep.REVIEW
    if Limit.ONLY_A_SAMPLE in limits:
        return NextStep.AUDIT_ALL
    if Limit.NO_CEILING in limits:
        return NextStep.REVIEW
    if not manifest.has_original:
        return NextStep.ADD_ORIGINALS
    if Limit.RISK_NOT_SHOWN in limits and not manifest.background:
        return NextStep.ADD_BACKGROUND
    if grounds.unmet or (manifest.external and manifest.study == "audit"):
        return NextStep.REVIEW
    if manifest.study == "audit":
        return NextStep.WRITE_FILES
    is_written = manifest.params.get("format") == "same"
    return NextStep.LOOK_AT_FILES if is_written else NextStep.WRITE_HARDENED_FILES
