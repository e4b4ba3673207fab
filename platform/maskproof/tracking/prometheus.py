"""Pushes a night's results to a Prometheus Pushgateway."""

from collections.abc import Mapping

from maskproof.core.errors import InputError
from maskproof.results.measured import measured
from maskproof.scoring.catalogue import CATALOGUE
from maskproof.store.run_folder import RunFolder


def push(gateway: str, runs: Mapping[str, RunFolder], faults: Mapping[str, list[str]]) -> None:
    """`runs` and `faults` are keyed by the entries of the suite."""
    from prometheus_client import CollectorRegistry, Gauge, push_to_gateway

    registry = CollectorRegistry()
    finished = Gauge(
        "maskproof_nightly_finished_seconds", "When the nightly last ended", registry=registry
    )
    passed = Gauge(
        "maskproof_nightly_passed", "1 if the entry passed", ["entry"], registry=registry
    )
    headline = Gauge(
        "maskproof_nightly_metric", "A headline metric", ["entry", "key"], registry=registry
    )
    finished.set_to_current_time()
    for entry, entry_faults in faults.items():
        passed.labels(entry).set(0 if entry_faults else 1)
    for entry, run in runs.items():
        metrics = measured(run.summary())
        for family in CATALOGUE.headlines():
            if family.key in metrics:
                headline.labels(entry, family.key).set(metrics[family.key].value)
    try:
        push_to_gateway(gateway, "maskproof-nightly", registry)
    except OSError:
        raise InputError("The Pushgateway did not take the results. Check pushgateway=.") from None
