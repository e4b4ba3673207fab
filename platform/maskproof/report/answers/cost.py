"""The third answer: what masking cost."""

from maskproof.report.answers.parts import Answer, bars
from maskproof.report.wording import counted, percent
from maskproof.results.measured import Measurement
from maskproof.results.verdict import CostFinding
from maskproof.scoring import catalogue

_QUESTION = "What did it cost?"
_BARS = {
    catalogue.ACCURACY.key: "Answered from the released text",
    catalogue.NO_SWAP_ACCURACY.key: "Answered from the original",
    catalogue.MASKED_WORDS.key: "Words masked",
    catalogue.TOKEN_PRECISION.key: "Masked words that needed it",
}


def answer(finding: CostFinding, metrics: dict[str, Measurement]) -> Answer:
    accuracy = finding.accuracy
    if accuracy is None:
        headline = _words_masked(metrics) or "Unknown: nothing was released."
        details = [
            "The effect on answers is unavailable: add questions to the documents to measure it."
        ]
    else:
        asked = counted(accuracy.n, "question")
        headline = f"A reader answered {percent(accuracy.value)} of {asked} from the released text."
        sentences = (_change(metrics), _words_masked(metrics), _survival(metrics))
        details = [sentence for sentence in sentences if sentence]
    return Answer(_QUESTION, finding.tone, headline, details, bars(metrics, _BARS))


def _words_masked(metrics: dict[str, Measurement]) -> str | None:
    masked = metrics.get(catalogue.MASKED_WORDS.key)
    if masked is None:
        return None
    return f"{percent(masked.value)} of the words were masked."


def _change(metrics: dict[str, Measurement]) -> str | None:
    change = metrics.get(catalogue.ACCURACY_CHANGE.key)
    control = metrics.get(catalogue.NO_SWAP_ACCURACY.key)
    if change is None or control is None:
        return None
    return (
        f"From the original it answered {percent(control.value)}. "
        f"The change is {_points(change.value)} points "
        f"(between {_points(change.low)} and {_points(change.high)})."
    )


def _survival(metrics: dict[str, Measurement]) -> str | None:
    survival = metrics.get(catalogue.SURVIVAL.key)
    if survival is None:
        return None
    return (
        f"For {percent(survival.value)} of questions the answer survived, "
        "so a perfect reader could give it."
    )


def _points(change: float) -> str:
    return f"{100 * change:+.1f}"
