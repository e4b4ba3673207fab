"""Serves the page on loopback. Every address begins with a token that only this process knows."""

import hmac
import secrets
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from pathlib import PurePath
from socketserver import ThreadingTCPServer
from typing import Any, TypeVar
from urllib.parse import parse_qs, urlsplit

import msgspec

from maskproof.core.errors import MaskproofError, SettingError
from maskproof.review.desk import Desk
from maskproof.review.requests import Request

T = TypeVar("T")
_LOOPBACK = "127.0.0.1"
_LARGEST_REQUEST = 65_536
_KINDS = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_NO_TOKEN = "Open the address that maskproof review printed. It is new each time that it starts."


class ReviewServer(ThreadingTCPServer):
    """Port 0 takes any free one. An `HTTPServer` would ask the name service for the host's name."""

    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, desk: Desk, port: int = 0) -> None:
        try:
            super().__init__((_LOOPBACK, port), _Handler)
        except OSError as error:
            raise SettingError(f"Port {port}: {error.strerror}. Choose another port=.") from None
        self.port = self.server_address[1]
        self.desk = desk
        self.token = secrets.token_urlsafe(24)
        self.page = {
            file.name: file.read_bytes() for file in (files("maskproof.review") / "page").iterdir()
        }

    @property
    def address(self) -> str:
        return f"http://{_LOOPBACK}:{self.port}/{self.token}/"


class _Handler(BaseHTTPRequestHandler):
    server: ReviewServer
    timeout = 60
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self._answer(changes=False)

    def do_POST(self) -> None:
        self._answer(changes=True)

    def log_message(self, format: str, *arguments: Any) -> None:
        """Addresses hold the token, and a search holds names."""

    def _answer(self, *, changes: bool) -> None:
        address = urlsplit(self.path)
        token, slash, name = address.path.removeprefix("/").partition("/")
        has_token = hmac.compare_digest(token.encode(), self.server.token.encode())
        if not (has_token and slash and self._is_from_the_page(changes=changes)):
            self._send(HTTPStatus.FORBIDDEN, "text/plain", _NO_TOKEN.encode())
            return
        try:
            if changes:
                self._post(name)
            else:
                self._get(name or "index.html", parse_qs(address.query))
        except (msgspec.DecodeError, UnicodeError):
            self._fail(HTTPStatus.BAD_REQUEST, "The request was not understood.")
        except MaskproofError as error:
            self._fail(HTTPStatus.CONFLICT, str(error))
        except ConnectionError:
            return
        except OSError as error:
            self._fail(HTTPStatus.INSUFFICIENT_STORAGE, f"Not saved: {error.strerror}.")

    def _is_from_the_page(self, *, changes: bool) -> bool:
        """Another site may point its own name at loopback, or send a request here from afar."""
        host = self.headers.get("Host", "")
        if host not in (f"{name}:{self.server.port}" for name in (_LOOPBACK, "localhost")):
            return False
        origin = self.headers.get("Origin")
        return origin == f"http://{host}" or (origin is None and not changes)

    def _get(self, name: str, query: dict[str, list[str]]) -> None:
        desk = self.server.desk
        if name in self.server.page:
            self._send(HTTPStatus.OK, _KINDS[PurePath(name).suffix], self.server.page[name])
        elif name == "api/overview":
            self._reply(desk.overview())
        elif name == "api/progress":
            self._reply(desk.progress())
        elif name == "api/search":
            self._reply(desk.search(_parameter(query, "words", str)))
        elif name == "api/document":
            self._reply(desk.document(_parameter(query, "row", int)))
        elif name == "api/prepare":
            desk.prepare(_parameter(query, "row", int))
            self._reply({})
        else:
            self._fail(HTTPStatus.NOT_FOUND, "There is nothing here.")

    def _post(self, name: str) -> None:
        length = msgspec.convert(self.headers.get("Content-Length"), int, strict=False)
        if name != "api/decide":
            self._fail(HTTPStatus.NOT_FOUND, "There is nothing here.")
        elif not 0 <= length <= _LARGEST_REQUEST:
            self._fail(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "The request is too large.")
        else:
            request = msgspec.json.decode(self.rfile.read(length), type=Request)
            self._reply(self.server.desk.decide(request))

    def _reply(self, value: object) -> None:
        self._send(HTTPStatus.OK, "application/json", msgspec.json.encode(value))

    def _fail(self, status: HTTPStatus, message: str) -> None:
        self._send(status, "application/json", msgspec.json.encode({"error": message}))

    def _send(self, status: HTTPStatus, kind: str, content: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        for name, value in _HEADERS.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)


def _parameter(query: dict[str, list[str]], name: str, kind: type[T]) -> T:
    return msgspec.convert(query.get(name, [None])[0], kind, strict=False)
