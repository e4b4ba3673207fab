"""The three answers, in words. Nothing is called safe: at best, nothing was found."""

from dataclasses import dataclass, field
from typing import Literal

from maskproof.attacks.attacker import UNMASKED
from maskproof.core.types import Metric
from maskproof.scoring.guesses import CAUSES, KINDS
from maskproof.scoring.review import documents_to_review
from maskproof.store.run_folder import Manifest, Summary

Tone = Literal["bad", "unknown", "good", "neutral"]
_ATTACKS = {
    "guess": "A language model guessing from the text",
    "link": "A search of the background text",
    "rag": "A language model reading retrieved passages",
    "independent": "A search that played no part in hardening",
    "adaptive": "A search by someone who knows how hardening works",
    "given": "The guesses supplied",
    "random": "Random names",
    "majority": "The commonest names",
}
# An attack that cannot find half the people when nothing is masked shows little by failing.
_ABLE = 0.5


@dataclass(frozen=True)
class Bar:
    label: str
    metric: Metric
    muted: bool = False


@dataclass(frozen=True)
class Answer:
    question: str
    tone: Tone
    headline: str
    details: list[str] = field(default_factory=list)
    bars: list[Bar] = field(default_factory=list)


def percent(value: float | None) -> str:
    """Rounding never turns a few into none, or nearly all into all."""
    if value is None:
        return "unavailable"
    if 0 < value < 0.001 or 0.999 < value < 1:
        return "under 0.1%" if value < 0.5 else "over 99.9%"
    return f"{value:.1%}".replace(".0%", "%")


def attack_label(name: str) -> str:
    return _ATTACKS.get(name, f"The {name} attack")


def _count(number: float, noun: str) -> str:
    return f"{round(number):,} {noun}{'' if round(number) == 1 else 's'}"


def _estimate(headline: str) -> str:
    return f"Estimate: {headline[0].lower()}{headline[1:]}"


def answers(manifest: Manifest, summary: Summary) -> list[Answer]:
    metrics = {key: metric for key, metric in summary.metrics.items() if metric.value is not None}
    found = [
        _leaks(manifest, metrics) if manifest.leaks else None,
        _risk(manifest, summary.headline, metrics) if summary.headline else None,
        _cost(metrics) if manifest.leaks or "utility/accuracy" in metrics else None,
    ]
    return [answer for answer in found if answer]


def _value(metrics: dict[str, Metric], key: str) -> float:
    return (metrics[key].value or 0) if key in metrics else 0


def _bars(metrics: dict[str, Metric], labels: dict[str, str], *, muted: bool = False) -> list[Bar]:
    return [Bar(label, metrics[key], muted) for key, label in labels.items() if key in metrics]


def _leaks(manifest: Manifest, metrics: dict[str, Metric]) -> Answer:
    question, clean = "What leaked?", metrics.get("leak/clean_documents")
    if clean is None:
        return Answer(question, "unknown", "Unknown: no document could be checked for leaks.")
    leaking = round(clean.n * (1 - _value(metrics, "leak/clean_documents")))
    tone: Tone = "unknown" if clean.estimated or _value(metrics, "run/unscored") else "good"
    headline = f"No direct identifier was found in the {_count(clean.n, 'document')} checked."
    if leaking:
        verb = "shows" if leaking == 1 else "show"
        tone, headline = (
            "bad",
            f"{leaking:,} of {_count(clean.n, 'document')} still {verb} a direct identifier.",
        )
    details = [
        "A direct identifier, such as a name or a case number, points to a person by itself. "
        f"Among documents like these, up to {percent(1 - (clean.low or 0))} could leak one."
    ]
    if clean.n < (needed := documents_to_review(0.01)):
        details[0] += f" To claim under 1%, a person must read {needed} documents and find none."
    if "leak/quasi_recall" in metrics:
        details.append(
            f"Of the details that identify only in combination, such as dates and places, "
            f"{percent(1 - _value(metrics, 'leak/quasi_recall'))} are still readable."
        )
    if clean.estimated:
        headline = _estimate(headline)
        blind = (
            "The scan can miss names"
            if manifest.external
            else ("The scan uses the model that did the masking, and can miss the same names")
        )
        details.append(
            f"There are no labels, so leaks were estimated by scanning the text. {blind}: "
            "have a person read a sample."
        )
    labels = {
        "leak/clean_documents": "Documents with no direct identifier",
        "leak/direct_recall": "Direct identifiers masked",
        "leak/quasi_recall": "Other identifying details masked",
    }
    return Answer(question, tone, headline, details, _bars(metrics, labels))


def _risk(manifest: Manifest, attacker: str, metrics: dict[str, Metric]) -> Answer:
    question, top1 = "Who can be found?", metrics.get("reid/top1")
    details = _gaps(manifest, metrics)
    if top1 is None:
        kinds = {f"reid/{attacker}/kind/{kind}": label for kind, label in KINDS.items()}
        details.append(
            "With no known subject or no guess, only the kinds of guess can be reported."
        )
        headline = "Unknown: no guess could be checked, so low risk has not been shown."
        return Answer(question, "unknown", headline, details, _bars(metrics, kinds))
    named = round(_value(metrics, "reid/top1") * top1.n)
    doubt = _doubt(manifest, metrics)
    tone: Tone = "bad" if named else "unknown" if doubt or top1.estimated else "good"
    headline = f"The person was named in {named:,} of {_count(top1.n, 'document')}."
    if not named:
        headline = "Nobody was named at the first guess" + (
            ", but low risk has not been shown." if doubt else "."
        )
    chance = (
        f", against {percent(metrics['reid/chance'].value)} by chance"
        if "reid/chance" in metrics
        else ""
    )
    details.insert(
        0,
        f"The strongest attack was: {attack_label(attacker).lower()}. Its first guess was right for "
        f"{percent(top1.value)} of documents (up to {percent(top1.high)}){chance}. One of its five "
        f"guesses was right for {percent(_value(metrics, 'reid/top5'))}.",
    )
    causes = [
        f"{percent(share)} came from {label}"
        for cause, label in CAUSES.items()
        if (share := _value(metrics, f"reid/{attacker}/cause/{cause}"))
    ]
    if causes:
        details.append(f"Of the guesses that got some of the name, {', and '.join(causes)}.")
    if "harden/risk_before" in metrics:
        exposed = _value(metrics, "harden/exposed") * metrics["harden/exposed"].n
        details.append(
            f"Before hardening, {percent(_value(metrics, 'harden/risk_before'))} were named. "
            f"{_count(exposed, 'document').capitalize()} could not be made safe within the budget."
        )
    if doubt:
        details.append(f"Low risk has not been shown, and the true risk may be higher: {doubt}")
    if top1.estimated:
        headline = _estimate(headline)
        details.append(
            "No subjects were given, so they are taken to be the people whose names were masked."
        )
    bars = []
    for name in manifest.attackers:
        bars += _bars(metrics, {f"reid/{name}/top1": attack_label(name)})
        bars += _bars(
            metrics, {f"reid/{name}{UNMASKED}/top1": "The same, with nothing masked"}, muted=True
        )
    return Answer(
        question,
        tone,
        headline,
        details,
        bars + _bars(metrics, {"reid/chance": "Chance"}, muted=True),
    )


def risk_doubt(manifest: Manifest, summary: Summary) -> str:
    return _doubt(manifest, {key: m for key, m in summary.metrics.items() if m.value is not None})


def _doubt(manifest: Manifest, metrics: dict[str, Metric]) -> str:
    """Why finding few people would not show that few can be found."""
    if _value(metrics, "run/unscored"):
        return "some documents are unscored."
    if manifest.guesses_supplied:
        return "the guesses were made elsewhere, by an attacker of unknown strength."
    if not manifest.able:
        return "no large model was used, and there was no background text to search."
    controls = [
        metrics[key].value or 0
        for name in manifest.able
        if (key := f"reid/{name}{UNMASKED}/top1") in metrics
    ]
    if not controls:
        return "with no control on unmasked text, it is not known that the attack can find anyone."
    if max(controls) < _ABLE:
        return (
            "even with nothing masked the attack finds under half, so it may not know these people."
        )
    if _value(metrics, "reid/refused") > 1 - _ABLE:
        return "the model made no guess for most documents."
    return ""


def _gaps(manifest: Manifest, metrics: dict[str, Metric]) -> list[str]:
    reasons = {
        "refused": "gave no guess (a refusal, a preamble or a cut-off reply) for",
        "left_out": "found no mask in the part that it reads, and so left out",
        "shortened": "read less than the cut, to fit its model's context, for",
    }
    return [
        f"The {name} attack {reason} {_count(share * metrics[key].n, 'document')}."
        for name in manifest.attackers
        for gap, reason in reasons.items()
        if (share := _value(metrics, key := f"reid/{name}/{gap}"))
    ] + list(manifest.notes)


def _cost(metrics: dict[str, Metric]) -> Answer:
    question = "What did it cost?"
    masked = (
        f"{percent(metrics['utility/masked_words'].value)} of the words were masked."
        if "utility/masked_words" in metrics
        else ""
    )
    labels = {
        "utility/accuracy": "Answered from the released text",
        "utility/no_swap/accuracy": "Answered from the original",
        "utility/masked_words": "Words masked",
        "leak/token_precision": "Masked words that needed it",
    }
    bars = _bars(metrics, labels)
    if "utility/accuracy" not in metrics:
        unavailable = (
            "The effect on answers is unavailable: add questions to the documents to measure it."
        )
        return Answer(
            question, "neutral", masked or "Unknown: nothing was released.", [unavailable], bars
        )
    accuracy, details = metrics["utility/accuracy"], [masked]
    asked = _count(accuracy.n, "question")
    headline = f"A reader answered {percent(accuracy.value)} of {asked} from the released text."
    if "utility/survival" in metrics:
        survival = percent(metrics["utility/survival"].value)
        details.append(
            f"For {survival} of questions the answer survived, so a perfect reader could give it."
        )
    if delta := metrics.get("utility/delta"):
        change, low, high = (100 * (value or 0) for value in (delta.value, delta.low, delta.high))
        details.insert(
            0,
            f"From the original it answered {percent(_value(metrics, 'utility/no_swap/accuracy'))}. "
            f"The change is {change:+.1f} points (between {low:+.1f} and {high:+.1f}).",
        )
    return Answer(question, "neutral", headline, details, bars)
