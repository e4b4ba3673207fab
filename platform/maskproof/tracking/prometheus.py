"""Pushes a night's results to a Prometheus Pushgateway."""

from collections.abc import Mapping

from maskproof.core.errors import InputError
from maskproof.scoring.catalogue import CATALOGUE
from maskproof.store.run_folder import RunFolder


def push(gateway: str, runs: Mapping[str, RunFolder], faults: Mapping[str, list[str]]) -> None:
    from prometheus_client import CollectorRegistry, Gauge, push_to_gateway

    registry = CollectorRegistry()
    Gauge(
        "maskproof_nightly_finished_seconds", "When the nightly last ended", registry=registry
    ).set_to_current_time()
    passed = Gauge(
        "maskproof_nightly_passed", "1 if the entry passed", ["entry"], registry=registry
    )
    values = Gauge(
        "maskproof_nightly_metric", "A headline metric", ["entry", "key"], registry=registry
    )
    for entry, own in faults.items():
        passed.labels(entry).set(not own)
    for entry, run in runs.items():
        for key, metric in run.summary().metrics.items():
            if key in CATALOGUE and metric.value is not None:
                values.labels(entry, key).set(metric.value)
    try:
        push_to_gateway(gateway, "maskproof-nightly", registry)
    except OSError:
        raise InputError("The Pushgateway did not take the results. Check pushgateway=.") from None
