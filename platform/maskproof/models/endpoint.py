"""Any server that speaks the OpenAI API: vLLM, llama-server, or a hosted model."""

import ipaddress
import os
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import field
from email.utils import parsedate_to_datetime
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import Field

from maskproof.core.errors import ModelError, SettingError, TransientError
from maskproof.core.settings import component
from maskproof.models.language import Completion, Decoding, Kind, Reply, Request

if TYPE_CHECKING:
    import httpx
    import tenacity

_RETRIED = (408, 409, 425, 429, 500, 502, 503, 504)
_LONGEST_WAIT = 120.0
# With no tokenizer at hand, this errs towards cutting early. A server's refusal is a failure.
_BYTES_PER_TOKEN = 3


class _BusyError(Exception):
    def __init__(self, reason: str, wait: float | None = None) -> None:
        super().__init__(reason)
        self.wait = wait


@component
class Endpoint:
    """Prices are for a million tokens. `trusted` allows original text to go to another host."""

    name: str
    base_url: str
    kind: Literal["chat", "causal"] = "chat"
    context: Annotated[int, Field(ge=16)] = 8192
    input_price: Annotated[float, Field(ge=0)] = 0.0
    output_price: Annotated[float, Field(ge=0)] = 0.0
    trusted: bool = field(default=False, compare=False)
    api_key: str | None = field(default=None, compare=False, repr=False)
    api_key_env: str = field(default="MASKPROOF_API_KEY", compare=False)
    concurrency: Annotated[int, Field(ge=1)] = field(default=8, compare=False)
    retries: Annotated[int, Field(ge=0)] = field(default=4, compare=False)
    timeout: Annotated[float, Field(gt=0)] = field(default=120.0, compare=False)
    parameters: float | None = field(default=None, compare=False)
    instruction_tuned: bool | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        url = urlsplit(self.base_url)
        if url.scheme not in ("http", "https") or not url.hostname:
            raise SettingError("model.base_url must look like http://127.0.0.1:8000/v1.")

    def role(self) -> Kind:
        return self.kind

    @property
    def untrusted(self) -> bool:
        return not self.trusted and not self._on_loopback

    @property
    def _on_loopback(self) -> bool:
        host = urlsplit(self.base_url).hostname or ""
        try:
            return host == "localhost" or ipaddress.ip_address(host).is_loopback
        except ValueError:
            return False

    def fits(self, request: Request, decoding: Decoding) -> bool:
        tokens = len(request.prompt.encode()) / _BYTES_PER_TOKEN + (
            48 if self.kind == "chat" else 0
        )
        return tokens + decoding.tokens(self.kind) <= self.context

    def generate(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]:
        if decoding.strategy == "beam_sampling":
            raise SettingError("An endpoint cannot sample beams. Choose another decoding.strategy.")
        client = self._client
        with ThreadPoolExecutor(self.concurrency) as pool:
            return list(pool.map(lambda request: self._reply(client, request, decoding), requests))

    def body(self, prompt: str, decoding: Decoding) -> dict[str, Any]:
        turn = {"messages": [{"role": "user", "content": prompt}]}
        body = {"model": self.name, **(turn if self.kind == "chat" else {"prompt": prompt})}
        options: dict[str, dict[str, Any]] = {
            "greedy": {"temperature": 0},
            "beams": {"temperature": 0, "n": decoding.count, "use_beam_search": True},
            "top_k": {"top_k": decoding.top_k},
            "top_p": {"top_p": decoding.top_p},
        }
        sampling = {"temperature": decoding.temperature, "n": decoding.count, "seed": decoding.seed}
        strategy = "greedy" if decoding.count == 1 and not decoding.samples else decoding.strategy
        limit = {"max_tokens": decoding.tokens(self.kind)}
        return body | limit | (sampling if decoding.samples else {}) | options[strategy]

    def _reply(self, client: "httpx.Client", request: Request, decoding: Decoding) -> Reply:
        import tenacity

        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(_BusyError),
            stop=tenacity.stop_after_attempt(self.retries + 1),
            wait=_pause,
            reraise=True,
        )
        try:
            content = retrying(self._post, client, self.body(request.prompt, decoding))
            reply = self._parse(content)
        except (_BusyError, TransientError) as error:
            return Reply(error=f"the model's endpoint {error}. Run again to retry the document.")
        beams = decoding.strategy == "beams" and decoding.count > 1
        if (
            beams
            and len({completion.text for completion in reply.completions}) == 1
            and (reply.completions[0].text.strip() or len(reply.completions) == 1)
        ):
            # Real beams always differ. One guess passed off as five would understate the risk.
            raise SettingError(
                "The endpoint ignores beam search: its choices are all the same. "
                "Use decoding.strategy=top_p or greedy, or a server with beam search, such as vLLM."
            )
        return reply

    def _post(self, client: "httpx.Client", body: dict[str, Any]) -> Any:
        import httpx

        try:
            response = client.post(
                "chat/completions" if self.kind == "chat" else "completions", json=body
            )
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
            raise ModelError("The endpoint answered 404. Check model.name and model.base_url.")
        if status == 400 and "use_beam_search" in body and "beam" in response.text.lower():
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

    def _parse(self, content: Any) -> Reply:
        try:
            completions = tuple(map(_completion, content["choices"]))
            counts = content.get("usage") or {}
            read, written = (
                int(counts.get(k) or 0) for k in ("prompt_tokens", "completion_tokens")
            )
        except (KeyError, TypeError, AttributeError, ValueError):
            completions = ()
        if not completions:
            raise TransientError("gave a reply with no choices")
        cost = (read * self.input_price + written * self.output_price) / 1e6
        return Reply(completions, {"input_tokens": read, "output_tokens": written, "cost": cost})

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


def _completion(choice: dict[str, Any]) -> Completion:
    message = choice.get("message") or {"content": choice["text"]}
    refused = bool(message.get("refusal")) or choice.get("finish_reason") == "content_filter"
    return Completion(
        message.get("content") or "", choice.get("finish_reason") == "length", refused
    )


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
