"""Calls a JSON service, with time-outs, retries and a limit on calls at once."""

import json
import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from dataclasses import KW_ONLY, field
from email.utils import parsedate_to_datetime
from functools import cached_property
from http import HTTPStatus
from typing import TYPE_CHECKING, Annotated, Any, TypeVar
from urllib.parse import parse_qsl, urlsplit

from pydantic import Field

from maskproof.core.errors import MaskproofError, ModelError, SettingError, TransientError
from maskproof.core.needs import Needs
from maskproof.core.settings import component
from maskproof.core.trust import is_loopback, require_clearance

if TYPE_CHECKING:
    import httpx
    import tenacity

Item = TypeVar("Item")
Result = TypeVar("Result")
_RETRIED = (408, 409, 425, 429, 500, 502, 503, 504)
_BAD_REQUESTS = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY)
_REFUSAL_CODES = ("unsupported_parameter", "unsupported_value", "unknown_parameter")
# A complaint that names one of these is about the field, and never about a prompt's length.
_FIELDS_THAT_SOME_LACK = ("response_format", "repetition_penalty", "top_k", "min_p")
_FIELDS_OF_LENGTH = ("messages", "prompt", "max_tokens", "max_completion_tokens")
# All in seconds.
_FIRST_PAUSE = 0.5
_LONGEST_PAUSE = 30.0
_LONGEST_RETRY_AFTER = 120.0
_LOOK_UP_TIMEOUT = 5.0

_LOOK_UPS = ContextVar("look_ups", default=True)


@contextmanager
def without_look_ups() -> Iterator[None]:
    """Keeps servers from being asked which model they hold, as a dry run must."""
    token = _LOOK_UPS.set(False)
    try:
        yield
    finally:
        _LOOK_UPS.reset(token)


def may_look_up() -> bool:
    return _LOOK_UPS.get()


class _BusyError(TransientError):
    """A failure worth trying again at once, or after the `wait` that the server asked for."""

    def __init__(self, reason: str, wait: float | None = None) -> None:
        super().__init__(reason)
        self.wait = wait


class RefusedFieldError(SettingError):
    """The server does not take one of the fields of a request, or not with that value."""

    def __init__(self, name: str) -> None:
        super().__init__(f"The endpoint refused the field `{name}`. Check the decoding settings.")
        self.name = name

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return type(self), (self.name,)


@component
class Server:
    """A JSON service, and how to call it. All text that leaves this process goes through `call`.

    `trusted` allows original text to go to another host.
    """

    base_url: str
    _: KW_ONLY
    trusted: bool = field(default=False, compare=False)
    api_key: str | None = field(default=None, compare=False, repr=False)
    api_key_env: str = field(default="MASKPROOF_API_KEY", compare=False)
    concurrency: Annotated[int, Field(ge=1)] = field(default=8, compare=False)
    retries: Annotated[int, Field(ge=0)] = field(default=4, compare=False)
    timeout: Annotated[float, Field(gt=0)] = field(default=120.0, compare=False)

    def __post_init__(self) -> None:
        url = urlsplit(self.base_url)
        if url.scheme not in ("http", "https") or not url.hostname:
            raise SettingError("base_url must look like http://127.0.0.1:8000/v1.")

    @property
    def needs(self) -> Needs:
        return Needs(untrusted_host=not self.trusted and not self._on_loopback)

    @property
    def _on_loopback(self) -> bool:
        return is_loopback(urlsplit(self.base_url).hostname or "")

    def each(self, work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
        """Works on several items at once. The threads have the caller's clearance, and no more."""
        context = copy_context()

        def in_context(item: Item) -> Result:
            # Only one thread at a time can enter a context, so each call takes a copy.
            return context.copy().run(work, item)

        with ThreadPoolExecutor(self.concurrency) as pool:
            return list(pool.map(in_context, items))

    def look_up(self, route: str) -> Any:
        """One brief try at a route that the server need not have. Gives None if that fails."""
        import httpx

        try:
            response = self._client.get(route, timeout=min(self.timeout, _LOOK_UP_TIMEOUT))
            return response.raise_for_status().json()
        except (httpx.HTTPError, ValueError):
            return None

    def call(self, route: str, body: dict[str, Any] | None = None) -> Any:
        """Posts a body, or else gets the route, and gives the reply's JSON.

        Raises `TransientError` where a later run might succeed, and stops the run where none could.
        """
        import tenacity

        if body is not None:
            require_clearance(self)
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(_BusyError),
            stop=tenacity.stop_after_attempt(self.retries + 1),
            wait=_pause,
            reraise=True,
        )
        return retrying(self._once, route, body)

    def _once(self, route: str, body: dict[str, Any] | None) -> Any:
        import httpx

        method = "GET" if body is None else "POST"
        try:
            with self._client.stream(method, route, json=body) as response:
                content = self._read(response)
        except httpx.TransportError as error:
            raise _BusyError(f"did not answer ({type(error).__name__})") from None
        if response.status_code != HTTPStatus.OK:
            raise self._error(response, content, body or {})
        try:
            return json.loads(content)
        except ValueError:
            raise TransientError("did not answer in JSON") from None

    def _read(self, response: "httpx.Response") -> bytes:
        """The client's time-out is for each piece, so it would wait for ever on a trickle."""
        deadline = time.monotonic() + self.timeout
        pieces = []
        for piece in response.iter_bytes():
            if time.monotonic() > deadline:
                raise _BusyError("did not finish its answer in time")
            pieces.append(piece)
        return b"".join(pieces)

    def _error(
        self, response: "httpx.Response", content: bytes, body: dict[str, Any]
    ) -> MaskproofError:
        """The response may echo the prompt, so none of its text is passed on."""
        status = response.status_code
        if status in _RETRIED:
            wait = _retry_after(response.headers.get("retry-after"))
            return _BusyError(f"answered {status}", wait)
        if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            return ModelError(f"The endpoint refused the key ({status}). Set {self.api_key_env}.")
        if status == HTTPStatus.NOT_FOUND:
            return ModelError("The endpoint answered 404. Check its base_url, and model.name.")
        about_beams = "use_beam_search" in body and b"beam" in content.lower()
        if status in _BAD_REQUESTS and about_beams:
            return SettingError(
                "The endpoint has no beam search. Use decoding.strategy=top_p or greedy."
            )
        if status in _BAD_REQUESTS and (name := _refused_field(content, body)):
            return RefusedFieldError(name)
        return TransientError(f"answered {status}; if the prompt was too long, lower model.context")

    @cached_property
    def _client(self) -> "httpx.Client":
        import httpx

        address, _, query = self.base_url.partition("?")
        params = dict(parse_qsl(query))
        key = self.api_key or os.environ.get(self.api_key_env)
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        if key and "api-version" in params:
            # Such a URL is one of Azure's deployments, which read the key from a header of their own.
            headers["api-key"] = key
        return httpx.Client(
            base_url=address,
            params=params,
            headers=headers,
            timeout=self.timeout,
            # A proxy named in the environment would carry text meant for loopback off the machine.
            trust_env=not self._on_loopback,
        )

    def __getstate__(self) -> dict[str, Any]:
        """Open connections stay behind when a server's settings go to a worker."""
        return {name: value for name, value in vars(self).items() if name != "_client"}


def _refused_field(content: bytes, body: dict[str, Any]) -> str:
    """The field of a request that an error blames, if it would be refused for any prompt."""
    try:
        error = json.loads(content)["error"]
        name = error["param"]
        if name in body and (error["code"] in _REFUSAL_CODES or name not in _FIELDS_OF_LENGTH):
            return str(name)
    except (ValueError, KeyError, TypeError):
        pass
    # Azure, and services that only imitate OpenAI, name the field somewhere in their message.
    named = (name for name in _FIELDS_THAT_SOME_LACK if name in body and name.encode() in content)
    return next(named, "")


def _retry_after(header: str | None) -> float | None:
    """Seconds to wait. The header holds either a number of them or a date."""
    if not header:
        return None
    try:
        if header[0].isdigit():
            return float(header)
        return parsedate_to_datetime(header).timestamp() - time.time()
    except ValueError:
        return None


def _pause(state: "tenacity.RetryCallState") -> float:
    import tenacity

    error = state.outcome.exception() if state.outcome else None
    if isinstance(error, _BusyError) and error.wait is not None:
        return min(max(error.wait, 0), _LONGEST_RETRY_AFTER)
    backoff = tenacity.wait_exponential(multiplier=_FIRST_PAUSE, max=_LONGEST_PAUSE)
    jitter = tenacity.wait_random(max=_FIRST_PAUSE)
    return float(backoff(state) + jitter(state))
