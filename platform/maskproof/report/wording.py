"""How numbers, attackers, doubts and breaches are put into words, on any page."""

from maskproof.core.types import Cause
from maskproof.results.gate import Breach, Threshold
from maskproof.results.verdict import Doubt
from maskproof.scoring import catalogue
from maskproof.scoring.guesses import CAUSES
from maskproof.store.run_folder import Manifest, Summary

UNAVAILABLE = "unavailable"
_ATTACKS = {
    "guess": "A language model guessing from the text",
    "link": "A search of the background text",
    "tfidf": "A plain TF-IDF search",
    "held_out": "A search of text that was kept from the hardener",
    "rag": "A language model reading retrieved passages",
    "independent": "A search that played no part in hardening",
    "adaptive": "A search by someone who knows how hardening works",
    "given": "The guesses supplied",
    "random": "Random names",
    "majority": "The commonest names",
}
DOUBTS = {
    Doubt.UNSCORED: "some documents are unscored.",
    Doubt.GUESSES_SUPPLIED: "the guesses were made elsewhere, by an attacker of unknown strength.",
    Doubt.NO_ABLE_ATTACK: "no large model was used, and there was no background text to search.",
    Doubt.FEW_TESTED: (
        "too few people could be tested. Give background text that tells about them with "
        "knowledge.path=, or use a larger model."
    ),
    Doubt.NOT_JUDGED: (
        "only guesses at a subject's exact name were counted. An audit judges every person."
    ),
    Doubt.NO_CONTROL: (
        "with no control on unmasked text, it is not known that the attack can find anyone."
    ),
    Doubt.WEAK_CONTROL: (
        "even with nothing masked the attack finds under half, so it may not know these people."
    ),
    Doubt.MOSTLY_REFUSED: "the model made no guess for most documents.",
}


def percent(value: float | None) -> str:
    """Rounding never turns a few into none, or nearly all into all."""
    if value is None:
        return UNAVAILABLE
    if 0 < value < 0.001:
        return "under 0.1%"
    if 0.999 < value < 1:
        return "over 99.9%"
    return f"{value:.1%}".replace(".0%", "%")


def number(value: float | None) -> str:
    """Three places, or more where rounding would turn a few into none or nearly all into all."""
    if value is None:
        return UNAVAILABLE
    if round(value, 3) in (0, 1) and value not in (0, 1):
        return f"{value:.6f}"
    return f"{value:.3f}"


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def attack_label(name: str) -> str:
    return _ATTACKS.get(name, f"The {name} attack")


def cause_label(cause: Cause) -> str:
    return CAUSES[cause]


def describe_breach(breach: Breach) -> str:
    if breach.unlabelled:
        reason = (
            "a low leak rate is not shown, as documents with no labels give only a floor. "
            "Read a random sample with maskproof review and give corrections.path=, "
            "or use thresholds.flagged."
        )
    elif breach.doubt:
        reason = f"low risk has not been shown, as {DOUBTS[breach.doubt]}"
    elif breach.worst is None:
        reason = "it could not be measured."
    elif breach.threshold is Threshold.FLAGGED:
        reason = f"{percent(breach.worst)} leak or are suspect, and the limit is {percent(breach.limit)}."
    else:
        reason = f"it may be {percent(breach.worst)}, and the limit is {percent(breach.limit)}."
    return f"thresholds.{breach.threshold} is not met: {reason}"


def describe_sample(manifest: Manifest, summary: Summary) -> str:
    """Says that a limit left documents out, if it did."""
    if manifest.drawn_from is None:
        return ""
    drawn = summary.metrics[catalogue.SCORED.key].n
    return (
        f"This is a sample: {drawn:,} of the {manifest.drawn_from:,} documents in the input. "
        "The others were not checked."
    )
