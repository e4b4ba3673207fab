"""A static page of nightly trends, for teams without Grafana."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from maskproof.report import html
from maskproof.report.wording import number
from maskproof.scoring import catalogue
from maskproof.scoring.family import Family
from maskproof.tracking.store import RecordedNight

_SHOWN = (
    catalogue.CLEAN_DOCUMENTS,
    catalogue.QUASI_RECALL,
    catalogue.FOUND,
    catalogue.FOUND_DOCUMENTS,
    catalogue.UNTESTED,
    catalogue.TOP1,
    catalogue.ACCURACY,
    catalogue.NER_F1,
    catalogue.RUN_SPEED,
)


@dataclass(frozen=True)
class Point:
    """One night's value of a metric. `x` and `y` run from 0 to 1."""

    x: float
    y: float
    passed: bool
    caption: str


@dataclass(frozen=True)
class Line:
    """One metric, night by night."""

    label: str
    latest: str
    points: list[Point]


@dataclass(frozen=True)
class Trend:
    """The history of one entry of the suite."""

    entry: str
    nights: list[RecordedNight]
    lines: list[Line]


def render(nights: Sequence[RecordedNight]) -> str:
    """`nights` come oldest first."""
    nights_of_entry = defaultdict(list)
    for night in nights:
        nights_of_entry[night.entry].append(night)
    trends = [_trend(entry, nights_of_entry[entry]) for entry in sorted(nights_of_entry)]
    return html.render("trend.html", trends=trends)


def _trend(entry: str, nights: list[RecordedNight]) -> Trend:
    lines = []
    for family in _SHOWN:
        if any(family.key in night.metrics for night in nights):
            lines.append(_line(family, nights))
    return Trend(entry, nights, lines)


def _line(family: Family, nights: list[RecordedNight]) -> Line:
    values = [night.metrics[family.key] for night in nights if family.key in night.metrics]
    # A rate is drawn from 0 to 1, and a speed from 0 to its highest.
    top = max(1.0, *values)
    last_index = max(1, len(nights) - 1)
    points = []
    for index, night in enumerate(nights):
        value = night.metrics.get(family.key)
        if value is not None:
            caption = f"{night.day}: {number(value)}"
            points.append(Point(index / last_index, value / top, night.good, caption))
    return Line(family.label, number(values[-1]), points)
