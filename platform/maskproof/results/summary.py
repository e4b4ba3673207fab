"""Sums a run's scores up into `summary.json`."""

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from maskproof.attacks.attacker import BEFORE
from maskproof.core.types import Metric
from maskproof.results.readings import sample_metrics
from maskproof.results.strongest import source_keys, strongest
from maskproof.results.tally import Tally
from maskproof.scoring import catalogue
from maskproof.scoring.aggregate import aggregate
from maskproof.scoring.catalogue import CATALOGUE
from maskproof.scoring.family import Direction, Standing, Topic
from maskproof.store.run_folder import Manifest, RunFolder, Summary
from maskproof.store.scores import Scores

_UNAVAILABLE = Metric(None, None, None, 0)
_AUDITED = [
    *CATALOGUE.headlines(Topic.LEAK, Topic.SWAP, Topic.RISK, Topic.REID),
    catalogue.ACCURACY,
    catalogue.ACCURACY_CHANGE,
]
_DETECTED = CATALOGUE.headlines(Topic.LEAK, Topic.NER)
# The metrics that each study always gives, as null where they cannot be measured.
_ALWAYS_GIVEN = {
    "audit": _AUDITED,
    "harden": _AUDITED,
    "reid": CATALOGUE.headlines(Topic.REID),
    "ner": _DETECTED,
    "train": _DETECTED,
    "utility": CATALOGUE.headlines(Topic.SWAP, Topic.UTILITY),
}


def summarise(folder: RunFolder, manifest: Manifest, tally: Tally) -> Summary:
    scores = Scores(folder.scores)
    summed = {key: _sum_up(scores, key, tally.copies.rows) for key in scores.keys}
    attacker = strongest(manifest.attackers, summed)

    metrics = {}
    for plain_key, source_key in source_keys(manifest, attacker, summed).items():
        if source_key in summed:
            metrics[plain_key] = summed[source_key]
    for key, metric in summed.items():
        if CATALOGUE.family_of(key).standing is not Standing.WORKING:
            metrics[key] = metric
    metrics |= _hardening_metrics(manifest, summed)
    metrics |= _run_metrics(manifest, tally)
    metrics |= sample_metrics(folder, manifest)

    missed = summed.get(catalogue.MISSED_MENTIONS.key)
    if missed and missed.value is not None:
        mentions = scores.column(catalogue.MISSED_MENTIONS.key).denominators
        metrics[catalogue.EXPECTED_CLEAN.key] = _expected_clean(missed, mentions)

    metrics |= _without_a_ceiling(metrics)
    for family in _ALWAYS_GIVEN[manifest.study]:
        metrics.setdefault(family.key, _UNAVAILABLE)
    return Summary(_headlines_first(metrics), attacker, dict(tally.unscored))


def _sum_up(scores: Scores, key: str, copies: list[int]) -> Metric:
    """Every document counts in the value, and each set of copies once in the interval."""
    column = scores.column(key)

    def over(rows: NDArray[np.bool_] | slice) -> Metric:
        return aggregate(
            CATALOGUE.family_of(key).kind,
            column.groups[rows],
            column.numerators[rows],
            column.denominators[rows],
            estimated=column.estimated,
        )

    metric = over(slice(None))
    if not copies or metric.value is None:
        return metric
    distinct = over(~np.isin(column.documents, copies))
    if distinct.low is None or distinct.high is None:
        return metric
    return replace(
        metric, low=min(distinct.low, metric.value), high=max(distinct.high, metric.value)
    )


def _without_a_ceiling(metrics: dict[str, Metric]) -> dict[str, Metric]:
    """With no labels, the leaks found are a floor, so each interval reaches the worst case."""
    widened = {}
    for key, metric in metrics.items():
        family = CATALOGUE.family_of(key)
        if family.topic is Topic.LEAK and metric.estimated and metric.value is not None:
            worst = {"high": 1.0} if family.better is Direction.LOWER else {"low": 0.0}
            widened[key] = replace(metric, **worst)
    return widened


def _hardening_metrics(manifest: Manifest, summed: dict[str, Metric]) -> dict[str, Metric]:
    """The rank at which the guide most often puts the subject.

    In a run whose people were not judged, the best attack on the base stands for the risk before.
    """
    base_keys = {catalogue.ATTEMPT_TOP1.of(name + BEFORE) for name in manifest.attackers}
    attacks_on_base = []
    ranks = []
    for key, metric in summed.items():
        if key in base_keys:
            attacks_on_base.append(metric)
        attempt_and_rank = catalogue.ATTEMPT_RANK.fields_in(key)
        if attempt_and_rank and attempt_and_rank[0] == manifest.guide:
            ranks.append(metric)

    metrics = {}
    if attacks_on_base and not manifest.judged:
        metrics[catalogue.RISK_BEFORE.key] = _highest(attacks_on_base)
    if ranks:
        metrics[catalogue.COMMONEST_RANK.key] = _highest(ranks)
    return metrics


def _highest(metrics: list[Metric]) -> Metric:
    return max(metrics, key=lambda metric: metric.value or 0)


def _run_metrics(manifest: Manifest, tally: Tally) -> dict[str, Metric]:
    documents = len(tally.triage)
    unscored = tally.unscored.total()
    values = {
        catalogue.SCORED: documents - unscored,
        catalogue.UNSCORED: unscored,
        catalogue.REUSED: manifest.reused,
        catalogue.RUN_SPEED: documents / max(manifest.seconds, 1e-9),
    }
    return {family.key: Metric(value, value, value, documents) for family, value in values.items()}


def _expected_clean(missed: Metric, mentions: NDArray[np.float64]) -> Metric:
    """The share of documents that would be clean if each direct mention were missed by chance."""

    def clean_share(miss_rate: float | None) -> float:
        return float(np.mean((1 - (miss_rate or 0)) ** mentions))

    return Metric(
        value=clean_share(missed.value),
        low=clean_share(missed.high),
        high=clean_share(missed.low),
        n=len(mentions),
        estimated=missed.estimated,
    )


def _headlines_first(metrics: dict[str, Metric]) -> dict[str, Metric]:
    headline_keys = [family.key for family in CATALOGUE.headlines()]
    return {key: metrics[key] for key in headline_keys if key in metrics} | metrics
