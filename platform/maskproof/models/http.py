"""Calls a JSON service, with time-outs, retries and a limit on calls at once."""

import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import KW_ONLY, field
from email.utils import parsedate_to_datetime
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, TypeVar
from urllib.parse import urlsplit

from pydantic import Field

from maskproof.core.errors import ModelError, SettingError, TransientError
from maskproof.core.settings import component
from maskproof.core.trust import is_loopback

if TYPE_CHECKING:
    import httpx
    import tenacity

T = TypeVar("T")
R = TypeVar("R")
_RETRIED = (408, 409, 425, 429, 500, 502, 503, 504)
_LONGEST_WAIT = 120.0


class _BusyError(TransientError):
    def __init__(self, reason: str, wait: float | None = None) -> None:
        super().__init__(reason)
        self.wait = wait


@component
class Server:
    """`trusted` allows original text to go to another host."""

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
    def untrusted(self) -> bool:
        return not self.trusted and not self._on_loopback

    @property
    def _on_loopback(self) -> bool:
        return is_loopback(urlsplit(self.base_url).hostname or "")

    def each(self, work: Callable[[T], R], items: Sequence[T]) -> list[R]:
        with ThreadPoolExecutor(self.concurrency) as pool:
            return list(pool.map(work, items))

    def call(self, route: str, body: dict[str, Any] | None = None) -> Any:
        """Raises `TransientError` where a later run might succeed, and stops the run where none could."""
        import tenacity

        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(_BusyError),
            stop=tenacity.stop_after_attempt(self.retries + 1),
            wait=_pause,
            reraise=True,
        )
        return retrying(self._once, route, body)

    def _once(self, route: str, body: dict[str, Any] | None) -> Any:
        import httpx

        try:
            response = self._client.request("GET" if body is None else "POST", route, json=body)
        except httpx.TransportError as error:
            raise _BusyError(f"did not answer ({type(error).__name__})") from None
        status = response.status_code
        if status in _RETRIED:
            raise _BusyError(
                f"answered {status}", _retry_after(response.headers.get("retry-after"))
            )
        if status in (401, 403):
            raise ModelError(f"The endpoint refused the key ({status}). Set {self.api_key_env}.")
        if status == 404:
            raise ModelError("The endpoint answered 404. Check its base_url, and model.name.")
        if status == 400 and "use_beam_search" in (body or ()) and "beam" in response.text.lower():
            raise SettingError(
                "The endpoint has no beam search. Use decoding.strategy=top_p or greedy."
            )
        if status != 200:
            # The body may echo the prompt, so it is not passed on.
            raise TransientError(
                f"answered {status}; if the prompt was too long, lower model.context"
            )
        try:
            return response.json()
        except ValueError:
            raise TransientError("did not answer in JSON") from None

    @cached_property
    def _client(self) -> "httpx.Client":
        import httpx

        key = self.api_key or os.environ.get(self.api_key_env)
        return httpx.Client(
            base_url=self.base_url,
            headers={"Authorization": f"Bearer {key}"} if key else {},
            timeout=self.timeout,
            # A proxy named in the environment would carry text meant for loopback off the machine.
            trust_env=not self._on_loopback,
        )

    def __getstate__(self) -> dict[str, Any]:
        """Open connections stay behind when a server's settings go to a worker."""
        return {name: value for name, value in vars(self).items() if name != "_client"}


def _retry_after(header: str | None) -> float | None:
    """Seconds to wait. The header holds either a number of them or a date."""
    if not header:
        return None
    try:
        return (
            float(header)
            if header[0].isdigit()
            else parsedate_to_datetime(header).timestamp() - time.time()
        )
    except ValueError:
        return None


def _pause(state: "tenacity.RetryCallState") -> float:
    import tenacity

    error = state.outcome.exception() if state.outcome else None
    if isinstance(error, _BusyError) and error.wait is not None:
        return min(max(error.wait, 0), _LONGEST_WAIT)
    return float(tenacity.wait_exponential_jitter(0.5, max=30, jitter=0.5)(state))
