"""Whether a run passes. A rate is judged on the cautious end of its interval."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from maskproof.results.measured import Measurement, measured
from maskproof.results.verdict import Doubt, gated_risk, leak_ceiling, risk_doubt
from maskproof.scoring import catalogue
from maskproof.store.run_folder import Manifest, Summary


class Ending(Enum):
    """How a finished run ends. Too many unscored documents outrank a breach."""

    PASSED = auto()
    BREACHED = auto()
    TOO_MANY_UNSCORED = auto()


class Threshold(StrEnum):
    """The settings under `thresholds`."""

    LEAK_RATE = auto()
    FLAGGED = auto()
    RISK = auto()
    UTILITY_LOSS = auto()


@dataclass(frozen=True)
class Breach:
    """A threshold that is not met.

    `worst` is the most that the figure may be, or None if it could not be measured. There is a
    `doubt` where the figure is within its limit, but shows nothing. A leak rate has no most
    while documents are `unlabelled`, unless people have read a random sample.
    """

    threshold: Threshold
    limit: float
    worst: float | None
    doubt: Doubt | None = None
    unlabelled: bool = False


def ending(manifest: Manifest, summary: Summary) -> Ending:
    """Decides both a command's exit status and Python's `ok`."""
    unscored = measured(summary)[catalogue.UNSCORED.key]
    if unscored.value / unscored.n > manifest.tolerate:
        return Ending.TOO_MANY_UNSCORED
    if breaches(manifest, summary):
        return Ending.BREACHED
    return Ending.PASSED


def breaches(manifest: Manifest, summary: Summary) -> list[Breach]:
    """A figure that could not be measured, or a risk that was not really tested, is a breach."""
    metrics = measured(summary)
    doubt = risk_doubt(manifest, metrics)
    unmet = []
    for name, limit in manifest.thresholds.items():
        threshold = Threshold(name)
        worst = _worst_case(threshold, manifest, metrics)
        clean = metrics.get(catalogue.CLEAN_DOCUMENTS.key)
        if threshold is Threshold.LEAK_RATE and clean and clean.estimated and worst is None:
            unmet.append(Breach(threshold, limit, None, unlabelled=True))
        elif threshold is Threshold.RISK and worst is None and doubt is Doubt.FEW_TESTED:
            unmet.append(Breach(threshold, limit, None, doubt))
        elif worst is None or worst > limit:
            unmet.append(Breach(threshold, limit, worst))
        elif threshold is Threshold.RISK and doubt:
            unmet.append(Breach(threshold, limit, worst, doubt))
    return unmet


def _worst_case(
    threshold: Threshold, manifest: Manifest, metrics: dict[str, Measurement]
) -> float | None:
    match threshold:
        case Threshold.LEAK_RATE:
            return leak_ceiling(metrics)
        case Threshold.FLAGGED:
            # Each flagged document is listed, so the share is a count and needs no interval.
            flagged = metrics.get(catalogue.FLAGGED_DOCUMENTS.key)
            return flagged.value if flagged else None
        case Threshold.RISK:
            named = metrics.get(gated_risk(manifest).key)
            return named.high if named else None
        case Threshold.UTILITY_LOSS:
            change = metrics.get(catalogue.ACCURACY_CHANGE.key)
            return max(0, -change.low) if change else None
