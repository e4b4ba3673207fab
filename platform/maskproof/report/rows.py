"""The tables of a run's metrics, as both the report and the terminal show them."""

from collections import defaultdict
from dataclasses import dataclass

from maskproof.core.types import Metric
from maskproof.report.wording import UNAVAILABLE, number
from maskproof.results.strongest import chance_key, control_key
from maskproof.scoring import catalogue
from maskproof.scoring.catalogue import CATALOGUE
from maskproof.scoring.family import Family, Kind, Table, Topic
from maskproof.store.run_folder import Manifest, Summary


@dataclass(frozen=True)
class FigureRow:
    """A headline metric, as text. A cell is empty where it does not apply."""

    label: str
    key: str
    value: str
    interval: str = ""
    n: str = ""


@dataclass(frozen=True)
class AttackRow:
    """The scores of an attacker or a baseline. One is None if it was not taken."""

    name: str
    top1: Metric | None
    top5: Metric | None
    pnms: Metric | None
    lnms: Metric | None
    chance: Metric | None
    unmasked: Metric | None
    one_to_one: Metric | None


def figures(summary: Summary, *topics: Topic) -> list[FigureRow]:
    """A row for each headline metric of some topics or, with none given, of all."""
    return [
        _figure(family, summary.metrics[family.key])
        for family in CATALOGUE.headlines(*topics)
        if family.key in summary.metrics
    ]


def attack_rows(manifest: Manifest, summary: Summary) -> list[AttackRow]:
    metrics = summary.metrics
    rows = []
    for name in (*manifest.attackers, *manifest.baselines):
        # A baseline is itself a measure of chance.
        chance = (
            metrics.get(chance_key(manifest, name, metrics)) if name in manifest.attackers else None
        )
        row = AttackRow(
            name,
            top1=metrics.get(catalogue.ATTEMPT_TOP1.of(name)),
            top5=metrics.get(catalogue.ATTEMPT_TOP5.of(name)),
            pnms=metrics.get(catalogue.ATTEMPT_PNMS.of(name)),
            lnms=metrics.get(catalogue.ATTEMPT_LNMS.of(name)),
            chance=chance,
            unmasked=metrics.get(control_key(name)),
            one_to_one=metrics.get(catalogue.ATTEMPT_ONE_TO_ONE.of(name)),
        )
        rows.append(row)
    return rows


def breakdowns(summary: Summary) -> dict[str, list[list[str]]]:
    """The tables that break metrics down, by title. The first row of each is its header."""
    cells: dict[Table, dict[str, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
    for key, metric in summary.metrics.items():
        family = CATALOGUE.family_of(key)
        fields = family.fields_in(key)
        if family.breakdown and fields:
            (row_name,) = fields
            cells[family.breakdown.table][row_name][family.breakdown.column] = number(metric.value)
    return {table.value: _with_header(cells[table]) for table in Table if table in cells}


def _with_header(cells: dict[str, dict[str, str]]) -> list[list[str]]:
    header = sorted({column for row in cells.values() for column in row})
    rows = [["", *header]]
    for row_name, row in cells.items():
        rows.append([row_name, *(row.get(column, "") for column in header)])
    return rows


def _figure(family: Family, metric: Metric) -> FigureRow:
    if metric.value is None:
        return FigureRow(family.label, family.key, UNAVAILABLE)
    if family.kind is Kind.COUNT:
        return FigureRow(family.label, family.key, f"{metric.value:,.0f}")
    if family.kind is Kind.SPEED:
        return FigureRow(family.label, family.key, f"{metric.value:,.2f}")
    value = number(metric.value)
    if metric.estimated:
        value += " (estimate)"
    interval = f"{number(metric.low)} to {number(metric.high)}"
    return FigureRow(family.label, family.key, value, interval, f"{metric.n:,}")
