"""A static page of nightly trends, for teams without Grafana."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from maskproof.report import html
from maskproof.report.table import number
from maskproof.scoring.catalogue import CATALOGUE
from maskproof.tracking.store import Past

_SHOWN = (
    "leak/clean_documents",
    "leak/quasi_recall",
    "reid/top1",
    "utility/accuracy",
    "ner/f1",
    "run/docs_per_second",
)


@dataclass(frozen=True)
class Line:
    """Points are (x, y, passed, caption), with x and y from 0 to 1."""

    label: str
    latest: str
    points: list[tuple[float, float, bool, str]]


def _line(key: str, nights: Sequence[Past]) -> Line | None:
    known = [(index, night) for index, night in enumerate(nights) if key in night.metrics]
    if not known:
        return None
    top = max(1.0, *(night.metrics[key] for _, night in known))
    points = [
        (
            index / max(1, len(nights) - 1),
            night.metrics[key] / top,
            night.good,
            f"{night.day}: {number(night.metrics[key])}",
        )
        for index, night in known
    ]
    return Line(CATALOGUE[key].label, number(known[-1][1].metrics[key]), points)


def render(nights: Sequence[Past]) -> str:
    entries = {
        name: list(own)
        for name, own in groupby(sorted(nights, key=lambda n: n.entry), lambda n: n.entry)
    }
    lines = {
        name: [line for key in _SHOWN if (line := _line(key, own))] for name, own in entries.items()
    }
    return html.render("trend.html", entries=entries, lines=lines)
