"""What every answer is made of."""

from dataclasses import dataclass, field

from maskproof.results.measured import Measurement
from maskproof.results.verdict import Tone


@dataclass(frozen=True)
class Bar:
    """A rate, drawn with its interval. A `muted` one is there to be compared with."""

    label: str
    metric: Measurement
    muted: bool = False


@dataclass(frozen=True)
class Answer:
    """A question, one sentence that answers it, and the paragraphs and bars behind that."""

    question: str
    tone: Tone
    headline: str
    details: list[str] = field(default_factory=list)
    bars: list[Bar] = field(default_factory=list)


def bars(
    metrics: dict[str, Measurement], labels: dict[str, str], *, muted: bool = False
) -> list[Bar]:
    """A bar for each of the labelled keys that was measured."""
    return [Bar(label, metrics[key], muted) for key, label in labels.items() if key in metrics]


def as_estimate(headline: str) -> str:
    return f"Estimate: {headline[0].lower()}{headline[1:]}"
