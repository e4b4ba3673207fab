"""Any server that speaks the OpenAI API: vLLM, llama-server, `maskproof serve`, or a hosted model."""

import json
from collections.abc import Sequence
from dataclasses import field
from functools import cached_property
from typing import Annotated, Any, Literal

import msgspec
from pydantic import Field

from maskproof.core.errors import SettingError, TransientError
from maskproof.core.settings import component, digest
from maskproof.models.http import RefusedFieldError, Server, may_look_up
from maskproof.models.language import Completion, Decoding, Kind, Reply, Request, token_usage

# With no tokenizer at hand, this errs towards cutting early. A server's refusal is a failure.
_BYTES_PER_TOKEN = 3
_CHAT_TEMPLATE_TOKENS = 48
_PRICED_TOKENS = 1_000_000
# A reasoning model refuses the first four, and an older model the last. All can do without them.
_DISPENSABLE = ("max_tokens", "temperature", "top_p", "seed", "response_format")
# vLLM and llama-server fill in what a request leaves out from the model's defaults or their own. A
# penalty on repeats would keep a model from copying a name. Hosted models lack most of these fields.
_NO_PENALTY = {"repetition_penalty": 1.0}
_NEUTRAL = _NO_PENALTY | {"top_k": 0, "top_p": 1.0, "min_p": 0.0}
# The fields of a listed model that say which it is. `maskproof serve` gives the first, vLLM the
# next two, and llama-server `meta`. Others, such as `created`, change while the model does not.
_IDENTIFYING = ("revision", "root", "max_model_len", "meta", "digest")


class _ModelList(msgspec.Struct):
    data: list[dict[str, Any]]


@component
class Endpoint(Server):
    """A language model behind a server. Prices are for a million tokens.

    A reasoning model's thoughts count against its limit, so it may write `reasoning_tokens` more.
    """

    name: str
    kind: Literal["chat", "causal", "seq2seq"] = "chat"
    context: Annotated[int, Field(ge=16)] = 8192
    input_price: Annotated[float, Field(ge=0)] = 0.0
    output_price: Annotated[float, Field(ge=0)] = 0.0
    reasoning_tokens: Annotated[int, Field(ge=0)] = 4096
    parameters: float | None = field(default=None, compare=False)
    instruction_tuned: bool | None = field(default=None, compare=False)

    @property
    def revision(self) -> str | None:
        """Which model answers to this name, if the server says. It keys the saved work."""
        return self._listed_revision if may_look_up() else None

    @cached_property
    def _listed_revision(self) -> str | None:
        entry = self._listed_entry()
        identity = {key: entry[key] for key in _IDENTIFYING if entry.get(key)}
        return digest(entry.get("id"), identity) if identity else None

    def _listed_entry(self) -> dict[str, Any]:
        try:
            entries = msgspec.convert(self.look_up("models"), _ModelList).data
        except msgspec.ValidationError:
            return {}
        for entry in entries:
            if entry.get("id") == self.name:
                return entry
        # llama-server lists its one model under the file's name, and answers to any other.
        return entries[0] if len(entries) == 1 else {}

    def role(self) -> Kind:
        return self.kind

    def fits(self, request: Request, decoding: Decoding) -> bool:
        tokens = len(request.prompt.encode()) / _BYTES_PER_TOKEN
        if self.kind == "chat":
            tokens += _CHAT_TEMPLATE_TOKENS
        return tokens + decoding.tokens(self.kind) <= self.context

    def generate(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]:
        if decoding.strategy == "beam_sampling":
            raise SettingError("An endpoint cannot sample beams. Choose another decoding.strategy.")
        return self.each(lambda request: self._reply(request, decoding), requests)

    def _reply(self, request: Request, decoding: Decoding) -> Reply:
        body: dict[str, Any] = {"model": self.name}
        if self.kind == "chat":
            route = "chat/completions"
            body["messages"] = [{"role": "user", "content": request.prompt}]
        else:
            route = "completions"
            body["prompt"] = request.prompt
        body["max_tokens"] = decoding.tokens(self.kind)
        if request.schema:
            shape = {"name": "reply", "schema": json.loads(request.schema)}
            body["response_format"] = {"type": "json_schema", "json_schema": shape}
        try:
            reply = self._parse(self._call_as_it_allows(route, body | _decoding_options(decoding)))
        except TransientError as error:
            return Reply(error=f"the model's endpoint {error}. Run again to retry the document.")
        if _searches_beams(decoding) and _is_one_guess(reply):
            # Real beams always differ. One guess passed off as five would understate the risk.
            raise SettingError(
                "The endpoint ignores beam search: its choices are all the same. "
                "Use decoding.strategy=top_p or greedy, or a server with beam search, such as vLLM."
            )
        return reply

    def _call_as_it_allows(self, route: str, body: dict[str, Any]) -> Any:
        """Only a refusal shows which fields a hosted model takes, so each one is remembered."""
        dispensable = {name for name, value in body.items() if _is_dispensable(name, value)}
        while True:
            left_out = dispensable & self._refused
            allowed = {name: value for name, value in body.items() if name not in left_out}
            if "max_tokens" not in allowed:
                allowed["max_completion_tokens"] = body["max_tokens"] + self.reasoning_tokens
            try:
                return self.call(route, allowed)
            except RefusedFieldError as error:
                if error.name not in dispensable:
                    raise
                self._refused.add(error.name)

    @cached_property
    def _refused(self) -> set[str]:
        return set()

    def _parse(self, content: Any) -> Reply:
        try:
            completions = tuple(map(_completion, content["choices"]))
            counts = content.get("usage") or {}
            read = int(counts.get("prompt_tokens") or 0)
            written = int(counts.get("completion_tokens") or 0)
        except (KeyError, TypeError, AttributeError, ValueError):
            completions = ()
        if not completions:
            raise TransientError("gave a reply with no choices")
        cost = (read * self.input_price + written * self.output_price) / _PRICED_TOKENS
        return Reply(completions, token_usage(read, written) | {"cost": cost})


def _searches_beams(decoding: Decoding) -> bool:
    return decoding.strategy == "beams" and decoding.count > 1


def _decoding_options(decoding: Decoding) -> dict[str, Any]:
    if decoding.samples:
        return _NEUTRAL | decoding.sampling_options()
    if _searches_beams(decoding):
        return {"temperature": 0, "n": decoding.count, "use_beam_search": True}
    return _NO_PENALTY | {"temperature": 0}


def _is_dispensable(name: str, value: object) -> bool:
    return name in _DISPENSABLE or (name in _NEUTRAL and value == _NEUTRAL[name])


def _is_one_guess(reply: Reply) -> bool:
    """Whether a reply has one choice, or one text many times. Real beams may all be blank."""
    if len(reply.completions) == 1:
        return True
    texts = {completion.text for completion in reply.completions}
    return len(texts) == 1 and bool(texts.pop().strip())


def _completion(choice: dict[str, Any]) -> Completion:
    message = choice.get("message") or {"content": choice["text"]}
    ending = choice.get("finish_reason")
    return Completion(
        message.get("content") or "",
        cut_off=ending == "length",
        refused=bool(message.get("refusal")) or ending == "content_filter",
    )
