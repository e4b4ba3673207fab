"""What every request must pass: the token, the size limit and the limit on requests in flight."""

import hmac
import time
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from maskproof.core.trust import is_loopback
from maskproof.service.limits import Limits
from maskproof.service.metrics import Metrics

# They show nothing of any document, and probes and scrapers send no token.
_OPEN_PATHS = ("/healthz", "/metrics", "/docs", "/openapi.json")


def protect(app: Starlette, token: str | None, limits: Limits) -> None:
    """Puts a guard before all of an application's routes."""
    routes = [route.path for route in app.routes if isinstance(route, Route)]
    app.add_middleware(Guard, routes, token, limits)


class Guard:
    """ASGI middleware. With no `token`, it serves only this machine.

    A path that is not among `routes` is counted as "other", since it might hold anything.
    """

    def __init__(
        self, app: ASGIApp, routes: Collection[str], token: str | None, limits: Limits
    ) -> None:
        self._app = app
        self._routes = routes
        self._token = token
        self._limits = limits
        self._in_flight = 0
        self._metrics = Metrics(in_flight=lambda: self._in_flight)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        if scope["path"] == "/metrics":
            return await self._metrics.page()(scope, receive, send)

        send = self._counting(scope, send)
        refusal = self._refusal(scope)
        if refusal is not None:
            return await refusal(scope, receive, send)
        self._in_flight += 1
        try:
            return await self._forward(scope, receive, send)
        finally:
            self._in_flight -= 1

    def _counting(self, scope: Scope, send: Send) -> Send:
        """A `send` that records the response as it starts."""
        started = time.monotonic()
        route = scope["path"] if scope["path"] in self._routes else "other"

        async def count_and_send(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._metrics.record(route, message["status"], time.monotonic() - started)
            await send(message)

        return count_and_send

    def _refusal(self, scope: Scope) -> Response | None:
        if scope["path"] in _OPEN_PATHS:
            return None
        headers = Headers(scope=scope)
        if not self._is_allowed(scope, headers):
            return JSONResponse(
                {"detail": "Send the service's bearer token."}, 401, {"WWW-Authenticate": "Bearer"}
            )
        stated_length = headers.get("content-length", "")
        if stated_length.isdigit() and int(stated_length) > self._limits.max_bytes:
            return self._too_large()
        if self._in_flight >= self._limits.max_in_flight:
            return JSONResponse(
                {"detail": "The service is busy. Try again shortly."}, 503, {"Retry-After": "1"}
            )
        return None

    def _is_allowed(self, scope: Scope, headers: Headers) -> bool:
        if self._token:
            given = headers.get("authorization", "")
            return hmac.compare_digest(given.encode(), f"Bearer {self._token}".encode())
        # However the proxy was bound, and whatever name a web page has pointed at loopback.
        try:
            host = urlsplit(f"//{headers.get('host', '')}").hostname or ""
        except ValueError:
            return False
        client = scope.get("client")
        client_address = client[0] if client else ""
        return is_loopback(host) and is_loopback(client_address)

    def _too_large(self) -> Response:
        return JSONResponse(
            {"detail": f"The request is over the limit of {self._limits.max_bytes:,} bytes."}, 413
        )

    async def _forward(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Reads the body first, since one sent in chunks states no length."""
        body = bytearray()
        more_body = True
        while more_body:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body += message.get("body", b"")
            more_body = message.get("more_body", False)
            if len(body) > self._limits.max_bytes:
                return await self._too_large()(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def receive_body_again() -> Message:
            if unread:
                return unread.pop()
            return await receive()

        return await self._app(scope, receive_body_again, send)
