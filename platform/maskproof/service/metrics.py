"""What the service tells Prometheus."""

from collections.abc import Callable

import prometheus_client as prometheus
from starlette.responses import Response

# A long judgment, or a queue for a large model, takes minutes.
_SECONDS = (
    0.005,
    0.01,
    0.025,
    0.05,
    0.1,
    0.25,
    0.5,
    1,
    2.5,
    5,
    10,
    20,
    30,
    60,
    120,
    300,
    600,
    1800,
)


class Metrics:
    """Counts and times requests, by route."""

    def __init__(self, in_flight: Callable[[], int]) -> None:
        registry = prometheus.CollectorRegistry()
        self._registry = registry
        self._requests = prometheus.Counter(
            "maskproof_requests", "Requests answered", ["route", "status"], registry=registry
        )
        self._seconds = prometheus.Histogram(
            "maskproof_request_seconds",
            "Time to answer",
            ["route"],
            buckets=_SECONDS,
            registry=registry,
        )
        gauge = prometheus.Gauge("maskproof_in_flight", "Requests in progress", registry=registry)
        gauge.set_function(in_flight)

    def record(self, route: str, status: int, seconds: float) -> None:
        self._requests.labels(route, status).inc()
        self._seconds.labels(route).observe(seconds)

    def page(self) -> Response:
        content = prometheus.generate_latest(self._registry)
        return Response(content, media_type=prometheus.CONTENT_TYPE_LATEST)
