"""The metrics of a run that have a value."""

from maskproof.core.types import Value
from maskproof.store.run_folder import Summary


class Measurement(Value, frozen=True):
    """A metric that could be measured, so that its value and its interval are numbers."""

    value: float
    low: float
    high: float
    n: int
    estimated: bool

    @property
    def count(self) -> int:
        """For a rate, how many of the `n` it stands for."""
        return round(self.value * self.n)


def measured(summary: Summary) -> dict[str, Measurement]:
    """A summary's metrics by key, without those that are null."""
    measurements = {}
    for key, metric in summary.metrics.items():
        if metric.value is not None and metric.low is not None and metric.high is not None:
            measurements[key] = Measurement(
                metric.value, metric.low, metric.high, metric.n, metric.estimated
            )
    return measurements
