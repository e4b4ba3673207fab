"""A static page of nightly trends, for teams without Grafana."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from maskproof.report import html
from maskproof.report.wording import number
from maskproof.scoring import catalogue
from maskproof.scoring.family import Family, Kind
from maskproof.tracking.nights import RecordedNight

_SHOWN = (
    catalogue.CLEAN_DOCUMENTS,
    catalogue.FLAGGED_DOCUMENTS,
    catalogue.DIRECT_RECALL,
    catalogue.QUASI_RECALL,
    catalogue.FOUND,
    catalogue.FOUND_DOCUMENTS,
    catalogue.UNTESTED,
    catalogue.TOP1,
    catalogue.ACCURACY,
    catalogue.NER_F1,
    catalogue.RUN_SPEED,
)
# As in the alert for a missing nightly.
_OVERDUE = timedelta(hours=26)
# The scale of a rate starts and ends on a multiple of this.
_STEP = 0.05


@dataclass(frozen=True)
class Point:
    """One night's value of a metric. `x` and `y` run from 0 to 1."""

    x: float
    y: float
    passed: bool
    caption: str


@dataclass(frozen=True)
class Line:
    """One metric, night by night. `scale` labels its top, middle and foot.

    `baseline` is the height of the present baseline's value.
    """

    label: str
    latest: str
    points: list[Point]
    scale: list[str]
    baseline: float | None


@dataclass(frozen=True)
class Trend:
    """The history of one entry of the suite. `stopped` has the `x` of each night with no figures."""

    entry: str
    nights: list[RecordedNight]
    lines: list[Line]
    stopped: list[float]
    baseline: RecordedNight | None
    overdue: bool


def render(nights: Sequence[RecordedNight]) -> str:
    """`nights` come oldest first."""
    now = datetime.now(UTC)
    nights_of_entry = defaultdict(list)
    for night in nights:
        nights_of_entry[night.entry].append(night)
    trends = [_trend(entry, nights_of_entry[entry], now) for entry in sorted(nights_of_entry)]
    by_id = {night.run_id: night for night in nights}
    return html.render("trend.html", trends=trends, by_id=by_id, now=now)


def _trend(entry: str, nights: list[RecordedNight], now: datetime) -> Trend:
    baseline = next((night for night in reversed(nights) if night.baseline), None)
    lines = []
    for family in _SHOWN:
        if any(family.key in night.metrics for night in nights):
            lines.append(_line(family, nights, baseline))
    stopped = [_across(night, nights) for night in nights if not night.metrics]
    return Trend(entry, nights, lines, stopped, baseline, now - nights[-1].started > _OVERDUE)


def _line(family: Family, nights: list[RecordedNight], baseline: RecordedNight | None) -> Line:
    measured = [night for night in nights if family.key in night.metrics]
    foot, top = _range(family, [night.metrics[family.key] for night in measured])

    def height(night: RecordedNight) -> float:
        return (night.metrics[family.key] - foot) / (top - foot)

    points = []
    for night in measured:
        caption = f"{night.day}: {number(night.metrics[family.key])}"
        points.append(Point(_across(night, nights), height(night), night.good, caption))
    return Line(
        family.label,
        number(nights[-1].metrics.get(family.key)),
        points,
        scale=[f"{value:g}" for value in (top, (top + foot) / 2, foot)],
        baseline=height(baseline) if baseline and family.key in baseline.metrics else None,
    )


def _range(family: Family, values: list[float]) -> tuple[float, float]:
    """A rate's scale fits its values, so that a slow slide shows. A speed's starts at zero."""
    if family.kind is Kind.SPEED:
        return 0, max(1, math.ceil(max(values)))
    foot = min(math.floor(min(values) / _STEP) * _STEP, 1 - _STEP)
    return foot, max(math.ceil(max(values) / _STEP) * _STEP, foot + _STEP)


def _across(night: RecordedNight, nights: list[RecordedNight]) -> float:
    """By time, so that missed nights leave a gap."""
    span = nights[-1].started - nights[0].started
    return (night.started - nights[0].started) / span if span else 0
