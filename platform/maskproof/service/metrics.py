"""What the service tells Prometheus."""

from collections.abc import Callable

import prometheus_client as prometheus
from starlette.responses import Response


class Metrics:
    """Counts and times requests, by route."""

    def __init__(self, in_flight: Callable[[], int]) -> None:
        registry = prometheus.CollectorRegistry()
        self._registry = registry
        self._requests = prometheus.Counter(
            "maskproof_requests", "Requests answered", ["route", "status"], registry=registry
        )
        self._seconds = prometheus.Histogram(
            "maskproof_request_seconds", "Time to answer", ["route"], registry=registry
        )
        gauge = prometheus.Gauge("maskproof_in_flight", "Requests in progress", registry=registry)
        gauge.set_function(in_flight)

    def record(self, route: str, status: int, seconds: float) -> None:
        self._requests.labels(route, status).inc()
        self._seconds.labels(route).observe(seconds)

    def page(self) -> Response:
        content = prometheus.generate_latest(self._registry)
        return Response(content, media_type=prometheus.CONTENT_TYPE_LATEST)
