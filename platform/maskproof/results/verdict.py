"""What a run has shown, for each of the three questions. `report` puts it into words."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from maskproof.results.measured import Measurement, measured
from maskproof.results.strongest import control_key
from maskproof.scoring import catalogue
from maskproof.scoring.family import Family
from maskproof.store.run_folder import Manifest, Summary

# An attack that cannot find half the people when nothing is masked shows little by failing.
_LEAST_FOUND_UNMASKED = 0.5
_MOST_REFUSED = 0.5
# With a larger share of people untested, the few who were tested do not speak for a release.
_MOST_UNTESTED = 0.8
# Finding nobody is good news only if nearly everybody was tested, and they were not a handful.
_MOST_UNTESTED_IF_GOOD = 0.1
_LEAST_TESTED_IF_GOOD = 10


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
    FEW_TESTED = auto()
    NO_CONTROL = auto()
    NOT_JUDGED = auto()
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
    guess, if any guess could be checked. Where each person was judged, the tone rests instead on
    those `found` among the tested, and the `untested` among all who are protected.
    """

    tone: Tone
    attacker: str
    named: Measurement | None
    doubt: Doubt | None
    found: Measurement | None = None
    untested: Measurement | None = None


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


def gated_risk(manifest: Manifest) -> Family:
    """The share of documents in which somebody was found, as far as the run can tell it."""
    return catalogue.FOUND_DOCUMENTS if manifest.judged else catalogue.TOP1


def leak_ceiling(metrics: dict[str, Measurement]) -> float | None:
    """The most that the leak rate may be. Only labels, or a sample that people have read, show it."""
    clean = metrics.get(catalogue.CLEAN_DOCUMENTS.key)
    if clean is None:
        return None
    if not clean.estimated:
        return 1 - clean.low
    sampled = metrics.get(catalogue.LEAK_CEILING.key)
    # The leak check may have found more than the readers did.
    return max(sampled.value, 1 - clean.value) if sampled else None


def risk_doubt(manifest: Manifest, metrics: dict[str, Measurement]) -> Doubt | None:
    """The first reason why a low measured risk would show nothing, if there is one."""
    if _has_unscored(metrics):
        return Doubt.UNSCORED
    if manifest.guesses_supplied:
        return Doubt.GUESSES_SUPPLIED
    if manifest.judged:
        return _doubt_about_people(manifest, metrics)
    if not manifest.able:
        return Doubt.NO_ABLE_ATTACK
    control_keys = [control_key(attacker) for attacker in manifest.able]
    controls = [metrics[key].value for key in control_keys if key in metrics]
    if not controls:
        return Doubt.NO_CONTROL
    if max(controls) < _LEAST_FOUND_UNMASKED:
        return Doubt.WEAK_CONTROL
    if _mostly_refused(metrics):
        return Doubt.MOSTLY_REFUSED
    if manifest.study == "reid":
        return Doubt.NOT_JUDGED
    return None


def _doubt_about_people(manifest: Manifest, metrics: dict[str, Measurement]) -> Doubt | None:
    untested = metrics.get(catalogue.UNTESTED.key)
    if untested is None or untested.value > _MOST_UNTESTED:
        return Doubt.FEW_TESTED
    control = metrics.get(catalogue.CONTROL.key)
    if control is None:
        return Doubt.NO_CONTROL
    if control.value < _LEAST_FOUND_UNMASKED:
        return Doubt.WEAK_CONTROL
    if manifest.background is None and _mostly_refused(metrics):
        return Doubt.MOSTLY_REFUSED
    return None


def _mostly_refused(metrics: dict[str, Measurement]) -> bool:
    refused = metrics.get(catalogue.REFUSED.key)
    return refused is not None and refused.value > _MOST_REFUSED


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
    if manifest.judged:
        found = metrics.get(catalogue.FOUND.key)
        untested = metrics.get(catalogue.UNTESTED.key)
        tone = _tone_for_people(found, untested, doubt)
        return RiskFinding(tone, attacker, named, doubt, found, untested)
    if named and named.count:
        tone = Tone.BAD
    elif named is None or named.estimated or doubt:
        tone = Tone.UNKNOWN
    else:
        tone = Tone.GOOD
    return RiskFinding(tone, attacker, named, doubt)


def _tone_for_people(
    found: Measurement | None, untested: Measurement | None, doubt: Doubt | None
) -> Tone:
    if found and found.count:
        return Tone.BAD
    if found is None or untested is None or found.estimated or doubt:
        return Tone.UNKNOWN
    if found.n < _LEAST_TESTED_IF_GOOD or untested.value > _MOST_UNTESTED_IF_GOOD:
        return Tone.UNKNOWN
    return Tone.GOOD


def _cost(manifest: Manifest, metrics: dict[str, Measurement]) -> CostFinding | None:
    """Whether a cost is worth paying is the user's to judge, so its tone is always neutral."""
    accuracy = metrics.get(catalogue.ACCURACY.key)
    if not manifest.has_original or (accuracy is None and not manifest.leaks):
        return None
    return CostFinding(Tone.NEUTRAL, accuracy)


def _has_unscored(metrics: dict[str, Measurement]) -> bool:
    return metrics[catalogue.UNSCORED.key].value > 0
