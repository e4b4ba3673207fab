"""What every request must pass: the token, the size limit and the limit on requests in flight."""

import hmac
import time
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

import prometheus_client as prometheus
from starlette.datastructures import Headers
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from maskproof.core.trust import is_loopback

# They show nothing of any document, and probes and scrapers send no token.
_OPEN = ("/healthz", "/metrics", "/docs", "/openapi.json")


@dataclass
class Guard:
    app: ASGIApp
    routes: Collection[str]
    token: str | None = field(repr=False)
    max_bytes: int
    max_in_flight: int

    def __post_init__(self) -> None:
        self._in_flight, self._registry = 0, prometheus.CollectorRegistry()
        ours: dict[str, Any] = {"namespace": "maskproof", "registry": self._registry}
        self._requests = prometheus.Counter(
            "requests", "Requests answered", ["route", "status"], **ours
        )
        self._seconds = prometheus.Histogram("request_seconds", "Time to answer", ["route"], **ours)
        prometheus.Gauge("in_flight", "Requests in progress", **ours).set_function(
            lambda: self._in_flight
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        if scope["path"] == "/metrics":
            page = Response(
                prometheus.generate_latest(self._registry),
                media_type=prometheus.CONTENT_TYPE_LATEST,
            )
            return await page(scope, receive, send)
        started, route = (
            time.monotonic(),
            scope["path"] if scope["path"] in self.routes else "other",
        )

        async def counted(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._requests.labels(route, message["status"]).inc()
                self._seconds.labels(route).observe(time.monotonic() - started)
            await send(message)

        if refusal := self._refusal(scope):
            return await refusal(scope, receive, counted)
        self._in_flight += 1
        try:
            return await self._forward(scope, receive, counted)
        finally:
            self._in_flight -= 1

    def _refusal(self, scope: Scope) -> Response | None:
        if scope["path"] in _OPEN:
            return None
        headers = Headers(scope=scope)
        if self.token:
            allowed = hmac.compare_digest(
                headers.get("authorization", "").encode(), f"Bearer {self.token}".encode()
            )
        else:
            # However the proxy was bound, and whatever name a web page has pointed at loopback.
            host = urlsplit(f"//{headers.get('host', '')}").hostname or ""
            allowed = is_loopback(host) and is_loopback((scope.get("client") or [""])[0])
        if not allowed:
            return JSONResponse(
                {"detail": "Send the service's bearer token."}, 401, {"WWW-Authenticate": "Bearer"}
            )
        if (
            headers.get("content-length", "").isdigit()
            and int(headers["content-length"]) > self.max_bytes
        ):
            return self._too_large()
        if self._in_flight >= self.max_in_flight:
            return JSONResponse(
                {"detail": "The service is busy. Try again shortly."}, 503, {"Retry-After": "1"}
            )
        return None

    def _too_large(self) -> Response:
        return JSONResponse(
            {"detail": f"The request is over the limit of {self.max_bytes:,} bytes."}, 413
        )

    async def _forward(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Reads the body first, since one sent in chunks states no length."""
        body, more = bytearray(), True
        while more:
            message = await receive()
            body += message.get("body", b"")
            more = message.get("more_body", False)
            if len(body) > self.max_bytes:
                return await self._too_large()(scope, receive, send)
        waiting: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        return await self.app(scope, replay, send)
