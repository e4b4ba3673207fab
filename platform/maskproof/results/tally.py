"""Scores a run's records, and sums the scores up."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import cast

import numpy as np
from numpy.typing import NDArray

from maskproof.attacks.attacker import BEFORE, UNMASKED
from maskproof.core.types import Metric, Record, Score
from maskproof.papers import ratings
from maskproof.results.triage import Triage
from maskproof.scoring.aggregate import aggregate
from maskproof.scoring.catalogue import CATALOGUE
from maskproof.scoring.matching import OneToOne
from maskproof.scoring.names import Mode
from maskproof.scoring.risk import NAME_KEYS
from maskproof.scoring.scorer import Scorer
from maskproof.store import scores as score_file
from maskproof.store.run_folder import Manifest, RunFolder, Summary

_UNAVAILABLE = Metric(None, None, None, 0)
# The keys that each study always gives, as null where they cannot be measured.
_PROMISED = {
    "audit": ("leak/", "swap/", "reid/", "utility/accuracy", "utility/delta"),
    "harden": ("leak/", "swap/", "reid/", "utility/accuracy", "utility/delta"),
    "reid": ("reid/",),
    "ner": ("leak/", "ner/"),
    "train": ("leak/", "ner/"),
    "utility": ("swap/", "utility/"),
}


@dataclass
class Tally:
    triage: Triage
    unscored: Counter[str] = field(default_factory=Counter)


def _matters(folder: RunFolder) -> Iterator[list[tuple[int, Record]]]:
    matters = groupby(folder.records(), key=lambda pair: pair[1].document.group or pair[0])
    return (list(members) for _, members in matters)


def score(folder: RunFolder, manifest: Manifest) -> Tally:
    """Writes `scores.parquet`, one matter at a time. A matter's own scores go with its first document."""
    tally, grouped = Tally(Triage(manifest.attackers)), False
    scorer = Scorer(
        manifest.attackers, cast(Mode, manifest.scoring), manifest.leaks, manifest.public
    )
    rated = ratings.load(folder)
    matchings: dict[str, OneToOne] = {}
    with score_file.writing(folder.scores) as writer:
        for members in _matters(folder):
            matter = [record for _, record in members]
            group, grouped = matter[0].origin.row, grouped or len(matter) > 1
            for offset, record in members:
                scores = scorer.document(record)
                if rated:
                    scores |= ratings.scores(rated, record)
                writer.add(record.origin.row, group, scores)
                tally.triage.add(offset, record, scores)
                if record.failures:
                    tally.unscored[next(iter(record.failures.values())).cause] += 1
                for name in manifest.attackers:
                    attempt = record.attempts.get(name)
                    if attempt and attempt.candidates and (subjects := record.document.subjects):
                        matchings.setdefault(name, OneToOne()).add(
                            record.origin.row, attempt, subjects
                        )
            writer.add(group, group, scorer.matter(matter))
        # The documents of a matter share their subjects, so no attacker would match them one to one.
        for name, matching in () if grouped else matchings.items():
            for row, hit in matching.hits().items():
                writer.add(row, row, {f"reid/{name}/one_to_one": Score(hit)})
    return tally


def summarise(folder: RunFolder, manifest: Manifest, tally: Tally) -> Summary:
    saved = score_file.Scores(folder.scores)
    metrics = {}
    for key in saved.keys:
        column = saved.column(key)
        metrics[key] = aggregate(
            key, column.groups, column.numerators, column.denominators, estimated=column.estimated
        )

    if (missed := metrics.get("leak/missed_mentions")) and missed.value is not None:
        metrics["leak/expected_clean"] = _expected_clean(
            missed, saved.column("leak/missed_mentions").denominators
        )

    for key, pattern in (
        ("harden/commonest_rank", r"reid/link/rank/\d+"),
        ("harden/risk_before", rf"reid/\w+{BEFORE}/top1"),
    ):
        if matching := [metric for name, metric in metrics.items() if re.fullmatch(pattern, name)]:
            metrics[key] = max(matching, key=lambda metric: metric.value or 0)
    metrics = {key: metric for key, metric in metrics.items() if "/rank/" not in key}

    def strength(name: str) -> list[float]:
        values = (metrics.get(f"reid/{name}/{key}", _UNAVAILABLE).value for key in ("top1", "pnms"))
        return [-1 if value is None else value for value in values]

    headline = max(manifest.attackers, key=strength, default=None)
    plain = {key: metrics.get(source) for key, source in aliases(headline, metrics).items()}
    total, unscored = len(tally.triage), tally.unscored.total()
    counts = {
        "run/scored": total - unscored,
        "run/unscored": unscored,
        "run/reused": manifest.reused,
        "run/docs_per_second": total / max(manifest.seconds, 1e-9),
    }
    plain |= {key: Metric(value, value, value, total) for key, value in counts.items()}
    promised = _PROMISED[manifest.study]
    first = {
        key: plain.get(key) or metrics.get(key, _UNAVAILABLE)
        for key in CATALOGUE
        if key.startswith(promised) or plain.get(key) or key in metrics
    }
    return Summary(
        first | {k: v for k, v in plain.items() if v} | metrics, headline, dict(tally.unscored)
    )


def _expected_clean(missed: Metric, mentions: NDArray[np.float64]) -> Metric:
    """The mean of (1 - m)^n, for a miss rate m and each document's n direct mentions."""
    value, low, high = (
        float(np.mean((1 - (m or 0)) ** mentions)) for m in (missed.value, missed.high, missed.low)
    )
    return Metric(value, low, high, len(mentions), missed.estimated)


def aliases(headline: str | None, metrics: dict[str, Metric]) -> dict[str, str]:
    """The headline attacker's key behind each plain one."""
    if headline is None:
        return {}
    keys = {f"reid/{key}": f"reid/{headline}/{key}" for key in (*NAME_KEYS, "chance", "one_to_one")}
    keys[f"reid{UNMASKED}/top1"] = f"reid/{headline}{UNMASKED}/top1"
    if keys["reid/chance"] not in metrics:
        keys["reid/chance"] = "reid/random/top1"
    return keys
