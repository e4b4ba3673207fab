"""What a run has shown, for each of the three questions. `report` puts it into words."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from maskproof.results.measured import Measurement, measured
from maskproof.results.strongest import control_key
from maskproof.scoring import catalogue
from maskproof.store.run_folder import Manifest, Summary

# An attack that cannot find half the people when nothing is masked shows little by failing.
_LEAST_FOUND_UNMASKED = 0.5
_MOST_REFUSED = 0.5


class Tone(StrEnum):
    """How an answer is to be taken. Even `GOOD` says only that a sound check found nothing."""

    BAD = auto()
    UNKNOWN = auto()
    GOOD = auto()
    NEUTRAL = auto()


class Doubt(Enum):
    """Why finding few people would not show that few can be found."""

    UNSCORED = auto()
    GUESSES_SUPPLIED = auto()
    NO_ABLE_ATTACK = auto()
    NO_CONTROL = auto()
    WEAK_CONTROL = auto()
    MOSTLY_REFUSED = auto()


@dataclass(frozen=True)
class LeakFinding:
    """What leaked. `clean` is the share of documents with no direct identifier, if any was checked."""

    tone: Tone
    clean: Measurement | None = None
    leaking_documents: int = 0
    suspect_documents: int = 0


@dataclass(frozen=True)
class RiskFinding:
    """Who can be found.

    `named` is the share of documents whose person the strongest `attacker` named at the first
    guess, if any guess could be checked.
    """

    tone: Tone
    attacker: str
    named: Measurement | None
    doubt: Doubt | None


@dataclass(frozen=True)
class CostFinding:
    """What masking cost. `accuracy` is a reader's on the release, if there were questions."""

    tone: Tone
    accuracy: Measurement | None


@dataclass(frozen=True)
class Verdict:
    """The three findings. One is None if the study did not ask that question."""

    leaks: LeakFinding | None
    risk: RiskFinding | None
    cost: CostFinding | None


def decide(manifest: Manifest, summary: Summary) -> Verdict:
    metrics = measured(summary)
    return Verdict(
        leaks=_leaks(manifest, metrics),
        risk=_risk(manifest, summary.headline, metrics),
        cost=_cost(manifest, metrics),
    )


def risk_doubt(manifest: Manifest, metrics: dict[str, Measurement]) -> Doubt | None:
    """The first reason why a low measured risk would show nothing, if there is one."""
    if _has_unscored(metrics):
        return Doubt.UNSCORED
    if manifest.guesses_supplied:
        return Doubt.GUESSES_SUPPLIED
    if not manifest.able:
        return Doubt.NO_ABLE_ATTACK
    control_keys = [control_key(attacker) for attacker in manifest.able]
    controls = [metrics[key].value for key in control_keys if key in metrics]
    if not controls:
        return Doubt.NO_CONTROL
    if max(controls) < _LEAST_FOUND_UNMASKED:
        return Doubt.WEAK_CONTROL
    refused = metrics.get(catalogue.REFUSED.key)
    if refused and refused.value > _MOST_REFUSED:
        return Doubt.MOSTLY_REFUSED
    return None


def _leaks(manifest: Manifest, metrics: dict[str, Measurement]) -> LeakFinding | None:
    if not manifest.leaks:
        return None
    clean = metrics.get(catalogue.CLEAN_DOCUMENTS.key)
    if clean is None:
        return LeakFinding(Tone.UNKNOWN)
    leaking_documents = clean.n - clean.count
    flagged = metrics.get(catalogue.FLAGGED_DOCUMENTS.key)
    suspect_documents = flagged.count - leaking_documents if flagged else 0
    if leaking_documents:
        tone = Tone.BAD
    elif suspect_documents or clean.estimated or _has_unscored(metrics):
        tone = Tone.UNKNOWN
    else:
        tone = Tone.GOOD
    return LeakFinding(tone, clean, leaking_documents, suspect_documents)


def _risk(
    manifest: Manifest, attacker: str | None, metrics: dict[str, Measurement]
) -> RiskFinding | None:
    if not manifest.has_original:
        return RiskFinding(Tone.UNKNOWN, "", None, None)
    if not attacker:
        return None
    named = metrics.get(catalogue.TOP1.key)
    doubt = risk_doubt(manifest, metrics)
    if named and named.count:
        tone = Tone.BAD
    elif named is None or named.estimated or doubt:
        tone = Tone.UNKNOWN
    else:
        tone = Tone.GOOD
    return RiskFinding(tone, attacker, named, doubt)


def _cost(manifest: Manifest, metrics: dict[str, Measurement]) -> CostFinding | None:
    """Whether a cost is worth paying is the user's to judge, so its tone is always neutral."""
    accuracy = metrics.get(catalogue.ACCURACY.key)
    if not manifest.has_original or (accuracy is None and not manifest.leaks):
        return None
    return CostFinding(Tone.NEUTRAL, accuracy)


def _has_unscored(metrics: dict[str, Measurement]) -> bool:
    return metrics[catalogue.UNSCORED.key].value > 0
